import type { BotSeat } from 'nightloop';
import { CARDS } from './cards';
import { COMMANDS } from './events';
import { faceOf, type ReadNight } from './night';

/** A command as data. */
export type Move =
  | { readonly name: 'playCard' | 'pickReward' | 'focus'; readonly index: number }
  | { readonly name: 'endTurn' | 'skipReward' | 'nextAct' | 'putDown' };

/** Why the Director would refuse a move, or undefined when it is legal. */
export function refusalOf(night: ReadNight, move: Move): string | undefined {
  const { phase, hand, reward, breath } = night;
  switch (move.name) {
    case 'playCard': {
      if (phase !== 'fight') return 'There is nobody in the ring.';
      if (!hand[move.index]) return 'You hold no such card.';
      const { name, cost } = CARDS[faceOf(hand[move.index])];
      return cost > breath ? `${name} takes ${cost} Breath, and you have ${breath}.` : undefined;
    }
    case 'endTurn':
      return phase === 'fight' ? undefined : 'There is nobody in the ring.';
    case 'pickReward':
      if (!reward) return 'Nothing is on offer.';
      return reward.cards[move.index] ? undefined : 'No such card is on offer.';
    case 'skipReward':
      if (!reward) return 'Nothing is on offer.';
      return reward.mode === 'leave' ? 'You must leave a card.' : undefined;
    case 'nextAct':
      return phase === 'curtain' ? undefined : 'No act has just ended.';
    case 'focus':
      return (reward?.cards ?? hand)[move.index] ? undefined : 'There is no such card.';
    case 'putDown':
      return undefined;
  }
}

/** Every move that would take the night forward. */
export function legalMoves(night: ReadNight): Move[] {
  const moves: Move[] = [
    ...night.hand.map((_, index): Move => ({ name: 'playCard', index })),
    ...(night.reward?.cards ?? []).map((_, index): Move => ({ name: 'pickReward', index })),
    { name: 'endTurn' },
    { name: 'skipReward' },
    { name: 'nextAct' },
  ];
  return moves.filter((move) => refusalOf(night, move) === undefined);
}

/** Sends a move as its command, through a bot's seat or a runtime. */
export function send(sender: Pick<BotSeat, 'cmd'>, move: Move): void {
  if ('index' in move) sender.cmd(COMMANDS[move.name], { index: move.index });
  else sender.cmd(COMMANDS[move.name], {});
}
