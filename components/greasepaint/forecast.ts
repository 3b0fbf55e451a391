import { clamp } from 'nightloop';
import { CARDS, type CardRules } from './cards';
import { CLOWNS, type Intent } from './clowns';
import type { CardId, ClownId } from './ids';
import { faceOf, type Performer, type ReadNight } from './night';
import { RULES } from './rules';
import { termsOf } from './season';

// The Director acts on these numbers and the screen prints them, so what is shown is what happens.

/** What one hit of a card deals at this heat. */
export function hitOf({ dmg = 0, kind }: CardRules, heat: number): number {
  return dmg + (kind === 'gag' ? heat * RULES.heatGagBonus : 0);
}

/** A card with the numbers that it would have if it were played now. */
export function cardNow(night: ReadNight, id: CardId): CardRules {
  const card = CARDS[id];
  return {
    ...card,
    dmg: card.dmg && hitOf(card, night.heat),
    heal: card.heal && Math.min(card.heal, termsOf(night).nerve - night.nerve),
    // Subtracted from 0, since negating an empty meter gives -0.
    laughter: card.laughter && Math.max(card.laughter, 0 - night.laughter),
    draw: card.draw && Math.min(card.draw, night.deck.length + night.discard.length),
  };
}

/** A clown's next turn, with the act, heat, Weak and its encore counted in. `hits` is 0 when it does not strike. */
export function intentOf(clown: Pick<Performer, 'id' | 'step' | 'weak'>, night: ReadNight): Required<Intent> {
  const { pattern } = CLOWNS[clown.id];
  const { blowBonus, weakBy, encoreLaughter } = termsOf(night);
  const { name, dmg, hits = 1, block = 0, laughter = 0 } = pattern[clown.step % pattern.length];
  const loops = (clown.step + 1) / pattern.length;
  const bonus = blowBonus + night.heat * RULES.heatClownBonus;
  const blow = (dmg ?? 0) + bonus - (clown.weak > 0 ? weakBy : 0);
  return {
    name,
    dmg: dmg ? Math.max(0, blow) : 0,
    hits: dmg ? hits : 0,
    block,
    laughter: laughter + (Number.isInteger(loops) ? loops * encoreLaughter : 0),
  };
}

/** The hp that a clown owes to the night's laughs. */
export const hpFromLaughs = (id: ClownId, { tally }: ReadNight): number => (CLOWNS[id].hpPerLaugh ?? 0) * tally.laughs;

/** The hp that a clown comes on with. */
export function hpInAct(id: ClownId, night: ReadNight): number {
  return CLOWNS[id].hp + RULES.actHp[night.act - 1] + termsOf(night).hpBonus + hpFromLaughs(id, night);
}

/** The hp that nothing can take from a clown just now. */
export function hpFloor({ id, step }: Pick<Performer, 'id' | 'step'>): number {
  const { finishesRoutine, pattern } = CLOWNS[id];
  return finishesRoutine && step < pattern.length ? 1 : 0;
}

const hurt = (clown: Readonly<Performer>, damage: number): number => clamp(clown.hp - damage, hpFloor(clown), clown.hp);

export const grinsIn = (hand: ReadNight['hand']): number => hand.filter((copy) => copy.painted).length;

/** Whether this much more Laughter would reach the ceiling. */
export const wouldLaugh = ({ laughter }: ReadNight, rise: number): boolean => laughter + rise >= RULES.laughterCeiling;

/** The table once a card of the hand is played, as far as a player can tell: no card is drawn or marked. */
export function afterCard(night: ReadNight, index: number): ReadNight {
  const { clown } = night;
  if (!clown) return night;
  const card = cardNow(night, faceOf(night.hand[index]));
  const { dmg = 0, hits = 1, amount = 0, laughter = 0, effect } = card;
  const laughs = wouldLaugh(night, laughter);
  const hand = night.hand.filter((copy, at) => at !== index && !(card.wipes && copy.painted));
  return {
    ...night,
    clown: {
      ...clown,
      hp: hurt(clown, dmg * hits - clown.block),
      block: Math.max(0, clown.block - dmg * hits),
      weak: clown.weak + (effect === 'weaken' ? amount : 0),
      burn: clown.burn + (effect === 'burn' ? amount : 0),
    },
    hand: laughs ? hand.map((copy) => (copy.uid === night.marked ? { ...copy, painted: true } : copy)) : hand,
    nerve: night.nerve + (card.heal ?? 0),
    breath: night.breath + (card.breath ?? 0) - card.cost,
    block: night.block + (card.block ?? 0),
    reflect: night.reflect || effect === 'reflect',
    laughter: laughs ? RULES.laughterCarry : night.laughter + laughter,
    heat: laughs ? Math.min(RULES.heatLimit, night.heat + 1) : night.heat,
  };
}

/** Where a turn leaves both sides. */
export interface TurnsEnd {
  readonly nerve: number;
  readonly hp: number;
  /** What the clown's turn adds to Laughter. */
  readonly rise: number;
}

/** What ending the turn now comes to. Grins bite, the fire burns, the clown acts, the mirror answers: until one falls. */
export function afterTurn(night: ReadNight): TurnsEnd {
  const { clown, block, hand } = night;
  if (!clown?.hp) return { nerve: night.nerve, hp: 0, rise: 0 };
  const bitten = Math.max(0, night.nerve - grinsIn(hand) * RULES.grinBite);
  const hp = bitten > 0 ? hurt(clown, clown.burn) : clown.hp;
  if (bitten === 0 || hp === 0) return { nerve: bitten, hp, rise: 0 };
  const { dmg, hits, laughter } = intentOf(clown, night);
  const blocked = Math.min(block, dmg * hits);
  const nerve = Math.max(0, bitten - dmg * hits + blocked);
  if (nerve === 0) return { nerve, hp, rise: 0 };
  return { nerve, hp: hurt({ ...clown, hp, step: clown.step + 1 }, night.reflect ? blocked : 0), rise: laughter };
}
