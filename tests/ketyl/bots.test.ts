import { describe, expect, it } from 'vitest';
import { start } from './harness';

describe('the bots', () => {
  it.each(['idle', 'masher'])('%s is quenched', async (bot) => {
    const game = await start({ bot });
    game.until(() => game.world.outcome !== 'running', 30_000);
    expect(game.world.outcome).toBe('lost');
  });

  it('pilot rises through three plates, with a gift from each', async () => {
    const game = await start({ bot: 'pilot' });
    game.until(() => game.world.level === 4, 15_000);
    expect(game.run.gifts).toHaveLength(3);
  });
});
