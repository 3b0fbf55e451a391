import type { Entity } from '../ecs/fields';
import type { Table } from '../ecs/table';
import type { Profiler } from '../profile/profiler';
import { RUN_PART, type Zone } from '../profile/zone';
import { ChunkRunner } from '../threads/chunk-runner';
import type { Scheduler } from '../threads/scheduler';
import type { System } from './system';
import { ContextHolder, type ContextHost } from './system-context';

export interface InstanceHost extends ContextHost {
  readonly profiler: Profiler;
  readonly scheduler: Scheduler;
}

/** A system in one runtime. */
export class SystemInstance {
  /** Set for a parallel system. */
  readonly chunks: ChunkRunner | undefined;
  readonly #holder: ContextHolder;
  readonly #written: readonly Table[];
  readonly #zones: Readonly<Record<'prepare' | 'run' | 'merge' | 'finish', Zone>>;

  constructor(
    readonly system: System,
    private readonly host: InstanceHost,
    /** Its row in the profile. */
    readonly stage: Zone,
    index: number,
  ) {
    const { parallel, prepare, run, finish, writes = {}, spawns = [] } = system;
    const zone = (name: string, used: unknown): Zone => (used ? stage.part(name) : stage);
    this.#holder = new ContextHolder(system, host);
    this.chunks =
      parallel === undefined
        ? undefined
        : new ChunkRunner(system, index, parallel, { ...host, effects: host.scheduler.outbox });
    this.#written = [...Object.values(writes), ...spawns].flatMap(({ name }) => host.world.store.find(name) ?? []);
    this.#zones = {
      prepare: zone('prepare', prepare),
      run: zone(RUN_PART, run),
      merge: zone('merge', parallel),
      finish: zone('finish', finish),
    };
  }

  bind(): void {
    this.#holder.bind();
    this.chunks?.holder.bind();
  }

  beginTick(dt: number): void {
    this.#holder.beginTick(dt);
    this.chunks?.beginTick(dt);
  }

  /** With `only`, its queries hold no other entity. */
  run(only?: Entity): void {
    const { system, chunks } = this;
    const { profiler, scheduler, world } = this.host;
    if (!system.run) return;
    profiler.enter(system.prepare ? this.#zones.prepare : this.#zones.run);
    if (system.when && !system.when.holds(world)) return;
    if (!chunks) {
      this.#call(system.run, only);
      return;
    }
    if (system.prepare) this.#call(system.prepare, only);
    profiler.enter(this.#zones.run);
    this.#noteWrites();
    chunks.begin(only);
    scheduler.runChunks(chunks);
    this.#noteWrites();
    profiler.enter(this.#zones.merge);
    scheduler.merge(chunks);
    if (!system.finish) return;
    profiler.enter(this.#zones.finish);
    this.#call(system.finish, only);
  }

  hear(listener: (context: object, payload: unknown) => void, payload: unknown): void {
    this.#holder.refresh();
    this.#noteWrites();
    listener(this.#holder.context, payload);
    this.#noteWrites();
  }

  #call(work: (context: object) => void, only: Entity | undefined): void {
    if (only === undefined) this.#holder.refresh();
    else this.#holder.narrowTo(only);
    this.#noteWrites();
    work.call(this.system, this.#holder.context);
    this.#noteWrites();
  }

  /** Before a system works, and after. */
  #noteWrites(): void {
    for (let index = 0; index < this.#written.length; index++) this.#written[index].noteWrite();
  }
}
