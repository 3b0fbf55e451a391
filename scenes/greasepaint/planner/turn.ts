import { CARDS } from '../../../components/greasepaint/cards';
import { afterCard, afterTurn, grinsIn, hpFloor } from '../../../components/greasepaint/forecast';
import type { Move } from '../../../components/greasepaint/moves';
import { faceOf, type ReadNight } from '../../../components/greasepaint/night';
import type { Taste } from './tastes';

/** What things are worth, in Nerve. */
const WORTH = { clownHp: 0.6, laterBurn: 0.8, laterWeak: 2.5, drawnCard: 1, grinGone: 2, kill: 60, death: 1000 };
const TIE_BREAK = 1e-6;

/** Tries every order of the cards in the hand, by the forecasts that a player is shown, and starts on the best. */
export function planTurn(night: ReadNight, taste: Taste): Move {
  const { index } = search(night, taste);
  return index < 0 ? { name: 'endTurn' } : { name: 'playCard', index };
}

function search(night: ReadNight, taste: Taste): { index: number; worth: number } {
  const best = { index: -1, worth: worthOfEnding(night) };
  if (!night.clown?.hp) return best;
  const faces = night.hand.map(faceOf);
  const marked = faces[night.hand.findIndex(({ uid }) => uid === night.marked)];
  for (const [index, id] of faces.entries()) {
    const tried = faces.indexOf(id) < index && id !== marked;
    if (tried || CARDS[id].cost > night.breath) continue;
    const worth = worthOfPlaying(night, index, taste) + search(afterCard(night, index), taste).worth;
    // Of two equal plans, the one that draws first learns more.
    if (worth + (CARDS[id].draw ? TIE_BREAK : -TIE_BREAK) > best.worth) Object.assign(best, { index, worth });
  }
  return best;
}

/** What a card does that will not show at the turn's end. */
function worthOfPlaying(night: ReadNight, index: number, taste: Taste): number {
  const { draw = 0, laughter = 0, wipes, kind } = CARDS[faceOf(night.hand[index])];
  const grinsGone = wipes ? grinsIn(night.hand) : Number(kind === 'curse');
  return draw * WORTH.drawnCard + grinsGone * WORTH.grinGone - Math.max(laughter, -night.laughter) * taste.laughterCost;
}

function worthOfEnding(night: ReadNight): number {
  const { nerve, hp } = afterTurn(night);
  if (nerve === 0) return -WORTH.death;
  if (hp === 0 || !night.clown) return nerve + WORTH.kill;
  const { burn, weak } = night.clown;
  const laterBurn = Math.min(hp - hpFloor(night.clown), (burn * (burn - 1)) / 2) * WORTH.laterBurn;
  return nerve - (hp - laterBurn) * WORTH.clownHp + Math.max(0, weak - 1) * WORTH.laterWeak;
}
