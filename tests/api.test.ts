// The reference is the record of what is promised. A line may only leave it, or narrow, with a step in the changelog.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ENTRY_POINTS, exportedNames } from '../scripts/declarations.mjs';
import { commentOf, publicDeclarations, REFERENCE_FOLDER, referencePages } from '../scripts/reference.mjs';
import { ART } from './support/art';
import { describeInBrowser, step } from './support/browser';
import { nightloop as cli } from './support/cli';
import { inFolder, projectOf } from './support/manual';

const FIRST_RELEASE = 'tests/fixtures/first-release';
const read = (path) => readFileSync(path, 'utf8');
const filesUnder = (folder, ending) => readdirSync(folder, { recursive: true }).filter((name) => ending.test(name));

/** A record has a heading, its indented lines, and then an empty line. Gives each line after its heading. */
const linesOf = (record) =>
  record.split('\n\n').flatMap((part) => {
    const [heading, ...lines] = part.trim().split(/\n */);
    return lines.map((line) => `${heading} ${line}`);
  });

const pages = await referencePages();

describe('the reference', () => {
  test('is what `npm run docs` would write', () => {
    const committed = readdirSync(REFERENCE_FOLDER).map((name) => `${REFERENCE_FOLDER}/${name}`);
    expect(Object.fromEntries(committed.map((path) => [path, read(path)]))).toEqual(pages);
  });

  test('has words and an example for every export', () => {
    const exports = [...publicDeclarations().values()];
    const bare = exports.filter((each) => Object.values(commentOf(each)).includes(''));
    expect([exports.length > 200, bare.map(({ name }) => name)]).toEqual([true, []]);
  });

  test('leaves out what is inside', () => {
    expect(Object.values(pages).join('')).not.toMatch(/\b(minX|awaitsRay|@internal|interface Snapshot)\b/);
  });

  test('comes from declarations that import by name', () => {
    expect(filesUnder('dist/types', /\.d\.ts$/).filter((name) => /import\("/.test(read(`dist/types/${name}`)))).toEqual(
      [],
    );
  });
});

test("the flags of each command and scene are as recorded, and include the first release's", async () => {
  const commands = 'play,dev,bench,replay,create,build,run horde,run house,run ketyl,run greasepaint'.split(',');
  const helps = await Promise.all(commands.map((command) => cli(`${command} --help`)));
  const record = helps
    .map(({ stdout }, index) => `${commands[index]}\n${stdout.match(/^ {2}--\S+( <.*?>)?/gm)?.join('\n') ?? ''}\n`)
    .join('\n');
  const flagsIn = (text) => linesOf(text.replace(/ <.*/g, ''));
  expect(flagsIn(record)).toEqual(expect.arrayContaining(flagsIn(read(`${FIRST_RELEASE}/flags.txt`))));
  await expect(record).toMatchFileSnapshot('fixtures/api-flags.txt');
});

describe("the first release's manual", () => {
  const games = `${FIRST_RELEASE}/games`;
  const { file, typeErrors } = projectOf({
    ...Object.fromEntries(filesUnder(games, /\.tsx?$/).map((path) => [path, read(`${games}/${path}`)])),
    ...inFolder('scenes/ghosts/view', ART),
  });

  test('shows no export that is gone', () => {
    const now = ENTRY_POINTS.flatMap((entry) => exportedNames(entry.file).map((name) => `${entry.name} ${name}`));
    expect(linesOf(read(`${FIRST_RELEASE}/exports.txt`)).filter((name) => !now.includes(name))).toEqual([]);
  });

  test('shows no member that is gone', () => {
    const now = new Set(
      Object.values(pages)
        .join('')
        .match(/\w+(?=\??[:(<])/g),
    );
    expect(
      read(`${FIRST_RELEASE}/members.txt`)
        .match(/\w+/g)
        .filter((name) => !now.has(name)),
    ).toEqual([]);
  });

  test('has games that still compile', async () => expect(await typeErrors()).toEqual([]));

  test.each(['dash --bot runner', 'ghosts --bot chaser --seed 1..5'])(
    'has a game that `run %s` still wins',
    async (words) => {
      const { runs } = JSON.parse((await cli(`run ${words} --json`, file())).stdout);
      expect(new Set(runs.map(({ outcome }) => outcome))).toEqual(new Set(['won']));
    },
  );

  describeInBrowser(
    'has games that are still won in a page',
    (site) => {
      test.each([
        ['/dash/?seed=1&paused', 400],
        ['/ghosts/?seed=1&paused&bot=chaser', 6000],
      ])('%s', async (path, ticks) => {
        const page = await site.open(path);
        if (!path.includes('bot')) await page.keyboard.down('KeyD');
        await step(page, ticks);
        expect(await page.evaluate(() => nightloop.world.outcome)).toBe('won');
      });
    },
    { root: () => file() },
  );
});
