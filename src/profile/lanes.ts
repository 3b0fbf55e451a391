import type { Profiler } from './profiler';
import type { Stats } from './stats';
import type { Zone } from './zone';

/** Milliseconds a tick, within the work that threads share. */
export interface Lane {
  readonly workingMs: Stats;
  readonly waitingMs: Stats;
}

export interface ThreadProfile {
  /** From 0 to 1: the share of the tick's time, on this many threads, that was outside the work which they share. */
  readonly serialShare: number;
  /** One for each thread, the main one first. */
  readonly lanes: readonly Lane[];
}

const WAITING = 'waiting';

/** What each thread did while work was shared. These times lie beside the stages, and are no part of a row's total. */
export class Lanes {
  /** By thread. A lane's parts are the stages that it worked for, and its waiting. */
  readonly zones: readonly Zone[];
  readonly #shared: Zone;

  constructor(
    private readonly profiler: Profiler,
    threads: number,
  ) {
    this.#shared = profiler.aside('shared');
    this.zones = Array.from({ length: threads }, (_, thread) =>
      profiler.aside(thread === 0 ? 'main' : `worker ${thread}`),
    );
  }

  /** A job took from `start` to `end`. */
  noteJob(start: number, end: number): void {
    this.profiler.charge(this.#shared, start, end - start);
  }

  /** In that job, a thread worked for `ms` from `from` on, and waited for the rest. */
  noteWork(thread: number, start: number, end: number, from: number, ms: number): void {
    const { profiler } = this;
    const { stage } = profiler;
    if (!stage) return;
    const lane = this.zones[thread];
    if (ms > 0) profiler.charge(lane.part(stage.name), from, ms);
    profiler.charge(lane.part(WAITING), ms > 0 ? from + ms : start, Math.max(0, end - start - ms));
  }

  profile(): ThreadProfile {
    const { profiler } = this;
    const lanes = this.zones.map((lane) => {
      const waiting = lane.part(WAITING);
      const workingMs = profiler.statsBy((row) =>
        Math.max(0, profiler.duration(row, lane) - profiler.duration(row, waiting)),
      );
      return { workingMs, waitingMs: profiler.stats(waiting) };
    });
    return { serialShare: 1 - profiler.stats(this.#shared).mean / (profiler.stats().mean || 1), lanes };
  }
}
