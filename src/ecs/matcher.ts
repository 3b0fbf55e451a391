import {
  $internal,
  addComponent,
  addEntity,
  createWorld,
  type InternalWorld,
  Not,
  registerQuery,
  removeComponent,
} from 'bitecs';
import type { Entity } from './fields';
import type { IdSet } from './id-set';
import type { Table } from './table';

const nothing = (): void => undefined;
const UNOBSERVED = { notify: nothing, subscribe: () => nothing };
const FORGETFUL_SET = { add: nothing, delete: nothing };

const isInternal = (world: object): world is InternalWorld => $internal in world;

/**
 * bitECS, which holds every entity and decides which queries each one matches. Two of its containers are
 * replaced, which is why its version is pinned: its set of components for each entity, which only its relations
 * and `removeEntity` read and which took 200 bytes an entity; and a query's unordered list, for an `IdSet`.
 */
export class Matcher {
  readonly #world = createWorld();
  /** bitECS is told only of components that a query names. */
  readonly #told: boolean[] = [];
  #highest: Entity = 0;

  constructor() {
    if (isInternal(this.#world))
      Object.assign(this.#world[$internal], { entityComponents: { set: nothing, get: () => FORGETFUL_SET } });
  }

  /** Makes every id below `end`. Freed ids stay in bitECS, with no components, until they are taken again. */
  reach(end: Entity): void {
    while (this.#highest < end - 1) this.#highest = addEntity(this.#world);
  }

  setMember(table: Table, entity: Entity, member: number): void {
    if (!this.#told[table.index]) return;
    if (member) addComponent(this.#world, entity, table);
    else removeComponent(this.#world, entity, table);
  }

  /** Keeps a set equal to a query's matches from now on. */
  follow(required: readonly Table[], excluded: readonly Table[], matches: IdSet): void {
    for (const table of [...required, ...excluded]) this.#tell(table);
    const query = registerQuery(this.#world, [...required, ...excluded.map((table) => Not(table))]);
    for (const entity of query.dense) matches.add(entity);
    query.reset();
    Object.assign(query, {
      has: (entity: Entity) => matches.has(entity),
      add: (entity: Entity) => matches.add(entity),
      // Nothing iterates the set itself, so a removal need not wait for a commit.
      toRemove: { has: () => false, add: (entity: Entity) => matches.delete(entity), remove: nothing },
      addObservable: UNOBSERVED,
      removeObservable: UNOBSERVED,
    });
  }

  #tell(table: Table): void {
    if (this.#told[table.index]) return;
    this.#told[table.index] = true;
    for (let entity = table.first; entity < table.end; entity++)
      if (table.member[entity]) this.setMember(table, entity, 1);
  }
}
