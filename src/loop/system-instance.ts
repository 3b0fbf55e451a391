import type { Entity } from '../ecs/fields';
import type { Query } from '../ecs/query';
import type { System } from './system';
import { type ContextHost, contextFor } from './system-context';
import type { LiveWorld } from './world';

/** A system in one runtime, with the context that holds just what it declared. */
export class SystemInstance {
  readonly context: Record<string, unknown>;
  private readonly world: LiveWorld;
  readonly #queries: readonly { readonly key: string; readonly query: Query }[];

  constructor(
    readonly system: System,
    host: ContextHost,
  ) {
    const { world } = host;
    this.world = world;
    this.context = contextFor(system, host);
    this.#queries = Object.entries(system.queries ?? {}).map(([key, terms]) => ({
      key,
      query: world.store.query(terms),
    }));
  }

  /** Looks up what the system declared. Services are new after a change of level. */
  bind(): void {
    for (const [key, access] of Object.entries({ ...this.system.reads, ...this.system.writes })) {
      this.context[key] = this.world.write(access);
    }
    this.context.level = this.world.level;
  }

  beginTick(dt: number): void {
    this.context.dt = dt;
    this.context.tick = this.world.tick;
    this.context.time = this.world.time;
  }

  /** Brings the queries up to date. They then stay as they are while the system works. */
  refresh(): void {
    for (let index = 0; index < this.#queries.length; index++) {
      const { key, query } = this.#queries[index];
      this.context[key] = query.current();
    }
  }

  /** With `only`, its queries hold no other entity. */
  run(only?: Entity): void {
    const { system } = this;
    if (!system.run || (system.when && !system.when.holds(this.world))) return;
    this.refresh();
    if (only !== undefined) this.#narrowTo(only);
    system.run(this.context);
  }

  #narrowTo(entity: Entity): void {
    for (const { key, query } of this.#queries)
      this.context[key] = Array.from(query.current()).filter((each) => each === entity);
  }
}
