import type { ThreadProfile } from './lanes';
import { type Stats, statsOf } from './stats';
import { Zone } from './zone';

/** Milliseconds a tick or frame. A tick in which it did not run counts as 0. */
export interface Timing extends Stats {
  /** What the time is made of: a system's `run` and its listeners (`on beadHit`), and the spans in those. */
  readonly parts?: Readonly<Record<string, Timing>>;
}

export interface Profile {
  /** How many ticks or frames the figures cover. */
  readonly samples: number;
  readonly totalMs: Stats;
  readonly stages: Readonly<Record<string, Timing>>;
  /** In a scene with parallel systems. */
  readonly threads?: ThreadProfile;
}

/**
 * Times what `work` does as a named span, which the overlay, `bench` and traces show inside the `run`, the
 * listener or the span that it is called from. It returns what `work` does, and changes nothing in the run.
 * It costs two clock readings, so put it round a loop and not in one. Given a function and its argument in
 * place of a closure, it allocates nothing. Past 64 names in one place, the rest are timed as `(others)`.
 *
 * @example
 * run(context) {
 *   context.inSpan('steer', steer, context);
 *   context.inSpan('settle', () => settle(context, 3));
 * }
 */
export interface InSpan {
  <Result>(name: string, work: () => Result): Result;
  <Argument, Result>(name: string, work: (argument: Argument) => Result, argument: Argument): Result;
}

/**
 * The times of a fixed list of stages and their parts, over the latest `capacity` ticks or frames. Each moment
 * of a row is charged to one zone. One reading ends a zone and starts the next, so a coarse clock's errors
 * cancel in the means.
 */
export class Profiler {
  readonly stages: readonly Zone[];
  /** Rows `oldest` to `written - 1` are held. Row `n` lives at `n % capacity`. */
  oldest = 0;
  written = 0;
  /** Counts the times that rows were taken back. */
  revision = 0;
  /** While true, nothing is timed. */
  suspended = false;
  /** Every zone, each after its parent. */
  readonly zones: Zone[] = [];
  #capacity = 0;
  #starts = new Float64Array(0);
  #labels = new Float64Array(0);
  /** Undefined between rows. */
  #current: Zone | undefined;
  #laps = 0;
  #label = 0;
  #start = 0;
  #mark = 0;

  constructor(stages: readonly string[], capacity = 600) {
    this.stages = stages.map((name) => new Zone(name, undefined, this.zones));
    this.reset(capacity);
  }

  reset(capacity = this.#capacity): void {
    this.#capacity = capacity;
    for (const zone of this.zones) this.#makeRoom(zone);
    this.#starts = new Float64Array(capacity);
    this.#labels = new Float64Array(capacity);
    this.oldest = this.written = 0;
    this.revision++;
  }

  /** Starts a row, labelled with its tick, in the first stage. */
  begin(label: number): void {
    this.#current = undefined;
    if (this.suspended) return;
    const zones = this.zones;
    for (let index = 0; index < zones.length; index++) {
      zones[index].ownMs = 0;
      zones[index].enteredAt = Infinity;
    }
    this.#label = label;
    this.#laps = 0;
    this.#current = this.stages[0];
    this.#current.enteredAt = this.#start = this.#mark = performance.now();
  }

  /** Charges time to a zone from now on. Staying in a zone is free, so a burst of one event reads the clock once. */
  enter(zone: Zone): void {
    const current = this.#current;
    if (current === zone || current === undefined) return;
    const now = performance.now();
    current.ownMs += now - this.#mark;
    if (now < zone.enteredAt) zone.enteredAt = now;
    this.#mark = now;
    this.#current = zone;
  }

  /** The stage that time is being charged to, if a row is being timed. */
  get stage(): Zone | undefined {
    let zone = this.#current;
    while (zone?.parent) zone = zone.parent;
    return zone;
  }

  /** A zone that is kept with each row, but is in no stage and no total. */
  aside(name: string): Zone {
    return new Zone(name, undefined, this.zones);
  }

