import type { CardId } from './ids';

const starterDeck: readonly CardId[] = [
  'pie',
  'pie',
  'pie',
  'pie',
  'brolly',
  'brolly',
  'brolly',
  'brolly',
  'slapstick',
  'slapstick',
];

const rewardPool: readonly CardId[] = [
  'knives',
  'cannonball',
  'straightFace',
  'seltzer',
  'mirror',
  'hotFoot',
  'gas',
  'coldCream',
];

/**
 * The numbers that a night of GREASEPAINT is played by.
 *
 * @example
 * const deck = RULES.starterDeck.length;
 */
export const RULES = {
  /** Life, for the whole night. */
  nerve: 70,
  /** To spend each turn. */
  breath: 3,
  handSize: 5,

  laughterCeiling: 12,
  /** Where the meter falls to after a laugh. */
  laughterCarry: 3,
  /** Raised when a clown finishes its pattern, times how often it has, so that stalling never pays. */
  encoreLaughter: 1,

  heatLimit: 4,
  /** What a step of heat adds to each hit of a gag, and to each blow of a clown. */
  heatGagBonus: 3,
  heatClownBonus: 1,

  grinBite: 3,
  /** What Weak takes off each blow. */
  weakBy: 3,

  acts: 4,
  /** Added to the clown's hp, by act: the first three come in any order, and the deck grows meanwhile. */
  actHp: [24, 54, 60, 0],
  /** The Nerve that comes back in the interval where a card is left, and in the one before the finale. */
  leaveRest: 25,
  finaleRest: 30,
  /** The interval before this act takes a card away instead of giving one. */
  leaveAct: 3,
  offerSize: 3,
  rewardCopies: 2,

  starterDeck,
  rewardPool,
} as const;
