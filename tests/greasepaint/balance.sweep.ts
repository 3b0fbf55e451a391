import { createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import { Night } from '../../components/greasepaint/night';
import { RULES } from '../../components/greasepaint/rules';
import { SEASON } from '../../components/greasepaint/season';
import scene from '../../scenes/greasepaint/scene';
import { openNight } from './support';

const SEEDS = Array.from({ length: 500 }, (_, index) => index + 1);

async function sweep(bot, night = 1) {
  const nights = [];
  for (const seed of SEEDS) {
    const runtime = await createRuntime(scene, { seed, bot, options: { night } });
    runtime.step(60_000);
    nights.push(runtime.world.read(Night));
  }
  const mean = (of) => nights.reduce((total, night) => total + of(night), 0) / nights.length;
  const figures = {
    wins: mean(({ phase }) => phase === 'won'),
    lostEarly: mean(({ phase, act }) => phase === 'lost' && act < RULES.acts),
    lostByTheInterval: mean(({ phase, act }) => phase === 'lost' && act < RULES.leaveAct),
    laughs: mean(({ tally }) => tally.laughs),
    turns: mean(({ tally }) => tally.turns),
  };
  console.log(bot, night, JSON.stringify(figures));
  return { ...figures, mean };
}

test('skill decides the night, and the planner neither always nor never takes any reward', async () => {
  const [random, greedy, planner] = [await sweep('random'), await sweep('greedy'), await sweep('planner')];
  expect(random.wins).toBeLessThan(0.05);
  expect(planner.wins).toBeGreaterThanOrEqual(0.45);
  expect(planner.wins).toBeLessThanOrEqual(0.8);
  expect(planner.wins - greedy.wins).toBeGreaterThanOrEqual(0.2);
  const thumb = await sweep('thumb');
  expect(planner.wins - thumb.wins).toBeGreaterThanOrEqual(0.25);
  expect(thumb.lostByTheInterval, 'the first two acts punish a rule of thumb').toBeGreaterThan(0.25);
  expect(planner.lostEarly / (1 - planner.wins), 'the share of losses before the finale').toBeGreaterThan(0.3);
  for (const id of RULES.rewardPool) {
    const rate = planner.mean(({ tally }) => tally.picks[id] ?? 0) / planner.mean(({ tally }) => tally.offers[id] ?? 0);
    console.log(id, 'taken', rate.toFixed(2));
    expect(rate, id).toBeGreaterThan(0.1);
    expect(rate, id).toBeLessThan(0.7);
  }
});

test('courting the laugh and holding it in both win, about as often', async () => {
  const [jester, stoic] = [await sweep('jester'), await sweep('stoic')];
  expect(Math.min(jester.wins, stoic.wins)).toBeGreaterThan(0.45);
  expect(Math.abs(jester.wins - stoic.wins)).toBeLessThan(0.1);
  expect(jester.laughs).toBeGreaterThan(2 * stoic.laughs);
});

test("the planner's win rate falls with each night of the season, and the last can still be won", async () => {
  let before = 1;
  for (let night = 1; night <= SEASON.length; night++) {
    const { wins } = await sweep('planner', night);
    expect(wins, `night ${night}`).toBeLessThan(before - 0.02);
    before = wins;
  }
  expect(before).toBeGreaterThan(0.05);
});

// Pick rates show only what the planner believes. This plays the same night out with each card on offer.
test('every reward, taken first, wins some nights that a rival card loses, and loses some that a rival wins', async () => {
  const record = Object.fromEntries(RULES.rewardPool.map((id) => [id, { better: 0, worse: 0 }]));
  for (const seed of SEEDS) {
    const results = [];
    for (let index = 0; index < RULES.offerSize; index++) {
      const { runtime, night, move } = await openNight(seed);
      const id = night.reward.cards[index];
      move('pickReward', index);
      runtime.setBot('planner');
      runtime.step(60_000);
      results.push({ id, won: night.phase === 'won' });
    }
    for (const { id, won } of results)
      record[id][won ? 'better' : 'worse'] += results.filter((rival) => rival.won !== won).length;
  }
  for (const [id, { better, worse }] of Object.entries(record)) {
    const share = better / (better + worse);
    console.log(id, 'better', share.toFixed(2));
    expect(Math.abs(share - 0.5), id).toBeLessThan(0.35);
  }
});
