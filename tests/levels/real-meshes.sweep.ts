import { readFileSync } from 'node:fs';
import type { Plan } from 'nightloop';
import { readLevel } from 'nightloop/levels';
import { beforeAll, describe, expect, test } from 'vitest';
import { detourMeshOf } from '../support/detour';
import { compareRoutes, PATROL_BOUNDS, type Pair, patrolOn, randomPairs, sendWalkers } from '../support/level-trials';
import { HAS_REAL_LEVELS, NO_REAL_LEVELS, REAL_LEVELS } from '../support/meshes';

const MESHES = ['dungeon.obj', 'nav_test.obj', 'undulating.obj', 'nav-test.glb', 'bridges.glb'];

function publishedPairs(): Pair[] {
  const lines = readFileSync(`${REAL_LEVELS}/mesh/nav_mesh_test.txt`, 'utf8').match(/^pf .*/gm);
  return lines.map((line) => {
    const numbers = line.split(/\s+/).slice(1).map(Number);
    return [0, 3].map((at) => ({ x: numbers[at], y: numbers[at + 1], z: numbers[at + 2] }));
  });
}

if (!HAS_REAL_LEVELS) test.skip(`meshes from real tools: ${NO_REAL_LEVELS}`, () => undefined);

describe.each(HAS_REAL_LEVELS ? MESHES : [])('%s', (name) => {
  let plan: Plan;
  let routes: ReturnType<typeof compareRoutes>;
  beforeAll(async () => {
    ({ plan } = await readLevel(`${REAL_LEVELS}/mesh/${name}`));
    const navMesh = await detourMeshOf(plan.mesh.baked);
    routes = compareRoutes(plan, navMesh, [
      ...(name === 'nav_test.obj' ? publishedPairs() : []),
      ...randomPairs(navMesh, 1000),
    ]);
  });

  test('has a route wherever Detour has, and as short', () => {
    console.log(`${routes.found.length} routes, ${routes.meanRatio.toFixed(3)} of Detour's length`);
    expect([routes.found.length > 100, routes.missed]).toEqual([true, []]);
    expect(routes.meanRatio).toBeLessThanOrEqual(1.02);
  });

  test('brings a walker along each, on the floor', async () => {
    const { lost, worst } = await sendWalkers(plan, routes.found, plan.rooms.length > 20 ? 10 : 1);
    console.log(`at most ${worst.gap.toFixed(2)} m from the floor`);
    expect([lost, worst]).toMatchObject([[], { gap: expect.toSatisfy((gap) => gap < 0.25) }]);
  });

  test('keeps a patrol within its bounds', async () => {
    const metrics = await patrolOn(plan, 1800);
    console.log(JSON.stringify(metrics));
    // The two .glb files have 104 and 60 m² of floor. With four prey there the monsters fight, and do not patrol.
    const { insideWalls, overlapping, peakDensity } = PATROL_BOUNDS;
    expect(metrics).toMatchObject(name.endsWith('.glb') ? { insideWalls, overlapping, peakDensity } : PATROL_BOUNDS);
  });
});
