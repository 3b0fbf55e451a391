import type { Clock } from '../loop/world';

/** The most items in one job: more than the chunks of the largest capacity. */
export const MOST_ITEMS = 2048;
const RESOURCE_BYTES = 4 * 1024 * 1024;
const FAULT_BYTES = 4096;
const CACHE_LINE_BYTES = 64;

/** A job's number is even, so it is never this. */
const CLAIMED = 1;

/** Places in `signals`, each on a cache line of its own. */
export const SIGNAL = { job: 0, done: 16, stop: 32, died: 48 } as const;
/** Places in `brief`. `owner` is a system's index where `task` is `RUN`, and else a service's. */
export const BRIEF = { owner: 0, task: 1, first: 2, count: 3, serviceEpoch: 4, resourceBytes: 5 } as const;
export const RUN = -1;
/** Places in a thread's report. Times are since 1970, since each thread's clock starts with the thread. */
export const REPORT = { job: 0, startedAt: 1, workedMs: 2, faultItem: 3, faultBytes: 4 } as const;

const OUTCOMES = ['running', 'won', 'lost'] as const;

/** Where in which thread's outbox each chunk's events and spawns lie. */
export interface ChunkIndex {
  readonly thread: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/**
 * The memory through which threads share a job: chunks of a system, or a service's tasks. The main thread writes
 * the brief and opens the items, and then stays in the job until all are done. So a worker reads the brief, and the
 * world, only once it holds an item.
 */
export class JobBoard {
  readonly buffer: SharedArrayBuffer;
  readonly signals: Int32Array;
  readonly brief: Int32Array;
  readonly chunks: ChunkIndex;
  /** By service: 1 where it is thread-safe. */
  readonly threadSafe: Uint8Array;
  /** The resources that the job may read, encoded. */
  readonly resources: Uint8Array;
  readonly reports: readonly Float64Array[];
  /** By thread: the text of what its earliest failed item threw. */
  readonly faults: readonly Uint8Array[];
  readonly #claims: Int32Array;
  readonly #clock: Float64Array;

  /** A worker gives the main thread's `buffer`. */
  constructor(
    readonly threads: number,
    services: number,
    buffer?: SharedArrayBuffer,
  ) {
    const bytes = 16 * MOST_ITEMS + RESOURCE_BYTES + services + (threads + 1) * 2 * FAULT_BYTES;
    this.buffer = buffer ?? new SharedArrayBuffer(bytes);
    let used = 0;
    const take = (length: number): number => {
      const address = used;
      used += Math.ceil(length / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
      return address;
    };
    const words = (length: number): Int32Array => new Int32Array(this.buffer, take(length * 4), length);
    const doubles = (): Float64Array => new Float64Array(this.buffer, take(CACHE_LINE_BYTES), 8);
    const text = (length: number): Uint8Array => new Uint8Array(this.buffer, take(length), length);
    this.signals = words(64);
    this.brief = words(16);
    this.#clock = doubles();
    this.#claims = words(MOST_ITEMS);
    this.chunks = { thread: words(MOST_ITEMS), from: words(MOST_ITEMS), to: words(MOST_ITEMS) };
    this.reports = Array.from({ length: threads }, doubles);
    this.faults = Array.from({ length: threads }, () => text(FAULT_BYTES));
    this.threadSafe = text(services);
    this.resources = text(RESOURCE_BYTES);
  }

  writeClock({ tick, time, timeScale, level, outcome }: Clock, dt: number): void {
    const shared = this.#clock;
    shared[0] = tick;
    shared[1] = time;
    shared[2] = timeScale;
    shared[3] = level;
    shared[4] = OUTCOMES.indexOf(outcome);
    shared[5] = dt;
  }

  /** Returns `dt`. */
  readClock(clock: Clock): number {
    const shared = this.#clock;
    clock.tick = shared[0] | 0;
    clock.time = shared[1];
    clock.timeScale = shared[2];
    clock.level = shared[3] | 0;
    clock.outcome = OUTCOMES[shared[4]];
    return shared[5];
  }

  /** Opens `count` items, wakes the workers, and returns the job's number. */
  open(count: number): number {
    const job = (this.signals[SIGNAL.job] + 2) | 0;
    this.brief[BRIEF.count] = count;
    this.#claims.fill(job, 0, count);
    Atomics.store(this.signals, SIGNAL.done, 0);
    Atomics.store(this.signals, SIGNAL.job, job);
    Atomics.notify(this.signals, SIGNAL.job);
    return job;
  }

  /**
   * Works on every item of a job that no other thread has claimed. A thread starts with a share that is the same on
   * each tick, for its caches' sake, and then takes from the far ends of the others' shares.
   */
  share(job: number, thread: number, work: (item: number) => void): void {
    // A worker that comes late may read the next job's count. It then claims nothing, as its number is the old one.
    const count = this.brief[BRIEF.count];
    const from = Math.floor((thread * count) / this.threads);
    const own = Math.floor(((thread + 1) * count) / this.threads) - from;
    for (let step = 0; step < count; step++) {
      const item = step < own ? from + step : (from + own - 1 - step + count) % count;
      if (this.#claims[item] === job && Atomics.compareExchange(this.#claims, item, job, CLAIMED) === job) work(item);
    }
  }

  /** Of a job with `count` items. */
  finishItem(count: number): void {
    if (Atomics.add(this.signals, SIGNAL.done, 1) + 1 === count) Atomics.notify(this.signals, SIGNAL.done);
  }
}
