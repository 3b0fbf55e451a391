import { type Stats, statsOf } from './stats';

export interface Profile {
  /** How many ticks or frames the figures cover. */
  readonly samples: number;
  readonly totalMs: Stats;
  readonly stages: Readonly<Record<string, Stats>>;
}

/** The times of a fixed list of stages, over the latest `capacity` ticks or frames. */
export class Profiler {
  /** Rows written since the last reset. Row `n` lives at `n % capacity`. */
  written = 0;
  /** While true, nothing is timed. */
  suspended = false;
  #capacity = 0;
  #durations = new Float32Array(0);
  #starts = new Float64Array(0);
  #labels = new Float64Array(0);
  #cursor = 0;
  #mark = 0;

  constructor(
    readonly stages: readonly string[],
    capacity = 600,
  ) {
    this.reset(capacity);
  }

  /** The oldest row still held. */
  get oldest(): number {
    return Math.max(0, this.written - this.#capacity);
  }

  reset(capacity = this.#capacity): void {
    this.#capacity = capacity;
    this.#durations = new Float32Array(capacity * this.stages.length);
    this.#starts = new Float64Array(capacity);
    this.#labels = new Float64Array(capacity);
    this.written = 0;
  }

  /** Starts a row, labelled with its tick. Each `lap` then closes the next stage. */
  begin(label: number): void {
    if (this.suspended) return;
    const row = this.written++ % this.#capacity;
    this.#cursor = row * this.stages.length;
    this.#labels[row] = label;
    this.#starts[row] = this.#mark = performance.now();
  }

  // One reading ends a stage and starts the next, so a coarse clock's errors cancel in the means.
  lap(): void {
    if (this.suspended) return;
    const now = performance.now();
    this.#durations[this.#cursor++] = now - this.#mark;
    this.#mark = now;
  }

  label(row: number): number {
    return this.#labels[row % this.#capacity];
  }

  start(row: number): number {
    return this.#starts[row % this.#capacity];
  }

  duration(row: number, stage: number): number {
    return this.#durations[(row % this.#capacity) * this.stages.length + stage];
  }

  total(row: number): number {
    let sum = 0;
    for (let stage = 0; stage < this.stages.length; stage++) sum += this.duration(row, stage);
    return sum;
  }

  /** Each stage's mean over the latest rows, to the microsecond. */
  means(rows: number): Record<string, number> {
    const first = Math.max(this.oldest, this.written - rows);
    const mean = (stage: number): number => {
      let sum = 0;
      for (let row = first; row < this.written; row++) sum += this.duration(row, stage);
      return Math.round((1000 * sum) / Math.max(1, this.written - first)) / 1000;
    };
    return Object.fromEntries(this.stages.map((name, stage) => [name, mean(stage)]));
  }

  profile(): Profile {
    const { oldest } = this;
    const samples = new Float32Array(this.written - oldest);
    const over = (read: (row: number) => number): Stats => {
      for (let index = 0; index < samples.length; index++) samples[index] = read(oldest + index);
      return statsOf(samples);
    };
    return {
      samples: samples.length,
      totalMs: over((row) => this.total(row)),
      stages: Object.fromEntries(this.stages.map((name, stage) => [name, over((row) => this.duration(row, stage))])),
    };
  }
}
