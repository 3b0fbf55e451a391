import type { Command } from '../bus/event';
import type { Entity } from '../ecs/fields';
import type { Controls } from '../input/player-input';
import type { RandomStream } from '../math/random';
import type { ReadWorld } from './world';

/**
 * What a bot has: a player's controls and commands, and a world that it cannot write.
 *
 * @example
 * const jumper = ({ controls, random }: BotSeat) => () => controls.hold(Jump, random.random() < 0.1);
 */
export interface BotSeat {
  readonly world: ReadWorld;
  readonly slot: number;
  readonly controls: Controls;
  /** A stream of its own, so that thinking never changes the run. */
  readonly random: RandomStream;
  /** How many ticks it takes for the world to show the answer to a press: 0, except on a co-op peer. */
  lagTicks(): number;
  cmd<P>(command: Command<string, P>, payload: P): void;
}

/**
 * Plays through a player's controls. It is called once a run, and returns what to do before each tick, which may keep a
 * memory of its own.
 *
 * @example
 * const runner: Bot = ({ controls }) => () => controls.steer(Move, 1, 0);
 */
export type Bot = (seat: BotSeat) => (player: Entity) => void;
