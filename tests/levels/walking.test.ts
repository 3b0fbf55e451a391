import { rmSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { createNavGraph } from 'nightloop';
import { planFromTriangles, readLevel } from 'nightloop/levels';
import { describe, expect, test } from 'vitest';
import { planOfMesh } from '../../src/nav/mesh-plan';
import { nightloop, scratch } from '../support/cli';
import { detourMeshOf } from '../support/detour';
import { largeLevel } from '../support/large-level';
import { compareRoutes, PATROL_BOUNDS, patrolOn, randomPairs, sendWalkers } from '../support/level-trials';
import { floor, gltfOf, YARD } from '../support/meshes';

const file = scratch();
await new NodeIO().write(file('yard.glb'), gltfOf(YARD));

describe('on a baked yard', async () => {
  const { plan, objects } = await readLevel(file('yard.glb'));
  const [west, bridge] = objects.filter(({ type }) => type === 'Spawn').map(({ place }) => place);
  const [underBridge, platform] = [
    { ...bridge, y: 0 },
    { x: 24, y: 2, z: 16 },
  ];

  test('a door made of a node bars the way and the view', () => {
    const graph = createNavGraph(plan);
    const gate = plan.doorways.findIndex(({ id }) => id === 'Gate');
    const state = () => [graph.route(west, bridge).status, graph.sees({ x: 8, y: 1, z: 10 }, { x: 12, y: 1, z: 10 })];
    graph.setDoor(gate, 'locked');
    expect(state()).toEqual(['unreachable', false]);
    graph.setDoor(gate, 'open');
    expect(state()).toEqual(['ok', true]);
  });

  test('walkers take the ramp to the bridge, and the link up and down', async () => {
    const pairs = [
      [underBridge, bridge],
      [bridge, platform],
      [platform, underBridge],
    ] as const;
    expect((await sendWalkers(plan, pairs)).lost).toEqual([]);
  });

  test('Horde plays it from --map, and its recording needs the file no more', async () => {
    await new NodeIO().write(file('gone.glb'), gltfOf(YARD));
    const run = await nightloop(
      `run horde --monsters 5 --bot blind --ticks 200 --map ${file('gone.glb')}?radius=0.35 --record ${file('a.nlrec')}`,
    );
    rmSync(file('gone.glb'));
    expect([run.stderr, JSON.parse((await nightloop(`replay ${file('a.nlrec')} --json`)).stdout).matches]).toEqual([
      '',
      true,
    ]);
  });
});

test('triangles from code make a plan, with a link that goes one way', async () => {
  const { positions, indices } = floor(0, 0, 4, 4);
  const [top, bottom] = [
    { x: 3, y: 3, z: 2 },
    { x: 6, y: 0, z: 2 },
  ];
  const both = [0, 1].flatMap((lower) =>
    Array.from(indices).flatMap((vertex) => [
      positions[vertex * 3] + 5 * lower,
      3 - 3 * lower,
      positions[vertex * 3 + 2],
    ]),
  );
  const graph = createNavGraph(
    await planFromTriangles({ positions: both, links: [{ from: top, to: bottom, oneWay: true }] }),
  );
  expect([graph.route(top, bottom).status, graph.route(bottom, top).status]).toEqual(['ok', 'unreachable']);
});

test("on a maze turned by 30°, routes are as good as Detour's, and a patrol keeps its bounds", async () => {
  const plan = planOfMesh(await largeLevel(1500, { kind: 'maze' }));
  const navMesh = await detourMeshOf(plan.mesh.baked);
  const { found, missed, meanRatio } = compareRoutes(plan, navMesh, randomPairs(navMesh, 200));
  expect([found.length > 150, missed]).toEqual([true, []]);
  expect(meanRatio).toBeLessThanOrEqual(1.02);
  expect((await sendWalkers(plan, found.slice(0, 20))).lost).toEqual([]);
  expect(await patrolOn(plan, 600)).toMatchObject(PATROL_BOUNDS);
});
