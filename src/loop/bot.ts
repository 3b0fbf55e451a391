import type { Command } from '../bus/event';
import type { Entity } from '../ecs/fields';
import type { Controls } from '../input/player-input';
import type { RandomStream } from '../math/random';
import type { ReadWorld } from './world';

/** What a bot has: a player's controls and commands, and a world that it cannot write. */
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

/** Called once a run. The function it returns is called before each tick, and may keep its own memory. */
export type Bot = (seat: BotSeat) => (player: Entity) => void;
