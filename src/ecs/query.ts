import { query as findEntities, Not, type World } from 'bitecs';
import type { Entities } from './component';
import type { Table } from './table';

/** A bitECS query, put in ascending id order so that a result never depends on history. */
export class Query {
  #buffer: Uint32Array;
  #sorted: Uint32Array;
  #copy: Entities | undefined;
  #changesSeen = 0;
  readonly #tables: readonly Table[];
  readonly #terms: readonly unknown[];

  constructor(
    private readonly world: World,
    /** One bit per entity, all clear between calls. */
    private readonly bits: Int32Array,
    required: readonly Table[],
    excluded: readonly Table[],
    /** Where to keep the matches. It is replaced if they outgrow it. */
    buffer: Uint32Array = new Uint32Array(16),
  ) {
    this.#buffer = buffer;
    this.#sorted = buffer.subarray(0, 0);
    this.#tables = [...required, ...excluded];
    this.#terms = [...required, ...excluded.map((table) => Not(table))];
  }

  /** The matches now. The array is reused by the next call that finds a change. */
  current(): Uint32Array {
    let changes = 0;
    for (let index = 0; index < this.#tables.length; index++) changes += this.#tables[index].changes;
    if (changes !== this.#changesSeen) {
      this.#changesSeen = changes;
      this.#sort();
    }
    return this.#sorted;
  }

  /** The matches now, in an array that later changes leave alone. */
  stable(): Entities {
    this.current();
    this.#copy ??= this.#sorted.slice();
    return this.#copy;
  }

  // Setting and scanning bits is linear, where a comparison sort of 100,000 ids would be a spike.
  #sort(): void {
    const found = findEntities(this.world, [...this.#terms]);
    const { bits } = this;
    if (found.length > this.#buffer.length) this.#buffer = new Uint32Array(found.length * 2);
    for (let index = 0; index < found.length; index++) bits[found[index] >>> 5] |= 1 << found[index];
    let count = 0;
    for (let word = 0; count < found.length; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        this.#buffer[count++] = word * 32 + 31 - Math.clz32(rest & -rest);
      }
      bits[word] = 0;
    }
    this.#sorted = this.#buffer.subarray(0, count);
    this.#copy = undefined;
  }
}
