import type { CardId } from './ids';
import { RULES } from './rules';

type CardKind = 'gag' | 'guard' | 'trick' | 'curse';

export interface Card {
  readonly name: string;
  readonly kind: CardKind;
  /** In Breath. */
  readonly cost: number;
  /** For each hit, before heat. */
  readonly dmg?: number;
  readonly hits?: number;
  readonly block?: number;
  readonly heal?: number;
  readonly laughter?: number;
  readonly breath?: number;
  readonly draw?: number;
  readonly effect?: 'weaken' | 'reflect' | 'burn';
  /** Turns of Weak, or points of Burn. */
  readonly amount?: number;
  /** Exhausts every Grin in the hand. */
  readonly wipes?: boolean;
  /** Playing it takes it out of the act. */
  readonly exhaust?: boolean;
  /** What its face prints in a cold house. */
  readonly text: string;
  /** The reward that it combines with, and how. */
  readonly pairs?: { readonly with: CardId; readonly because: string };
}

export type CardRules = Omit<Card, 'text'>;

/** The sentences on a card's face. They are made from its numbers, so the two cannot disagree. A 0 has none. */
export function sentencesOf(card: CardRules): string[] {
  const { dmg, hits = 1, block, heal, laughter, breath, draw, effect, amount } = card;
  return [
    dmg && `Deal ${dmg}${hits > 1 ? ` × ${hits}` : ''}.`,
    block && `Block ${block}.`,
    heal && `Heal ${heal}.`,
    effect === 'weaken' && `Weaken ${amount}.`,
    effect === 'burn' && `Burn ${amount}.`,
    effect === 'reflect' && 'Reflect.',
    breath && `Breath +${breath}.`,
    draw && `Draw ${draw}.`,
    laughter && `Laughter ${laughter > 0 ? '+' : '−'}${Math.abs(laughter)}.`,
    card.wipes && 'Wipe Grins.',
    card.kind === 'curse' && `Bites ${RULES.grinBite} if held.`,
    card.exhaust && 'Exhaust.',
  ].filter((sentence) => typeof sentence === 'string');
}

const printed = (card: CardRules): Card => ({ ...card, text: sentencesOf(card).join(' ') });

/**
 * Every card of GREASEPAINT, by its id.
 *
 * @example
 * const { name, cost } = CARDS.pie;
 */
export const CARDS: Readonly<Record<CardId, Card>> = {
  pie: printed({ name: 'Custard Pie', kind: 'gag', cost: 1, dmg: 6 }),
  brolly: printed({ name: 'Brolly', kind: 'guard', cost: 1, block: 5 }),
  slapstick: printed({ name: 'Slapstick', kind: 'gag', cost: 1, dmg: 10, laughter: 2 }),
  knives: printed({
    name: 'Knife Act',
    kind: 'gag',
    cost: 1,
    dmg: 2,
    hits: 3,
    laughter: 1,
    pairs: { with: 'gas', because: 'heat sharpens every knife' },
  }),
  cannonball: printed({
    name: 'Cannonball',
    kind: 'gag',
    cost: 2,
    dmg: 28,
    laughter: 3,
    pairs: { with: 'coldCream', because: 'it wipes off the Grins you earn' },
  }),
  straightFace: printed({
    name: 'Straight Face',
    kind: 'guard',
    cost: 1,
    block: 7,
    laughter: -2,
    pairs: { with: 'mirror', because: 'more Block is more thrown back' },
  }),
  seltzer: printed({
    name: 'Seltzer',
    kind: 'trick',
    cost: 1,
    dmg: 3,
    effect: 'weaken',
    amount: 2,
    pairs: { with: 'hotFoot', because: 'it buys time for the fire' },
  }),
  mirror: printed({
    name: 'Fun Mirror',
    kind: 'trick',
    cost: 1,
    block: 4,
    effect: 'reflect',
    pairs: { with: 'straightFace', because: 'more Block is more thrown back' },
  }),
  hotFoot: printed({
    name: 'Hot Foot',
    kind: 'trick',
    cost: 1,
    effect: 'burn',
    amount: 5,
    pairs: { with: 'straightFace', because: 'the fire works while you guard' },
  }),
  gas: printed({
    name: 'Laughing Gas',
    kind: 'trick',
    cost: 0,
    breath: 1,
    draw: 1,
    laughter: 2,
    pairs: { with: 'knives', because: 'heat sharpens every knife' },
  }),
  coldCream: printed({
    name: 'Cold Cream',
    kind: 'trick',
    cost: 0,
    heal: 3,
    wipes: true,
    exhaust: true,
    pairs: { with: 'cannonball', because: 'it wipes off the Grins you earn' },
  }),
  grin: printed({ name: 'The Grin', kind: 'curse', cost: 1, exhaust: true }),
};

/** The record for an id from outside, such as a URL. */
export function card(id: string): Card | undefined {
  return Object.entries(CARDS).find(([key]) => key === id)?.[1];
}
