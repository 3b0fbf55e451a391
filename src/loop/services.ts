import { footprint } from '../ecs/arena';
import type { InSpan } from '../profile/profiler';
import type { Service, ServiceInstance } from './service';
import type { LiveWorld } from './world';

/** One world's services. Each is built when first asked for, so one may use another. */
export class Services {
  readonly #instances = new Map<string, ServiceInstance<unknown>>();
  readonly #entries: ReadonlyMap<string, { service: Service; scratch: number }>;

  static bytes(services: readonly Service[], capacity: number): number {
    return services.reduce((sum, service) => sum + footprint(service.scratchBytes?.(capacity) ?? 0), 0);
  }

  constructor(
    readonly definitions: readonly Service[],
    private readonly world: LiveWorld,
    private readonly inSpan: InSpan,
  ) {
    const { arena, capacity } = world.store;
    this.#entries = new Map(
      definitions.map((service) => [
        service.name,
        { service, scratch: arena.take(service.scratchBytes?.(capacity) ?? 0) },
      ]),
    );
  }

  get(name: string): ServiceInstance<unknown> | undefined {
    const built = this.#instances.get(name);
    const entry = this.#entries.get(name);
    if (built || !entry) return built;
    const { world } = this;
    const { service, scratch } = entry;
    const source = (): unknown => {
      if (!service.source) throw new Error(`${name} needs a source: add ${name}.from(...) to the scene's "uses".`);
      return service.source({ seed: world.seed, level: world.level, read: (options) => world.read(options) });
    };
    const instance = service.create({
      world,
      source,
      scratch,
      inSpan: this.inSpan,
      capacity: world.store.capacity,
      memory: world.store.arena.memory,
    });
    if (!('api' in Object(instance))) throw new Error(`The service ${name}: create must return { api }.`);
    this.#instances.set(name, instance);
    return instance;
  }

  settle(): void {
    for (const { name } of this.definitions) this.get(name)?.settle?.();
  }

  drop(scope: 'level' | 'run'): void {
    for (const { name, keptAcrossLevels } of this.definitions) {
      if (scope === 'level' && keptAcrossLevels) continue;
      this.#instances.get(name)?.dispose?.();
      this.#instances.delete(name);
    }
  }
}
