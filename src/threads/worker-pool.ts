import { messageOf } from '../errors';
import { Governor } from './governor';
import { JobBoard, REPORT, SIGNAL } from './job-board';
import type { ThreadSupply, WorkerHandle, WorkerStart } from './supply';

const WAIT = {
  /** Longer than a chunk usually takes, so that the main thread seldom pays to be woken. */
  spinMs: 0.3,
  napMs: 50,
  /** A worker that runs out of memory says nothing, and a blocked thread hears no event of it. */
  silenceMs: 30_000,
} as const;

/** What a worker threw, with the stack that it had there. */
function faultOf(bytes: Uint8Array): Error {
  const [message, ...stack] = new TextDecoder().decode(bytes.slice()).split('\0');
  return Object.assign(new Error(message), { stack: stack.join('') });
}

/** The main thread's side of its workers. It works too, and never waits on a worker that holds no item. */
export class WorkerPool {
  readonly governor = new Governor();
  /** Why it has no workers any more. */
  closedBecause: string | undefined;
  /** Of the last job. */
  waitedMs = 0;
  job = 0;
  #board: JobBoard | undefined;
  #outboxes: readonly Float64Array[] = [];
  readonly #workers: readonly WorkerHandle[];
  #work: (item: number) => void = () => undefined;
  #itemsHere = 0;
  #faultItem = Infinity;
  #fault: unknown;

  /** The workers start loading at once, while the main thread makes its world. */
  constructor(
    readonly threads: number,
    private readonly supply: ThreadSupply,
    private readonly report: (message: string) => void,
  ) {
    this.#workers = Array.from({ length: threads - 1 }, () =>
      supply.launch((cause) => this.#giveUp(`a worker thread died (${cause})`)),
    );
  }

  /** Undefined before `start`, and after `close`. */
  get board(): JobBoard | undefined {
    return this.#board;
  }

  /** A worker that cannot start is reported, and leaves the run on one thread. */
  async start(
    world: Pick<WorkerStart, 'seed' | 'options' | 'scratchSizes' | 'memory'>,
    outboxWords: number,
  ): Promise<void> {
    const { threads } = this;
    const board = new JobBoard(threads, world.scratchSizes.length);
    const outboxes = this.#workers.map(() => new SharedArrayBuffer(outboxWords * 8));
    const common = { ...world, threads, board: board.buffer, spins: threads <= this.supply.cores };
    try {
      await Promise.all(
        this.#workers.map((worker, at) => worker.start({ ...common, thread: at + 1, outbox: outboxes[at] })),
      );
    } catch (error) {
      this.#giveUp(`a worker thread did not start (${messageOf(error)})`);
    }
    if (this.closedBecause === undefined) this.#board = board;
    else Atomics.store(board.signals, SIGNAL.stop, 1);
    this.#outboxes = outboxes.map((buffer) => new Float64Array(buffer));
  }

  outboxOf(thread: number): Float64Array {
    return this.#outboxes[thread - 1];
  }

  /** Runs the briefed job, of which `work` does an item on this thread. Throws what its earliest failed item did. */
  run(board: JobBoard, count: number, work: (item: number) => void): void {
    const openedAt = performance.now();
    this.job = board.open(count);
    const startedAt = performance.now();
    this.#work = work;
    this.#itemsHere = 0;
    this.#faultItem = Infinity;
    board.share(this.job, 0, this.#workHere);
    const endedAt = performance.now();
    if (Atomics.add(board.signals, SIGNAL.done, this.#itemsHere) + this.#itemsHere < count) this.#await(board, count);
    this.waitedMs = performance.now() - endedAt;

    let workersMs = 0;
    for (let thread = 1; thread < this.threads; thread++) {
      const report = board.reports[thread];
      if (report[REPORT.job] !== this.job) continue;
      workersMs += report[REPORT.workedMs];
      if (report[REPORT.faultItem] >= this.#faultItem) continue;
      this.#faultItem = report[REPORT.faultItem];
      this.#fault = faultOf(board.faults[thread].subarray(0, report[REPORT.faultBytes]));
    }
    const hereMs =
      this.#itemsHere > 0 ? ((count - this.#itemsHere) * (endedAt - startedAt)) / this.#itemsHere : Infinity;
    this.governor.note(Math.min(workersMs, hereMs), startedAt - openedAt + this.waitedMs);
    if (this.#faultItem < Infinity) throw this.#fault;
  }

  close(because: string): void {
    const board = this.#board;
    this.closedBecause ??= because;
    this.#board = undefined;
    if (board) {
      Atomics.store(board.signals, SIGNAL.stop, 1);
      board.open(0);
    }
    for (const worker of this.#workers) worker.stop();
  }

  #giveUp(because: string): void {
    if (this.closedBecause !== undefined) return;
    this.close(because);
    this.report(`The run goes on with one thread, since ${because}.`);
  }

  readonly #workHere = (item: number): void => {
    this.#itemsHere++;
    try {
      this.#work(item);
    } catch (fault) {
      if (item > this.#faultItem) return;
      this.#faultItem = item;
      this.#fault = fault;
    }
  };

  #await({ signals }: JobBoard, count: number): void {
    const spinMs = this.threads <= this.supply.cores ? WAIT.spinMs : 0;
    const since = performance.now();
    for (let done = Atomics.load(signals, SIGNAL.done); done < count; done = Atomics.load(signals, SIGNAL.done)) {
      const waitedMs = performance.now() - since;
      const died = Atomics.load(signals, SIGNAL.died) !== 0;
      if (died || waitedMs > WAIT.silenceMs) {
        const because = `a worker thread ${died ? 'died' : `gave no answer for ${WAIT.silenceMs / 1000} s`}`;
        this.close(because);
        throw new Error(`${because} in the middle of its work.`);
      }
      if (this.supply.canBlock && waitedMs > spinMs) Atomics.wait(signals, SIGNAL.done, done, WAIT.napMs);
    }
  }
}
