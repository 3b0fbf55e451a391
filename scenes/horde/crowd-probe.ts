import {
  distance,
  type Entity,
  FloorPlan,
  Heading,
  hypot,
  type NavGraph,
  Nearby,
  type Point,
  Position,
  type Probe,
  pointOf,
  type ReadWorld,
  TICKS_PER_SECOND,
} from 'nightloop';
import { Goal, Mind, Monster, STATE, STATUS } from 'nightloop/monsters';
import { packingOf } from './packing';

const SURVEY = {
  everyTicks: 30,
  stuckMetres: 0.5,
  stuckTicks: 5 * TICKS_PER_SECOND,
  /** One waits behind another who is this near, this straight ahead, and facing the same way. */
  queueGap: 0.9,
  aheadCosine: 0.5,
  radius: 0.3,
  /** One who has gone further than this in a tick was put there. */
  jump: 0.5,
  /** A baked mesh follows its walls only to within a few of Recast's cells, and its floor has steps. */
  onMesh: { radius: 0.05, waist: 0.9 },
} as const;

function isInWall(graph: NavGraph, from: Point, at: Point): boolean {
  const { mesh, clearance = SURVEY.radius } = graph.plan;
  const [radius, lift] = mesh ? [SURVEY.onMesh.radius, SURVEY.onMesh.waist] : [clearance - 0.01, 0];
  const sees = ({ x, y, z }: Point): boolean => graph.sees({ x: at.x, y: at.y + lift, z: at.z }, { x, y: y + lift, z });
  const sides = [-radius, radius].flatMap((offset) => [
    { ...at, x: at.x + offset },
    { ...at, z: at.z + offset },
  ]);
  return graph.roomAt(at) < 0 || ![from, ...sides].every(sees);
}

/** How many of those who have got nowhere are not just waiting in a queue whose head moves, or has arrived. */
function countStuck(world: ReadWorld, stalled: Set<Entity>): number {
  const [position, heading, nearby, monsters] = [
    world.read(Position),
    world.read(Heading),
    world.read(Nearby),
    world.query(Monster),
  ];
  const behind = new Map<Entity, Entity[]>();
  for (const monster of stalled) {
    const at = pointOf(position, monster);
    const count = nearby.within(monsters, at, SURVEY.queueGap);
    for (const other of Array.from({ length: count }, (_, index) => nearby.found[index])) {
      const along = (x: number, z: number): number => x * heading.x[monster] + z * heading.z[monster];
      const [offX, offZ] = [position.x[other] - at.x, position.z[other] - at.z];
      const isAhead =
        along(offX, offZ) > SURVEY.aheadCosine * hypot(offX, offZ) && along(heading.x[other], heading.z[other]) > 0;
      if (isAhead) behind.set(other, [...(behind.get(other) ?? []), monster]);
    }
  }
  const excused = [...behind.keys()].filter((head) => !stalled.has(head));
  for (const ahead of excused) excused.push(...(behind.get(ahead) ?? []).filter((monster) => stalled.delete(monster)));
  return stalled.size;
}

/** What the survey remembers of one monster. */
interface Track {
  readonly ref: number;
  before: Point;
  /** Where it was, and when, the last time that it had got somewhere or was not trying to. */
  anchor: Point;
  anchoredAt: number;
}

/**
 * Measures how well a crowd behaves, from positions and the plan's sight lines alone. One who waits in a queue is not
 * stuck, but does count against the mean speed.
 */
export function crowdProbe(world: ReadWorld): Probe {
  const graph = world.read(FloorPlan);
  const [position, goal, { state }] = [world.read(Position), world.read(Goal), world.read(Mind)];
  const trying = (monster: Entity): boolean => goal.speed[monster] > 0 && goal.status[monster] === STATUS.walking;
  const tracks: (Track | undefined)[] = [];
  const wasThere: boolean[] = [];
  const total = {
    ticks: 0,
    monsterTicks: 0,
    observed: 0,
    arrivals: 0,
    metres: 0,
    moving: 0,
    overlapping: 0,
    engaged: 0,
  };
  const worst = { insideWalls: 0, stuck: 0, peakDensity: 0 };

  function note(monster: Entity): void {
    const [at, track] = [pointOf(position, monster), tracks[monster]];
    if (track?.ref === world.ref(monster)) track.before = at;
    else tracks[monster] = { ref: world.ref(monster), before: at, anchor: at, anchoredAt: world.tick };
  }

  function survey(): void {
    const monsters = world.query(Monster);
    const stalled = new Set<Entity>();
    let insideWalls = 0;
    for (const monster of monsters) {
      const [at, track] = [pointOf(position, monster), tracks[monster]];
      if (track?.ref !== world.ref(monster) || distance(at, track.before) > SURVEY.jump) continue;
      total.observed++;
      if (isInWall(graph, track.before, at)) insideWalls++;
      if (state[monster] !== STATE.patrol) total.engaged++;
      if (trying(monster)) {
        total.moving++;
        total.metres += hypot(at.x - track.before.x, at.z - track.before.z);
      }
      if (!trying(monster) || distance(at, track.anchor) >= SURVEY.stuckMetres)
        Object.assign(track, { anchor: at, anchoredAt: world.tick });
      else if (world.tick - track.anchoredAt >= SURVEY.stuckTicks) stalled.add(monster);
    }
    const { overlapping, peakDensity } = packingOf(monsters, position);
    total.overlapping += overlapping;
    worst.insideWalls = Math.max(worst.insideWalls, insideWalls);
    worst.stuck = Math.max(worst.stuck, countStuck(world, stalled) / monsters.length);
    worst.peakDensity = Math.max(worst.peakDensity, peakDensity);
  }

  return {
    sample() {
      const monsters = world.query(Monster);
      for (const monster of monsters) {
        const isThere = goal.status[monster] === STATUS.arrived;
        total.arrivals += Number(isThere && wasThere[monster] === false);
        wasThere[monster] = isThere;
      }
      total.monsterTicks += monsters.length;
      const phase = total.ticks++ % SURVEY.everyTicks;
      if (phase === 0) for (const monster of monsters) note(monster);
      if (phase === 1) survey();
    },
    report() {
      const observed = Math.max(1, total.observed);
      return {
        meanSpeed: (total.metres * TICKS_PER_SECOND) / Math.max(1, total.moving),
        moving: total.moving / observed,
        arrivalsPerMinute: (total.arrivals * 60 * TICKS_PER_SECOND) / Math.max(1, total.monsterTicks),
        insideWalls: worst.insideWalls,
        overlapping: total.overlapping / observed,
        peakDensity: worst.peakDensity,
        stuck: worst.stuck,
        engaged: total.engaged / observed,
      };
    },
  };
}
