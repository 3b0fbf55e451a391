import type { Entities } from '../../../src/ecs/component';
import type { ReadColumn } from '../../../src/ecs/fields';
import { defineService } from '../../../src/loop/service';
import { kernelsIn, listBytes, loadKernels } from './module';

const marksBytes = (capacity: number): number => ((capacity >> 9) + 2) * 64;
const tableBytes = (capacity: number): number => 1 << (33 - Math.clz32(capacity + 1024));

/**
 * Finds the few of a query's entities that need attention, many at a time, so that a system's own loop
 * visits only those. Start with `over`, mark by any number of tests, and end with `collect`.
 */
export class Sieve {
  /** What `collect` found. */
  readonly ids: Int32Array;
  /** For `listed`: a 1 at `key & (table.length - 1)` for each key to be found. Keys that share a place all are. */
  readonly table: Uint8Array;
  readonly #marks: number;
  readonly #kernels: Readonly<Record<'markOutside' | 'markListed' | 'collect', (...parameters: number[]) => number>>;
  #entities: Entities = [];
  #first = 0;
  #end = 0;

  constructor(memory: WebAssembly.Memory, scratch: number, capacity: number) {
    const kernel = kernelsIn(memory);
    this.#kernels = {
      markOutside: kernel('markOutside'),
      markListed: kernel('markListed'),
      collect: kernel('collect'),
    };
    this.ids = new Int32Array(memory.buffer, scratch, capacity + 2);
    this.#marks = scratch + listBytes(capacity);
    this.table = new Uint8Array(memory.buffer, this.#marks + marksBytes(capacity), tableBytes(capacity));
  }

  over(entities: Entities): this {
    this.#entities = entities;
    this.#first = entities.length > 0 ? entities[0] : 0;
    this.#end = entities.length > 0 ? entities[entities.length - 1] + 1 : 0;
    return this;
  }

  /** Marks those whose value in a column of bytes is not from `low` to `high`. */
  outside(column: ReadColumn, low: number, high = low): this {
    this.#kernels.markOutside(this.#first, this.#end, this.#marks, column.byteOffset, low, high);
    return this;
  }

  /** Marks those whose value in a column of 32-bit keys is in `table`. */
  listed(column: ReadColumn): this {
    this.#kernels.markListed(
      this.#first,
      this.#end,
      this.#marks,
      column.byteOffset,
      this.table.byteOffset,
      this.table.length - 1,
    );
    return this;
  }

  /** Returns how many of `ids` were marked. They are in ascending order. */
  collect(): number {
    const { ids } = this;
    const entities = this.#entities;
    const marked = this.#kernels.collect(this.#first, this.#end, this.#marks, ids.byteOffset);
    if (entities.length === this.#end - this.#first) return marked;
    // The span has strangers in it. Ids rise by at least one a place, which bounds how far ahead one can be.
    let kept = 0;
    for (let index = 0, at = 0; index < marked; index++) {
      at = Math.min(at + ids[index] - entities[at], entities.length - 1);
      while (entities[at] > ids[index]) at--;
      if (entities[at] === ids[index]) ids[kept++] = ids[index];
    }
    return kept;
  }
}

/** Scratch space. */
export const Sieves = defineService<Sieve>({
  name: 'Sieves',
  load: loadKernels,
  keptAcrossLevels: true,
  scratchBytes: (capacity) => listBytes(capacity) + marksBytes(capacity) + tableBytes(capacity),
  create: ({ memory, scratch, capacity }) => ({ api: new Sieve(memory, scratch, capacity) }),
});
