import type { GameEvent, Payload } from '../../bus/event';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { LiveRuntime } from '../../loop/runtime';

export interface LoggedEvent {
  readonly serial: number;
  readonly tick: number;
  readonly name: string;
  readonly payload: Payload;
}

/** A horde can emit thousands of one event a tick, and copying them all would be the slow part. */
const LOG = { kept: 2000, perNameAndTick: 16 } as const;

/** The latest events of a run, in tick order. A tick is in it once, however often it has been run. */
export class EventLog {
  readonly entries: LoggedEvent[] = [];
  #serial = 0;
  #thisTick: LoggedEvent[] = [];
  readonly #counts = new Map<string, number>();

  constructor(private readonly runtime: LiveRuntime) {
    runtime.simulation.bus.taps.add(this.#tap);
    runtime.afterAnyTick.add(this.#file);
    runtime.afterTick.add(this.#dropFuture);
  }

  recent(name: string): Payload[] {
    const { tick } = this.runtime;
    return this.entries.flatMap((entry) =>
      entry.name === name && entry.tick < tick && entry.tick >= tick - TICKS_PER_SECOND ? [entry.payload] : [],
    );
  }

  close(): void {
    this.runtime.simulation.bus.taps.delete(this.#tap);
    this.runtime.afterAnyTick.delete(this.#file);
    this.runtime.afterTick.delete(this.#dropFuture);
  }

  #firstFrom(tick: number): number {
    return this.entries.findLastIndex((entry) => entry.tick < tick) + 1;
  }

  readonly #tap = ({ name }: GameEvent, payload: Payload): void => {
    const count = this.#counts.get(name) ?? 0;
    if (count >= LOG.perNameAndTick) return;
    this.#counts.set(name, count + 1);
    this.#thisTick.push({ serial: this.#serial++, tick: this.runtime.tick, name, payload: { ...payload } });
  };

  readonly #file = (): void => {
    const { entries, runtime } = this;
    if (!runtime.simulation.bus.muted) {
      const from = this.#firstFrom(runtime.tick - 1);
      entries.splice(from, this.#firstFrom(runtime.tick) - from, ...this.#thisTick);
      if (entries.length >= LOG.kept * 2) entries.splice(0, entries.length - LOG.kept);
    }
    this.#thisTick = [];
    this.#counts.clear();
  };

  readonly #dropFuture = (): void => {
    this.entries.length = this.#firstFrom(this.runtime.tick);
  };
}
