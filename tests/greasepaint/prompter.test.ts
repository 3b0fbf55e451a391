import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { EVENTS } from '../../components/greasepaint/events';
import { RULES } from '../../components/greasepaint/rules';
import { Prompter } from '../../scenes/greasepaint/view/prompter';
import { TIMING } from '../../scenes/greasepaint/view/timing';
import { facing } from './support';

/** A prompter on as much of a view as it needs. `wait` is one frame, so many seconds long. */
async function prompting(clown, hand, state = {}) {
  const table = await facing(clown, hand, state);
  const { world, bus } = table.runtime;
  const live = signal(structuredClone(table.night));
  const hooks = {};
  const prompter = new Prompter({
    world,
    signal: () => live,
    on: (event, listener) => bus.on(event, listener),
    onFrame: (frame) => Object.assign(hooks, { frame }),
    onRestore: (restore) => Object.assign(hooks, { restore }),
  });
  const heard = [];
  for (const event of Object.values(EVENTS)) prompter.on(event, () => heard.push(event.name));
  const wait = (dt) => {
    hooks.frame({ dt });
    live.value = structuredClone(table.night);
    return prompter.staged;
  };
  return { ...table, prompter, heard, wait, restore: hooks.restore };
}

test('Nerve and Block fall blow by blow as the clown lands them, and then the hand is dealt', async () => {
  const { night, move, prompter, heard, wait } = await prompting('pinch', ['pie'], { block: 7, nerve: 50 });
  move('endTurn');
  expect(night).toMatchObject({ nerve: 45, turn: 2 });
  expect(wait(TIMING.windUp - 0.01)).toMatchObject({ nerve: 50, block: 7 });
  expect(heard).toEqual(['clown.acts']);
  expect(wait(0.02)).toMatchObject({ nerve: 50, block: 1 });
  expect(wait(TIMING.blow)).toMatchObject({ nerve: 45, block: 0, turn: 1 });
  expect(wait(TIMING.blow + TIMING.lull)).toBe(night);
  expect(heard).toEqual(['clown.acts', 'player.blocked', 'player.hit', 'turn.start']);
  expect(prompter.dealSeconds.value).toBeCloseTo(TIMING.windUp + 2 * TIMING.blow + TIMING.lull);
});

test('a thrown card hurts when it arrives, a hit at a time, and a kept one works at once', async () => {
  const { night, move, wait } = await prompting('bello', ['brolly', 'knives']);
  const { hp } = night.clown;
  move('playCard', 0);
  expect(wait(0).block).toBe(5);
  move('playCard', 0);
  const lost = [TIMING.flight - 0.01, 0.02, TIMING.hit, TIMING.hit].map((seconds) => hp - wait(seconds).clown.hp);
  expect(lost).toEqual([0, 2, 4, 6]);
});

test('the laugh waits for the joke', async () => {
  const { night, move, wait } = await prompting('bello', ['pie'], { laughter: RULES.laughterCeiling - 1 });
  night.clown.step = 1;
  move('endTurn');
  expect(wait(TIMING.windUp - 0.01).heat).toBe(0);
  expect(wait(0.02)).toMatchObject({ heat: 1, laughter: RULES.laughterCarry, turn: 1 });
});

test('the next move hurries the last to its end, and a refused one does not', async () => {
  const { night, move, heard, wait } = await prompting('bello', ['pie']);
  move('endTurn');
  wait(0);
  move('playCard', 4);
  expect(wait(0).nerve).toBe(RULES.nerve);
  move('playCard', 0);
  expect(wait(0)).toMatchObject({ nerve: night.nerve, turn: 2, clown: { hp: night.clown.maxHp } });
  expect(heard.filter((name) => name !== 'move.refused')).toEqual([
    'clown.acts',
    'player.hit',
    'turn.start',
    'card.played',
  ]);
});

test('a rewind drops what was still to come', async () => {
  const { night, move, heard, wait, restore } = await prompting('bello', ['pie']);
  move('endTurn');
  restore();
  expect(wait(0)).toBe(night);
  wait(9);
  expect(heard).toEqual([]);
});
