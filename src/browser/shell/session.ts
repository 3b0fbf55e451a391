import { type Signal, signal } from '@preact/signals';
import type { Command } from '../../bus/event';
import type { PlayerInput } from '../../input/player-input';
import type { LiveRuntime } from '../../loop/runtime';
import type { Peer } from '../../net/peer';
import { type Save, saveOf } from '../../state/save';
import type { Timeline } from '../../state/timeline';

/** A recording plays itself to its end, unless the player takes over. */
export type Driver = 'player' | 'bot' | 'recording';

/** One run in the page, with who is playing it. */
export class Session {
  readonly slot: number;
  /** In co-op, the run is a server's, and this is the way to it. */
  readonly peer: Peer | undefined;
  readonly runtime: LiveRuntime;
  readonly driver: Signal<Driver>;
  #retracing = false;

  constructor(
    readonly timeline: Timeline,
    driver: Driver,
    seat?: { peer: Peer; slot: number },
  ) {
    this.slot = seat?.slot ?? 0;
    this.peer = seat?.peer;
    this.runtime = timeline.runtime;
    this.driver = signal(driver);
  }

  get isPlayers(): boolean {
    return this.driver.value === 'player' && !this.#retracing;
  }

  get controls(): PlayerInput | undefined {
    return this.driver.value === 'player' ? this.runtime.inputs[this.slot] : undefined;
  }

  get canAdvance(): boolean {
    const { runtime, timeline } = this;
    const hasInput = this.driver.peek() !== 'recording' || runtime.tick < timeline.end;
    return runtime.world.outcome === 'running' && !runtime.failure && hasInput;
  }

  /** The run as it stands, unless it is a server's or stopped in the middle of a tick. */
  save(): Save | undefined {
    return this.peer || this.runtime.failure ? undefined : saveOf(this.runtime.simulation);
  }

  advance(): void {
    if (this.peer) this.peer.tick();
    else if (this.driver.peek() === 'recording' || this.#retracing) this.runtime.replayTick();
    else this.runtime.step();
  }

  /** Has `step` take its one tick from the journal, if a rewind has left some of that ahead. */
  alongRecording(step: () => void): void {
    this.#retracing = this.runtime.tick < this.timeline.end;
    try {
      step();
    } finally {
      this.#retracing = false;
    }
  }

  cmd<P>(command: Command<string, P>, payload: P): void {
    if (this.peer) this.peer.cmd(command, payload);
    else if (this.driver.peek() !== 'recording') this.runtime.cmd(command, payload, this.slot);
  }
}
