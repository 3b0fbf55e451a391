import type { GameEvent, Payload } from '../../bus/event';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { Simulation } from '../../loop/simulation';

export interface LoggedEvent {
  readonly serial: number;
  readonly tick: number;
  readonly name: string;
  readonly payload: Payload;
}

/** A horde can emit thousands of one event a tick, and copying them all would be the slow part. */
const LOG = { kept: 2000, perNameAndTick: 16 } as const;

/** The latest events of a run, copied as they are delivered. */
export class EventLog {
  entries: LoggedEvent[] = [];
  #serial = 0;
  #tick = -1;
  readonly #thisTick = new Map<string, number>();

  constructor(readonly simulation: Simulation) {
    simulation.bus.taps.add(this.#tap);
  }

  recent(name: string): Payload[] {
    const { tick } = this.simulation.world;
    return this.entries.flatMap((entry) =>
      entry.name === name && entry.tick <= tick && entry.tick > tick - TICKS_PER_SECOND ? [entry.payload] : [],
    );
  }

  close(): void {
    this.simulation.bus.taps.delete(this.#tap);
  }

  readonly #tap = ({ name }: GameEvent, payload: Payload): void => {
    const { tick } = this.simulation.world;
    if (tick !== this.#tick) this.#thisTick.clear();
    this.#tick = tick;
    const count = this.#thisTick.get(name) ?? 0;
    if (count >= LOG.perNameAndTick) return;
    this.#thisTick.set(name, count + 1);
    this.entries.push({ serial: this.#serial++, tick, name, payload: { ...payload } });
    if (this.entries.length >= LOG.kept * 2) this.entries = this.entries.slice(-LOG.kept);
  };
}
