import type { Entity } from './fields';

/** With changes to more than this share of the capacity, writing the ids anew is faster than patching them. */
const PATCHED_SHARE = 1 / 64;
const LEAST_PATCHED = 64;

/** The index of the first of the ascending ids `from` to `to - 1` that is at least `entity`. */
export function lowerBound(ids: Uint32Array, entity: Entity, from = 0, to = ids.length): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < entity) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A set of entities, one bit each, that can bring an ascending list of them up to date. */
export class IdSet {
  size = 0;
  /** Counts additions and deletions. */
  changes = 0;
  readonly #bits: Int32Array;
  /** The ids that have come or gone since the last `patch`, as far as they fit. */
  readonly #touched: Uint32Array;
  #touchedCount = 0;

  constructor(capacity: number) {
    this.#bits = new Int32Array((capacity >>> 5) + 1);
    this.#touched = new Uint32Array(Math.max(LEAST_PATCHED, Math.floor(capacity * PATCHED_SHARE)));
  }

  get needsPatch(): boolean {
    return this.#touchedCount > 0;
  }

  has(entity: Entity): boolean {
    return (this.#bits[entity >>> 5] & (1 << entity)) !== 0;
  }

  /** Of an entity that it lacks. */
  add(entity: Entity): void {
    this.size++;
    this.#flip(entity);
  }

  /** Of an entity that it has. */
  delete(entity: Entity): void {
    this.size--;
    this.#flip(entity);
  }

  /** Writes all of them, ascending. */
  writeTo(ids: Uint32Array): Uint32Array {
    const bits = this.#bits;
    for (let word = 0, count = 0; count < this.size; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1)
        ids[count++] = word * 32 + 31 - Math.clz32(rest & -rest);
    }
    return ids;
  }

  /** Brings up to date the `length` ids that the last patch left. What lies between changes moves in blocks. */
  patch(ids: Uint32Array, length: number): void {
    const count = this.#touchedCount;
    this.#touchedCount = 0;
    if (count > this.#touched.length) {
      this.writeTo(ids);
      return;
    }
    const touched = this.#touched.subarray(0, count).sort();
    let arrivals = 0;
    let read = 0;
    let gone = 0;
    for (let index = 0; index < count; index++) {
      const entity = touched[index];
      // One that came and went, or went and came, is listed as it should be.
      if (index + 1 < count && touched[index + 1] === entity) index++;
      else if (this.has(entity)) touched[arrivals++] = entity;
      else {
        const at = lowerBound(ids, entity, read, length);
        if (gone > 0) ids.copyWithin(read - gone, read, at);
        read = at + 1;
        gone++;
      }
    }
    if (gone > 0) ids.copyWithin(read - gone, read, length);
    for (let end = length - gone; arrivals > 0; arrivals--) {
      const entity = touched[arrivals - 1];
      const at = lowerBound(ids, entity, 0, end);
      ids.copyWithin(at + arrivals, at, end);
      ids[at + arrivals - 1] = entity;
      end = at;
    }
  }

  #flip(entity: Entity): void {
    this.#bits[entity >>> 5] ^= 1 << entity;
    if (this.#touchedCount < this.#touched.length) this.#touched[this.#touchedCount] = entity;
    if (this.#touchedCount <= this.#touched.length) this.#touchedCount++;
    this.changes++;
  }
}
