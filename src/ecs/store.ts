import { undeclared } from '../errors';
import { Arena, columnLength, footprint, type MemoryChoice } from './arena';
import type { Component, ComponentName, Part, QueryTerm } from './component';
import { type Entity, NO_ENTITY } from './fields';
import { IdSet } from './id-set';
import { Matcher } from './matcher';
import { LIST_HEADER, MatchCopy, MatchList } from './query';
import { Table } from './table';

const MAX_CAPACITY = 4_000_000;
/** A reference is `generation * ID_RANGE + id`, which a double holds exactly. */
const ID_RANGE = 1 << 22;
const FREE = 0;
export const ALIVE = 1;
const DYING = 2;
/** Places in the store's counters, which are in the arena so that every thread sees them. */
const [END, REVISION, COUNTERS] = [0, 1, 2];

const keyOf = (terms: readonly QueryTerm[]): string =>
  terms.map((term) => (term.kind === 'not' ? `!${term.component.name}` : term.name)).join();

export function checkCapacity(capacity: number): number {
  if (Number.isInteger(capacity) && capacity >= 1 && capacity <= MAX_CAPACITY) return capacity;
  throw new Error(`A scene's capacity is a whole number from 1 to ${MAX_CAPACITY}, not ${capacity}.`);
}

export interface StoreLayout {
  /** What others will take from the arena. */
  readonly spareBytes: number;
  /** The queries that systems declare. */
  readonly queries: readonly (readonly QueryTerm[])[];
  readonly memory: MemoryChoice;
}

/**
 * A world's entities and columns. A spawn takes the lowest free id, so allocation follows from the state
 * and needs no free list.
 */
export class Store {
  readonly arena: Arena;
  readonly tables: readonly Table[];
  readonly life: Uint8Array<ArrayBuffer>;
  readonly generation: Uint32Array<ArrayBuffer>;
  count = 0;
  /** While threads share a job, and always on a worker: entities and their components must not change. */
  frozen: boolean;

  /** Undefined on a worker, where entities are only read. */
  readonly #matcher: Matcher | undefined;
  readonly #tablesByName: ReadonlyMap<string, Table>;
  readonly #sets = new Map<string, IdSet>();
  readonly #copies = new Map<string, MatchCopy>();
  readonly #lists: ReadonlyMap<string, MatchList>;
  readonly #counters: Int32Array;
  readonly #references: readonly { readonly table: Table; readonly column: Uint32Array }[];
  readonly #dying: Entity[] = [];
  /** Pairs of a table's index and an entity that has left it. */
  readonly #removed: number[] = [];
  #lowestFree: Entity = 1;

