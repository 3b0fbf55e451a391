import { type DeepReadonly, defineResource } from 'nightloop';
import type { CardId, ClownId } from './ids';
import { RULES } from './rules';

/** `doors` lasts until the first tick; `curtain` lies between a clown's fall and the next interval. */
export const PHASES = ['doors', 'reward', 'fight', 'curtain', 'won', 'lost'] as const;
type Phase = (typeof PHASES)[number];

/** One physical card. Paint lies on the copy in a pile, never on the library's, so it is gone by the next act. */
export interface Copy {
  readonly uid: number;
  readonly id: CardId;
  painted: boolean;
}

export interface Performer {
  readonly id: ClownId;
  readonly maxHp: number;
  hp: number;
  block: number;
  /** Turns left. */
  weak: number;
  burn: number;
  /** Turns taken, which picks the intent. */
  step: number;
}

export interface Reward {
  readonly mode: 'take' | 'leave';
  readonly cards: CardId[];
  readonly next: ClownId;
}

type CardCounts = Partial<Record<CardId, number>>;

/** What the ending screen and `metrics` report. */
interface Tally {
  turns: number;
  laughs: number;
  offers: CardCounts;
  picks: CardCounts;
  left: CardCounts;
  plays: CardCounts;
}

export interface NightState {
  /** Which night of the season this is, from 1. */
  number: number;
  phase: Phase;
  /** From 1. In an interval, the act to come. */
  act: number;
  /** From 1 in each act. */
  turn: number;
  order: ClownId[];
  nerve: number;
  breath: number;
  block: number;
  reflect: boolean;
  laughter: number;
  heat: number;
  library: Copy[];
  /** Drawn from its end. */
  deck: Copy[];
  hand: Copy[];
  discard: Copy[];
  exhaust: Copy[];
  /** The uid of the card that the next laugh paints. */
  marked: number | null;
  nextUid: number;
  clown: Performer | null;
  reward: Reward | null;
  /** The card in the hand, or on offer, that the player has picked out. */
  focus: number | null;
  tally: Tally;
}

export type ReadNight = DeepReadonly<NightState>;

function freshNight(): NightState {
  return {
    number: 1,
    phase: 'doors',
    act: 1,
    turn: 0,
    order: [],
    nerve: RULES.nerve,
    breath: 0,
    block: 0,
    reflect: false,
    laughter: 0,
    heat: 0,
    library: RULES.starterDeck.map((id, uid) => ({ uid, id, painted: false })),
    deck: [],
    hand: [],
    discard: [],
    exhaust: [],
    marked: null,
    nextUid: RULES.starterDeck.length,
    clown: null,
    reward: null,
    focus: null,
    tally: { turns: 0, laughs: 0, offers: {}, picks: {}, left: {}, plays: {} },
  };
}

export const Night = defineResource('Night', freshNight, { writer: 'Director' });

/** The card that a copy plays as. */
export const faceOf = (copy: Readonly<Copy>): CardId => (copy.painted ? 'grin' : copy.id);

export function countCard(counts: CardCounts, id: CardId): void {
  counts[id] = (counts[id] ?? 0) + 1;
}
