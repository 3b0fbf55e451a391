import type { Entities } from './component';
import type { IdSet } from './id-set';
import type { Table } from './table';

/** A list starts with its length and a count of its changes, on a cache line of their own. */
const [LENGTH, EDITION] = [0, 1];
export const LIST_HEADER = 16;

/** The matches of a query that systems declare, in ascending id order so that they never depend on history. */
export class MatchList {
  readonly #ids: Uint32Array;
  #matches: Uint32Array;
  #edition = 0;

  constructor(
    /** In the arena. */
    private readonly words: Uint32Array,
    /** Undefined on a worker, which reads what the main thread has written. */
    private readonly set: IdSet | undefined,
  ) {
    this.#ids = words.subarray(LIST_HEADER);
    this.#matches = this.#ids.subarray(0, 0);
  }

  /** The matches now. The next call that finds a change overwrites them, and gives another view of them. */
  current(): Uint32Array {
    const { words, set } = this;
    if (set?.needsPatch) {
      set.patch(this.#ids, words[LENGTH]);
      words[LENGTH] = set.size;
      words[EDITION]++;
    }
    if (words[EDITION] !== this.#edition) {
      this.#edition = words[EDITION];
      this.#matches = this.#ids.subarray(0, words[LENGTH]);
    }
    return this.#matches;
  }
}

/** For `world.query`: the matches, ascending, in an array that later changes leave alone. */
export class MatchCopy {
  #copy: Entities = new Uint32Array(0);
  #changesSeen = 0;

  constructor(
    private readonly required: readonly Table[],
    private readonly excluded: readonly Table[],
    /** Undefined on a worker, which has no bitECS and looks through the tables. */
    private readonly set: IdSet | undefined,
  ) {}

  /** The same array until an entity comes to match, or stops. */
  current(): Entities {
    const { set } = this;
    const changes = set ? set.changes : this.#tableChanges();
    if (changes !== this.#changesSeen) this.#copy = set ? set.writeTo(new Uint32Array(set.size)) : this.#scan();
    this.#changesSeen = changes;
    return this.#copy;
  }

  #tableChanges(): number {
    return [...this.required, ...this.excluded].reduce((sum, { changes }) => sum + changes, 0);
  }

  #scan(): Entities {
    const found: number[] = [];
    for (let entity = this.required[0].first; entity < this.required[0].end; entity++) {
      const has = ({ member }: Table): number => member[entity];
      if (this.required.every(has) && !this.excluded.some(has)) found.push(entity);
    }
    return Uint32Array.from(found);
  }
}
