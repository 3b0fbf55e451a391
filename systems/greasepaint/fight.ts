import { EVENTS } from '../../components/greasepaint/events';
import { cardNow, grinsIn, hpFloor, intentOf } from '../../components/greasepaint/forecast';
import { countCard, faceOf, type Performer } from '../../components/greasepaint/night';
import { RULES } from '../../components/greasepaint/rules';
import type { DirectorContext } from './context';
import { moveLaughter } from './laughter';
import { draw, keepOneMarked } from './piles';

export function startTurn(context: DirectorContext): void {
  const { night } = context;
  night.turn++;
  night.tally.turns++;
  night.breath = RULES.breath;
  night.block = 0;
  night.reflect = false;
  draw(context, RULES.handSize);
  context.emit(EVENTS.turnStart, { turn: night.turn });
}

export function playCard(context: DirectorContext, clown: Performer, index: number): void {
  const { night, emit } = context;
  const id = faceOf(night.hand[index]);
  const card = cardNow(night, id);
  const [copy] = night.hand.splice(index, 1);
  countCard(night.tally.plays, id);
  emit(EVENTS.cardPlayed, { card: id, uid: copy.uid });

  night.breath += (card.breath ?? 0) - card.cost;
  night.block += card.block ?? 0;
  if (card.dmg) for (let hit = 0; hit < (card.hits ?? 1); hit++) hitClown(context, clown, card.dmg, 'card');
  if (card.effect === 'weaken') clown.weak += card.amount ?? 0;
  if (card.effect === 'burn') clown.burn += card.amount ?? 0;
  if (card.effect === 'reflect') night.reflect = true;
  if (card.heal) {
    night.nerve += card.heal;
    emit(EVENTS.playerHealed, { amount: card.heal });
  }
  if (card.wipes) {
    night.exhaust.push(...night.hand.filter((held) => held.painted));
    night.hand = night.hand.filter((held) => !held.painted);
  }
  // It reaches its pile after the draw, or it could draw itself.
  draw(context, card.draw ?? 0);
  (card.exhaust ? night.exhaust : night.discard).push(copy);
  keepOneMarked(context);
  moveLaughter(context, card.laughter ?? 0);
}

/** Held Grins bite, the fire burns, the clown acts; and if both still stand, the next turn starts. */
export function endTurn(context: DirectorContext, clown: Performer): void {
  const { night, emit } = context;
  for (let grins = grinsIn(night.hand); grins > 0; grins--) {
    night.nerve = Math.max(0, night.nerve - RULES.grinBite);
    emit(EVENTS.playerHit, { damage: RULES.grinBite, blocked: 0, source: 'grin' });
  }
  night.discard.push(...night.hand.splice(0));
  if (night.nerve === 0) return;

  clown.block = 0;
  if (clown.burn > 0) hitClown(context, clown, clown.burn--, 'burn');
  if (clown.hp === 0) return;

  perform(context, clown);
  if (night.nerve > 0 && clown.hp > 0) startTurn(context);
}

function perform(context: DirectorContext, clown: Performer): void {
  const { night, emit } = context;
  const { name, dmg, hits, block, laughter } = intentOf(clown, night);
  emit(EVENTS.clownActs, { name, hits, block, laughter });
  const guard = night.block;
  for (let hit = 0; hit < hits; hit++) hitPlayer(context, dmg);
  if (night.nerve === 0) return;

  clown.step++;
  if (night.reflect && night.block < guard) hitClown(context, clown, guard - night.block, 'reflect');
  clown.block = block;
  clown.weak = Math.max(0, clown.weak - 1);
  moveLaughter(context, laughter);
}

function hitPlayer({ night, emit }: DirectorContext, amount: number): void {
  const blocked = Math.min(night.block, amount);
  const damage = amount - blocked;
  night.block -= blocked;
  night.nerve = Math.max(0, night.nerve - damage);
  if (damage > 0) emit(EVENTS.playerHit, { damage, blocked, source: 'clown' });
  else emit(EVENTS.playerBlocked, { blocked });
}

function hitClown(
  { emit }: DirectorContext,
  clown: Performer,
  amount: number,
  source: 'card' | 'burn' | 'reflect',
): void {
  const blocked = Math.min(clown.block, amount);
  const floor = hpFloor(clown);
  const spared = floor > 0 ? Math.max(0, amount - blocked - (clown.hp - floor)) : 0;
  const damage = amount - blocked - spared;
  clown.block -= blocked;
  clown.hp = Math.max(0, clown.hp - damage);
  emit(EVENTS.clownHit, { damage, blocked, spared, source });
}
