import { NodeIO } from '@gltf-transform/core';
import { checkSync, createRuntime, Obstacle, Position, Walker } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { ART } from './support/art';
import { describeInBrowser, step } from './support/browser';
import { nightloop as cli } from './support/cli';
import { filesOn, projectOf } from './support/manual';
import { box, floor, gltfOf } from './support/meshes';

// Each level has a wall between its Start and its Exit, with a way round it.
const CELLS = [0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
const cave = gltfOf([
  { name: 'Ground', mesh: floor(0, 0, 10, 6) },
  { name: 'Rock', mesh: box(4, 0, 0, 2, 3, 4) },
  { name: 'Start', at: [1, 0, 1] },
  { name: 'Exit', at: [9, 0, 1] },
]);
const town = `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8" columns="1"/>
  <layer name="Walls"><data encoding="csv">${CELLS}</data></layer>
  <objectgroup><object class="Start" x="4" y="4"/><object class="Exit" x="36" y="4"/></objectgroup></map>`;
const layer = { __cWid: 5, __gridSize: 16, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, layerDefUid: 1, intGridCsv: [] };
const mark = (name, x) => ({
  __identifier: name,
  __pivot: [0, 0],
  px: [x, 0],
  width: 16,
  height: 16,
  fieldInstances: [],
});
const layerInstances = [
  { ...layer, __identifier: 'Marks', __type: 'Entities', entityInstances: [mark('Start', 0), mark('Exit', 64)] },
  { ...layer, __identifier: 'Ground', __type: 'IntGrid', intGridCsv: CELLS },
];
const crypt = {
  defs: { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'wall' }] }] },
  levels: [{ identifier: 'Crypt', worldX: 0, worldY: 0, pxWid: 80, pxHei: 48, layerInstances }],
};
const io = new NodeIO();
const zombie = await io.readJSON({
  json: JSON.parse(ART['ghost.gltf'].replace('Drift', 'Idle').replace('Flee', 'Walk').replace('%20', '-')),
  resources: { 'ghost-data.bin': ART['ghost data.bin'] },
});

const { file, typeErrors } = projectOf({
  ...filesOn('docs/recipes.md'),
  'scenes/swarm/view/zombie.glb': await io.writeBinary(zombie),
  'scenes/tour/cave.glb': await io.writeBinary(cave),
  'scenes/tour/town.tmx': town,
  'scenes/tour/crypt.ldtk': JSON.stringify(crypt),
});
const sceneOf = async (name) => (await import(file(`scenes/${name}/scene.ts`))).default;

async function play(name, ticks, settings = {}) {
  const scene = await sceneOf(name);
  const runtime = await createRuntime(scene, { report: expect.fail, ...settings });
  runtime.step(ticks);
  return { runtime, world: runtime.world, metrics: scene.probe?.(runtime.world).report() };
}

test('every recipe compiles', async () => expect(await typeErrors()).toEqual([]));

test('thousands come through the gap and pack round the player', async () => {
  expect((await play('swarm', 0)).metrics.near).toBe(0);
  expect((await play('swarm', 600)).metrics.near).toBeGreaterThan(40);
});

test('a walker crosses a level from Blender, one from Tiled and one from LDtk', async () => {
  const { world } = await play('tour', 1200);
  expect([world.outcome, world.level]).toEqual(['won', 3]);
});

test('the tougher side wins a brawl', async () => {
  const { world } = await play('brawl', 3600);
  const sides = new Set(Array.from(world.query(Monster), (fighter) => world.read(Monster).side[fighter]));
  expect([world.outcome, [...sides]]).toEqual(['won', [0]]);
});

test('a barricade holds walkers back until they tear it down', async () => {
  const inside = (world) => Array.from(world.query(Walker)).filter((each) => world.read(Position).x[each] > 40).length;
  expect(inside((await play('siege', 300)).world)).toBeGreaterThan(0);
  const { runtime, world } = await play('siege', 300, { bot: 'builder' });
  expect([world.query(Obstacle).length, inside(world)]).toEqual([1, 0]);
  runtime.step(600);
  expect([world.query(Obstacle).length, inside(world)]).toEqual([0, 20]);
});

test("a service's state is rewound and saved with the run", async () => {
  expect((await play('paths', 600)).metrics.wearAtGap).toBeGreaterThan(0);
  await checkSync(await sceneOf('paths'));
});

test('a parallel system gives one hash on one thread and on two', async () => {
  const runOn = async (threads) =>
    JSON.parse((await cli(`run snow --ticks 60 --threads ${threads} --json`, file())).stdout).runs[0];
  const [one, two] = await Promise.all([runOn(1), runOn(2)]);
  expect([two.hash, two.threads]).toEqual([one.hash, 2]);
});

test('bench lists the spans of a system, and fails one that is over its budget', async () => {
  const { code, stdout, stderr } = await cli('bench drifts --ticks 3 --budget Survey/run/sort=0.000001', file());
  expect(stdout).toMatch(/Survey.*gather.*sort/s);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Survey/run/sort')]);
});

describeInBrowser(
  'the recipe for drawing',
  (site) => {
    test('draws the walkers that are in view as instances', async () => {
      const page = await site.open('/swarm/?seed=1&paused');
      await step(page, 120);
      const drawn = await page.evaluate(() => {
        let copies = 0;
        nightloop.shell.presenter.mounted.value.root.traverseVisible(({ geometry, isInstancedMesh, count }) => {
          copies += isInstancedMesh ? count : (geometry?.instanceCount ?? 0);
        });
        return copies;
      });
      expect([drawn > 100, drawn <= 2000]).toEqual([true, true]);
    });
  },
  { root: () => file() },
);
