import type { Column, Entity } from '../ecs/fields';
import type { Store } from '../ecs/store';
import type { Table } from '../ecs/table';

/** One shared component, as last sent or received. */
export interface SharedTable {
  readonly table: Table;
  readonly member: Uint8Array;
  /** A field of width n is n lanes. */
  readonly lanes: readonly {
    readonly live: Column;
    readonly copy: Column;
    readonly copyBytes: Uint8Array;
    readonly width: number;
    readonly index: number;
  }[];
}

const ROW = { life: 0, remove: 1, change: 2 } as const;

const wordsOf = (column: Column): Int32Array =>
  new Int32Array(column.buffer, column.byteOffset, column.byteLength >> 2);

/** Two columns as words, with the bytes that one entity has in each. */
interface Comparison {
  readonly live: Int32Array;
  readonly copy: Int32Array;
  readonly bytes: number;
}

/** Marks the entities that may differ. Nearly nothing does, and words of one type are the quickest way to see that. */
function markDifferences({ live, copy, bytes }: Comparison, first: Entity, end: Entity, marks: Uint8Array): void {
  for (let word = (first * bytes) >> 2, words = (end * bytes + 3) >> 2; word < words; word++) {
    if (live[word] !== copy[word]) marks.fill(1, Math.floor((word * 4) / bytes), Math.ceil((word * 4 + 4) / bytes));
  }
}

function pushNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
  bytes.push(rest);
}

/**
 * A copy of a world's entities and shared components, which the server and every peer keep equal by rows of
 * changes. A row is a kind, an entity, and for a change each eight lanes' mask followed by their new bytes.
 */
export class SharedImage {
  readonly tables: readonly SharedTable[];
  readonly life: Uint8Array;
  readonly generation: Uint32Array;
  end = 1;
  readonly #comparisons: readonly (readonly Comparison[])[];
  readonly #marks: Uint8Array;

  constructor(private readonly store: Store) {
    this.life = new Uint8Array(store.life.length);
    this.generation = new Uint32Array(store.life.length);
    this.tables = store.tables
      .filter(({ definition }) => definition.shared)
      .map((table) => ({
        table,
        member: new Uint8Array(table.member.length),
        lanes: table.slots
          .filter(({ field }) => !field.local)
          .flatMap(({ column: live, field: { width } }) => {
            const copy = live.slice().fill(0);
            const copyBytes = new Uint8Array(copy.buffer);
            return Array.from({ length: width }, (_, index) => ({ live, copy, copyBytes, width, index }));
          }),
      }));
    this.#marks = new Uint8Array(store.life.length);
    this.#comparisons = this.tables.map(({ table, member, lanes }) =>
      [{ live: table.member, copy: member, width: 1 }, ...lanes.filter(({ index }) => index === 0)].map(
        ({ live, copy, width }) => ({
          live: wordsOf(live),
          copy: wordsOf(copy),
          bytes: width * copy.BYTES_PER_ELEMENT,
        }),
      ),
    );
  }

  /** Catches up with the world, and returns the rows that would do the same for a peer. */
  update(): Uint8Array {
    const { store, life, generation } = this;
    const bytes: number[] = [];
    this.end = store.end;
    for (let entity = 1; entity < this.end; entity++) {
      if (life[entity] === store.life[entity] && generation[entity] === store.generation[entity]) continue;
      this.#renew(entity, store.life[entity], store.generation[entity]);
      this.#writeLife(bytes, entity);
    }
    this.tables.forEach(({ table }, place) => {
      const marks = this.#marks.subarray(0, this.end).fill(0);
      const [membership, ...columns] = this.#comparisons[place];
      markDifferences(membership, 0, this.end, marks);
      for (const column of columns) markDifferences(column, table.first, table.end, marks);
      for (let entity = marks.indexOf(1); entity >= 0; entity = marks.indexOf(1, entity + 1)) {
        this.#catchUp(bytes, place, entity);
      }
    });
    return Uint8Array.from(bytes);
  }

  /** The rows that bring an empty image to this one. */
  whole(): Uint8Array {
    const bytes: number[] = [];
    for (let entity = 1; entity < this.end; entity++) this.#writeLife(bytes, entity);
    this.tables.forEach(({ member, lanes }, place) => {
      const all = lanes.map(() => true);
      for (let entity = 1; entity < this.end; entity++)
        if (member[entity]) this.#writeChange(bytes, place, entity, all);
    });
    return Uint8Array.from(bytes);
  }

  /** Takes rows in. Returns the entities that came or went, and the components that changed. */
  apply(rows: Uint8Array): { renewed: Entity[]; changed: [SharedTable, Entity][] } {
    const renewed: Entity[] = [];
    const changed: [SharedTable, Entity][] = [];
    let at = 0;
    const nextNumber = (): number => {
      const byte = rows[at++];
      return byte > 127 ? byte - 128 + 128 * nextNumber() : byte;
    };
    while (at < rows.length) {
      const [kind, entity] = [nextNumber(), nextNumber()];
      if (kind === ROW.life) {
        this.#renew(entity, nextNumber(), nextNumber());
        renewed.push(entity);
        continue;
      }
      const shared = this.tables[(kind - 1) >> 1];
      shared.member[entity] = kind % 2 === ROW.remove ? 0 : 1;
      changed.push([shared, entity]);
      for (let lane = 0, mask = 0; lane < shared.lanes.length && shared.member[entity]; lane++) {
        if (lane % 8 === 0) mask = rows[at++];
        if (!(mask & (1 << (lane % 8)))) continue;
        const { copy, copyBytes, width, index } = shared.lanes[lane];
        const size = copy.BYTES_PER_ELEMENT;
        copyBytes.set(rows.subarray(at, at + size), (entity * width + index) * size);
        at += size;
      }
    }
    return { renewed, changed };
  }

  #catchUp(bytes: number[], place: number, entity: Entity): void {
    const { table, member, lanes } = this.tables[place];
    const wasMember = member[entity];
    member[entity] = table.member[entity];
    if (!member[entity]) {
      if (wasMember) for (const value of [ROW.remove + place * 2, entity]) pushNumber(bytes, value);
      return;
    }
    const changed = lanes.map(({ live, copy, width, index }) => {
      const at = entity * width + index;
      const was = copy[at];
      copy[at] = live[at];
      return !Object.is(was, live[at]) || !wasMember;
    });
    if (!wasMember || changed.includes(true)) this.#writeChange(bytes, place, entity, changed);
  }

  #renew(entity: Entity, life: number, generation: number): void {
    this.life[entity] = life;
    this.generation[entity] = generation;
    this.end = Math.max(this.end, entity + 1);
    for (const { member } of this.tables) member[entity] = 0;
  }

  #writeLife(bytes: number[], entity: Entity): void {
    for (const value of [ROW.life, entity, this.life[entity], this.generation[entity]]) pushNumber(bytes, value);
  }

  #writeChange(bytes: number[], place: number, entity: Entity, changed: readonly boolean[]): void {
    for (const value of [ROW.change + place * 2, entity]) pushNumber(bytes, value);
    let maskAt = 0;
    this.tables[place].lanes.forEach(({ copy, copyBytes, width, index }, lane) => {
      if (lane % 8 === 0) maskAt = bytes.push(0) - 1;
      if (!changed[lane]) return;
      bytes[maskAt] |= 1 << (lane % 8);
      const size = copy.BYTES_PER_ELEMENT;
      for (let byte = 0; byte < size; byte++) bytes.push(copyBytes[(entity * width + index) * size + byte]);
    });
  }
}
