import { createRuntime } from 'nightloop';
import { describe, expect, it } from 'vitest';
import scene from '../../scenes/ketyl/scene';

const SEEDS = 40;
const MINUTE = 3600;

async function sweep(bot) {
  const runs = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const runtime = await createRuntime(scene, { seed, bot });
    runtime.step(15 * MINUTE);
    runs.push({ seed, outcome: runtime.world.outcome, minutes: runtime.tick / MINUTE });
    expect(runtime.bus.error()).toBeFalsy();
    runtime.dispose();
  }
  return runs;
}

describe('over forty seeds', () => {
  it('pilot wins 50 to 90%, in 6 to 12 minutes, and no run stalls', async () => {
    const runs = await sweep('pilot');
    const won = runs.filter(({ outcome }) => outcome === 'won');
    expect(runs.filter(({ outcome }) => outcome === 'running')).toEqual([]);
    expect(won.filter(({ minutes }) => minutes < 6 || minutes > 12)).toEqual([]);
    expect(won.length).toBeGreaterThanOrEqual(SEEDS * 0.5);
    expect(won.length).toBeLessThanOrEqual(SEEDS * 0.9);
  });

  it.each(['masher', 'idle'])('%s loses every run', async (bot) => {
    expect((await sweep(bot)).filter(({ outcome }) => outcome !== 'lost')).toEqual([]);
  });
});
