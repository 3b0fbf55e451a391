import { type Signal, signal } from '@preact/signals';
import type { Command } from '../../bus/event';
import type { PlayerInput } from '../../input/player-input';
import { Edit } from '../../loop/builtin';
import type { LiveRuntime } from '../../loop/runtime';
import type { Peer } from '../../net/peer';
import { runIdOf, type Save, saveOf } from '../../state/save';
import type { Timeline } from '../../state/timeline';
import { freshId } from '../storage/saved-run';

/** A recording plays itself to its end, unless the player takes over. */
export type Driver = 'player' | 'bot' | 'recording';

/** One run in the page, with who is playing it. */
export class Session {
  readonly slot: number;
  /** In co-op, the run is a server's, and this is the way to it. */
  readonly peer: Peer | undefined;
  readonly runtime: LiveRuntime;
  readonly driver: Signal<Driver>;
  /** The same in every save of this run, and in every session that goes on from one. */
  runId = freshId();
  /** The player has done something in this session. Until then, it is stored nowhere. */
  played = false;
  #assisted: boolean;
  #retracing = false;
  #ticking = false;

  constructor(
    readonly timeline: Timeline,
    driver: Driver,
    seat?: { peer: Peer; slot: number },
  ) {
    this.slot = seat?.slot ?? 0;
    this.peer = seat?.peer;
    this.runtime = timeline.runtime;
    this.driver = signal(driver);
    this.#assisted = driver !== 'player';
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

  /** Rewound and played on, edited, or not the player's own doing. It stays so for good, through saves too. */
  get isAssisted(): boolean {
    return this.#assisted;
  }

  get setsRecords(): boolean {
    return this.isPlayers && !this.#assisted;
  }

  /** Makes this the same run as the save's. */
  goingOnFrom(save: Save): this {
    this.runId = runIdOf(save);
    this.#assisted ||= save.run?.assisted ?? false;
    return this;
  }

  /** The run as it stands, unless it is a server's or stopped in the middle of a tick. */
  save(): Save | undefined {
    const { runtime, timeline } = this;
    if (this.peer || runtime.failure) return undefined;
    // Going on from a save of an earlier tick would be a rewind.
    const assisted = this.#assisted || runtime.tick < timeline.end;
    return { ...saveOf(runtime.simulation), run: { id: this.runId, assisted } };
  }

  advance(): void {
    this.#ticking = true;
    try {
      if (this.peer) this.peer.tick();
      else if (this.driver.peek() === 'recording' || this.#retracing) this.runtime.replayTick();
      else this.#playTick();
    } finally {
      this.#ticking = false;
    }
  }

  #playTick(): void {
    const { runtime, timeline } = this;
    if (runtime.tick < timeline.end) this.#assisted = true;
    runtime.step();
    this.played ||= this.driver.peek() === 'player' && this.#hadInput();
  }

  /** Whether a button or a stick was worked on the last tick. A look is never at rest, so it says nothing. */
  #hadInput(): boolean {
    const { journal, simulation, tick } = this.runtime;
    const frame = journal.frames.subarray(journal.offsetOf(tick - 1));
    return simulation.layout.actions.some(
      ({ action }, index) => action !== 'look' && (frame[index * 2] !== 0 || frame[index * 2 + 1] !== 0),
    );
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
    else if (this.driver.peek() !== 'recording') {
      this.runtime.cmd(command, payload, this.slot);
      if (command.name === Edit.name) this.#assisted = true;
      // One that is sent during a tick is the view's answer to an event.
      else if (!this.#ticking && this.driver.peek() === 'player') this.played = true;
    }
  }
}