  /** Gives such a zone, or a part of one, time that began at `start`. */
  charge(zone: Zone, start: number, ms: number): void {
    if (!this.#current) return;
    zone.ownMs += ms;
    if (start < zone.enteredAt) zone.enteredAt = start;
  }

  /** Enters the next stage, or after the last ends the row. */
  lap(): void {
    if (++this.#laps < this.stages.length) this.enter(this.stages[this.#laps]);
    else this.end();
  }

  /** Ends the row. One that is not kept can still be read with `latest`. */
  end(keep = true): void {
    if (!this.#current) return;
    this.#current.ownMs += performance.now() - this.#mark;
    this.#current = undefined;
    if (!keep) return;
    const slot = this.written++ % this.#capacity;
    this.oldest = Math.max(this.oldest, this.written - this.#capacity);
    this.#labels[slot] = this.#label;
    this.#starts[slot] = this.#start;
    this.#store(slot);
  }

  readonly inSpan: InSpan = <Argument, Result>(
    name: string,
    work: (argument?: Argument) => Result,
    argument?: Argument,
  ): Result => {
    const outer = this.#current;
    if (outer === undefined) return work(argument);
    this.enter(outer.part(name));
    try {
      return work(argument);
    } finally {
      this.enter(outer);
    }
  };

  /** The row with a label, where labels only rise. */
  rowOf(label: number): number | undefined {
    let low = this.oldest;
    let high = this.written;
    if (low === high || this.label(high - 1) < label) return undefined;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.label(middle) < label) low = middle + 1;
      else high = middle;
    }
    return this.label(low) === label ? low : undefined;
  }

  /** Takes back the latest rows, from a label on. */
  forgetFrom(label: number): void {
    const { written } = this;
    while (this.written > this.oldest && this.label(this.written - 1) >= label) this.written--;
    if (this.written < written) this.revision++;
  }

  label(row: number): number {
    return this.#labels[row % this.#capacity];
  }

  start(row: number): number {
    return this.#starts[row % this.#capacity];
  }

  duration(row: number, zone: Zone): number {
    return zone.durations[row % this.#capacity] ?? 0;
  }

  /** How far into a row a zone was first entered. */
  offset(row: number, zone: Zone): number {
    return zone.offsets[row % this.#capacity] ?? 0;
  }

  /** A zone's time in the row that was timed last. */
  latest(zone: Zone): number {
    return [...zone.parts.values()].reduce((sum, part) => sum + this.latest(part), zone.ownMs);
  }

  total(row: number): number {
    let sum = 0;
    for (let stage = 0; stage < this.stages.length; stage++) sum += this.duration(row, this.stages[stage]);
    return sum;
  }

  /** Each stage's mean over the latest rows, to the microsecond. */
  means(rows: number): Record<string, number> {
    const first = Math.max(this.oldest, this.written - rows);
    const mean = (stage: Zone): number => {
      let sum = 0;
      for (let row = first; row < this.written; row++) sum += this.duration(row, stage);
      return Math.round((1000 * sum) / Math.max(1, this.written - first)) / 1000;
    };
    return Object.fromEntries(this.stages.map((stage) => [stage.name, mean(stage)]));
  }

  /** Of a zone, or of the whole row. */
  stats(zone?: Zone): Stats {
    return this.statsBy((row) => (zone ? this.duration(row, zone) : this.total(row)));
  }

  statsBy(read: (row: number) => number): Stats {
    const samples = new Float32Array(this.written - this.oldest);
    for (let index = 0; index < samples.length; index++) samples[index] = read(this.oldest + index);
    return statsOf(samples);
  }

  profile(): Profile {
    const timings = (zones: readonly Zone[]): Record<string, Timing> =>
      Object.fromEntries(
        zones.map((zone) => {
          const { breakdown } = zone;
          return [zone.name, { ...this.stats(zone), ...(breakdown.length > 0 && { parts: timings(breakdown) }) }];
        }),
      );
    return { samples: this.written - this.oldest, totalMs: this.stats(), stages: timings(this.stages) };
  }

  #makeRoom(zone: Zone): void {
    zone.durations = new Float32Array(this.#capacity);
    zone.offsets = new Float32Array(this.#capacity);
  }

  #store(slot: number): void {
    const zones = this.zones;
    for (let index = 0; index < zones.length; index++) {
      const zone = zones[index];
      if (zone.durations.length === 0) this.#makeRoom(zone);
      zone.durations[slot] = zone.ownMs;
      zone.offsets[slot] = zone.enteredAt - this.#start;
      for (let outer = zone.parent; outer; outer = outer.parent) outer.durations[slot] += zone.ownMs;
    }
  }
}
