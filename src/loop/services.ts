import { footprint } from '../ecs/arena';
import type { InSpan } from '../profile/profiler';
import type { LevelFacts, Service, ServiceHost, ServiceInstance } from './service';
import type { LiveWorld } from './world';

/** What a run's services are made from. It exists before the world does, since scratch is sized from it. */
export class Sources {
  readonly #kept = new Map<string, { level: number; source: unknown }>();

  constructor(
    private readonly seed: number,
    private readonly readOptions: LevelFacts['read'],
  ) {}

  /** Kept for a service with scratch, whose sizing and every `create` would otherwise each make it again. */
  of({ name, source, scratchBytes }: Service, level: number): unknown {
    if (!source) throw new Error(`${name} needs a source: add ${name}.from(...) to the scene's "uses".`);
    const kept = this.#kept.get(name);
    if (kept?.level === level) return kept.source;
    const made = source({ seed: this.seed, level, read: this.readOptions });
    if (scratchBytes) this.#kept.set(name, { level, source: made });
    return made;
  }

  /** The bytes of scratch that each service asks for. */
  scratchSizes(services: readonly Service[], capacity: number, threads: number): number[] {
    return services.map(
      (service) => service.scratchBytes?.(capacity, { threads, source: () => this.of(service, 1) }) ?? 0,
    );
  }
}

export interface ServicesHost {
  readonly world: LiveWorld;
  readonly sources: Sources;
  /** By service. */
  readonly scratchSizes: readonly number[];
  readonly inSpan: InSpan;
  readonly thread: number;
  readonly threads: number;
  /** On a worker: the main thread's word on each service. */
  readonly threadSafe?: Uint8Array;
  inParallel(service: number, task: string, count: number): void;
}

interface Entry {
  readonly index: number;
  readonly service: Service;
  readonly scratch: number;
  readonly scratchBytes: number;
}

/** One world's services, on one thread. Each is built when first asked for, so one may use another. */
export class Services {
  /** Counts the times that services were dropped; and with that, the times that one was built. */
  epoch = 0;
  edition = 0;
  readonly #instances = new Map<string, ServiceInstance<unknown>>();
  readonly #entries: ReadonlyMap<string, Entry>;

  static bytes(scratchSizes: readonly number[]): number {
    return scratchSizes.reduce((sum, bytes) => sum + footprint(bytes), 0);
  }

  constructor(
    readonly definitions: readonly Service[],
    private readonly host: ServicesHost,
  ) {
    const { arena } = host.world.store;
    this.#entries = new Map(
      definitions.map((service, index) => {
        const scratchBytes = host.scratchSizes[index];
        return [service.name, { index, service, scratch: arena.take(scratchBytes), scratchBytes }];
      }),
    );
  }

  get(name: string): ServiceInstance<unknown> | undefined {
    const built = this.#instances.get(name);
    const entry = built ? undefined : this.#entries.get(name);
    if (!entry) return built;
    if (this.host.threadSafe?.[entry.index] === 0)
      throw new Error(`${name} is not thread-safe, yet a service that is uses it on a worker.`);
    const instance = entry.service.create(this.#hostFor(entry));
    if (!('api' in Object(instance))) throw new Error(`The service ${name}: create must return { api }.`);
    this.#instances.set(name, instance);
    this.edition++;
    return instance;
  }

  /** It says so, or it has no state and uses nothing that has. */
  isThreadSafe(name: string): boolean {
    const entry = this.#entries.get(name);
    if (entry && this.host.threadSafe) return this.host.threadSafe[entry.index] === 1;
    this.get(name);
    return this.#isKnownSafe(name, new Set());
  }

  /** By service, for workers. */
  threadSafety(): number[] {
    return this.definitions.map(({ name }) => Number(this.#isKnownSafe(name, new Set())));
  }

  /** A task's number, which is the same on every thread. */
  taskIndex(service: string, name: string): number {
    return Object.keys(this.get(service)?.tasks ?? {}).indexOf(name);
  }

  taskAt(service: string, index: number): (index: number) => void {
    return this.task(service, Object.keys(this.get(service)?.tasks ?? {})[index]);
  }

  task(service: string, name: string): (index: number) => void {
    const task = this.get(service)?.tasks?.[name];
    if (!task) throw new Error(`The service ${service} has no task "${name}".`);
    return task;
  }

  /** Those that have work between ticks. */
  tenders(): ServiceInstance<unknown>[] {
    return this.definitions.flatMap(({ name }) => this.get(name) ?? []).filter(({ betweenTicks }) => betweenTicks);
  }

  settle(): void {
    for (const { name } of this.definitions) this.get(name)?.settle?.();
  }

  drop(scope: 'level' | 'run'): void {
    this.epoch++;
    this.edition++;
    for (const { name, keptAcrossLevels } of this.definitions) {
      if (scope === 'level' && keptAcrossLevels) continue;
      this.#instances.get(name)?.dispose?.();
      this.#instances.delete(name);
    }
  }

  #isKnownSafe(name: string, seen: Set<string>): boolean {
    const service = this.#entries.get(name)?.service;
    if (!service || seen.has(name)) return true;
    seen.add(name);
    const instance = this.#instances.get(name);
    const stateless = instance !== undefined && !instance.capture && !service.scratchBytes;
    return (
      service.threadSafe ?? (stateless && (service.uses ?? []).every((used) => this.#isKnownSafe(used.name, seen)))
    );
  }

  #hostFor({ index, service, scratch, scratchBytes }: Entry): ServiceHost<unknown> {
    const { world, sources, inSpan, thread, threads } = this.host;
    const { store } = world;
    return {
      ...{ world, scratch, scratchBytes, inSpan, thread, threads },
      source: () => sources.of(service, world.level),
      hasSource: service.source !== undefined,
      capacity: store.capacity,
      memory: store.arena.memory,
      components: store.tables.map(({ definition }) => definition),
      membersOf: ({ name }) => store.table(name).member,
      revisionOf: ({ name }) => store.revisionOf(store.table(name)),
      inParallel: (task, count) => this.host.inParallel(index, task, count),
    };
  }
}
