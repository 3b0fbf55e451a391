import { signal } from '@preact/signals';
import { defineLook, Player } from 'nightloop';
import { expect, test } from 'vitest';
import { ActionMap } from '../../src/browser/devices/action-map';
import { learnKeycap, rebind } from '../../src/browser/devices/bindings';
import { MouseFilter } from '../../src/browser/devices/mouse-filter';
import { AdaptiveResolution } from '../../src/browser/render/resolution';
import { settingsFrom } from '../../src/browser/storage/settings';
import { Comfort } from '../../src/browser/view/comfort';
import { FrameClock } from '../../src/loop/frame-clock';
import { startRuntime } from '../../src/loop/runtime';
import { start } from '../support/scenes';
import yard, { Move, Tally, Toss } from '../yard/scenes/yard/scene';

async function seat(settings = {}) {
  const run = await startRuntime(yard);
  const stored = signal(settingsFrom(settings));
  const map = new ActionMap(stored);
  map.setActions('yard', run.simulation.layout.actions, []);
  map.target = run.inputs[0];
  const play = (ticks) => Array.from({ length: ticks }, () => [map.flush(1 / 60), run.step()]);
  return { run, map, stored, play, tosses: () => run.world.read(Tally).tosses };
}

test.each([20, 240])('100 taps, each shorter than a tick, are 100 actions at %i frames a second', async (rate) => {
  const { run, map, tosses } = await seat();
  const clock = new FrameClock();
  for (let frame = 0, taps = 0; frame < rate * 4; frame++) {
    for (; taps < Math.min(100, (frame / rate) * 90); taps++) [map.set('Space', true), map.set('Space', false)];
    run.step(clock.ticksDue((frame * 1000) / rate));
  }
  expect(tosses()).toBe(100);
});

test('a held key is one press, also with a second binding down', async () => {
  const { map, play, tosses } = await seat();
  for (const binding of ['Space', 'Space', 'PadA', 'Space']) [map.set(binding, true), play(5)];
  expect(tosses()).toBe(1);
});

test.each([
  [true, 5],
  [false, 1],
])('holding stands in for mashing when the setting is %s', async (holdToMash, presses) => {
  const { map, play, tosses } = await seat({ holdToMash });
  map.mashing.add(Toss.name);
  map.set('Space', true);
  play(75);
  expect(tosses()).toBe(presses);
});

test('two keys make a diagonal no longer than one', async () => {
  const { run, map, play } = await seat();
  for (const key of ['KeyW', 'KeyD']) map.set(key, true);
  play(1);
  const { x, y } = run.world.read(Move);
  expect([x[1].toFixed(3), y[1].toFixed(3)]).toEqual(['0.707', '0.707']);
});

test('look is absolute, starts from the spawn, and is quantised', async () => {
  const Look = defineLook('look');
  const run = await start([], { uses: [Look], setup: (world) => world.spawn(Player, Look.with({ yaw: 1 })) });
  run.step();
  expect(run.world.read(Look).yaw[1]).toBeCloseTo(1, 3);
  run.controls().look(Look, 7, 9);
  run.step();
  expect([run.world.read(Look).yaw[1].toFixed(3), run.world.read(Look).pitch[1].toFixed(3)]).toEqual([
    '0.717',
    '1.500',
  ]);
});

test('keys bind by position and are shown by the layout; rebinding swaps a key that is taken', async () => {
  const { map, stored } = await seat();
  learnKeycap({ code: 'KeyW', key: 'z' });
  learnKeycap({ code: 'KeyA', key: 'q' });
  expect(map.prompt(Move)).toBe('Z Q S D');
  const toss = map.controls.find(({ key }) => key === 'yard/toss');
  stored.value = settingsFrom({ bindings: rebind(map.controls, toss, 'KeyD', stored.value) });
  expect([map.prompt(Toss), map.prompt(Move)]).toEqual(['D', 'Z Q S Space']);
  map.device.value = 'gamepad';
  expect(map.prompt(Toss)).toBe('A');
});

test('one wild mouse movement is ignored, and a real flick is not', () => {
  const total = (moves) => {
    const filter = new MouseFilter();
    return moves.reduce((sum, x) => sum + filter.pass(x, 0).x, 0);
  };
  expect([total([3, 4, 900, 2, 1]), total([3, 400, 500, 200, 20])]).toEqual([10, 1123]);
  expect([total([50, 50, -350, 50]), total([50, 50, 350, 50]), total([100, 250, 450, 700, 320, 20])]).toEqual([
    150, 150, 1840,
  ]);
});

test('the long movement that a slow frame gathers in a steady turn is kept', () => {
  const filter = new MouseFilter();
  expect(
    [
      [60, 17],
      [360, 117],
      [60, 134],
    ].map(([x, ms]) => filter.pass(x, 0, ms).x),
  ).toEqual([60, 360, 60]);
});

test('all flicker together is at most three a second, or none; and no motion means no shake', () => {
  const flashes = (flashing) => {
    const comfort = new Comfort();
    return Array.from({ length: 600 }).filter((_, frame) => comfort.mayFlash(frame / 60, { flashing })).length;
  };
  expect([flashes(true) <= 30, flashes(true) > 20, flashes(false)]).toEqual([true, true, 0]);
  const comfort = new Comfort();
  comfort.shake(0.3);
  expect([0, 1].map((motion) => Math.hypot(...comfort.offset(0.4, { motion })) > 0)).toEqual([false, true]);
});

test('resolution drops when drawing is slow, not when scripts are, and comes back', () => {
  const resolution = new AdaptiveResolution();
  const after = (frameMs, scriptMs) =>
    Array.from({ length: 6000 }, () => resolution.observe(frameMs, scriptMs)) && resolution.scale;
  expect([after(40, 38), after(40, 2), after(16.7, 2)]).toEqual([1, 0.5, 1]);
});

test('a 30 Hz cap costs resolution for one short trial, and a GPU that gives 30 Hz is still relieved', () => {
  const scalesUnder = (frameMsAt, resolution = new AdaptiveResolution()) =>
    Array.from({ length: 6000 }, () => [resolution.observe(frameMsAt(resolution.scale), 2), resolution.scale][1]);
  const capped = scalesUnder(() => 1000 / 30);
  expect([capped.filter((scale) => scale < 1).length <= 10, capped.at(-1)]).toEqual([true, 1]);

  const slowGpu = (scale) => (scale > 0.7 ? 1000 / 30 : 1000 / 60);
  const resolution = new AdaptiveResolution();
  const relieved = scalesUnder(slowGpu, resolution).filter((scale) => scale <= 0.7);
  expect(relieved.length).toBeGreaterThan(5000);
  expect(scalesUnder(() => 1000 / 30, resolution).at(-1)).toBe(1);
  scalesUnder(() => 1000 / 60, resolution);
  expect(scalesUnder(slowGpu, resolution).filter((scale) => scale <= 0.7).length).toBeGreaterThan(5000);
});
