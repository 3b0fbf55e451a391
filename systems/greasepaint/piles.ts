import type { Copy, NightState } from '../../components/greasepaint/night';
import type { DirectorContext } from './context';

/** The cards that are still in the act. */
export const cardsInPlay = ({ deck, hand, discard }: NightState): Copy[] => [...deck, ...hand, ...discard];

/** Draws as many as there are, shuffling the discards in when the deck runs out. */
export function draw({ night, random }: DirectorContext, count: number): void {
  for (let drawn = 0; drawn < count; drawn++) {
    if (night.deck.length === 0) night.deck = random.shuffle(night.discard.splice(0));
    const copy = night.deck.pop();
    if (copy) night.hand.push(copy);
  }
}

/** Marks a card for the next laugh, unless the marked one can still be painted. */
export function keepOneMarked({ night, random }: DirectorContext): void {
  const bare = cardsInPlay(night).filter((copy) => !copy.painted);
  if (bare.some((copy) => copy.uid === night.marked)) return;
  night.marked = bare.length > 0 ? random.pick(bare).uid : null;
}

export function clearPiles(night: NightState): void {
  night.deck = [];
  night.hand = [];
  night.discard = [];
  night.exhaust = [];
  night.marked = null;
}
