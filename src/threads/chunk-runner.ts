import type { Entity } from '../ecs/fields';
import { resourcesOf } from '../loop/reach';
import type { System } from '../loop/system';
import { ContextHolder, type ContextHost } from '../loop/system-context';
import { ChunkCutter, chunkOf } from './chunks';

/** A parallel system's `run`, on one thread. */
export class ChunkRunner {
  readonly holder: ContextHolder;
  /** Those that a worker must be sent. */
  readonly resources: readonly string[];
  dt = 0;
  readonly #cutter = new ChunkCutter();
  #matches: Uint32Array = new Uint32Array(0);

  constructor(
    readonly system: System,
    /** Its place among the scene's systems. */
    readonly index: number,
    /** The key of the query that is cut. */
    private readonly key: string,
    host: ContextHost,
  ) {
    this.holder = new ContextHolder(system, host, true);
    this.resources = resourcesOf(Object.values({ ...system.reads, ...system.writes }));
  }

  /** The chunks from `first` to `end - 1` hold every match. */
  get first(): number {
    return this.#matches.length === 0 ? 0 : chunkOf(this.#matches[0]);
  }

  get end(): number {
    return this.#matches.length === 0 ? 0 : chunkOf(this.#matches[this.#matches.length - 1]) + 1;
  }

  beginTick(dt: number): void {
    this.dt = dt;
    this.holder.beginTick(dt);
  }

  /** Before the first chunk of a tick. With `only`, its queries hold no other entity. */
  begin(only?: Entity): void {
    if (only === undefined) this.holder.refresh();
    else this.holder.narrowTo(only);
    const matches = this.holder.context[this.key];
    if (matches instanceof Uint32Array) this.#matches = matches;
  }

  run(chunk: number): void {
    const entities = this.#cutter.cut(this.#matches, chunk);
    if (entities.length === 0) return;
    const { context } = this.holder;
    context[this.key] = entities;
    context.chunk = chunk;
    this.system.run?.(context);
  }
}
