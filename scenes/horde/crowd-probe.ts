import {
  type Entity,
  FloorPlan,
  hypot,
  type Point,
  Position,
  type Probe,
  type ReadWorld,
  TICKS_PER_SECOND,
} from 'nightloop';
import { Goal, Mind, Monster, STATE, STATUS } from 'nightloop/monsters';

const SURVEY = {
  everyTicks: 30,
  overlap: 0.3,
  stuckMetres: 0.5,
  stuckTicks: 5 * TICKS_PER_SECOND,
  radius: 0.3,
} as const;

/** How many have another's centre within `SURVEY.overlap`: a sweep along x within bands of z. */
function countOverlapping(points: readonly Point[]): number {
  const bands = new Map<number, number[]>();
  points.forEach(({ z }, index) => {
    for (const band of new Set([Math.floor((z - SURVEY.overlap) / 8), Math.floor(z / 8)])) {
      const members = bands.get(band) ?? [];
      bands.set(band, members);
      members.push(index);
    }
  });
  const touched = new Set<number>();
  for (const members of bands.values()) {
    members.sort((a, b) => points[a].x - points[b].x);
    members.forEach((one, at) => {
      const { x, y, z } = points[one];
      for (let next = at + 1; next < members.length && points[members[next]].x - x < SURVEY.overlap; next++) {
        const other = points[members[next]];
        if (hypot(other.x - x, other.y - y, other.z - z) < SURVEY.overlap) touched.add(one).add(members[next]);
      }
    });
  }
  return touched.size;
}

/** Measures how well a crowd behaves, from positions and the plan's sight lines alone. */
export function crowdProbe(world: ReadWorld): Probe {
  const plan = world.read(FloorPlan);
  const { x, y, z } = world.read(Position);
  const goal = world.read(Goal);
  const { state } = world.read(Mind);
  const monsters = Array.from(world.query(Monster));
  const pointOf = (monster: Entity): Point => ({ x: x[monster], y: y[monster], z: z[monster] });
  const trying = (monster: Entity): boolean => goal.speed[monster] > 0 && goal.status[monster] === STATUS.walking;
  const radius = (plan.plan.clearance ?? SURVEY.radius) - 0.01;
  const anchors = Float32Array.from(monsters.flatMap((monster) => [x[monster], z[monster], world.tick]));
  const before = new Float32Array(monsters.length * 3);
  const wasThere = new Uint8Array(monsters.length);
  const total = {
    ticks: 0,
    surveys: 0,
    arrivals: 0,
    metres: 0,
    moving: 0,
    overlapping: 0,
    engaged: 0,
    insideWalls: 0,
    stuck: 0,
  };

  const isInWall = (from: Point, at: Point): boolean =>
    !plan.sees(from, at) ||
    [-radius, radius].some(
      (offset) => !plan.sees(at, { ...at, x: at.x + offset }) || !plan.sees(at, { ...at, z: at.z + offset }),
    );

  function survey(): void {
    const points = monsters.map(pointOf);
    let stuck = 0;
    let insideWalls = 0;
    monsters.forEach((monster, index) => {
      const at = points[index];
      const from = { x: before[index * 3], y: before[index * 3 + 1], z: before[index * 3 + 2] };
      if (isInWall(from, at)) insideWalls++;
      if (state[monster] !== STATE.patrol) total.engaged++;
      if (trying(monster)) {
        total.moving++;
        total.metres += hypot(at.x - from.x, at.z - from.z);
      }
      if (!trying(monster) || hypot(at.x - anchors[index * 3], at.z - anchors[index * 3 + 1]) >= SURVEY.stuckMetres) {
        anchors.set([at.x, at.z, world.tick], index * 3);
      } else if (world.tick - anchors[index * 3 + 2] >= SURVEY.stuckTicks) stuck++;
    });
    total.surveys++;
    total.overlapping += countOverlapping(points);
    total.insideWalls = Math.max(total.insideWalls, insideWalls);
    total.stuck = Math.max(total.stuck, stuck);
  }

  return {
    sample() {
      for (let index = 0; index < monsters.length; index++) {
        const there = goal.status[monsters[index]] === STATUS.arrived ? 1 : 0;
        total.arrivals += there & ~wasThere[index];
        wasThere[index] = there;
      }
      const phase = total.ticks++ % SURVEY.everyTicks;
      if (phase === 0)
        monsters.forEach((monster, index) => before.set([x[monster], y[monster], z[monster]], index * 3));
      if (phase === 1) survey();
    },
    report() {
      const observed = Math.max(1, total.surveys * monsters.length);
      return {
        meanSpeed: (total.metres * TICKS_PER_SECOND) / Math.max(1, total.moving),
        moving: total.moving / observed,
        arrivalsPerMinute: (total.arrivals * 60 * TICKS_PER_SECOND) / Math.max(1, total.ticks * monsters.length),
        insideWalls: total.insideWalls,
        overlapping: total.overlapping / observed,
        stuck: total.stuck / monsters.length,
        engaged: total.engaged / observed,
      };
    },
  };
}
