import { defineSystem } from 'nightloop';
import { expect, test, vi } from 'vitest';
import horde from '../../scenes/horde/scene';
import { Edit } from '../../src/loop/builtin';
import { startRuntime } from '../../src/loop/runtime';
import { openRecording, packRecording, rulesChange, unpackRecording } from '../../src/state/recording';
import { verify } from '../../src/state/replay';
import { TIMELINE_LIMITS, Timeline } from '../../src/state/timeline';
import { Bank, Coin, ledger, Mint } from '../support/ledger';
import yard, { Tossed } from '../yard/scenes/yard/scene';

async function record(scene, ticks, settings = { bot: 'clerk' }) {
  const timeline = new Timeline(await startRuntime(scene, settings));
  timeline.runtime.step(ticks);
  return timeline;
}
const reopen = (timeline, scene = timeline.runtime.simulation.scene) =>
  openRecording(scene, unpackRecording(packRecording(timeline)));

test('a seek lands on the state that the tick had, either way, and views hear nothing on the way', async () => {
  const timeline = await record(yard, 0, { bot: 'fidget' });
  const { runtime } = timeline;
  const hashes = Array.from({ length: 300 }, () => [runtime.hash(), runtime.step()][0]);
  const heard = vi.fn();
  runtime.bus.on(Tossed, heard);
  for (const tick of [170, 169, 0, 299, 31]) [timeline.seek(tick), expect(runtime.hash()).toBe(hashes[tick])];
  expect(heard).not.toHaveBeenCalled();
});

test('playing on from an earlier tick replaces the future, edits included, and the recording still replays', async () => {
  const timeline = await record(ledger, 5000);
  const { runtime } = timeline;
  timeline.seek(120);
  runtime.setBot(undefined);
  runtime.controls().press(Mint);
  runtime.cmd(Edit, { target: 'Coin', entity: 2, field: 'metal', index: 0, json: '"gold"' });
  runtime.cmd(Edit, { target: 'Bank', entity: 0, field: 'rates.day', index: 0, json: '4' });
  runtime.step(100);
  const replayed = await reopen(timeline);
  expect([timeline.end, verify(replayed), replayed.runtime.hash()]).toEqual([220, undefined, runtime.hash()]);
  const { world } = replayed.runtime;
  expect([world.read(Coin).metal[2], world.read(Bank)]).toMatchObject([2, { rates: { day: 4 }, log: ['opened'] }]);
});

test('under later rules it opens, says why it may differ, names what does, and still shows its keyframes', async () => {
  const Tax = defineSystem({
    name: 'Tax',
    writes: { coin: Coin },
    run: ({ coin, tick }) => tick === 250 && coin.worth[3]--,
  });
  const original = await record(ledger, 400);
  const recording = unpackRecording(packRecording(original, 'old'));
  const timeline = await openRecording({ ...ledger, systems: [...ledger.systems, Tax] }, recording);
  expect(rulesChange(recording, timeline.runtime.simulation, 'old')).toMatch(/other systems/);
  expect(['old', 'new'].map((source) => rulesChange(recording, original.runtime.simulation, source))).toEqual([
    undefined,
    expect.stringMatching(/code/),
  ]);
  const firstChecked = recording.hashes.find(([tick]) => tick > 250)[0];
  expect(verify(timeline)).toMatchObject({
    tick: firstChecked,
    difference: { component: 'Coin', field: 'worth', entity: 3 },
  });
  timeline.seek(0);
  timeline.seek(400);
  expect(timeline.runtime.hash()).toBe(original.runtime.hash());
});

test('a run that a system stopped can be saved, and fails again on the same tick', async () => {
  const timeline = await record(yard, 0, { options: { failAt: 40 } });
  expect(() => timeline.runtime.step(99)).toThrow(/tick 40/);
  const replayed = await reopen(timeline);
  expect(() => verify(replayed)).toThrow(/Slow failed on tick 40/);
});

test('ten minutes of restless play among 100 monsters is under 1 MB', async () => {
  // Nothing may end the run early, so the two systems that could are left with their declarations alone.
  const idle = (system) =>
    ['Wounds', 'Escape'].includes(system.name) ? { ...system, run: undefined, listen: undefined } : system;
  const immortal = { ...horde, systems: horde.systems.map(idle) };
  const timeline = await record(immortal, 0, { options: { monsters: 100 } });
  const { actions } = timeline.runtime.simulation.layout;
  timeline.runtime.setBot(({ controls, random }) => () => {
    for (const action of actions) {
      if (action.action === 'stick') controls.steer(action, random.between(-1, 1), random.between(-1, 1));
      else if (random.random() < 0.02) controls.hold(action, random.random() < 0.5);
    }
  });
  timeline.runtime.step(36_000);
  expect(timeline.end).toBe(36_000);
  expect(packRecording(timeline).length).toBeLessThan(1e6);
});

test('a very long run keeps a bounded past, which still replays', async () => {
  const timeline = await record({ ...ledger, bots: undefined }, TIMELINE_LIMITS.ticks + 30_000, {});
  expect(timeline.end - timeline.start).toBeLessThanOrEqual(TIMELINE_LIMITS.ticks + 3600);
  expect(timeline.keyframes.length).toBeLessThanOrEqual(TIMELINE_LIMITS.keyframes);
  expect(verify(await reopen(timeline))).toBeUndefined();
});
