import { createRuntime } from 'nightloop';
import { expect, it } from 'vitest';
import horde from '../../scenes/horde/scene';

const SEEDS = 100;

async function winRate(bot: string) {
  let won = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const runtime = await createRuntime(horde, { bot, seed });
    runtime.step(60 * 60 * 10);
    expect(runtime.world.outcome, `seed ${seed}`).not.toBe('running');
    if (runtime.world.outcome === 'won') won++;
  }
  return won / SEEDS;
}

it('the runner wins 40 to 80% of seeds', async () => {
  const rate = await winRate('runner');
  expect(rate).toBeGreaterThanOrEqual(0.4);
  expect(rate).toBeLessThanOrEqual(0.8);
});

it('a blind sprint wins under 10% of seeds', async () => {
  expect(await winRate('blind')).toBeLessThan(0.1);
});
