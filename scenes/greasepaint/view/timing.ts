import { CARDS } from '../../../components/greasepaint/cards';
import type { CardId } from '../../../components/greasepaint/ids';

/** The seconds that the stage gives to each part of a move. */
export const TIMING = {
  /** A card, from the hand to the clown. */
  flight: 0.24,
  /** Each hit of a card, and a blow thrown back. */
  hit: 0.14,
  bite: 0.25,
  burn: 0.35,
  /** From a clown's first movement to its first blow, or to the point of its joke. */
  windUp: 0.4,
  blow: 0.2,
  /** Between the clown's turn and the next hand. */
  lull: 0.15,
  /** Until cards that are being dealt can be read. */
  deal: 0.25,
  /** The opening beat has the tent to itself for this long. */
  opening: 1.4,
} as const;

/** Whether a card flies at the clown. The rest are kept. */
export const isThrown = (id: CardId): boolean => Boolean(CARDS[id].dmg || CARDS[id].amount);

export const flightOf = (id: CardId): number => (isThrown(id) ? TIMING.flight : 0);
