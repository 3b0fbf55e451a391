import { readFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { CHUNK_IDS, checkSync, defineScene, defineSystem } from '../../src/index';
import { traceOf } from '../../src/profile/trace';
import { Governor } from '../../src/threads/governor';
import hive, { Bee, Weather } from '../hive/scenes/hive/scene';
import { nightloop, scratch } from '../support/cli';
import { forceSharing, hashesAcrossRestore, startOnThreads } from '../support/threads';
import { workerScript } from '../support/worker-script';

const file = scratch();
const script = file('worker.mjs');
beforeAll(() => workerScript('tests/hive/scenes/hive/scene', script));
const start = (threads, settings = {}) => startOnThreads(hive, script, threads, settings);

test('1, 2, 3 and 8 threads give the same hashes, across a change of level and a restore', async () => {
  const alone = hashesAcrossRestore(await start(1), 15);
  expect(alone[2]).toBe(alone[1]);
  forceSharing(3);
  for (const threads of [2, 3, 8]) {
    const runtime = await start(threads);
    expect([runtime.threads, ...hashesAcrossRestore(runtime, 15)]).toEqual([threads, ...alone]);
    const { lanes } = runtime.profile().threads;
    expect([lanes.length, lanes.slice(1).some(({ workingMs }) => workingMs.max > 0)]).toEqual([threads, true]);
  }
});

test('a small scene starts no workers, and a large one does by itself', async () => {
  const [small, large] = [await start(undefined, { options: { bees: 5000 } }), await start(undefined)];
  expect([small.workers.length, small.whyOneThread, large.threads]).toEqual([0, expect.stringMatching(/too small/), 2]);
});

test('a trace has a lane for each thread, with its work and its waiting', async () => {
  forceSharing(1);
  const runtime = await start(2);
  runtime.step(2);
  const { profiler, scheduler } = runtime.simulation;
  const { traceEvents } = JSON.parse(
    [...traceOf('hive', [{ name: 'tick', profiler, lanes: scheduler.lanes.zones }])].join(''),
  );
  const namesIn = (lane) => {
    const { tid } = traceEvents.find(({ args }) => args?.name === lane);
    return traceEvents.filter((event) => event.tid === tid && event.ph === 'X').map(({ name }) => name);
  };
  expect([namesIn('main'), namesIn('worker 1')]).toEqual([
    expect.arrayContaining(['waiting']),
    expect.arrayContaining(['Forage']),
  ]);
});

test("a throw on a worker stops the run with the system, the tick and the earliest chunk's message; it can be rewound", async () => {
  forceSharing(1);
  const runtime = await start(3, { options: { failAt: 2 } });
  const [snapshot, hash] = [runtime.snapshot(), runtime.hash()];
  expect(() => runtime.step(5)).toThrow('Forage failed on tick 2: stung in chunk 1');
  expect(runtime.failure.cause.stack).toMatch(/worker\.mjs/);
  runtime.restore(snapshot);
  expect(runtime.hash()).toBe(hash);
  runtime.step(2);
});

test('a worker that dies in its work stops the run, which then goes on from a snapshot with one thread', async () => {
  forceSharing(1);
  const runtime = await start(2, { options: { exitAt: 2 } });
  const snapshot = runtime.snapshot();
  expect(() => runtime.step(5)).toThrow(/Forage failed on tick 2: a worker thread died/);
  runtime.restore(snapshot);
  runtime.step(5);
  expect([runtime.tick, runtime.threads]).toEqual([5, 1]);
});

test('a worker that cannot start is reported, and the run has one thread', async () => {
  const report = vi.fn();
  const runtime = await startOnThreads(hive, file('missing.mjs'), 2, { report });
  runtime.step(2);
  expect([runtime.threads, report.mock.calls]).toEqual([
    1,
    [[expect.stringMatching(/one thread, since .* did not start/)]],
  ]);
});

test('workers that cost more than they save are rested, for longer each time, and then tried again', () => {
  const governor = new Governor();
  const restAfter = (savedMs, lostMs) => {
    for (let job = 0; job < 96; job++) governor.note(savedMs, lostMs);
    let rested = 0;
    while (!governor.allows()) rested++;
    return rested;
  };
  expect([restAfter(1, 0.1), restAfter(1, 3), restAfter(1, 3), restAfter(1, 0.1), restAfter(1, 3)]).toEqual([
    0, 192, 768, 0, 192,
  ]);
});

test('no job is shared while the workers rest', async () => {
  const runtime = await start(2);
  for (let job = 0; job < 96; job++) runtime.pool.governor.note(0, 1);
  runtime.step(3);
  const [, worker] = runtime.profile().threads.lanes;
  expect([runtime.jobsUnshared, worker.workingMs.max, runtime.whyOneThread]).toEqual([
    6,
    0,
    expect.stringMatching(/too few cores/),
  ]);
});

test('a recording made on one thread replays on four, and the reverse', async () => {
  for (const [made, replayed] of [
    [1, 4],
    [4, 1],
  ]) {
    const words = `run --ticks 30 --threads ${made} --record ${file('run.nlrec')} --json`;
    const [run] = JSON.parse((await nightloop(words, 'tests/hive')).stdout).runs;
    const replay = JSON.parse(
      (await nightloop(`replay ${file('run.nlrec')} --threads ${replayed} --json`, 'tests/hive')).stdout,
    );
    expect([run.threads ?? 1, replay.threads ?? 1, replay.matches, replay.hash]).toEqual([
      made,
      replayed,
      true,
      run.hash,
    ]);
  }
});

test("build writes the workers' script, and the header files of common hosts", async () => {
  await nightloop(`build --skip-types --out ${file('site')}`, 'tests/hive');
  expect(readFileSync(file('site/.nightloop-site'), 'utf8')).toMatch(/assets\/hive-worker-\w+\.js/);
  for (const name of ['_headers', 'vercel.json', '.htaccess'])
    expect(readFileSync(file('site', name), 'utf8')).toMatch(/Cross-Origin-Embedder-Policy\W+(value\W+)?require-corp/);
});

const meddling = (run) =>
  defineScene({
    name: 'meddling',
    capacity: 2 * CHUNK_IDS,
    setup: (world) => Array.from({ length: CHUNK_IDS + 9 }, () => world.spawn(Bee)),
    systems: [
      defineSystem({
        name: 'Meddle',
        writes: { bee: Bee, weather: Weather },
        queries: { bees: [Bee] },
        parallel: 'bees',
        run,
      }),
    ],
  });

test.each([
  [({ bee }) => bee.load[1]++, /Meddle wrote outside its chunk \(chunk 1, on tick 0\): Bee.load of entity 1/],
  [({ weather }) => weather.honey++, /Meddle wrote outside its chunk.*Weather.honey/],
  [
    ({ bee, bees }) => Object.assign(bee.load, { [bees[0]]: bee.load[1] + 1 }),
    /reads what another chunk writes.*Bee.load/,
  ],
])("checkSync catches a chunk that touches another's state (%#)", async (run, message) => {
  await expect(checkSync(meddling(run), { after: 2, ticks: 4 })).rejects.toThrow(message);
});

test('checkSync passes a parallel system that keeps to its chunk', () => checkSync(hive, { after: 2, ticks: 4 }));
