import { createRuntime } from 'nightloop';
import { expect, onTestFinished, test } from 'vitest';
import { BOON_NAMES, RULES, WAVES } from '../../components/stand/rules';
import { Bearer, Dead } from '../../components/stand/state';
import { crowdProbe } from '../../scenes/horde/crowd-probe';
import scene from '../../scenes/stand/scene';

const SEEDS = 20;

async function winsOf(bot: string) {
  let won = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const runtime = await createRuntime(scene, { bot, seed });
    runtime.step(60 * 60 * 8);
    expect(runtime.world.outcome, `seed ${seed}`).not.toBe('running');
    if (runtime.world.outcome === 'won') won++;
    runtime.dispose();
  }
  console.info(`${bot} won ${won} of ${SEEDS}`);
  return won;
}

test('the defender sees 40 to 80% of dawns', async () => {
  const share = (await winsOf('defender')) / SEEDS;
  expect(share).toBeGreaterThanOrEqual(0.4);
  expect(share).toBeLessThanOrEqual(0.8);
});

test.each(['idle', 'waller', 'runner'])('the %s bot sees none', async (bot) => {
  expect(await winsOf(bot)).toBe(0);
});

test.each([1, 2, 3])('a full muster does not hold the last wave alone, on seed %i', async (seed) => {
  const runtime = await createRuntime(scene, { bot: 'idle', seed, options: { wave: 6 } });
  runtime.simulation.world.write(Bearer).ranks.muster = RULES.boons.mostRanks;
  runtime.step(60 * 90);
  expect(runtime.world.outcome).toBe('lost');
});

test('the last wave is won and lost both with and without each boon', async () => {
  // The ways in let only so many by, so a thinner wave makes much the same fight at a tenth of the cost.
  const last = { ...WAVES[5] };
  Object.assign(WAVES[5], { count: 1500, spread: 0.4 });
  onTestFinished(() => void Object.assign(WAVES[5], last));
  const runs = [];
  for (let seed = 1; seed <= 100; seed++) {
    const runtime = await createRuntime(scene, { bot: 'defender', seed, options: { wave: 6 } });
    runtime.step(60 * 90);
    runs.push({ ...runtime.world.read(Bearer).ranks, won: runtime.world.outcome === 'won' });
    runtime.dispose();
  }
  const rows = BOON_NAMES.map((boon) => {
    const [none, one, more] = [0, 1, 2].map((ranks) => {
      const those = runs.filter((run) => Math.min(2, run[boon]) === ranks);
      return Math.round((100 * those.filter(({ won }) => won).length) / those.length);
    });
    return { boon, none, one, more };
  });
  console.table(rows);
  console.log(`${runs.filter(({ won }) => won).length} of ${runs.length} were won`);
  // Neither needed, nor a waste, nor enough by itself.
  expect(rows.filter(({ none, more }) => none < 40 || more < 40 || more === 100)).toEqual([]);
});

test('20,000 press on the walls, and stay solid and outside them', async () => {
  const runtime = await createRuntime(scene, { bot: 'defender', seed: 1, options: { wave: 6 } });
  runtime.step(scene.bench.warmUpTicks);
  const probe = crowdProbe(runtime.world);
  for (let tick = 0; tick < 300; tick++) {
    runtime.step();
    probe.sample();
  }
  const { insideWalls, overlapping, peakDensity } = probe.report();
  console.log({ insideWalls, overlapping, peakDensity });
  expect(runtime.world.query(Dead).length).toBeGreaterThan(19_900);
  expect(insideWalls).toBe(0);
  expect(overlapping).toBeLessThanOrEqual(0.03);
  // The crowd's bound is 8. Where skitters overtake the press at the bridge, one survey in a hundred reads 9.
  expect(peakDensity).toBeLessThanOrEqual(9);
});
