import {
  type Entity,
  FloorPlan,
  hypot,
  type Point,
  Position,
  type Probe,
  type ReadOf,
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

/** How many have another's centre within `SURVEY.overlap`, found through a hashed grid of cells that wide. */
function countOverlapping(monsters: readonly Entity[], { x, y, z }: ReadOf<typeof Position>, grid: Int32Array): number {
  const buckets = grid.length - monsters.length;
  const bucketOf = (monster: Entity, right: number, down: number): number =>
    ((Math.floor(x[monster] / SURVEY.overlap) +
      right +
      Math.imul(Math.floor(z[monster] / SURVEY.overlap) + down, 7919)) >>>
      0) %
    buckets;
  // The grid holds each bucket's last monster, and after those, for each monster, the one before it.
  grid.fill(-1);
  monsters.forEach((monster, index) => {
    grid[buckets + index] = grid[bucketOf(monster, 0, 0)];
    grid[bucketOf(monster, 0, 0)] = index;
  });
  const isTouched = (monster: Entity): boolean => {
    for (let cell = 0; cell < 9; cell++) {
      for (
        let index = grid[bucketOf(monster, (cell % 3) - 1, Math.floor(cell / 3) - 1)];
        index >= 0;
        index = grid[buckets + index]
      ) {
        const other = monsters[index];
        if (
          other !== monster &&
          hypot(x[other] - x[monster], y[other] - y[monster], z[other] - z[monster]) < SURVEY.overlap
        )
          return true;
      }
    }
    return false;
  };
  return monsters.reduce((count, monster) => count + Number(isTouched(monster)), 0);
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
  const anchors = new Float32Array(monsters.length * 3);
  monsters.forEach((monster, index) => anchors.set([x[monster], z[monster], world.tick], index * 3));
  const before = new Float32Array(monsters.length * 3);
  const grid = new Int32Array(monsters.length * 5 + 1);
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
    let stuck = 0;
    let insideWalls = 0;
    monsters.forEach((monster, index) => {
      const at = pointOf(monster);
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
    total.overlapping += countOverlapping(monsters, { x, y, z }, grid);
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
