import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { defineEvent, defineScene, defineService, defineSystem } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';
import { traceOf } from '../../src/profile/trace';
import { Timeline } from '../../src/state/timeline';

/** Time passes only when something spends it, so every figure is exact. */
let now = 0;
const spend = (ms: number) => {
  now += ms;
};
beforeEach(() => {
  now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

const Ping = defineEvent('ping');
const Kiln = defineService({
  name: 'Kiln',
  create: ({ inSpan }) => ({ api: { fire: () => inSpan('fire', spend, 8) } }),
});
const Sender = defineSystem({
  name: 'Sender',
  reads: { kiln: Kiln },
  emits: [Ping],
  run({ emit, inSpan, kiln }) {
    spend(1);
    inSpan('outer', () => {
      spend(2);
      inSpan('inner', spend, 4);
      kiln.fire();
    });
    emit(Ping, {});
    emit(Ping, {});
  },
});
const Hearer = defineSystem({
  name: 'Hearer',
  listen: (on) =>
    on(Ping, ({ inSpan }) => {
      spend(16);
      inSpan('answer', spend, 32);
    }),
});
const Plain = defineSystem({ name: 'Plain', run: () => spend(0.5) });
const start = (systems = [Hearer, Sender, Plain], more = {}) =>
  startRuntime(defineScene({ name: 'test', systems, ...more }));
const meansOf = (timings = {}, prefix = '') =>
  Object.entries(timings).flatMap(([name, { mean, parts }]) => [
    [prefix + name, mean],
    ...meansOf(parts, `${prefix}${name}/`),
  ]);

test('time is charged to the run, listener, span or view that spent it', async () => {
  const run = await start();
  run.bus.on(Ping, () => spend(64));
  run.step(3);
  expect(meansOf(run.profile().stages)).toEqual([
    ['(input)', 0],
    ['Hearer', 96],
    ['Hearer/on ping', 96],
    ['Hearer/on ping/answer', 64],
    ['Sender', 15],
    ['Sender/run', 15],
    ['Sender/run/outer', 14],
    ['Sender/run/outer/inner', 4],
    ['Sender/run/outer/fire', 8],
    ['Plain', 0.5],
    ['(views)', 128],
    ['(views)/on ping', 128],
    ['(level)', 0],
    ['(drain)', 0],
  ]);
  expect(run.profile().totalMs.max).toBe(239.5);
});

test('a trace nests spans, and puts listeners under their system after every run', async () => {
  const run = await start();
  run.step();
  const { traceEvents } = JSON.parse(
    [...traceOf('test', [{ name: 'tick', profiler: run.simulation.profiler }])].join(''),
  );
  expect(traceEvents.filter(({ ph }) => ph === 'X').map(({ name, ts, dur }) => [name, ts / 1000, dur / 1000])).toEqual([
    ['tick', 0, 111.5],
    ['Sender', 0, 15],
    ['run', 0, 15],
    ['outer', 1, 14],
    ['inner', 3, 4],
    ['fire', 7, 8],
    ['Plain', 15, 0.5],
    ['Hearer', 15.5, 96],
    ['on ping', 15.5, 96],
    ['answer', 31.5, 64],
  ]);
});

test('a burst of one event to one listener reads the clock no more than a single event does', async () => {
  const readings = async (events: number) => {
    const run = await start([
      defineSystem({
        name: 'Burst',
        emits: [Ping],
        listen: (on) => on(Ping, () => undefined),
        run: ({ emit }) => Array.from({ length: events }, () => emit(Ping, {})),
      }),
    ]);
    vi.mocked(performance.now).mockClear();
    run.step();
    return vi.mocked(performance.now).mock.calls.length;
  };
  expect(await readings(1000)).toBe(await readings(1));
});

test('a span returns its result, ends when it throws, and endless names are pooled', async () => {
  const results = [];
  const run = await start([
    defineSystem({
      name: 'Odd',
      run({ inSpan, tick }) {
        expect(() => inSpan('fails', () => JSON.parse('{'))).toThrow();
        results.push(inSpan(`tick ${tick}`, () => tick));
        spend(1);
      },
    }),
  ]);
  run.step(100);
  const { parts, mean } = run.profile().stages.Odd.parts.run;
  expect([results[99], mean, parts.fails.max, Object.keys(parts).length]).toEqual([99, 1, 0, 65]);
  expect(parts).toHaveProperty(['(others)']);
});

test('entering a level is charged to (level), and not to the drain', async () => {
  const Stairs = defineSystem({ name: 'Stairs', run: ({ changeLevel }) => changeLevel(2) });
  const run = await start([Stairs], { enterLevel: () => spend(7) });
  run.step();
  expect(run.profile().stages).toMatchObject({ '(level)': { max: 7 }, '(drain)': { max: 0 } });
});

test('a tick that is run again keeps its first time, and playing on drops the times of what had followed', async () => {
  let cost = 1;
  const run = await start([defineSystem({ name: 'Work', run: () => spend(cost) })]);
  const timeline = new Timeline(run);
  run.step(700);
  cost = 5;
  timeline.seek(650);
  run.replayTick();
  expect(run.profile()).toMatchObject({ samples: 600, totalMs: { max: 1 } });
  run.step();
  expect(run.profile()).toMatchObject({ samples: 552, totalMs: { max: 5, p99: 1 } });
});
