import type { Entity, ReadOf } from 'nightloop';
import type { Swarmed } from './player';
import { SPIDERS } from './rules/survival';

export interface SwarmState {
  readonly startedAt: number;
  readonly tutorial: boolean;
  presses: number;
  /** Real seconds. */
  elapsed: number;
}

export type SwarmOutcome = 'ongoing' | 'cleared' | 'failed';

/** Sixtieths do not add up exactly, and must not cost a tick. */
const ROUNDING = 1e-9;

function create(now: number, tutorial: boolean): SwarmState {
  return { startedAt: now, tutorial, presses: 0, elapsed: 0 };
}

function secondsLeft({ tutorial, elapsed }: SwarmState): number {
  return Math.max(0, (tutorial ? SPIDERS.tutorial.seconds : SPIDERS.seconds) - elapsed);
}

function outcomeOf(state: SwarmState): SwarmOutcome {
  if (state.presses >= SPIDERS.presses) return 'cleared';
  return secondsLeft(state) < ROUNDING ? 'failed' : 'ongoing';
}

/** True when the press counted. */
function press(state: SwarmState): boolean {
  if (outcomeOf(state) !== 'ongoing') return false;
  state.presses++;
  return true;
}

/** `dt` is in real seconds, whatever the speed of the world. */
function tick(state: SwarmState, dt: number): SwarmOutcome {
  if (outcomeOf(state) === 'ongoing') state.elapsed += dt;
  return outcomeOf(state);
}

function damagePerSecond({ tutorial }: SwarmState): number {
  return SPIDERS.damagePerSecond * (tutorial ? SPIDERS.tutorial.damageShare : 1);
}

function prompt({ tutorial }: SwarmState, key = 'E'): string {
  return (tutorial ? SPIDERS.prompts.tutorial : SPIDERS.prompts.usual).replace('{key}', key);
}

function counter({ presses }: SwarmState): string {
  return `${presses} / ${SPIDERS.presses}`;
}

function spidersLeft({ presses }: SwarmState): number {
  return Math.ceil((SPIDERS.count * (SPIDERS.presses - presses)) / SPIDERS.presses);
}

/** A copy of the state that a player's `Swarmed` holds. */
export function swarmOf({ startedAt, tutorial, presses, elapsed }: ReadOf<typeof Swarmed>, player: Entity): SwarmState {
  return {
    startedAt: startedAt[player],
    tutorial: tutorial[player] === 1,
    presses: presses[player],
    elapsed: elapsed[player],
  };
}

/**
 * The baby spiders, as arithmetic.
 *
 * @example
 * const swarm = Swarm.create(0, false);
 * Swarm.press(swarm);
 */
export const Swarm = { create, press, tick, damagePerSecond, prompt, counter, spidersLeft, secondsLeft };
