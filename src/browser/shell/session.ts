import type { Command } from '../../bus/event';
import type { PlayerInput } from '../../input/player-input';
import type { LiveRuntime } from '../../loop/runtime';
import type { Timeline } from '../../state/timeline';

/** One run in the page, with who is playing it. */
export class Session {
  readonly slot = 0;
  readonly runtime: LiveRuntime;

  constructor(
    readonly timeline: Timeline,
    /** A recording plays itself to its end, unless the player takes over. */
    public driver: 'player' | 'bot' | 'recording',
  ) {
    this.runtime = timeline.runtime;
  }

  get isPlayers(): boolean {
    return this.driver === 'player';
  }

  get controls(): PlayerInput | undefined {
    return this.isPlayers ? this.runtime.inputs[this.slot] : undefined;
  }

  get canAdvance(): boolean {
    const { runtime, timeline } = this;
    return (
      runtime.world.outcome === 'running' &&
      !runtime.failure &&
      (this.driver !== 'recording' || runtime.tick < timeline.end)
    );
  }

  advance(): void {
    if (this.driver === 'recording') this.runtime.replayTick();
    else this.runtime.step();
  }

  cmd<P>(command: Command<string, P>, payload: P): void {
    if (this.driver !== 'recording') this.runtime.cmd(command, payload, this.slot);
  }
}
