import { describe, expect, it } from 'vitest';
import { bestsFrom, counts, withResult } from '../../scenes/ketyl/view/records';
import { start } from './harness';

describe('records', () => {
  const kept = { score: 500, chain: 9, plate: 8, seconds: 400 };

  it('keep the highest score, chain and plate, and the quickest win, which a loss leaves alone', () => {
    expect(withResult(undefined, kept)).toEqual(kept);
    expect(withResult(kept, { score: 900, chain: 3, plate: 2, seconds: 0 })).toEqual({ ...kept, score: 900 });
    expect(withResult(kept, { ...kept, seconds: 380 }).seconds).toBe(380);
    expect(withResult(kept, { ...kept, seconds: 420 }).seconds).toBe(400);
  });

  it('read what they can of a damaged one, and keep what another release added', () => {
    expect(bestsFrom({ score: 'many', chain: 7, plate: -1, seconds: NaN })).toEqual({
      score: 0,
      chain: 7,
      plate: 0,
      seconds: 0,
    });
    expect(withResult({ medals: 2 }, kept)).toEqual({ ...kept, medals: 2 });
  });

  it('are set only by a whole ascent', async () => {
    const games = await Promise.all([start(), start({ practice: true }), start({ plate: 3 })]);
    expect(games.map(({ world }) => counts(world))).toEqual([true, false, false]);
  });
});
