import { isPlainObject, overwrite } from '../ecs/plain';
import { messageOf } from '../errors';
import { catalogueOf } from '../loop/catalogue';
import type { Scene } from '../loop/scene';
import { Simulation } from '../loop/simulation';
import { decode } from '../state/codec';
import { BRIEF, JobBoard, REPORT, RUN, SIGNAL } from './job-board';
import type { WorkerStart } from './supply';

/** Long enough to bridge most gaps between the jobs of one tick. Between ticks, and in a pause, it sleeps. */
const SPIN_MS = 0.25;

/** A worker's side of a run: the main thread's world, laid out again over the same memory. */
export class WorkerThread {
  #job = 0;
  #count = 0;
  #holdsItem = false;
  #serviceEpoch = -1;
  #work: ((item: number) => void) | undefined;
  readonly #report: Float64Array;

  private constructor(
    private readonly simulation: Simulation,
    private readonly board: JobBoard,
    private readonly start: WorkerStart,
  ) {
    this.#report = board.reports[start.thread];
    simulation.scheduler.outbox.words = new Float64Array(start.outbox);
  }

  static async load(scene: Scene, start: WorkerStart): Promise<WorkerThread> {
    const catalogue = catalogueOf(scene);
    await Promise.all(catalogue.services.map((service) => service.threadSafe !== false && service.load?.()));
    const board = new JobBoard(start.threads, catalogue.services.length, start.board);
    const worker = { ...start, threadSafe: board.threadSafe };
    return new WorkerThread(
      new Simulation(scene, catalogue, start.options, start.seed, console.warn, { worker }),
      board,
      start,
    );
  }

  /** Returns when the run is disposed of. */
  serve(): void {
    const { signals } = this.board;
    while (Atomics.load(signals, SIGNAL.stop) === 0) {
      this.#awaitJob();
      this.#holdsItem = false;
      this.#work = undefined;
      this.board.share(this.#job, this.start.thread, this.#doItem);
    }
  }

  /** For a platform that hears of its own end: a main thread that waits for an item need then wait no more. */
  noteDeath(): void {
    Atomics.store(this.board.signals, SIGNAL.died, 1);
  }

  #awaitJob(): void {
    const { signals } = this.board;
    const until = performance.now() + (this.start.spins ? SPIN_MS : 0);
    while (Atomics.load(signals, SIGNAL.job) === this.#job)
      if (performance.now() > until) Atomics.wait(signals, SIGNAL.job, this.#job);
    this.#job = Atomics.load(signals, SIGNAL.job);
  }

  readonly #doItem = (item: number): void => {
    const report = this.#report;
    const startedAt = performance.now();
    if (!this.#holdsItem) {
      this.#holdsItem = true;
      this.#count = this.board.brief[BRIEF.count];
      report[REPORT.job] = this.#job;
      report[REPORT.startedAt] = performance.timeOrigin + startedAt;
      report[REPORT.workedMs] = 0;
      report[REPORT.faultItem] = Infinity;
    }
    try {
      this.#work ??= this.#takeUp();
      this.#work(item);
    } catch (fault) {
      this.#noteFault(item, fault);
    }
    report[REPORT.workedMs] += performance.now() - startedAt;
    this.board.finishItem(this.#count);
  };

  /** Brings this thread's part of the world up to date, and returns what does an item of the job. */
  #takeUp(): (item: number) => void {
    const { brief, chunks } = this.board;
    const { world, services, systems, scheduler } = this.simulation;
    const dt = this.board.readClock(world.clock);
    const first = brief[BRIEF.first];
    this.#readResources();
    if (brief[BRIEF.serviceEpoch] !== this.#serviceEpoch) {
      services.drop('run');
      for (const { chunks: runner } of systems) runner?.holder.bind();
      this.#serviceEpoch = brief[BRIEF.serviceEpoch];
    }
    if (brief[BRIEF.task] !== RUN) {
      const task = services.taskAt(services.definitions[brief[BRIEF.owner]].name, brief[BRIEF.task]);
      return (item) => task(first + item);
    }
    const runner = systems[brief[BRIEF.owner]].chunks;
    const { outbox } = scheduler;
    outbox.length = 0;
    runner?.beginTick(dt);
    runner?.begin();
    return (item) => {
      chunks.thread[item] = this.start.thread;
      chunks.from[item] = outbox.length;
      runner?.run(first + item);
      chunks.to[item] = outbox.length;
    };
  }

  #readResources(): void {
    const length = this.board.brief[BRIEF.resourceBytes];
    const sent = length === 0 ? undefined : decode(this.board.resources.slice(0, length));
    if (!isPlainObject(sent)) return;
    for (const [name, resource] of this.simulation.resources) {
      const value = sent[name];
      if (typeof value === 'object' && value !== null) overwrite(resource, value, name);
    }
  }

  #noteFault(item: number, fault: unknown): void {
    const report = this.#report;
    if (item > report[REPORT.faultItem]) return;
    const room = this.board.faults[this.start.thread];
    const text = new TextEncoder().encode(`${messageOf(fault)}\0${fault instanceof Error ? fault.stack : ''}`);
    room.set(text.subarray(0, room.length));
    report[REPORT.faultItem] = item;
    report[REPORT.faultBytes] = Math.min(text.length, room.length);
  }
}
