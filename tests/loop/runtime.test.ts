import {
  createRuntime,
  defineComponent,
  defineOptions,
  defineResource,
  defineSystem,
  during,
  FloorPlan,
  Kept,
  option,
  Player,
  RunEnded,
} from 'nightloop';
import { expect, test, vi } from 'vitest';
import horde from '../../scenes/horde/scene';
import { FrameClock } from '../../src/loop/frame-clock';
import { resumeSave, saveOf } from '../../src/state/save';
import { start } from '../support/scenes';
import yard from '../yard/scenes/yard/scene';

const system = (name, run, rest = {}) => defineSystem({ name, run, ...rest });
const Night = defineResource('Night', () => ({ phase: 'dusk', count: 0 }), { writer: 'Clock' });
const Tag = defineComponent('Tag');

test('slow motion scales dt from the next tick, and never realDt', async () => {
  const seen = [];
  const run = await start([
    system('Slow', ({ dt, realDt, setTimeScale }) => [seen.push([dt * 60, realDt * 60]), setTimeScale(0.25)]),
  ]);
  run.step(2);
  expect([seen, run.world.time * 60]).toEqual([
    [
      [1, 1],
      [0.25, 1],
    ],
    1.25,
  ]);
});

test('a system can be limited to a phase, and a resource stays the same object through restore and reset', async () => {
  const run = await start([
    system('Clock', ({ night }) => night.count++, { writes: { night: Night }, when: during(Night, 'dark') }),
  ]);
  const night = run.world.write(Night);
  const snapshot = run.snapshot();
  run.step(2);
  night.phase = 'dark';
  run.step(3);
  expect(night.count).toBe(3);
  run.restore(snapshot);
  expect(night).toEqual({ phase: 'dusk', count: 0 });
  night.count = 9;
  run.reset();
  expect([run.world.read(Night) === night, night.count]).toEqual([true, 0]);
});

test('endRun makes that tick the last', async () => {
  const run = await start([system('End', ({ tick, endRun }) => tick === 4 && endRun('won'))]);
  const ended = vi.fn();
  run.bus.on(RunEnded, ({ outcome }) => ended(outcome));
  run.step(100);
  expect([run.tick, run.world.outcome, ended.mock.calls]).toEqual([5, 'won', [['won']]]);
});

test('a system that throws stops the run, with its name and the tick', async () => {
  const run = await createRuntime(yard, { options: { failAt: 7 } });
  expect(() => run.step(20)).toThrow('Slow failed on tick 7: planted fault');
  expect(() => run.step()).toThrow(/tick 7/);
});

test.each([
  [[system('Other', undefined, { writes: { night: Night } })], /Other writes Night, whose only writer is Clock/],
  [[system('Twin'), system('Twin')], /Two systems .* named Twin/],
  [[system('A', undefined, { reads: { a: Tag, b: defineComponent('Tag') } })], /Two definitions .* named Tag/],
  [
    [system('A', undefined, { reads: { a: defineComponent('Twin', {}, { shared: 'Player' }) } })],
    /Player and Twin .* both shared as "Player"/,
  ],
  [[system('A', undefined, { reads: { time: Tag } })], /uses the name "time" for two things/],
  [[system('A', undefined, { reads: { plan: FloorPlan } })], /FloorPlan needs a source/],
])('start-up refuses a scene that is wrongly put together (%#)', async (systems, message) => {
  await expect(start(systems)).rejects.toThrow(message);
});

test('options are typed and checked', async () => {
  const options = defineOptions({
    size: option.whole('', { initial: 2, min: 1, max: 9 }),
    fog: option.toggle('', true),
  });
  const begin = (given) => start([], { options }, { options: given });
  expect((await begin({ fog: 'off' })).world.read(options)).toEqual({ size: 2, fog: false });
  await expect(begin({ size: 2.5 })).rejects.toThrow('size must be a whole number from 1 to 9, not 2.5');
  await expect(begin({ sise: 1 })).rejects.toThrow(/no option "sise"/);
});

test('a change of level replaces the plan and all but players and the kept, and restores and saves cross it', async () => {
  const run = await start(
    [system('Stairs', ({ tick, changeLevel }) => tick === 2 && changeLevel(2), { reads: { plan: FloorPlan } })],
    {
      uses: [
        Tag,
        FloorPlan.from(({ level }) => ({ rooms: [{ x: 0, z: 0, width: level * 5, depth: 5 }], doorways: [] })),
      ],
      setup: (world) => [world.spawn(Player), world.spawn(Kept, Tag)],
      enterLevel: (world) => Array.from({ length: world.level * 2 }, () => world.spawn(Tag)),
    },
  );
  const describe = ({ world }) => [
    world.level,
    world.read(FloorPlan).plan.rooms[0].width,
    world.query(Tag).length,
    world.player(),
  ];
  const before = run.snapshot();
  run.step(5);
  const [hash, save] = [run.hash(), saveOf(run.simulation)];
  expect(describe(run)).toEqual([2, 10, 5, 1]);
  run.restore(before);
  expect(describe(run)).toEqual([1, 5, 3, 1]);
  run.step(5);
  const loaded = await resumeSave(run.simulation.scene, save);
  expect([run.hash(), loaded.hash(), describe(loaded)]).toEqual([hash, hash, [2, 10, 5, 1]]);
});

test('two runtimes stepped in turn each hash as they do alone, and seeds differ', async () => {
  const make = (seed) => createRuntime(horde, { seed, options: { monsters: 200, workload: 'hunt' } });
  const [a, b, aAlone, bAlone] = await Promise.all([1, 2, 1, 2].map(make));
  for (let tick = 0; tick < 200; tick++) [a.step(), b.step()];
  aAlone.step(200);
  bAlone.step(200);
  expect([a.hash(), b.hash()]).toEqual([aAlone.hash(), bAlone.hash()]);
  expect(a.hash()).not.toBe(b.hash());
});

test('the same per-tick input at 30, 60, 144 and 240 frames a second gives the same hash', async () => {
  const results = new Set();
  for (const rate of [30, 60, 144, 240]) {
    const run = await createRuntime(yard, { bot: 'fidget' });
    const clock = new FrameClock();
    for (let frame = 0; frame < rate * 3; frame++) run.step(clock.ticksDue((frame * 1000) / rate));
    run.step(clock.ticksDue(3001));
    results.add(`${run.tick} ${run.hash()}`);
  }
  expect([...results]).toEqual([expect.stringMatching(/^180 /)]);
});

test('after a stall at most five ticks catch up, and after a suspension none', () => {
  const clock = new FrameClock();
  clock.ticksDue(0);
  expect([clock.ticksDue(1005), clock.dropped, clock.alpha.toFixed(1)]).toEqual([5, 55, '0.3']);
  clock.suspend();
  expect(clock.ticksDue(90_000)).toBe(0);
});
