import type { Access } from '../ecs/access';
import { Player } from '../ecs/builtin';
import type { ComponentName, Entities, Part, QueryTerm } from '../ecs/component';
import { type Entity, NO_ENTITY } from '../ecs/fields';
import type { Store } from '../ecs/store';
import { undeclared } from '../errors';

export type Outcome = 'running' | 'won' | 'lost';

/** The part of the state that the runtime itself keeps. */
export interface Clock {
  /** Ticks finished. */
  tick: number;
  /** Simulated seconds, which slow motion stretches. */
  time: number;
  timeScale: number;
  level: number;
  outcome: Outcome;
}

/**
 * A run as bots, views and probes see it. `read` throws for what the scene does not use: list that in its `uses`.
 *
 * @example
 * const height = world.read(Position).y[world.player()];
 */
export interface ReadWorld extends Readonly<Clock> {
  readonly seed: number;
  read<Read>(access: Access<Read>): Read;
  /**
   * Reads the store that co-op shares, by key: a component's columns, a resource or a service. It is the same on the
   * server and on every peer. A definition's key is its `shared` setting, or its name if that is `true`. Throws if
   * nothing is shared under the key.
   * @example world.shared(RULES.DATA.doors)
   */
  shared(key: string): unknown;
  query(...terms: QueryTerm[]): Entities;
  has(entity: Entity, component: ComponentName): boolean;
  alive(entity: Entity): boolean;
  /** The entity in a player slot, or `NO_ENTITY`. */
  player(slot?: number): Entity;
  /** A number to keep in a resource or a view. Unlike an id, it never comes to mean another entity. */
  ref(entity: Entity): number;
  /** The entity that a reference was made for, or `NO_ENTITY` once that is gone. */
  deref(reference: number): Entity;
}

/**
 * A run as set-up code and tests see it.
 *
 * @example
 * world.write(Position).x[world.spawn(Position)] = 3;
 */
export interface World extends ReadWorld {
  write<Write>(access: Access<unknown, Write>): Write;
  spawn(...parts: Part[]): Entity;
  add(entity: Entity, part: Part): void;
  remove(entity: Entity, component: ComponentName): void;
  despawn(entity: Entity): void;
}

export const startingClock = (): Clock => ({ tick: 0, time: 0, timeScale: 1, level: 1, outcome: 'running' });

export class LiveWorld implements World {
  readonly clock = startingClock();

  constructor(
    readonly store: Store,
    readonly seed: number,
    /** Finds a resource, a service or the options. */
    private readonly lookUp: (access: Access) => unknown,
    private readonly sharedByKey: ReadonlyMap<string, Access> = new Map(),
  ) {}

  get tick(): number {
    return this.clock.tick;
  }
  get time(): number {
    return this.clock.time;
  }
  get timeScale(): number {
    return this.clock.timeScale;
  }
  get level(): number {
    return this.clock.level;
  }
  get outcome(): Outcome {
    return this.clock.outcome;
  }

  read<Read>(access: Access<Read>): Read;
  read(access: Access): unknown {
    const value = access.kind === 'component' ? this.store.find(access.name)?.columns : this.lookUp(access);
    if (value === undefined && !access.optional) throw undeclared(access.kind, access.name);
    return value;
  }

  write<Write>(access: Access<unknown, Write>): Write;
  write(access: Access): unknown {
    if (access.kind === 'component' && !this.store.frozen) this.store.find(access.name)?.noteWrite();
    return this.read(access);
  }

  shared(key: string): unknown {
    const access = this.sharedByKey.get(key);
    if (access) return this.read(access);
    throw new Error(`Nothing is shared under "${key}". The keys are: ${[...this.sharedByKey.keys()].join(', ')}.`);
  }

  query = (...terms: QueryTerm[]): Entities => this.store.query(terms).current();
  has = (entity: Entity, component: ComponentName): boolean => this.store.has(entity, component);
  alive = (entity: Entity): boolean => this.store.alive(entity);
  ref = (entity: Entity): number => this.store.ref(entity);
  deref = (reference: number): Entity => this.store.deref(reference);
  spawn = (...parts: Part[]): Entity => this.store.spawn(parts);
  add = (entity: Entity, part: Part): void => this.store.add(entity, part);
  remove = (entity: Entity, component: ComponentName): void => this.store.remove(entity, component);
  despawn = (entity: Entity): void => this.store.despawn(entity);

  player(slot = 0): Entity {
    const { member, first, end, columns } = this.store.table(Player.name);
    for (let entity = first; entity < end; entity++) if (member[entity] && columns.slot[entity] === slot) return entity;
    return NO_ENTITY;
  }
}
