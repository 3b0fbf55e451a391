import type { Entities } from '../ecs/component';
import type { Kernels } from '../kernels/instance';
import type { ServiceHost } from '../loop/service';
import { chunkOf } from '../threads/chunks';
import { type CrowdLayout, MOST_BODIES_ON_A_WORKER, PAGE_BYTES } from './memory';
import { endOf, firstOf } from './workspace';

/** `BAND_TASKS` in kernels/bands.ts. */
const BAND_TASKS = 32;
/** With fewer bodies than this in all, waking other threads would cost more than it saves. */
const FEW_BODIES = 1024;

/** What the band tasks are told, in memory that all threads share. */
const BRIEF = { firstPage: 0, endPage: 1, tick: 2, dt: 3, tasks: 4 } as const;
export const BRIEF_BYTES = (BRIEF.tasks + BAND_TASKS) * 8;

/** Moves each chunk's walkers, and then works out, band by band, how they give way to each other on the ticks to come. */
export class Mover {
  readonly #brief: Float64Array;
  readonly #grid: number;

  constructor(
    private readonly kernels: Kernels,
    private readonly host: ServiceHost<undefined>,
    private readonly layout: CrowdLayout,
  ) {
    this.#brief = new Float64Array(host.memory.buffer, layout.end, BRIEF.tasks + BAND_TASKS);
    this.#grid = layout.threads[host.thread].grid;
  }

  prepare(walkers: Entities, tick: number, dt: number): void {
    const brief = this.#brief;
    brief[BRIEF.firstPage] = this.#pageOf(firstOf(walkers));
    brief[BRIEF.endPage] = this.#pageOf(endOf(walkers) - 1) + PAGE_BYTES;
    brief[BRIEF.tick] = tick;
    brief[BRIEF.dt] = dt;
    this.kernels.emptyPages(brief[BRIEF.firstPage], brief[BRIEF.endPage], PAGE_BYTES);
  }

  readonly advance = (walkers: Entities): void => {
    const dt = this.#brief[BRIEF.dt];
    this.kernels.advance(walkers[0], endOf(walkers), dt, this.#brief[BRIEF.tick]);
  };

  readonly keepWideOffWalls = (walkers: Entities): void => {
    this.kernels.keepWideOffWalls(walkers[0], endOf(walkers), this.#brief[BRIEF.dt]);
  };

  readonly gather = (walkers: Entities): void => {
    this.kernels.gatherBodies(walkers[0], endOf(walkers), this.#brief[BRIEF.tick], this.#pageOf(walkers[0]));
  };

  readonly serveBands = (): void => {
    const brief = this.#brief;
    let [tasks, bodies] = [0, 0];
    for (let task = 0; task < BAND_TASKS; task++) {
      const count = this.kernels.countBodies(task, brief[BRIEF.firstPage], brief[BRIEF.endPage], PAGE_BYTES);
      if (count === 0) continue;
      brief[BRIEF.tasks + tasks] = task;
      if (count > MOST_BODIES_ON_A_WORKER) this.serveBand(tasks);
      else tasks++;
      bodies += count;
    }
    if (bodies >= FEW_BODIES) this.host.inParallel('band', tasks);
    else for (let index = 0; index < tasks; index++) this.serveBand(index);
  };

  readonly serveBand = (index: number): void => {
    const brief = this.#brief;
    this.kernels.serveBand(
      brief[BRIEF.tasks + index],
      brief[BRIEF.firstPage],
      brief[BRIEF.endPage],
      PAGE_BYTES,
      this.#grid,
      brief[BRIEF.tick],
      brief[BRIEF.dt],
    );
  };

  #pageOf(entity: number): number {
    return this.layout.pages + chunkOf(entity) * PAGE_BYTES;
  }
}
