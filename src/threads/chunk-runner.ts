import type { Entity } from '../ecs/fields';
import type { System } from '../loop/system';
import { ContextHolder, type ContextHost } from '../loop/system-context';
import { ChunkCutter, chunkOf } from './chunks';

/** A parallel system's `run`, on one thread. */
export class ChunkRunner {
  readonly holder: ContextHolder;
  readonly #cutter = new ChunkCutter();
  #matches: Uint32Array = new Uint32Array(0);

  constructor(
    readonly system: System,
    /** The key of the query that is cut. */
    private readonly key: string,
    host: ContextHost,
  ) {
    this.holder = new ContextHolder(system, host, true);
  }

  /** The chunks from `first` to `end - 1` hold every match. */
  get first(): number {
    return this.#matches.length === 0 ? 0 : chunkOf(this.#matches[0]);
  }

  get end(): number {
    return this.#matches.length === 0 ? 0 : chunkOf(this.#matches[this.#matches.length - 1]) + 1;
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
