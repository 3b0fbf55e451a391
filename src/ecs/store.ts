import { addComponent, addEntity, createWorld, removeComponent } from 'bitecs';
import { undeclared } from '../errors';
import { Arena, columnLength, footprint } from './arena';
import type { Component, ComponentName, Part, QueryTerm } from './component';
import { type Entity, NO_ENTITY } from './fields';
import { Query } from './query';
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

/**
 * A world's entities and columns. A spawn takes the lowest free id, so allocation follows from the state
 * and needs no free list. Freed ids stay in bitECS, with no components, until they are taken again.
 */
export class Store {
  readonly arena: Arena;
  readonly tables: readonly Table[];
  readonly life: Uint8Array<ArrayBuffer>;
  readonly generation: Uint32Array<ArrayBuffer>;
  count = 0;

  readonly #world = createWorld();
  readonly #tablesByName: ReadonlyMap<string, Table>;
  readonly #queries = new Map<string, Query>();
  readonly #systemQueries: ReadonlyMap<string, Query>;
  readonly #counters: Int32Array;
  readonly #sortBits: Int32Array;
  readonly #dying: Entity[] = [];
  readonly #removed: { table: Table; entity: Entity }[] = [];
  #lowestFree: Entity = 1;
  #highestInBitecs: Entity = 0;

  constructor(
    components: readonly Component[],
    readonly capacity: number,
    /** What others will take from the arena. */
    spareBytes: number,
    systemQueries: readonly (readonly QueryTerm[])[],
  ) {
    const length = columnLength(capacity);
    const queries = new Map(systemQueries.map((terms) => [keyOf(terms), terms]));
    const ownBytes = footprint(COUNTERS * 4) + footprint(length) + (1 + queries.size) * footprint(length * 4);
    const arena = new Arena(components.reduce((sum, each) => sum + Table.bytes(each, capacity), spareBytes + ownBytes));
    this.arena = arena;
    this.tables = components.map((component, index) => new Table(component, index, arena, capacity));
    this.#tablesByName = new Map(this.tables.map((table) => [table.definition.name, table]));
    this.#counters = arena.array(Int32Array, COUNTERS);
    this.life = arena.array(Uint8Array, length);
    this.generation = arena.array(Uint32Array, length);
    this.#sortBits = new Int32Array((capacity >>> 5) + 1);
    this.#systemQueries = new Map(
      [...queries].map(([key, terms]) => [key, this.#makeQuery(terms, arena.array(Uint32Array, length))]),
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

  /** Any column, or any entity's components, may have changed. */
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

  query(terms: readonly QueryTerm[]): Query {
    const key = keyOf(terms);
    const query = this.#queries.get(key) ?? this.#makeQuery(terms);
    this.#queries.set(key, query);
    return query;
  }

  /** A query that a system declares. Its matches are in the arena, and no `world.query` disturbs them. */
  systemQuery(terms: readonly QueryTerm[]): Query {
    return this.#systemQueries.get(keyOf(terms)) ?? this.query(terms);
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
    const entity = this.life.indexOf(FREE, this.#lowestFree);
    if (entity > this.capacity) {
      throw new Error(`The scene's capacity of ${this.capacity} entities is used up; raise its "capacity".`);
    }
    this.#lowestFree = entity + 1;
    this.#reach(entity + 1);
    this.life[entity] = ALIVE;
    this.count++;
    for (const part of parts) this.add(entity, part);
    return entity;
  }

  /** Adds a component with its defaults, then sets the values given. One already there keeps its other values. */
  add(entity: Entity, part: Part): void {
    const table = this.table(part.name);
    if (!this.alive(entity)) return;
    if (!table.member[entity]) {
      this.setMember(table, entity, 1);
      table.initialise(entity);
    }
    if (part.kind !== 'values') return;
    table.assign(entity, part.values);
    table.noteWrite();
  }

  remove(entity: Entity, component: ComponentName): void {
    this.#leave(this.table(component.name), entity);
  }

  despawn(entity: Entity): void {
    if (!this.alive(entity)) return;
    this.life[entity] = DYING;
    this.count--;
    this.#dying.push(entity);
    for (const table of this.tables) this.#leave(table, entity);
  }

  /** Ends a tick: zeroes what was removed, forgets references to the despawned and frees their ids. */
  sweep(): void {
    if (this.#removed.length > 0) {
      for (const { table, entity } of this.#removed) if (!table.member[entity]) table.erase(entity, entity + 1);
      this.#removed.length = 0;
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
    this.noteChange();
    if (member) addComponent(this.#world, entity, table);
    else removeComponent(this.#world, entity, table);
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

  #makeQuery(terms: readonly QueryTerm[], buffer?: Uint32Array): Query {
    const required = terms.flatMap((term) => (term.kind === 'not' ? [] : this.table(term.name)));
    const excluded = terms.flatMap((term) => (term.kind === 'not' ? this.table(term.component.name) : []));
    if (required.length === 0) throw new Error(`The query [${keyOf(terms)}] needs a component that entities have.`);
    return new Query(this.#world, this.#sortBits, required, excluded, buffer);
  }

  #reach(end: Entity): void {
    this.#counters[END] = Math.max(this.end, end);
    while (this.#highestInBitecs < end - 1) this.#highestInBitecs = addEntity(this.#world);
  }

  #leave(table: Table, entity: Entity): void {
    if (!table.member[entity]) return;
    this.setMember(table, entity, 0);
    this.#removed.push({ table, entity });
  }

  #forgetDying(): void {
    const { life } = this;
    for (const { slots, first, end } of this.tables) {
      for (const { field, column } of slots) {
        if (field.kind !== 'entity') continue;
        for (let holder = first; holder < end; holder++) {
          if (life[column[holder]] === DYING) column[holder] = NO_ENTITY;
        }
      }
    }
  }
}
