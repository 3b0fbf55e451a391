import { EVENT, type GameEvent, type PayloadOf } from '../bus/event';
import { ACCESS, type Access, type ReadOf, type WriteOf } from '../ecs/access';
import type { ComponentName, Matches, Part, QueryTerm } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import {
  checkKeys,
  type Expectation,
  FUNCTION,
  listOf,
  NAME,
  needed,
  OBJECT,
  ofKind,
  oneOf,
  recordOf,
  titleOf,
} from '../ecs/keys';
import type { InSpan } from '../profile/profiler';
import type { ReadWorld } from './world';

type Accesses = Readonly<Record<string, Access>>;
type Queries = Readonly<Record<string, readonly QueryTerm[]>>;
type Nothing = Record<never, never>;
type NameOf<A> = A extends ComponentName<infer Name> ? Name : never;

/** What every system is given, beside what it declares. */
export interface SystemTools<Emitted extends GameEvent = never, Owned extends string = never>
  extends Pick<ReadWorld, 'tick' | 'time' | 'level' | 'seed' | 'has' | 'alive' | 'ref' | 'deref'> {
  /** Simulated seconds in this tick: `realDt` times the time scale. */
  readonly dt: number;
  /** Always 1/60. */
  readonly realDt: number;
  /** Queues an event for the end of the tick. The payload is copied. */
  emit<E extends Emitted>(event: E, payload: PayloadOf<E>): void;
  /** Takes the lowest free id. Queries show it from the next system on. Past the scene's `capacity`, the run stops. */
  spawn(...parts: Part<Owned>[]): Entity;
  /** A component that is there already keeps the values that are not given. */
  add(entity: Entity, part: Part<Owned>): void;
  /** `has` is false at once; the fields keep their values until the tick ends, and then read 0. */
  remove(entity: Entity, component: ComponentName<Owned>): void;
  /** The entity is dead at once; its fields can be read until the drain ends. */
  despawn(entity: Entity): void;
  /** Times part of the system's work under a name of its own. */
  readonly inSpan: InSpan;
  /** Scales `dt` from the next tick on. */
  setTimeScale(scale: number): void;
  /** When this tick is over, despawns all but players and `Kept` entities, and enters that level. */
  changeLevel(level: number): void;
  /** Makes this tick the last. */
  endRun(outcome: 'won' | 'lost'): void;
}

type Context<R, W, Q, E extends readonly GameEvent[], S extends readonly Access[]> = {
  readonly [K in keyof R]: ReadOf<R[K]>;
} & { readonly [K in keyof W]: WriteOf<W[K]> } & { readonly [K in keyof Q]: Matches } & SystemTools<
    E[number],
    NameOf<W[keyof W]> | NameOf<S[number]>
  >;

type WriteInChunk<A> = A extends { readonly kind: 'resource' } ? ReadOf<A> : WriteOf<A>;

/** In a parallel `run`, these and events take effect when every chunk is done, in the order of the chunks. */
interface ChunkTools<Emitted extends GameEvent, Owned extends string>
  extends Omit<SystemTools<Emitted, Owned>, 'spawn'> {
  /** Which chunk this is: its entities have the ids from `chunk * CHUNK_IDS` up to the next chunk's. */
  readonly chunk: number;
  /** The entity has no id until the chunks are merged. */
  spawn(...parts: Part<Owned>[]): void;
}

type InChunk<R, W, Q, E extends readonly GameEvent[], S extends readonly Access[]> = {
  readonly [K in keyof R]: ReadOf<R[K]>;
} & { readonly [K in keyof W]: WriteInChunk<W[K]> } & { readonly [K in keyof Q]: Matches } & ChunkTools<
    E[number],
    NameOf<W[keyof W]> | NameOf<S[number]>
  >;

/** Limits a system's `run` to some moments. Its listeners always listen. */
export interface Condition {
  readonly resource: Access;
  holds(world: ReadWorld): boolean;
}

/**
 * For a system's `when`: it runs only while the resource's `phase` is one of these. Its listeners always listen.
 *
 * @example
 * when: during(Waves, 'fight', 'boss')
 */
export function during<Phase extends string>(
  resource: Access<{ readonly phase: Phase }>,
  ...phases: NoInfer<Phase>[]
): Condition {
  return { resource, holds: (world) => phases.includes(world.read(resource).phase) };
}

type Listen<C> = <P>(event: GameEvent<string, P>, listener: (context: C, payload: P) => void) => void;

