import fc from 'fast-check';
import { Checkpoint, createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import { EVENTS } from '../../components/greasepaint/events';
import { afterCard, afterTurn, cardNow, intentOf, wouldLaugh } from '../../components/greasepaint/forecast';
import { legalMoves, refusalOf, send } from '../../components/greasepaint/moves';
import { faceOf, Night } from '../../components/greasepaint/night';
import { SEASON } from '../../components/greasepaint/season';
import { BOTS, planner } from '../../scenes/greasepaint/bots';
import { TASTES } from '../../scenes/greasepaint/planner/tastes';
import scene from '../../scenes/greasepaint/scene';
import { packSave, resumeSave, saveOf, unpackSave } from '../../src/state/save';
import { hear } from '../support/run';
import { openNight, uidsInPiles } from './support';

const plan = planner(TASTES.open);
const anyCommand = fc.oneof(
  fc.record({ name: fc.constantFrom('playCard', 'pickReward', 'focus'), index: fc.integer({ min: -2, max: 7 }) }),
  fc.record({ name: fc.constantFrom('endTurn', 'skipReward', 'nextAct') }),
);
/** Wild commands, random legal moves, and enough good ones to reach the late acts. */
const anyStep = fc.oneof(anyCommand, fc.nat(), { arbitrary: fc.constant('good'), weight: 4 });
const sum = (events, name, field, source?) =>
  events
    .filter((each) => each.event === name && each.source === source)
    .reduce((total, each) => total + each[field], 0);

/** Checks every move of many nights. `check` returns true when the move was one that it is about. */
async function forEveryMove(check) {
  let checked = 0;
  const nights = fc.asyncProperty(
    fc.nat(),
    fc.array(anyStep, { minLength: 160, maxLength: 160 }),
    async (seed, steps) => {
      const { runtime, night, move } = await openNight(seed, { night: 1 + (seed % SEASON.length) });
      for (const step of steps) {
        if (runtime.world.outcome !== 'running') return;
        const legal = legalMoves(night);
        expect(legal).not.toEqual([]);
        const made = step === 'good' ? plan(night) : typeof step === 'number' ? legal[step % legal.length] : step;
        const [before, stream] = [structuredClone(night), runtime.snapshot().services];
        const events = move(made.name, made.index);
        if (check({ before, night, made, events, runtime, stream, refused: refusalOf(before, made) })) checked++;
      }
    },
  );
  await fc.assert(nights, { seed: 5, numRuns: 20 });
  expect(checked).toBeGreaterThan(100);
}

test('a legal move always exists, and no card is lost or doubled', () =>
  forEveryMove(({ night }) => {
    if (night.phase !== 'fight') return false;
    expect(uidsInPiles(night)).toEqual(night.library.map(({ uid }) => uid));
    return true;
  }));

test('a refused command gives its reason and changes nothing, not even the stream', () =>
  forEveryMove(({ before, night, events, runtime, stream, refused }) => {
    if (!refused) return false;
    expect(events).toEqual([{ event: 'move.refused', reason: refused }]);
    expect([night, runtime.snapshot().services]).toEqual([before, stream]);
    return true;
  }));

test('the numbers on a card are the numbers that happen', () =>
  forEveryMove(({ before, night, made, events, refused }) => {
    if (refused || made.name !== 'playCard') return false;
    const card = cardNow(before, faceOf(before.hand[made.index]));
    const { block = 0, heal = 0, laughter = 0, breath = 0, cost } = card;
    const dealt = ['damage', 'blocked', 'spared'].reduce(
      (all, part) => all + sum(events, 'clown.hit', part, 'card'),
      0,
    );
    expect(dealt).toBe((card.dmg ?? 0) * (card.hits ?? 1));
    const { clown, heat, reflect, hand, laughter: meter } = afterCard(before, made.index);
    expect(night).toMatchObject({ clown, heat, laughter: meter });
    if (night.phase === 'fight') expect([night.reflect, night.hand.slice(0, hand.length)]).toEqual([reflect, hand]);
    expect(night.tally.laughs > before.tally.laughs).toBe(wouldLaugh(before, laughter));
    expect([night.nerve, night.breath]).toEqual([before.nerve + heal, before.breath - cost + breath]);
    expect(sum(events, 'laughter.moved', 'by')).toBe(laughter);
    if (night.phase === 'fight') expect(night.block).toBe(before.block + block);
    return true;
  }));

test('the numbers on an intent, on the End turn button and in the stripes, are the numbers that happen', () =>
  forEveryMove(({ before, night, made, events, refused }) => {
    if (refused || made.name !== 'endTurn') return false;
    const { nerve, hp, rise } = afterTurn(before);
    expect([night.nerve, night.clown.hp]).toEqual([nerve, hp]);
    expect(night.tally.laughs > before.tally.laughs).toBe(wouldLaugh(before, rise));
    if (night.phase !== 'fight') return false;
    const { dmg, hits, block, laughter } = intentOf(before.clown, before);
    const landed = sum(events, 'player.hit', 'damage', 'clown') + sum(events, 'player.hit', 'blocked', 'clown');
    expect(landed + sum(events, 'player.blocked', 'blocked')).toBe(dmg * hits);
    expect([night.clown.block, sum(events, 'laughter.moved', 'by')]).toEqual([block, laughter]);
    return true;
  }));

test('every action is a checkpoint, and reloading after each one changes no outcome', async () => {
  const unbroken = await createRuntime(scene, { seed: 4, bot: 'planner' });
  unbroken.step(30_000);
  let runtime = await createRuntime(scene, { seed: 4 });
  runtime.step();
  while (runtime.world.outcome === 'running') {
    runtime = await resumeSave(scene, unpackSave(packSave(saveOf(runtime.simulation))));
    const checkpoints = hear(runtime, Checkpoint);
    send(runtime, plan(runtime.world.read(Night)));
    runtime.step();
    expect(checkpoints).toHaveLength(1);
  }
  expect(runtime.world.read(Night)).toEqual(unbroken.world.read(Night));
});

test('the planner cannot see the order of the deck', () =>
  forEveryMove(({ night }) => {
    if (night.phase !== 'fight') return false;
    expect(plan({ ...night, deck: night.deck.toReversed() })).toEqual(plan(night));
    return true;
  }));

test.each(Object.keys(BOTS))('%s finishes a night without a refused move', async (bot) => {
  const { runtime } = await openNight(7);
  const refusals = hear(runtime, EVENTS.refused);
  runtime.setBot(bot);
  runtime.step(30_000);
  expect([runtime.world.outcome === 'running', refusals]).toEqual([false, []]);
});
