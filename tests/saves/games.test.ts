import { signal } from '@preact/signals';
import { Checkpoint, createRuntime, Position, Resume } from 'nightloop';
import { describe, expect, test } from 'vitest';
import { HouseMemory } from '../../components/house/memory';
import { HidingPlace } from '../../components/house/things';
import { Still } from '../../components/ketyl/still';
import house from '../../scenes/house/scene';
import * as houseRecords from '../../scenes/house/view/records';
import ketyl from '../../scenes/ketyl/scene';
import * as ketylRecords from '../../scenes/ketyl/view/records';
import { recordsOf } from '../../src/browser/storage/records';
import { resumeSave, saveOf } from '../../src/state/save';

function newRecords() {
  const records = signal({});
  const changeRecords = (change) => Object.assign(records.value, change(records.value));
  return recordsOf({ records, changeRecords }, 'game');
}

/** As much of a view as keeping records needs. */
function viewOf(runtime, records) {
  const cleanUps = [];
  return {
    records,
    world: runtime.world,
    isHost: true,
    screen: signal('playing'),
    on: (event, listener) => runtime.bus.on(event, listener),
    cmd: (command, payload) => runtime.cmd(command, payload),
    onFrame: () => undefined,
    onDispose: (cleanUp) => cleanUps.push(cleanUp),
    dispose: () => cleanUps.map((cleanUp) => cleanUp()),
  };
}

describe('KETYL', () => {
  test('keeps a best that is set in the middle of a plate, when the run is restarted', async () => {
    const runtime = await createRuntime(ketyl, { bot: Object.keys(ketyl.bots)[0] });
    const view = viewOf(runtime, newRecords());
    ketylRecords.keepRecords(view);
    while (ketylRecords.resultOf(view.world).score === 0 && runtime.tick < 3600) runtime.step();
    view.dispose();
    const { score } = ketylRecords.resultOf(view.world);
    expect([score > 0, view.records.get('bests').score, ketylRecords.canSave(view.world)]).toEqual([true, score, true]);
    runtime.world.write(Still).phase = 'quenched';
    expect(ketylRecords.canSave(view.world)).toBe(false);
  });

  test('joins imported bests figure by figure, and a quicker win is the better', () => {
    const own = { score: 151_486, chain: 9, plate: 8, seconds: 400 };
    const merged = (seconds) => ketylRecords.mergeRecord('bests', own, { score: 8420, chain: 30, plate: 2, seconds });
    expect([merged(0), merged(350).seconds]).toEqual([{ ...own, chain: 30 }, 350]);
  });
});

describe('the House', () => {
  test.each([
    [{}, 1],
    [{ floor: 5 }, 0],
    [{ monsters: false }, 0],
  ])('has a checkpoint on each new floor of Endless, and with %o a best floor of %i', async (options, best) => {
    const runtime = await createRuntime(house, { options: { mode: 'endless', ...options } });
    const view = viewOf(runtime, newRecords());
    let checkpoints = 0;
    houseRecords.keepRecords({ view, endless: true });
    runtime.bus.on(Checkpoint, () => checkpoints++);
    runtime.world.write(Position).y[runtime.world.player()] = 3;
    runtime.step();
    expect([runtime.world.level, checkpoints, houseRecords.bestFloor(view.records)]).toEqual([2, 1, best]);
    runtime.dispose();
  });

  test('Continue does not undo "Make it forget", and what it learns afterwards lasts', async () => {
    const records = newRecords();
    const memory = { places: { 'nursery.wardrobe': 2 }, areas: { kitchen: 2 } };
    records.update('memory', () => memory);
    const first = await createRuntime(house, { options: { memory } });
    const scratched = ({ world }) => world.read(HidingPlace).scratches.some((depth) => depth > 0);
    const goOn = async (from) => {
      const runtime = await resumeSave(house, saveOf(from.simulation));
      const view = viewOf(runtime, records);
      from.dispose();
      houseRecords.keepRecords({ view, endless: false });
      runtime.cmd(Resume, {});
      runtime.step(3);
      return { runtime, view };
    };
    expect(scratched(first)).toBe(true);
    houseRecords.wipeMemory(records);
    const { runtime, view } = await goOn(first);
    expect([runtime.world.read(HouseMemory), scratched(runtime)]).toEqual([{ places: {}, areas: {} }, false]);

    runtime.world.write(HouseMemory).areas.kitchen = 1;
    view.screen.value = 'paused';
    const last = (await goOn(runtime)).runtime;
    expect(last.world.read(HouseMemory)).toEqual({ places: {}, areas: { kitchen: 1 } });
    last.dispose();
  });
});
