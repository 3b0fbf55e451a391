import { Join } from 'nightloop';
import { expect, test } from 'vitest';
import { FloorCleared } from '../../components/house/events';
import house from '../../scenes/house/scene';
import { visit } from './support';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);
const HOUR = 60 * 60 * 60;

/** Plays every seed to its end, and fails if a run never ends or anyone in it is stuck. */
async function sweep(bot, options) {
  const runs = [];
  for (const seed of SEEDS) {
    const { runtime, world } = await visit(options, { bot, seed });
    const probe = house.probe(world, world.read(house.options));
    while (world.outcome === 'running' && world.tick < HOUR) {
      runtime.step();
      probe.sample();
    }
    expect({ seed, ...probe.report() }).toMatchObject({ seed, stuckPlayers: 0, stuckMonsters: 0 });
    expect(world.outcome, `seed ${seed}`).not.toBe('running');
    runs.push({ won: world.outcome === 'won', seconds: world.time });
  }
  const winRate = runs.filter(({ won }) => won).length / runs.length;
  const seconds = runs.map((run) => Math.round(run.seconds));
  console.info(bot, options, `won ${winRate * 100}%, in ${Math.min(...seconds)} to ${Math.max(...seconds)} s`);
  return { winRate, shortest: Math.min(...runs.map((run) => run.seconds)) };
}

test('with no monsters the solver wins every seed, and needs five minutes', async () => {
  const { winRate, shortest } = await sweep('solver', { monsters: false });
  expect(winRate).toBe(1);
  expect(shortest).toBeGreaterThanOrEqual(300);
});

test('the solver wins at least 80% on easy', async () => {
  expect((await sweep('solver', { difficulty: 'easy' })).winRate).toBeGreaterThanOrEqual(0.8);
});

test('the solver wins 40 to 85% on normal, and less on nightmare', async () => {
  const { winRate } = await sweep('solver', {});
  expect(winRate).toSatisfy((rate) => rate >= 0.4 && rate <= 0.85);
  expect((await sweep('solver', { difficulty: 'nightmare' })).winRate).toBeLessThan(winRate);
});

test('the reckless bot wins under 25% on normal', async () => {
  expect((await sweep('reckless', {})).winRate).toBeLessThan(0.25);
});

test.each([1, 2, 3, 4, 5])('four solvers see seed %i through together', async (seed) => {
  const { runtime, world } = await visit({ difficulty: 'easy' }, { bot: 'solver', seed });
  for (const slot of [1, 2, 3]) {
    runtime.cmd(Join, { name: `Guest ${slot}` }, slot);
    runtime.setBot('solver', slot);
  }
  runtime.step(HOUR);
  expect(world.outcome).toBe('won');
});

test('Endless floors 1 to 20 are finished, one after another', async () => {
  const game = await visit({ mode: 'endless', monsters: false }, { bot: 'reckless' });
  const cleared = game.heard(FloorCleared);
  game.until(() => cleared.length === 20, 1200);
  expect(cleared.map(({ floor }) => floor)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});
