import { createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import { Dead } from '../../components/stand/state';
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
  expect(peakDensity).toBeLessThanOrEqual(8);
});
