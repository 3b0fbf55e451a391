import { CARDS } from '../../../components/greasepaint/cards';
import { hitOf, intentOf } from '../../../components/greasepaint/forecast';
import type { CardId } from '../../../components/greasepaint/ids';
import type { Move } from '../../../components/greasepaint/moves';
import { faceOf, type Performer, type ReadNight } from '../../../components/greasepaint/night';
import { RULES } from '../../../components/greasepaint/rules';
import type { Taste } from './tastes';

/** What things are worth, in Nerve. */
const WORTH = { clownHp: 0.6, laterBurn: 0.8, laterWeak: 2.5, drawnCard: 1, grinGone: 2, kill: 60, death: 1000 };
const TIE_BREAK = 1e-6;

/** What a player can see of a turn. The deck's order is not in it. */
interface Outlook extends Performer {
  hand: CardId[];
  /** Where the marked card is in the hand, or -1. */
  marked: number;
  nerve: number;
  breath: number;
  guard: number;
  reflect: boolean;
  laughter: number;
  heat: number;
  /** The worth of what has happened on the way here, and does not show in the rest. */
  earned: number;
}

/** Tries every order of the cards in the hand, and makes the first move of the best. */
export function planTurn(night: ReadNight, clown: Readonly<Performer>, taste: Taste): Move {
  const { nerve, breath, reflect, laughter, heat } = night;
  const hand = night.hand.map(faceOf);
  const marked = night.hand.findIndex(({ uid }) => uid === night.marked);
  const { id, maxHp, hp, block, weak, burn, step } = clown;
  const outlook = { id, maxHp, hp, block, weak, burn, step, hand, marked, nerve, breath, reflect, laughter, heat };
  const { index } = search({ ...outlook, guard: night.block, earned: 0 }, taste);
  return index < 0 ? { name: 'endTurn' } : { name: 'playCard', index };
}

function search(outlook: Outlook, taste: Taste): { index: number; worth: number } {
  const best = { index: -1, worth: worthOfEnding(outlook) };
  if (outlook.hp <= 0) return best;
  for (const [index, id] of outlook.hand.entries()) {
    const tried = outlook.hand.indexOf(id) < index && index !== outlook.marked && outlook.hand[outlook.marked] !== id;
    if (tried || CARDS[id].cost > outlook.breath) continue;
    const { worth } = search(afterPlaying(outlook, index, taste), taste);
    // Of two equal plans, the one that draws first learns more.
    if (worth + (CARDS[id].draw ? TIE_BREAK : -TIE_BREAK) > best.worth) Object.assign(best, { index, worth });
  }
  return best;
}

function afterPlaying(before: Outlook, index: number, taste: Taste): Outlook {
  const card = CARDS[before.hand[index]];
  const next = { ...before, hand: before.hand.toSpliced(index, 1) };
  if (index <= before.marked) next.marked = index === before.marked ? -1 : before.marked - 1;
  const damage = hitOf(card, next.heat) * (card.hits ?? 1);
  next.hp -= Math.max(0, damage - next.block);
  next.block = Math.max(0, next.block - damage);
  next.breath += (card.breath ?? 0) - card.cost;
  next.guard += card.block ?? 0;
  next.nerve = Math.min(RULES.nerve, next.nerve + (card.heal ?? 0));
  next.earned += (card.draw ?? 0) * WORTH.drawnCard + (card.kind === 'curse' ? WORTH.grinGone : 0);
  if (card.effect === 'weaken') next.weak += card.amount ?? 0;
  if (card.effect === 'burn') next.burn += card.amount ?? 0;
  if (card.effect === 'reflect') next.reflect = true;
  if (card.wipes) {
    const kept = next.hand.filter((id) => id !== 'grin');
    next.earned += (next.hand.length - kept.length) * WORTH.grinGone;
    next.marked -= next.hand.filter((id, at) => id === 'grin' && at < next.marked).length;
    next.hand = kept;
  }
  const rise = Math.max(card.laughter ?? 0, -next.laughter);
  next.laughter += rise;
  next.earned -= rise * taste.laughterCost;
  if (next.laughter >= RULES.laughterCeiling) {
    next.laughter = RULES.laughterCarry;
    next.heat = Math.min(RULES.heatLimit, next.heat + 1);
    if (next.marked >= 0) next.hand[next.marked] = 'grin';
    next.marked = -1;
  }
  return next;
}

function worthOfEnding(outlook: Outlook): number {
  const { hp, burn, weak, guard, earned } = outlook;
  if (hp <= 0) return outlook.nerve + earned + WORTH.kill;
  const bitten = outlook.nerve - outlook.hand.filter((id) => id === 'grin').length * RULES.grinBite;
  const { dmg, hits } = intentOf(outlook, outlook.heat);
  const blows = burn >= hp ? 0 : dmg * hits;
  const nerve = bitten - Math.max(0, blows - guard);
  const hpLeft = hp - burn - (outlook.reflect ? Math.min(guard, blows) : 0);
  if (nerve <= 0) return nerve - WORTH.death;
  if (hpLeft <= 0) return nerve + earned + WORTH.kill;
  const laterBurn = Math.min(hpLeft, (burn * (burn - 1)) / 2) * WORTH.laterBurn;
  return nerve + earned - (hpLeft - laterBurn) * WORTH.clownHp + Math.max(0, weak - 1) * WORTH.laterWeak;
}
