import {
  createNavGraph,
  createRuntime,
  defineScene,
  distance,
  FloorPlan,
  Goal,
  Movement,
  Navigation,
  type Plan,
  type Point,
  Position,
  pointOf,
  STATUS,
  walkerAt,
  walkTo,
} from 'nightloop';
import { type NavMesh, NavMeshQuery, setRandomSeed } from 'recast-navigation';
import { expect } from 'vitest';
import horde from '../../scenes/horde/scene';
import { boundsOf, TriangleGrid } from '../../src/levels/mesh/triangle-grid';
import { packLevel } from '../../src/levels/packed-level';
import type { BakedMesh } from '../../src/nav/baked-mesh';

export type Pair = readonly [Point, Point];

const groundLength = (points: readonly Point[]) =>
  points.slice(1).reduce((sum, { x, z }, at) => sum + Math.hypot(x - points[at].x, z - points[at].z), 0);

/** Pairs of random points on Detour's mesh. */
export function randomPairs(navMesh: NavMesh, count: number): Pair[] {
  const query = new NavMeshQuery(navMesh);
  setRandomSeed(1);
  return Array.from({ length: count }, () => [
    query.findRandomPoint().randomPoint,
    query.findRandomPoint().randomPoint,
  ]);
}

/** Of the pairs that Detour has a whole route for: those that the plan has too, those that it lacks, and how long its routes are. */
export function compareRoutes(plan: Plan, navMesh: NavMesh, pairs: readonly Pair[]) {
  const [graph, query] = [createNavGraph(plan), new NavMeshQuery(navMesh, { maxNodes: 65_535 })];
  const [found, missed]: Pair[][] = [[], []];
  let ratios = 0;
  for (const pair of pairs) {
    const [start, goal] = pair.map((point) => query.findNearestPoly(point, { halfExtents: { x: 0.5, y: 1, z: 0.5 } }));
    const { polys } = query.findPath(start.nearestRef, goal.nearestRef, start.nearestPoint, goal.nearestPoint, {
      maxPathPolys: 4096,
    });
    const isWhole = polys.size > 0 && polys.get(polys.size - 1) === goal.nearestRef;
    polys.destroy();
    if (!isWhole) continue;
    const { path } = query.computePath(start.nearestPoint, goal.nearestPoint, {
      maxPathPolys: 4096,
      maxStraightPathPoints: 4096,
    });
    const { status, points } = graph.route(...pair);
    (status === 'ok' ? found : missed).push(pair);
    if (status === 'ok') ratios += groundLength(points) / groundLength(path);
  }
  return { found, missed, meanRatio: ratios / found.length };
}

/** How far a point is above or below the nearest of a level's own triangles, within a foot's reach. */
function floorGauge({ solid }: BakedMesh) {
  const grid = new TriangleGrid(solid, boundsOf(solid), 1);
  const gapAt = (x: number, y: number, z: number) =>
    Array.from(grid.at(x, z)).reduce(
      (least, triangle) => Math.min(least, Math.abs(grid.crossing(triangle, [x, 0, z], 1) - y) + 1e-9 || Infinity),
      Infinity,
    );
  return ({ x, y, z }: Point) => {
    const own = gapAt(x, y, z);
    return own < 0.1
      ? own
      : Math.min(own, ...[-0.2, 0.2].flatMap((aside) => [gapAt(x + aside, y, z), gapAt(x, y, z + aside)]));
  };
}

/** Sends a walker along each pair, `atOnce` at a time. Returns those that did not arrive, and the worst gap to the floor. */
export async function sendWalkers(plan: Plan, pairs: readonly Pair[], atOnce = 10) {
  const runtime = await createRuntime(
    defineScene({ name: 'walk', uses: [FloorPlan.from(() => plan)], systems: [Navigation, Movement] }),
  );
  const { world } = runtime;
  const [goal, position, gapOf] = [world.write(Goal), world.read(Position), floorGauge(plan.mesh.baked)];
  const [waiting, lost, speed] = [[...pairs], [], 4];
  const walking = new Map<number, { pair: Pair; deadline: number }>();
  let worst = { gap: 0, at: undefined };
  while (waiting.length + walking.size > 0) {
    for (const pair of waiting.splice(0, atOnce - walking.size)) {
      const walker = world.spawn(...walkerAt(pair[0]));
      walkTo(goal, walker, pair[1], speed);
      walking.set(walker, {
        pair,
        deadline: world.time + 20 + (2 * groundLength(world.read(FloorPlan).route(...pair).points)) / speed,
      });
    }
    runtime.step(10);
    for (const [walker, { pair, deadline }] of walking) {
      const at = pointOf(position, walker);
      if (gapOf(at) > worst.gap) worst = { gap: gapOf(at), at };
      if (goal.status[walker] === STATUS.walking && world.time < deadline) continue;
      if (goal.status[walker] !== STATUS.arrived || distance(at, pair[1]) > 1)
        lost.push({ pair, at, status: goal.status[walker] });
      world.despawn(walker);
      walking.delete(walker);
    }
  }
  return { lost, worst };
}

/** The benchmark's metrics for a patrol on a level, at its density of a monster to 4.5 m². */
export async function patrolOn(plan: Plan, ticks: number, seed = 1) {
  const graph = createNavGraph(plan);
  const area = plan.rooms.reduce((sum, _, room) => sum + graph.areaOf(room), 0);
  const options = {
    workload: 'patrol',
    monsters: Math.ceil(area / 4.5),
    map: packLevel({ floor: plan.mesh.baked, objects: [] }),
  };
  const runtime = await createRuntime(horde, { seed, options });
  runtime.step(horde.bench.warmUpTicks);
  const probe = horde.probe(runtime.world, options);
  for (let tick = 0; tick < ticks; tick++) {
    runtime.step();
    probe.sample();
  }
  return { monsters: options.monsters, ...probe.report() };
}

const atLeast = (least: number) => expect.toSatisfy((value) => value >= least, `at least ${least}`);
const atMost = (most: number) => expect.toSatisfy((value) => value <= most, `at most ${most}`);

export const PATROL_BOUNDS = {
  ...{ meanSpeed: atLeast(1.6), moving: atLeast(0.9), arrivalsPerMinute: atLeast(1) },
  ...{ insideWalls: 0, overlapping: atMost(0.03), peakDensity: atMost(8), stuck: atMost(0.005) },
};
