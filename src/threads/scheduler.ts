import type { DirectEffects } from '../loop/effects';
import { resourcesOf } from '../loop/reach';
import type { Services } from '../loop/services';
import { Lanes } from '../profile/lanes';
import type { Profiler } from '../profile/profiler';
import { encode } from '../state/codec';
import type { ChunkRunner } from './chunk-runner';
import { BRIEF, type ChunkIndex, type JobBoard, MOST_ITEMS, REPORT, RUN } from './job-board';
import { Outbox, OutboxReader, outboxFull, outboxWords } from './outbox';
import type { WorkerPool } from './worker-pool';

export interface SchedulerHost {
  readonly effects: DirectEffects;
  readonly profiler: Profiler;
  readonly services: Services;
  readonly resources: ReadonlyMap<string, object>;
  readonly pool: WorkerPool | undefined;
}

/** Runs the chunks of parallel systems and the tasks of services, on the workers too where there are any. */
export class Scheduler {
  readonly outbox: Outbox;
  readonly lanes: Lanes;
  /** For checking tools: runs chunks last to first on one thread, which must change nothing. */
  backwards = false;
  /** For checking tools: runs a chunk on one thread, by calling `work`. */
  auditor: ((runner: ChunkRunner, chunk: number, work: () => void) => void) | undefined;

  readonly #reader: OutboxReader;
  readonly #taskResources: readonly (readonly string[])[];
  readonly #ownIndex: ChunkIndex;
  #index: ChunkIndex;
  #runner: ChunkRunner | undefined;
  #task: (index: number) => void = () => undefined;
  #first = 0;
  #servicesTold = -1;

  constructor(private readonly host: SchedulerHost) {
    const { effects, profiler, services, pool } = host;
    const words = (): Int32Array => new Int32Array(MOST_ITEMS);
    this.outbox = new Outbox(effects.world.store);
    this.lanes = new Lanes(profiler, pool?.threads ?? 1);
    this.#reader = new OutboxReader(effects);
    this.#taskResources = services.definitions.map((service) => resourcesOf([service]));
    this.#index = this.#ownIndex = { thread: words(), from: words(), to: words() };
  }

  runChunks(runner: ChunkRunner): void {
    const count = runner.end - runner.first;
    const board = this.#brief(runner.index, RUN, runner.first, count, runner.resources, runner.dt);
    this.outbox.length = 0;
    this.#runner = runner;
    this.#index = board?.chunks ?? this.#ownIndex;
    this.#run(board, count, this.#runChunk);
  }

  /** Carries out what the chunks queued, in their order. */
  merge({ first, end }: ChunkRunner): void {
    const { thread, from, to } = this.#index;
    const { pool, effects } = this.host;
    const { capacity } = effects.world.store;
    let words = 0;
    for (let item = 0; item < end - first; item++) words += to[item] - from[item];
    if (words > outboxWords(capacity)) throw outboxFull(capacity);
    for (let item = 0; words > 0 && item < end - first; item++) {
      const outbox = pool && thread[item] > 0 ? pool.outboxOf(thread[item]) : this.outbox.words;
      this.#reader.apply(outbox, from[item], to[item]);
    }
  }

  runTasks(service: number, name: string, count: number): void {
    const { services, effects } = this.host;
    const { name: owner, threadSafe } = services.definitions[service];
    const task = services.task(owner, name);
    // A task within a job stays on the thread that has that job's item.
    if (effects.world.store.frozen || !threadSafe) {
      for (let index = 0; index < count; index++) task(index);
      return;
    }
    this.#task = task;
    for (let first = 0; first < count; first += MOST_ITEMS) {
      const items = Math.min(MOST_ITEMS, count - first);
      const board = this.#brief(
        service,
        services.taskIndex(owner, name),
        first,
        items,
        this.#taskResources[service],
        0,
      );
      this.#run(board, items, this.#runTask);
    }
  }

  /** Returns the board if the job is to be shared. */
  #brief(
    owner: number,
    task: number,
    first: number,
    count: number,
    resources: readonly string[],
    dt: number,
  ): JobBoard | undefined {
    const { pool, services, effects } = this.host;
    const board = pool?.board;
    this.#first = first;
    if (!board || count < 2 || this.auditor || this.backwards || !pool.governor.allows()) return undefined;
    const encoded = resources.length === 0 ? undefined : this.#encode(resources);
    if (encoded && encoded.length > board.resources.length) return undefined;
    if (encoded) board.resources.set(encoded);
    if (this.#servicesTold !== services.edition) board.threadSafe.set(services.threadSafety());
    this.#servicesTold = services.edition;
    const { brief } = board;
    brief[BRIEF.owner] = owner;
    brief[BRIEF.task] = task;
    brief[BRIEF.first] = first;
    brief[BRIEF.serviceEpoch] = services.epoch;
    brief[BRIEF.resourceBytes] = encoded?.length ?? 0;
    board.writeClock(effects.world.clock, dt);
    return board;
  }

  #encode(resources: readonly string[]): Uint8Array {
    return encode(Object.fromEntries(resources.map((name) => [name, this.host.resources.get(name)])));
  }

  #run(board: JobBoard | undefined, count: number, work: (item: number) => void): void {
    const { pool, effects } = this.host;
    const { store } = effects.world;
    const start = count > 1 ? performance.now() : 0;
    store.frozen = true;
    try {
      if (board && pool) pool.run(board, count, work);
      else for (let step = 0; step < count; step++) work(this.backwards ? count - 1 - step : step);
    } finally {
      store.frozen = false;
    }
    if (count > 1) this.#time(board, start, performance.now());
  }

  #time(board: JobBoard | undefined, start: number, end: number): void {
    const { lanes } = this;
    const { pool } = this.host;
    lanes.noteJob(start, end);
    lanes.noteWork(0, start, end, start, end - start - (board && pool ? pool.waitedMs : 0));
    for (let thread = 1; thread < lanes.zones.length; thread++) {
      const report = board?.reports[thread];
      if (report && report[REPORT.job] === pool?.job)
        lanes.noteWork(
          thread,
          start,
          end,
          Math.max(start, report[REPORT.startedAt] - performance.timeOrigin),
          report[REPORT.workedMs],
        );
      else lanes.noteWork(thread, start, end, start, 0);
    }
  }

  readonly #runTask = (item: number): void => this.#task(this.#first + item);

  readonly #runChunk = (item: number): void => {
    const index = this.#index;
    index.thread[item] = 0;
    index.from[item] = this.outbox.length;
    if (this.auditor) this.#runAudited(this.#first + item);
    else this.#runner?.run(this.#first + item);
    index.to[item] = this.outbox.length;
  };

  #runAudited(chunk: number): void {
    const runner = this.#runner;
    if (runner) this.auditor?.(runner, chunk, () => runner.run(chunk));
  }
}
