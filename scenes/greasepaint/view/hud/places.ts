import type { ReadNight } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';

/** The uid of the card in each place of the fan, or undefined where one has been played. */
export type Places = readonly (number | undefined)[];

/** A card keeps its place, and so its key, for the whole turn. One that is drawn takes the first free place. */
export function placesOf(hand: ReadNight['hand'], before: Places = []): Places {
  const drawn = hand.map(({ uid }) => uid).filter((uid) => !before.includes(uid));
  return Array.from({ length: RULES.handSize }, (_, place) =>
    hand.some(({ uid }) => uid === before[place]) ? before[place] : drawn.shift(),
  );
}
