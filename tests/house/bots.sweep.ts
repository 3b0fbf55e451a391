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
    runs.push({ won: world.outcome === 'won', seconds: Math.round(world.time), floor: probe.report().floor });
  }
  const winRate = runs.filter(({ won }) => won).length / runs.length;
  const [seconds, floors] = ['seconds', 'floor'].map((name) => runs.map((run) => run[name]).sort((a, b) => a - b));
  const result = options.mode === 'endless' ? `reached floors ${floors}` : `won ${winRate * 100}%`;
  console.info(bot, options, `${result}, in ${seconds[0]} to ${seconds.at(-1)} s`);
  return { winRate, shortest: seconds[0], floors, medianFloor: floors[floors.length / 2] };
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

test('in Endless the solver mostly clears the first floor, falls on about the fourth, and outlasts the reckless bot', async () => {
  const { floors, medianFloor } = await sweep('solver', { mode: 'endless' });
  expect(floors.filter((floor) => floor > 1).length).toBeGreaterThanOrEqual(SEEDS.length * 0.8);
  expect(medianFloor).toSatisfy((floor) => floor >= 3 && floor <= 8);
  expect((await sweep('reckless', { mode: 'endless' })).medianFloor).toBeLessThan(medianFloor);
});

test('Endless floors 1 to 20 are finished, one after another', async () => {
  const game = await visit({ mode: 'endless', monsters: false }, { bot: 'reckless' });
  const cleared = game.heard(FloorCleared);
  game.until(() => cleared.length === 20, 1200);
  expect(cleared.map(({ floor }) => floor)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});
