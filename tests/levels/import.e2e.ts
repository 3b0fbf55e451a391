import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { Body, Contact, createRuntime, NO_ENTITY, Physics, Position } from 'nightloop';
import { expect, test } from 'vitest';
import { describeInBrowser, step } from '../support/browser';
import { nightloop as cli, scratch } from '../support/cli';
import { floor, gltfOf, YARD } from '../support/meshes';

const file = scratch();
function write(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(file(path)), { recursive: true });
  writeFileSync(file(path), content);
}
const saveYard = async (nodes = YARD) => write('scenes/yard/yard.glb', await new NodeIO().writeBinary(gltfOf(nodes)));

/** The manual's scene, and the same on a tile map that lies outside the folders of code. */
for (const [, code, path] of readFileSync('docs/levels.md', 'utf8').matchAll(/```typescript\n(\/\/ (\S+)\n.*?)```/gs)) {
  write(path, code);
  const town = `${path.includes('view') ? '../' : ''}../../maps/town.tmx?solid=Houses&tileSize=2&level`;
  write(path.replace('yard', 'town'), code.replace(/\.+\/yard.glb\?level/, town).replace("'yard'", "'town'"));
}
const townOf = (cells: string) =>
  `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
  <layer name="Ground"><data encoding="csv">1,1,1</data></layer><layer name="Houses"><data encoding="csv">${cells}</data></layer>
  <objectgroup><object type="Spawn" x="4" y="4"/></objectgroup></map>`;
write('maps/town.tmx', townOf('0,0,1'));
write('maps/set.tsx', '<tileset tilewidth="8" tileheight="8" columns="1"><image source="set.jpg"/></tileset>');
copyFileSync('scenes/horde/view/cover.jpg', file('maps/set.jpg'));
mkdirSync(file('node_modules'));
for (const name of ['@types', 'three', 'preact'])
  symlinkSync(resolve('node_modules', name), file('node_modules', name), 'junction');
await saveYard();

test("the manual's scene compiles", () => {
  const include = [
    'scenes',
    ...['src/browser/files.d.ts', 'src/levels/imports.d.ts', 'src/levels/mesh/draco.d.ts'].map((path) => resolve(path)),
  ];
  write('types.json', JSON.stringify({ extends: resolve('tsconfig.json'), include }));
  const compiler = ['node_modules/typescript/bin/tsc', '-p', file('types.json')];
  expect(spawnSync(process.execPath, compiler, { encoding: 'utf8' }).stdout).toBe('');
});

test.each([
  ['yard', [0.5, 3.5]],
  ['town', [0.5]],
])('in a test, crates land on the %s, which stops rays after a restore too', async (name, heights) => {
  const runtime = await createRuntime((await import(file(`scenes/${name}/scene.ts`))).default);
  const { world } = runtime;
  const touched = new Set<number>();
  runtime.bus.on(Contact, ({ second }) => touched.add(second));
  const snapshot = runtime.snapshot();
  runtime.step(120);
  const hash = runtime.hash();
  runtime.restore(snapshot);
  runtime.step(120);
  expect([runtime.hash(), [...touched]]).toEqual([hash, [NO_ENTITY]]);
  expect(Array.from(world.query(Body), (crate) => world.read(Position).y[crate])).toEqual(
    heights.map((y) => expect.closeTo(y, 1)),
  );
  expect(world.read(Physics).ray({ x: 1.5, y: 2, z: 0.5 }, { x: 1.5, y: -2, z: 0.5 })).toMatchObject({
    entity: NO_ENTITY,
    distance: 2,
  });
});

test('headless, a level is baked once, replays, and is part of the rules', async () => {
  expect((await cli('run yard --ticks 90 --record run.nlrec', file())).code).toBe(0);
  const bakedAt = () =>
    readdirSync(file('node_modules/.cache/nightloop')).map(
      (name) => statSync(file('node_modules/.cache/nightloop', name)).mtimeMs,
    );
  const first = bakedAt();
  expect(JSON.parse((await cli('replay run.nlrec --json', file())).stdout).matches).toBe(true);
  expect([first.length, bakedAt()]).toEqual([1, first]);
  await saveYard(YARD.with(0, { name: 'Ground', mesh: floor(0, 0, 30, 20, -0.2) }));
  const changed = await cli('replay run.nlrec', file());
  write('scenes/yard/yard.glb', 'glTF');
  const broken = await cli('run yard', file());
  await saveYard();
  expect(changed.stdout + changed.stderr).toMatch(/has changed since it was made/);
  expect([broken.code, broken.stderr]).toEqual([
    2,
    expect.stringMatching(/Cannot read scenes.yard.yard.glb: it is not a glTF/),
  ]);
});

test('a static build holds the levels and their pictures, and nothing that reads or bakes', async () => {
  expect((await cli('build', file())).code).toBe(0);
  const names = readdirSync(file('dist/site/assets'));
  const code = names
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(file('dist/site/assets', name), 'utf8'))
    .join();
  expect(names.filter((name) => /\.(glb|jpg)$/.test(name))).toHaveLength(2);
  expect([/nightloopLevel/.test(code), /rcHeightfield|firstgid/.test(code), code.includes(file())]).toEqual([
    true,
    false,
    false,
  ]);
});

describeInBrowser(
  'an imported level in a tab',
  (site) => {
    const shown = (page) =>
      page.evaluate(() => {
        const triangles = [];
        nightloop.shell.presenter.mounted.value.root.traverse(
          ({ geometry }) => geometry && triangles.push(geometry.index.count / 3),
        );
        return { triangles, floor: nightloop.read('FloorPlan').plan.rooms.reduce((sum, { width }) => sum + width, 0) };
      });

    test('runs as it does headless, and is drawn from its own file', async () => {
      const page = await site.open('/yard/?seed=1&paused&render=off');
      await step(page, 90);
      const { runs } = JSON.parse((await cli('run yard --seed 1 --ticks 90 --json', file())).stdout);
      expect([await page.evaluate(() => nightloop.hash()), (await shown(page)).triangles.length]).toEqual([
        runs[0].hash,
        7,
      ]);
    });

    test('has its tiles in one mesh, and follows a save in the tool', async () => {
      const page = await site.open('/town/?seed=1&paused&render=off');
      await step(page, 5);
      expect(await shown(page)).toEqual({ triangles: [8], floor: 4 });
      write('maps/town.tmx', townOf('0,1,1'));
      await expect.poll(() => shown(page), { timeout: 120_000 }).toEqual({ triangles: [10], floor: 2 });
      write('maps/town.tmx', townOf('0,1'));
      expect(await page.locator('.nl-build-error').innerText()).toMatch(/"Houses" has too few tiles/);
      expect(await page.evaluate(() => nightloop.tick)).toBe(5);
    });
  },
  { root: () => file(), watch: true },
);
