import { bool, defineCommand, defineEvent, enumOf, i32, text, u32 } from 'nightloop';
import type { CardId, ClownId } from './ids';

export const COMMANDS = {
  playCard: defineCommand('playCard', { index: i32() }),
  endTurn: defineCommand('endTurn'),
  /** Takes a card on offer, or leaves it, by the reward's mode. */
  pickReward: defineCommand('pickReward', { index: i32() }),
  skipReward: defineCommand('skipReward'),
  nextAct: defineCommand('nextAct'),
  focus: defineCommand('focus', { index: i32() }),
  /** Puts the focused card back. */
  putDown: defineCommand('putDown'),
};

export const EVENTS = {
  nightStart: defineEvent('night.start'),
  nightWon: defineEvent('night.won'),
  nightLost: defineEvent('night.lost'),
  rewardOffered: defineEvent('reward.offered', { mode: enumOf(['take', 'leave']) }),
  rewardTaken: defineEvent('reward.taken', { card: text<CardId>() }),
  rewardLeft: defineEvent('reward.left', { card: text<CardId>() }),
  actStart: defineEvent('act.start', { act: u32(), clown: text<ClownId>() }),
  turnStart: defineEvent('turn.start', { turn: u32() }),
  cardPlayed: defineEvent('card.played', { card: text<CardId>(), uid: u32() }),
  /** One for each hit. `damage` is what got past its Block, less the `spared` that it shrugs off to finish its routine. */
  clownHit: defineEvent('clown.hit', {
    damage: u32(),
    blocked: u32(),
    spared: u32(),
    source: enumOf(['card', 'burn', 'reflect']),
  }),
  clownActs: defineEvent('clown.acts', { name: text(), hits: u32(), block: u32(), laughter: u32() }),
  clownDie: defineEvent('clown.die', { clown: text<ClownId>() }),
  /** One for each blow that cost Nerve. */
  playerHit: defineEvent('player.hit', { damage: u32(), blocked: u32(), source: enumOf(['clown', 'grin']) }),
  /** One for each blow that Block stopped whole. */
  playerBlocked: defineEvent('player.blocked', { blocked: u32() }),
  playerHealed: defineEvent('player.healed', { amount: u32() }),
  laughterMoved: defineEvent('laughter.moved', { by: i32() }),
  /** `warmed` is false once heat is at its limit. */
  playerLaugh: defineEvent('player.laugh', { heat: u32(), warmed: bool() }),
  cardPainted: defineEvent('card.painted', { card: text<CardId>(), uid: u32() }),
  refused: defineEvent('move.refused', { reason: text() }),
};
