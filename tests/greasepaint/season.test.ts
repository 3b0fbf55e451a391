import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { intentOf } from '../../components/greasepaint/forecast';
import { Night } from '../../components/greasepaint/night';
import { scoreOf } from '../../components/greasepaint/score';
import { SEASON, termsOf } from '../../components/greasepaint/season';
import scene from '../../scenes/greasepaint/scene';
import { placesOf } from '../../scenes/greasepaint/view/hud/places';
import { dailyOn, isDaily, openNights, recordNight } from '../../scenes/greasepaint/view/records';
import { resumeSave, unpackSave } from '../../src/state/save';
import { openNight } from './support';

const recordsOf = (kept = {}) => ({
  kept,
  get: (name) => kept[name],
  update: (name, change) => Object.assign(kept, { [name]: change(kept[name]) }),
});
const ended = (state) => ({ ...Night.create(), phase: 'won', act: 4, nerve: 10, ...state });

test('each night differs from the one before by one rule', () => {
  for (let number = 2; number <= SEASON.length; number++) {
    const [before, after] = [termsOf({ number: number - 1 }), termsOf({ number })];
    expect(Object.keys(after).filter((term) => after[term] !== before[term])).toHaveLength(1);
  }
});

test('the last night plays by every change', async () => {
  const figures = async (number) => {
    const { night, move } = await openNight(1, { night: number });
    move('skipReward');
    const { dmg, laughter } = intentOf({ id: 'bello', step: 2, weak: 0 }, night);
    const weakened = intentOf({ id: 'bello', step: 2, weak: 1 }, night).dmg;
    return [dmg - weakened, night.nerve, night.clown.hp, dmg, laughter];
  };
  const [first, last] = [await figures(1), await figures(7)];
  expect(last.map((figure, index) => figure - first[index])).toEqual([-1, -5, 6, 1, 4]);
  await expect(openNight(1, { night: 8 })).rejects.toThrow(/from 1 to 7/);
});

test('only a win on an open night opens the next', () => {
  const records = recordsOf();
  const openAfter = (state) => {
    recordNight(records, 5, ended(state));
    return openNights(records);
  };
  const nights = [{ phase: 'lost' }, { number: 4 }, { number: 1 }, { number: 2 }, { number: 1 }];
  expect(nights.map(openAfter)).toEqual([1, 1, 2, 3, 3]);
  expect([{ won: 3 }, { cleared: 99 }, { cleared: 'x' }].map((kept) => openNights(recordsOf(kept)))).toEqual([2, 7, 1]);
});

test('a date has one night, which is harder as the week goes on, and keeps a best of its own', () => {
  expect([dailyOn(new Date(2027, 0, 4, 0, 1)), dailyOn(new Date(2027, 0, 10, 23, 59))]).toEqual([
    { seed: 20270104, night: 1 },
    { seed: 20270110, night: 7 },
  ]);
  expect([isDaily(20270104, 1), isDaily(20270104, 2), isDaily(20271340, 1)]).toEqual([true, false, false]);
  const records = recordsOf();
  for (const nerve of [30, 5]) recordNight(records, 20270104, ended({ nerve }));
  expect(records.kept['day/20270104']).toBe(scoreOf(ended({ nerve: 30 })).total);
});

test('the score rises with Nerve, speed and the night, and no loss beats a win', () => {
  const slow = { tally: { turns: 90 } };
  const states = [
    { phase: 'lost', act: 2, clown: { hp: 50, maxHp: 100 } },
    { phase: 'lost', clown: { hp: 1, maxHp: 200 } },
    { ...slow, nerve: 1 },
    { ...slow },
    { tally: { turns: 20 } },
    { tally: { turns: 20 }, number: 3 },
  ];
  expect(states.map((state) => scoreOf(ended(state)).total)).toEqual([375, 998, 1010, 1100, 1475, 2213]);
});

test('a card keeps its place when another is played, and a drawn one takes the gap', () => {
  const hand = (...uids) => uids.map((uid) => ({ uid }));
  const dealt = placesOf(hand(7, 3, 9, 0));
  expect(placesOf(hand(7, 0), dealt)).toEqual([7, undefined, undefined, 0, undefined]);
  expect(placesOf(hand(7, 9, 0, 4), dealt)).toEqual([7, 4, 9, 0, undefined]);
});

test('a save from before the season opens as its first night, and plays to an end', async () => {
  const runtime = await resumeSave(scene, unpackSave(readFileSync('tests/fixtures/greasepaint-1.nlsave')));
  const night = runtime.world.read(Night);
  expect(night).toMatchObject({ number: 1, act: 2, phase: 'fight', library: { length: 14 } });
  runtime.setBot('planner');
  runtime.step(30_000);
  expect([night.act > 2, runtime.world.outcome === 'running']).toEqual([true, false]);
});
