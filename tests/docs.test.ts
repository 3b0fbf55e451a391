import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser, step } from './support/browser';
import { nightloop as cli, scratch } from './support/cli';

const PAGES = [
  'README.md',
  'CREDITS.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const file = scratch();

/** A model with one triangle, which an animation named Bob lifts. */
function ghostModel() {
  const numbers = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0).buffer);
  const accessor = (byteOffset, count, type, rest = {}) => ({
    bufferView: 0,
    componentType: 5126,
    byteOffset,
    count,
    type,
    ...rest,
  });
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Sheet', mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    animations: [
      {
        name: 'Bob',
        samplers: [{ input: 1, output: 2 }],
        channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
      },
    ],
    accessors: [
      accessor(0, 3, 'VEC3', { min: [0, 0, 0], max: [1, 1, 0] }),
      accessor(36, 2, 'SCALAR', { min: [0], max: [1] }),
      accessor(44, 2, 'VEC3'),
    ],
    bufferViews: [{ buffer: 0, byteLength: numbers.length }],
    buffers: [
      { byteLength: numbers.length, uri: `data:application/octet-stream;base64,${numbers.toString('base64')}` },
    ],
  });
}

/** Writes every block of TypeScript in the docs to the path on its first line. */
function writeProject() {
  const blocks = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/```tsx?\n(.*?)```/gs)].map(([, code]) => code),
  );
  for (const code of blocks) {
    const path =
      /^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1] ?? expect.fail(`A block of code names no file: ${code.slice(0, 60)}`);
    mkdirSync(dirname(file(path)), { recursive: true });
    writeFileSync(file(path), code);
  }
  writeFileSync(file('scenes/ghosts/view/ghost.gltf'), ghostModel());
  writeFileSync(file('files.d.ts'), "declare module '*.gltf' { const url: string; export default url; }");
  writeFileSync(
    file('tsconfig.json'),
    JSON.stringify({
      extends: resolve('tsconfig.json'),
      include: ['.', resolve('src/browser/files.d.ts')],
      exclude: ['node_modules'],
    }),
  );
  symlinkSync(resolve('node_modules'), file('node_modules'), 'junction');
}
writeProject();

test('every link in the docs leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect([links.length > 20, links.filter((path) => !existsSync(path))]).toEqual([true, []]);
});

test('the code in the docs compiles, and its bots win', async () => {
  expect(
    spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', file()], { encoding: 'utf8' }).stdout,
  ).toBe('');
  for (const words of ['run dash --bot runner', 'run ghosts --bot chaser'])
    expect((await cli(words, file())).stdout).toMatch(/won/);
});

describeInBrowser(
  'the games in the docs',
  (site) => {
    test("the README's is won with real keys", async () => {
      const page = await site.open('/dash/?seed=1&paused');
      await page.keyboard.down('KeyD');
      await step(page, 400);
      expect(await page.locator('.nl-ending h1').innerText()).toBe('You won');
    });

    test("the tutorial's animates its model, reaches level 2, and names a file that is missing", async () => {
      const page = await site.open('/ghosts/?seed=1&paused&bot=chaser&render=off');
      await step(page, 30);
      expect(
        await page.evaluate(() => nightloop.shell.presenter.mounted.value.root.getObjectByName('Sheet').position.y),
      ).toBeCloseTo(0.5);
      await step(page, 20_000);
      expect(await page.evaluate(() => [nightloop.world.level, nightloop.world.outcome])).toEqual([2, 'won']);

      const broken = await site.open('/ghosts/', {
        before: (each) => each.route('**/*.gltf', (route) => route.fulfill({ status: 404 })),
      });
      expect([await broken.getByRole('alert').innerText(), site.errors.splice(0).length]).toEqual([
        expect.stringMatching(/model .*ghost.*gltf is missing/),
        1,
      ]);
    });
  },
  { root: () => file() },
);
