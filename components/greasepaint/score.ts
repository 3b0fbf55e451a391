import type { ReadNight } from './night';
import { RULES } from './rules';

const POINTS = { act: 250, nerve: 10, turnSpared: 15, parTurns: 45, shareByNight: 0.25 } as const;

export interface Score {
  /** What was earned, by what the ending calls it. */
  readonly lines: readonly (readonly [name: string, points: number])[];
  /** What a harder night multiplies it by. */
  readonly multiplier: number;
  readonly total: number;
}

/** A night's score. The act that was lost counts for the share of the clown's hp that was taken. */
export function scoreOf({ phase, act, clown, nerve, tally, number }: ReadNight): Score {
  const share = clown ? 1 - clown.hp / clown.maxHp : 0;
  const lines: Score['lines'] =
    phase === 'won'
      ? [
          [`${RULES.acts} acts outlasted`, RULES.acts * POINTS.act],
          [`${nerve} Nerve left`, nerve * POINTS.nerve],
          [`Out in ${tally.turns} turns`, Math.max(0, POINTS.parTurns - tally.turns) * POINTS.turnSpared],
        ]
      : [
          [`${act - 1} of ${RULES.acts} acts outlasted`, (act - 1) * POINTS.act],
          [`${clown?.hp} hp to go in the next`, Math.floor(share * POINTS.act)],
        ];
  const multiplier = 1 + (number - 1) * POINTS.shareByNight;
  return { lines, multiplier, total: Math.round(lines.reduce((sum, [, points]) => sum + points, 0) * multiplier) };
}