  constructor(
    components: readonly Component[],
    readonly capacity: number,
    { spareBytes, queries, memory }: StoreLayout,
  ) {
    const length = columnLength(capacity);
    const distinct = new Map(queries.map((terms) => [keyOf(terms), terms]));
    const idBytes = footprint(COUNTERS * 4) + footprint(length) + footprint(length * 4);
    const listBytes = distinct.size * footprint((LIST_HEADER + length) * 4);
    const tableBytes = components.reduce((sum, each) => sum + Table.bytes(each, capacity), 0);
    const arena = new Arena(tableBytes + idBytes + listBytes + spareBytes, memory);
    this.arena = arena;
    this.frozen = typeof memory !== 'string';
    this.#matcher = typeof memory === 'string' ? new Matcher() : undefined;
    this.tables = components.map((component, index) => new Table(component, index, arena, capacity));
    this.#tablesByName = new Map(this.tables.map((table) => [table.definition.name, table]));
    this.#references = this.tables.flatMap((table) =>
      table.slots.flatMap(({ kind, column }) =>
        kind === 'entity' && column instanceof Uint32Array ? { table, column } : [],
      ),
    );
    this.#counters = arena.array(Int32Array, COUNTERS);
    this.life = arena.array(Uint8Array, length);
    this.generation = arena.array(Uint32Array, length);
    this.#lists = new Map(
      [...distinct].map(([key, terms]) => [
        key,
        new MatchList(arena.array(Uint32Array, LIST_HEADER + length), this.#setOf(terms)),
      ]),
    );
  }

  /** One past the highest id ever taken. */
  get end(): Entity {
    return this.#counters[END] || 1;
  }

  /** Changes when a table's columns may have been written, or when anything has that `noteChange` stands for. */
  revisionOf(table: Table): number {
    return (table.writes + this.#counters[REVISION]) | 0;
  }

  /** Any column may have changed. */
  noteChange(): void {
    this.#counters[REVISION]++;
  }

  find(name: string): Table | undefined {
    return this.#tablesByName.get(name);
  }

  table(name: string): Table {
    const table = this.#tablesByName.get(name);
    if (!table) throw undeclared('component', name);
    return table;
  }

  query(terms: readonly QueryTerm[]): MatchCopy {
    const key = keyOf(terms);
    const known = this.#copies.get(key);
    if (known) return known;
    const made = new MatchCopy(...this.#tablesOf(terms), this.#setOf(terms));
    this.#copies.set(key, made);
    return made;
  }

  /** A query that a system declares. Its matches are in the arena, and no `world.query` disturbs them. */
  systemQuery(terms: readonly QueryTerm[]): MatchList {
    const list = this.#lists.get(keyOf(terms));
    if (!list) throw undeclared('query', keyOf(terms));
    return list;
  }

  alive(entity: Entity): boolean {
    return this.life[entity] === ALIVE;
  }

  has(entity: Entity, component: ComponentName): boolean {
    return this.#tablesByName.get(component.name)?.member[entity] === 1;
  }

  ref(entity: Entity): number {
    return this.alive(entity) ? this.generation[entity] * ID_RANGE + entity : NO_ENTITY;
  }

  deref(reference: number): Entity {
    const entity = reference % ID_RANGE;
    return this.ref(entity) === reference ? entity : NO_ENTITY;
  }

  spawn(parts: readonly Part[]): Entity {
    this.#checkThawed();
    const hasGaps = this.count + this.#dying.length < this.end - 1;
    const entity = hasGaps ? this.life.indexOf(FREE, this.#lowestFree) : this.end;
    if (entity > this.capacity) {
      throw new Error(`The scene's capacity of ${this.capacity} entities is used up; raise its "capacity".`);
    }
    this.#lowestFree = entity + 1;
    this.#reach(entity + 1);
    this.life[entity] = ALIVE;
    this.count++;
    try {
      for (const part of parts) this.add(entity, part);
    } catch (error) {
      // Play goes on after a listener throws, and must not meet half an entity.
      this.despawn(entity);
      throw error;
    }
    return entity;
  }

  /** Adds a component with its defaults, then sets the values given. One already there keeps its other values. */
  add(entity: Entity, part: Part): void {
    this.#checkThawed();
    const table = this.table(part.name);
    if (!this.alive(entity)) return;
    if (!table.member[entity]) {
      this.setMember(table, entity, 1);
      table.initialise(entity);
    }
    if (part.kind === 'values') table.assign(entity, part.values);
    table.noteWrite();
  }

  remove(entity: Entity, component: ComponentName): void {
    this.#checkThawed();
    this.#leave(this.table(component.name), entity);
  }

  despawn(entity: Entity): void {
    this.#checkThawed();
    if (!this.alive(entity)) return;
    this.life[entity] = DYING;
    this.count--;
    this.#dying.push(entity);
    const { tables } = this;
    for (let index = 0; index < tables.length; index++) this.#leave(tables[index], entity);
  }

  /** Ends a tick: zeroes what was removed, forgets references to the despawned and frees their ids. */
  sweep(): void {
    const removed = this.#removed;
    if (removed.length > 0) {
      for (let index = 0; index < removed.length; index += 2) {
        const table = this.tables[removed[index]];
        if (!table.member[removed[index + 1]]) table.clear(removed[index + 1]);
      }
      removed.length = 0;
    }
    if (this.#dying.length === 0) return;
    this.#forgetDying();
    for (const entity of this.#dying) {
      this.life[entity] = FREE;
      this.generation[entity]++;
      this.#lowestFree = Math.min(this.#lowestFree, entity);
    }
    this.#dying.length = 0;
  }

  setMember(table: Table, entity: Entity, member: number): void {
    table.member[entity] = member;
    table.noteChange();
    this.#matcher?.setMember(table, entity, member);
  }

  /** Takes over which ids are in use. Their components follow through `setMember`. */
  restoreIds(life: Uint8Array, generation: Uint32Array): void {
    this.life.fill(FREE, life.length, this.end).set(life);
    this.generation.fill(0, life.length, this.end).set(generation);
    this.#reach(life.length);
    this.#counters[END] = life.length;
    this.noteChange();
    this.#lowestFree = 1;
    this.#dying.length = 0;
    this.#removed.length = 0;
    this.count = 0;
    for (let entity = 1; entity < life.length; entity++) this.count += life[entity];
  }

  /** Those that an entity must have, and those that it must not. */
  #tablesOf(terms: readonly QueryTerm[]): [Table[], Table[]] {
    const required = terms.flatMap((term) => (term.kind === 'not' ? [] : this.table(term.name)));
    if (required.length === 0) throw new Error(`The query [${keyOf(terms)}] needs a component that entities have.`);
    return [required, terms.flatMap((term) => (term.kind === 'not' ? this.table(term.component.name) : []))];
  }

  #setOf(terms: readonly QueryTerm[]): IdSet | undefined {
    const known = this.#sets.get(keyOf(terms));
    if (known || !this.#matcher) return known;
    const set = new IdSet(this.capacity);
    this.#matcher.follow(...this.#tablesOf(terms), set);
    this.#sets.set(keyOf(terms), set);
    return set;
  }

  #checkThawed(): void {
    if (this.frozen)
      throw new Error("In a parallel run or a task, only the system's own spawn, add, remove and despawn may be used.");
  }

  #reach(end: Entity): void {
    this.#counters[END] = Math.max(this.end, end);
    this.#matcher?.reach(end);
  }

  #leave(table: Table, entity: Entity): void {
    if (!table.member[entity]) return;
    this.setMember(table, entity, 0);
    this.#removed.push(table.index, entity);
  }

  #forgetDying(): void {
    const { life } = this;
    for (const { table, column } of this.#references) {
      for (let holder = table.first, { end } = table; holder < end; holder++) {
        const held = column[holder];
        if (held !== NO_ENTITY && life[held] === DYING) column[holder] = NO_ENTITY;
      }
    }
  }
}
