import type { DeepReadonly } from 'nightloop';
import { CARDS } from '../../../components/greasepaint/cards';
import type { CardId, ClownId } from '../../../components/greasepaint/ids';
import type { Move } from '../../../components/greasepaint/moves';
import type { ReadNight, Reward } from '../../../components/greasepaint/night';
import { termsOf } from '../../../components/greasepaint/season';
import type { Taste } from './tastes';

/** A reward starts at `reward`, and the starter cards at their own worth. Less than 0 is worse than passing. */
const WORTH = { reward: 4, answer: 2.5, partner: 2, copyHeld: -0.75, knivesPerHeat: 1, healWhenSpent: 4 };
/** The share of full Nerve below which a heal starts to appeal. */
const SPENT = 0.75;
const STARTERS: Partial<Record<CardId, number>> = { pie: 0, brolly: 1, slapstick: 2 };

/** What the programme's warning about each clown points to. */
const ANSWERS: Readonly<Record<ClownId, readonly CardId[]>> = {
  pinch: ['seltzer', 'straightFace'],
  bello: ['mirror', 'cannonball'],
  slats: ['hotFoot', 'gas'],
  marrow: ['straightFace', 'hotFoot'],
};

function worthOf(id: CardId, night: ReadNight, next: ClownId, taste: Taste): number {
  const { laughter = 0, pairs, hits, heal } = CARDS[id];
  const held = (wanted?: CardId): number => night.library.filter((copy) => copy.id === wanted).length;
  const liking = Math.sign(laughter) * taste.laughterAppeal;
  const starter = STARTERS[id];
  if (starter !== undefined) return starter + liking;
  return (
    WORTH.reward +
    liking +
    held(id) * WORTH.copyHeld +
    (ANSWERS[next].includes(id) ? WORTH.answer : 0) +
    (held(pairs?.with) > 0 ? WORTH.partner : 0) +
    (hits ? (night.heat - 1) * WORTH.knivesPerHeat : 0) +
    (heal ? (SPENT - night.nerve / termsOf(night).nerve) * WORTH.healWhenSpent : 0)
  );
}

/** Takes the card that best suits the deck and the next clown, or leaves the one that suits them least. */
export function chooseReward(night: ReadNight, { mode, cards, next }: DeepReadonly<Reward>, taste: Taste): Move {
  const worths = cards.map((id) => worthOf(id, night, next, taste));
  const chosen = mode === 'take' ? Math.max(...worths) : Math.min(...worths);
  return mode === 'take' && chosen < 0 ? { name: 'skipReward' } : { name: 'pickReward', index: worths.indexOf(chosen) };
}
