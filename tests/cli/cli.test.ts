import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { regressions } from '../../src/cli/bench/gate';
import { packFile } from '../../src/state/file';
import { unpackRecording } from '../../src/state/recording';
import { nightloop, scratch, serve } from '../support/cli';
import { mapText } from '../support/grid-maps';

const file = scratch();
const STATS = { mean: expect.any(Number), p50: expect.any(Number), p99: expect.any(Number), max: expect.any(Number) };

test('bench sweeps a list, and gives JSON and a report with a plot', async () => {
  const { code, stdout } = await nightloop(`bench --monsters 20,50 --ticks 30 --json --html ${file('report.html')}`);
  const { runs } = JSON.parse(stdout);
  expect([code, runs.map(({ options }) => options.monsters)]).toEqual([0, [20, 50]]);
  expect(runs[0]).toMatchObject({
    scene: 'horde',
    ticks: 30,
    tickMs: STATS,
    systems: { Brain: STATS },
    metrics: { insideWalls: 0 },
  });
  expect(readFileSync(file('report.html'), 'utf8')).toMatch(/Median tick by monsters.*<polyline/s);
});

test('a budget that cannot be met fails, and names the system', async () => {
  const { code, stderr } = await nightloop('bench --monsters 50 --ticks 30 --budget Movement=0');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Movement took .* over its budget/m)]);
});

test('the gate compares medians of repeats, and names only what regressed', () => {
  const run = (brain, movement) => ({
    scene: 'horde',
    options: {},
    tickMs: { p50: 5 },
    systems: { Brain: { p50: brain }, Movement: { p50: movement } },
  });
  const lines = regressions([run(1.05, 2.5), run(9, 2.6), run(1, 2.4)], [], [run(1, 2)], 10);
  expect(lines).toEqual([expect.stringMatching(/^Movement took 2.500 ms .* up from 2.000/)]);
});

test('run plays a range of seeds on a map', async () => {
  writeFileSync(file('hall.map'), mapText(new Array(30).fill('.'.repeat(60))));
  const { stdout } = await nightloop(
    `run horde --workload patrol --monsters 20 --map ${file('hall.map')} --seed 3..4 --ticks 40 --json`,
  );
  expect(JSON.parse(stdout).runs).toMatchObject(
    [3, 4].map((seed) => ({ scene: 'horde', seed, bot: null, ticks: 40, outcome: 'running' })),
  );
});

test('a recorded run replays, and one that was tampered with exits 1 and says where', async () => {
  const [recording, trace] = [file('run.nlrec'), file('trace.json')];
  const { hash } = JSON.parse(
    (await nightloop(`run yard --bot fidget --ticks 90 --record ${recording} --json`, 'tests/yard')).stdout,
  ).runs[0];
  const replayed = await nightloop(`replay ${recording} --json --trace ${trace}`, 'tests/yard');
  expect([replayed.code, JSON.parse(replayed.stdout)]).toEqual([
    0,
    { scene: 'yard', ticks: 90, hash, matches: true, firstMismatch: null },
  ]);
  expect(JSON.parse(readFileSync(trace, 'utf8')).traceEvents.filter(({ name }) => name === 'tick').length).toBe(90);

  const content = unpackRecording(readFileSync(recording));
  content.changes[content.actions.indexOf('input.move') * 2 * 90 + 70] += 300;
  writeFileSync(recording, packFile('recording', content));
  const { code, stdout } = await nightloop(`replay ${recording}`, 'tests/yard');
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/differs at tick 90\. At the keyframe of tick 90, \w+\.\w+ of entity \d+ is/),
  ]);
});

test('a system that throws exits 1 with its name and the tick', async () => {
  expect(await nightloop('run yard --fail-at 5', 'tests/yard')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Slow failed on tick 5.*(\n +at .*tests.yard.scenes.yard.\w+.ts:\d+:\d+\)?)+\n$/),
  });
});

test.concurrent.each([
  ['frobnicate', /no command "frobnicate"/],
  ['bench nowhere', /no scene "nowhere".*horde/],
  ['bench --monster 5', /Unknown option '--monster'.*--monsters/],
  ['bench --monsters 0', /--monsters must be a whole number from 1 to 2000000, not "0"/],
  ['bench --monsters 10,1.5', /not "1.5"/],
  ['bench --monsters 2000001', /from 1 to 2000000/],
  ['bench --workload nap', /--workload must be one of game, patrol, hunt/],
  ['bench --budget Brian=1', /"Brian", which is none of/],
  ['bench --baseline package.json', /not what "nightloop bench --json" prints/],
  ['bench --map package.json', /package.json is not a level. A level is glTF/],
  ['run horde --map missing.map', /Cannot read missing.map: there is no such file/],
  ['run horde --bot nobody', /no bot "nobody"/],
  ['run horde --seed 9..3', /rising range/],
  ['replay package.json', /not a Nightloop file/],
])('"%s" exits 2 with one line', async (words, cause) => {
  const { code, stdout, stderr } = await nightloop(words);
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringMatching(cause)]]);
});

test('play serves the built games and nothing beside them, and a port in use is named', async () => {
  const address = await serve('play');
  const { port } = new URL(address);
  const statusOf = (path) =>
    new Promise((done) => get({ host: '127.0.0.1', port, path }, (response) => done(response.resume().statusCode)));
  expect(
    await Promise.all(['/', '/horde/', '/horde', '/../../package.json', '/%2e%2e/lib/cli.js', '/%'].map(statusOf)),
  ).toEqual([200, 200, 301, 404, 404, 404]);
  for (const command of ['play', 'dev']) {
    expect(await nightloop(`${command} --port ${port}`)).toMatchObject({
      code: 2,
      stderr: `Port ${port} is in use; choose another with --port.\n`,
    });
  }
});

test("build refuses a folder that holds someone's files", async () => {
  mkdirSync(file('mine'));
  writeFileSync(file('mine', 'notes.txt'), 'keep');
  expect(await nightloop(`build --out ${file('mine')}`, 'tests/yard')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no build wrote'),
  });
});
