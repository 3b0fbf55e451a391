import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ART } from './support/art';
import { describeInBrowser, step } from './support/browser';
import { nightloop as cli } from './support/cli';
import { filesOn, inFolder, projectOf } from './support/manual';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CREDITS.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const { file, typeErrors } = projectOf({
  ...filesOn(...PAGES.filter((page) => page !== 'docs/recipes.md')),
  ...inFolder('scenes/ghosts/view', ART),
});

/** As GitHub makes them: a heading in lower case, numbered from the second of that spelling. */
function anchorsOf(page) {
  const slugs = (readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

test('every link in the docs leads to a file, and to a heading if it names one', () => {
  const anchors = new Map(PAGES.map((page) => [join(page), anchorsOf(page)]));
  const links = PAGES.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8')
        .replace(/```.*?```/gs, '')
        .matchAll(/\]\((?!http)([^)#]*)#?([^)]*)/g),
    ].map(([, path, anchor]) => ({ page, path: path ? join(dirname(page), path) : join(page), anchor })),
  );
  const broken = links.filter(
    ({ path, anchor }) => !existsSync(path) || (anchor && !anchors.get(path)?.includes(anchor)),
  );
  expect([links.length > 20, broken]).toEqual([true, []]);
});

test('the code in the docs compiles, and its bots win', async () => {
  expect(await typeErrors()).toEqual([]);
  for (const words of ['run dash --bot runner', 'run ghosts --bot chaser'])
    expect((await cli(words, file())).stdout).toMatch(/won/);
});

test('a build names a file that a model lacks, and leaves Rapier out of games that have no physics', async () => {
  renameSync(file('scenes/ghosts/view/ghost data.bin'), file('away.bin'));
  const { stderr } = await cli('build', file());
  renameSync(file('away.bin'), file('scenes/ghosts/view/ghost data.bin'));
  expect(stderr).toMatch(/ghost.gltf needs .*ghost data.bin, which is missing/);
  expect((await cli('build', file())).code).toBe(0);
  expect(readdirSync(file('dist/site/assets')).filter((name) => /rapier|^pop-/.test(name))).toEqual([
    expect.stringMatching(/wav$/),
  ]);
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

    test("the tutorial's switches its model's clips, has its texture and its sound, and reaches level 2", async () => {
      const page = await site.open('/ghosts/?seed=1&paused&bot=chaser&render=off');
      await page.keyboard.press('KeyX');
      const seen = await page.evaluate(() => {
        const seen = { lifts: false, sinks: false, sounds: false, texels: 0 };
        while (nightloop.world.outcome === 'running') {
          nightloop.step(1);
          nightloop.shell.presenter.mounted.value.root.traverse(({ name, position, material }) => {
            seen.lifts ||= name === 'Sheet' && position.y > 0;
            seen.sinks ||= name === 'Sheet' && position.y < 0;
            seen.texels ||= material?.map?.image.width ?? 0;
          });
          seen.sounds ||= nightloop.shell.platform.audio.shots.size > 0;
        }
        return {
          ...seen,
          level: nightloop.world.level,
          ghosts: nightloop.query('Monster'),
          walked: nightloop.read('Position').x[1] > 1,
        };
      });
      expect(seen).toEqual({ lifts: true, sinks: true, sounds: true, texels: 2, level: 2, ghosts: [], walked: true });
    });

    test.each([
      ['gltf', /model .*ghost.*gltf is missing/],
      ['png', /texture .*stone.*png is missing/],
      ['wav', /sound .*pop.*wav is missing/],
    ])('a page whose %s file is not on the host names it', async (type, message) => {
      const page = await site.open('/ghosts/?render=off', {
        before: (each) => each.route(`**/*.${type}`, (route) => route.fulfill({ status: 404 })),
      });
      expect(await page.getByRole('alert').innerText()).toMatch(message);
      expect(site.errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
    });

    test('the bar has moved for the model while the texture is still on its way', async () => {
      const before = (page) => page.route('**/*.png', () => undefined);
      const page = await site.open('/ghosts/?render=off', { before, game: false });
      await page.waitForFunction(() => document.querySelector('progress')?.value > 0, undefined, { timeout: 60_000 });
      expect(await page.locator('progress').evaluate(({ value }) => value)).toBeCloseTo(0.35);
    });

    test('a page tells a damaged file from a missing one', async () => {
      const before = (page) => page.route('**/*.png', (route) => route.fulfill({ body: 'version https://git-lfs' }));
      const page = await site.open('/ghosts/?render=off', { before });
      expect(await page.getByRole('alert').innerText()).toMatch(/texture .*stone.*png is damaged/);
    });
  },
  { root: () => file() },
);
