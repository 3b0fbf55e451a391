import { clamp } from 'nightloop';
import { CARDS, type CardRules } from './cards';
import { CLOWNS, type Intent } from './clowns';
import type { CardId } from './ids';
import type { Performer, ReadNight } from './night';
import { RULES } from './rules';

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
    heal: card.heal && Math.min(card.heal, RULES.nerve - night.nerve),
    // Subtracted from 0, since negating an empty meter gives -0.
    laughter: card.laughter && Math.max(card.laughter, 0 - night.laughter),
    draw: card.draw && Math.min(card.draw, night.deck.length + night.discard.length),
  };
}

/** A clown's next turn, with heat, Weak and its encore counted in. `hits` is 0 when it does not strike. */
export function intentOf(clown: Pick<Performer, 'id' | 'step' | 'weak'>, heat: number): Required<Intent> {
  const { pattern } = CLOWNS[clown.id];
  const { name, dmg, hits = 1, block = 0, laughter = 0 } = pattern[clown.step % pattern.length];
  const loops = (clown.step + 1) / pattern.length;
  const blow = (dmg ?? 0) + heat * RULES.heatClownBonus - (clown.weak > 0 ? RULES.weakBy : 0);
  return {
    name,
    dmg: dmg ? Math.max(0, blow) : 0,
    hits: dmg ? hits : 0,
    block,
    laughter: laughter + (Number.isInteger(loops) ? loops * RULES.encoreLaughter : 0),
  };
}

export const grinsIn = (hand: ReadNight['hand']): number => hand.filter((copy) => copy.painted).length;

/** The Nerve that ending the turn now would cost. */
export function nerveAtStake({ clown, hand, heat, block, nerve }: ReadNight): number {
  if (!clown) return 0;
  const { dmg, hits } = intentOf(clown, heat);
  const blows = clown.burn >= clown.hp ? 0 : Math.max(0, dmg * hits - block);
  return Math.min(nerve, blows + grinsIn(hand) * RULES.grinBite);
}

/** What ending the turn now would add to Laughter: nothing, if either falls first. */
export function laughterAtStake(night: ReadNight): number {
  const { clown, heat, nerve } = night;
  if (!clown || clown.burn >= clown.hp || nerveAtStake(night) === nerve) return 0;
  return intentOf(clown, heat).laughter;
}

/** The hp that a card, with the numbers that it has now, would take off a clown. */
export function hpAtStake({ hp, block }: Readonly<Performer>, { dmg = 0, hits = 1 }: CardRules): number {
  return clamp(dmg * hits - block, 0, hp);
}

/** Whether this much more Laughter would reach the ceiling. */
export const wouldLaugh = ({ laughter }: ReadNight, rise: number): boolean => laughter + rise >= RULES.laughterCeiling;

/** The hp that a clown comes on with. */
export const hpInAct = (id: Performer['id'], act: number): number => CLOWNS[id].hp + RULES.actHp[act - 1];