interface Recipe<R, W, Q, E, S, P, C, RunContext> {
  readonly name: string;
  readonly reads?: R;
  readonly writes?: W;
  readonly queries?: Q;
  readonly emits?: E;
  /** Components that it spawns, adds or removes without otherwise writing them. */
  readonly spawns?: S;
  readonly when?: Condition;
  /** The names of systems that it needs earlier in the tick, and later. A scene that differs is warned. */
  readonly after?: readonly string[];
  readonly before?: readonly string[];
  /** Called at start-up. Listeners run in the drain. */
  listen?(on: Listen<C>): void;
  /**
   * The key of one of its queries. `run` is then called for each chunk of that query, on any thread, and may
   * write only the entities of its chunk. Resources are read-only there, and services must be thread-safe.
   */
  readonly parallel?: P;
  /** With `parallel`: called once on the main thread before the chunks, with whole queries and no limits. */
  prepare?(context: C): void;
  run?(context: RunContext): void;
  /** With `parallel`: called once on the main thread, when the chunks are done and merged. */
  finish?(context: C): void;
}

/**
 * A system with its types forgotten, as a scene lists it.
 *
 * @example
 * const pipeline: System[] = [Navigation, Movement];
 */
export type System = Recipe<
  Accesses,
  Accesses,
  Queries,
  readonly GameEvent[],
  readonly Access[],
  string,
  object,
  object
>;

export const SYSTEM: Expectation = {
  is: 'a system',
  holds: (value) =>
    OBJECT.holds(value) && NAME.holds(Object(value).name) && !('kind' in Object(value) || EVENT.holds(value)),
};

/**
 * A system. `run` is called on each tick with what it declares, under the names that it gives, and with the
 * `SystemTools`. `reads` and `writes` take components, resources, services, actions and options. To spawn, add or
 * remove a component that is under neither `writes` nor `spawns` stops the run, and so does a throw, with the system's
 * name and the tick. Throws on a key that it does not know, or a value of the wrong type.
 *
 * @example
 * const Sink = defineSystem({
 *   name: 'Sink',
 *   writes: { position: Position },
 *   queries: { things: [Position, not(Player)] },
 *   run({ position, things, dt }) {
 *     for (const thing of things) position.y[thing] -= dt;
 *   },
 * });
 */
export function defineSystem<
  R extends Accesses = Nothing,
  W extends Accesses = Nothing,
  Q extends Queries = Nothing,
  const E extends readonly GameEvent[] = [],
  const S extends readonly Access[] = [],
  P extends keyof Q & string = never,
>(
  recipe: Recipe<
    R,
    W,
    Q,
    E,
    S,
    P,
    Context<R, W, Q, E, S>,
    [P] extends [never] ? Context<R, W, Q, E, S> : InChunk<R, W, Q, E, S>
  >,
): System;
export function defineSystem(given: { readonly name: string }): System {
  const recipe: System = given;
  checkKeys<System>(titleOf('system', recipe), recipe, {
    name: needed(NAME),
    reads: recordOf(ACCESS),
    writes: recordOf(ACCESS),
    queries: recordOf(listOf(ofKind('a component or not(component)', 'component', 'not'))),
    emits: listOf(EVENT),
    spawns: listOf(ACCESS),
    when: { is: 'a condition, such as during(...)', holds: (value) => FUNCTION.holds(Object(value).holds) },
    after: listOf(NAME),
    before: listOf(NAME),
    listen: FUNCTION,
    parallel: oneOf(...Object.keys(recipe?.queries ?? {})),
    prepare: FUNCTION,
    run: FUNCTION,
    finish: FUNCTION,
  });
  if (recipe.parallel === undefined ? recipe.prepare || recipe.finish : !recipe.run)
    throw new Error(`The system ${recipe.name}: "prepare" and "finish" need "parallel", and that needs "run".`);
  return recipe;
}

/**
 * The context that a declaration gives, for functions that a system's `run` and listeners call.
 *
 * @example
 * const declared = { writes: { position: Position } };
 * const ground = ({ position }: SystemContext<typeof declared>) => position.y.fill(0);
 */
export type SystemContext<D extends Pick<System, 'reads' | 'writes' | 'queries' | 'emits' | 'spawns'>> = Context<
  D extends { reads: infer R } ? R : Nothing,
  D extends { writes: infer W } ? W : Nothing,
  D extends { queries: infer Q } ? Q : Nothing,
  D extends { emits: infer E extends readonly GameEvent[] } ? E : [],
  D extends { spawns: infer S extends readonly Access[] } ? S : []
>;

/**
 * `SystemContext`, for the `run` of a parallel system.
 *
 * @example
 * const declared = { queries: { walkers: [Walker] } };
 * const countIn = ({ walkers }: ChunkContext<typeof declared>) => walkers.length;
 */
export type ChunkContext<D extends Pick<System, 'reads' | 'writes' | 'queries' | 'emits' | 'spawns'>> = InChunk<
  D extends { reads: infer R } ? R : Nothing,
  D extends { writes: infer W } ? W : Nothing,
  D extends { queries: infer Q } ? Q : Nothing,
  D extends { emits: infer E extends readonly GameEvent[] } ? E : [],
  D extends { spawns: infer S extends readonly Access[] } ? S : []
>;
