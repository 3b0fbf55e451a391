import { type Bot, type RandomStream, TICKS_PER_SECOND } from 'nightloop';
import { CARDS } from '../../components/greasepaint/cards';
import { afterTurn, hitOf } from '../../components/greasepaint/forecast';
import type { CardId } from '../../components/greasepaint/ids';
import { legalMoves, type Move, send } from '../../components/greasepaint/moves';
import { faceOf, Night, type ReadNight } from '../../components/greasepaint/night';
import { chooseReward } from './planner/rewards';
import { TASTES, type Taste } from './planner/tastes';
import { planTurn } from './planner/turn';

type Policy = (night: ReadNight, random: RandomStream) => Move;

/** Makes one move a second, which is slow enough to watch. */
function botOf(policy: Policy): Bot {
  return (seat) => () => {
    const { world } = seat;
    if ((world.tick + 1) % TICKS_PER_SECOND === 0) send(seat, policy(world.read(Night), seat.random));
  };
}

const random: Policy = (night, stream) => stream.pick(legalMoves(night));

/** Plays and takes whatever deals the most damage, and leaves what deals the least. Spare Breath is spent anyhow. */
const greedy: Policy = (night) => {
  const { hand, reward, heat } = night;
  const damage = (id: CardId): number => hitOf(CARDS[id], heat) * (CARDS[id].hits ?? 1);
  const score = (move: Move): number => {
    if (!('index' in move)) return -Infinity;
    if (!reward) return damage(faceOf(hand[move.index]));
    return damage(reward.cards[move.index]) * (reward.mode === 'take' ? 1 : -1);
  };
  return legalMoves(night).reduce((best, move) => (score(move) > score(best) ? move : best));
};

/** The Nerve at stake above which `thumb` reaches for Block. */
const THUMB_FLINCH = 7;

/** A rule of thumb: play off Grins, Block a big blow, and otherwise be greedy. */
const thumb: Policy = (night, stream) => {
  const plays = legalMoves(night).flatMap((move) =>
    move.name === 'playCard' ? [{ move, card: CARDS[faceOf(night.hand[move.index])] }] : [],
  );
  const threatened = night.nerve - afterTurn(night).nerve > THUMB_FLINCH;
  const wanted = plays.find(({ card }) => card.kind === 'curse') ?? plays.find(({ card }) => threatened && card.block);
  return wanted?.move ?? greedy(night, stream);
};

export function planner(taste: Taste): Policy {
  return (night) => {
    if (night.reward) return chooseReward(night, night.reward, taste);
    return night.phase === 'fight' ? planTurn(night, taste) : { name: 'nextAct' };
  };
}

export const BOTS = {
  random: botOf(random),
  greedy: botOf(greedy),
  thumb: botOf(thumb),
  planner: botOf(planner(TASTES.open)),
  jester: botOf(planner(TASTES.courting)),
  stoic: botOf(planner(TASTES.deadpan)),
};
