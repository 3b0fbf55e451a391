import type { EventBus } from '../bus/bus';
import type { Snapshot } from '../loop/snapshot';

interface Totals {
  readonly since: number;
  readonly byEvent: ReadonlyMap<string, number>;
}

/** Takes the bus's counts of events back with the run, so that a tick which is run again counts once. */
export class EventTotals {
  readonly #atKeyframes = new WeakMap<Snapshot, Totals>();

  constructor(
    private readonly bus: EventBus,
    /** The tick that the counts start at. A jump to a recording's keyframe that was never played to moves it. */
    public since: number,
  ) {}

  /** The run is at this keyframe. */
  note(keyframe: Snapshot): void {
    if ((this.#atKeyframes.get(keyframe)?.since ?? Infinity) <= this.since) return;
    const byEvent = new Map([...this.bus.channels].map(([name, { total }]) => [name, total]));
    this.#atKeyframes.set(keyframe, { since: this.since, byEvent });
  }

  restore(keyframe: Snapshot): void {
    const totals = this.#atKeyframes.get(keyframe);
    this.since = totals?.since ?? keyframe.clock.tick;
    for (const [name, channel] of this.bus.channels) channel.total = totals?.byEvent.get(name) ?? 0;
  }
}
