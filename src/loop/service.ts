import { ACCESS, type Access } from '../ecs/access';
import type { Component, ComponentName } from '../ecs/component';
import type { ReadColumn } from '../ecs/fields';
import { BOOLEAN, checkKeys, FUNCTION, listOf, NAME, needed, titleOf } from '../ecs/keys';
import type { Plain } from '../ecs/plain';
import type { InSpan } from '../profile/profiler';
import type { DebugDrawings } from './debug-draw';
import type { ReadWorld, World } from './world';

/** What a service's source may depend on. These never change within a level, so neither does its result. */
export interface LevelFacts extends Pick<ReadWorld, 'seed' | 'level'> {
  read<Read>(options: Access<Read, never> & { readonly kind: 'options' }): Read;
}

export interface ServiceHost<Source> {
  readonly world: World;
  /** What the scene gave to `from`. */
  source(): Source;
  /** Whether the scene called `from`. If not, `source` throws. */
  readonly hasSource: boolean;
  readonly capacity: number;
  /** The memory that holds every column. */
  readonly memory: WebAssembly.Memory;
  /** The address in it of the bytes that `scratchBytes` asked for. */
  readonly scratch: number;
  /** How many bytes that is. */
  readonly scratchBytes: number;
  /** Which thread this instance is on, 0 being the main one, and how many the run has. */
  readonly thread: number;
  readonly threads: number;
  /** Every component of the scene. */
  readonly components: readonly Component[];
  /** A column of bytes in `memory`: 1 for each entity that has the component. */
  membersOf(component: ComponentName): ReadColumn;
  /**
   * A key for a cache. It changes before and after each `run`, `prepare`, `finish` or listener of a system that
   * writes or spawns the component, when the component is added to an entity, and between ticks.
   */
  revisionOf(component: ComponentName): number;
  /** Runs one of this service's `tasks` for 0 to `count - 1`, over all threads, and returns when all are done. */
  inParallel(task: string, count: number): void;
  /** Times part of the service's work, under whichever system called it. */
  readonly inSpan: InSpan;
}

export interface ServiceInstance<Api> {
  readonly api: Api;
  /** A copy of whatever a run depends on. A service without it is a cache, and must never change a result. */
  capture?(): Plain;
  /** `saved` is undefined, or of another shape, when a save comes from other rules. */
  restore?(saved: Plain): void;
  /** Called when a level has been set up, before its first tick. */
  settle?(): void;
  /** Called on a co-op peer, which runs no systems, when the shared columns have changed. */
  follow?(): void;
  /** Called on the main thread at the start of every tick, and at its end. */
  betweenTicks?(): void;
  /** For `inParallel`. Only those of a `threadSafe` service leave the main thread. */
  readonly tasks?: Readonly<Record<string, (index: number) => void>>;
  dispose?(): void;
  /** Debug drawings, each with a switch of that name in the overlay. */
  readonly sketches?: DebugDrawings;
}

interface ServiceRecipe<Api, Source> {
  readonly name: string;
  /** Components and other services that it needs. */
  readonly uses?: readonly Access[];
  /** Fetches code before the first `create`. */
  load?(): Promise<void>;
  /** Bytes of `memory` to keep for it. Pages that it never touches cost nothing. `source()` is that of level 1. */
  scratchBytes?(capacity: number, run: { readonly threads: number; source(): Source }): number;
  /**
   * A parallel `run` may use it. Each worker calls `create` again, over the same memory, so its state must be in
   * its scratch or in columns; only the main thread's instance is captured, restored and settled. Unless given,
   * it is true of a service with neither `capture` nor scratch, that uses only thread-safe ones.
   */
  readonly threadSafe?: boolean;
  /** Its state is mirrored in columns, so hashes can leave it out. */
  readonly mirrored?: boolean;
  /** Replicate its state to co-op peers. */
  readonly shared?: boolean;
  /** It lasts for the run. Other services are made anew for each level. */
  readonly keptAcrossLevels?: boolean;
  create(host: ServiceHost<Source>): ServiceInstance<Api>;
}

export interface Service<Read = unknown, Write extends Read = Read, Source = unknown>
  extends Access<Read, Write>,
    ServiceRecipe<Write, Source> {
  readonly kind: 'service';
  readonly source?: (facts: LevelFacts) => Source;
  /** For a scene's `uses`: what the service is made from, as a pure function of options, seed and level. */
  from(source: (facts: LevelFacts) => Source): Service<Read, Write, Source>;
}

/** Nothing in a recipe says what readers get, so unless that is named they get what writers do. */
type ReadApi<Read, Write> = Write | (unknown extends Read ? never : Read);

/**
 * Code that the runtime builds for each level of each world, and hands to the systems that declare it. They get the
 * `api` that `create` returns. One with state gives `capture` and `restore`, and is then saved, hashed and rewound; one
 * without is a cache, and must never change a result. Name the types to give readers less than writers, as in
 * `defineService<Read, Write, Source>`. Throws on a key that it does not know.
 *
 * @example
 * const Tickets = defineService({
 *   name: 'Tickets',
 *   create() {
 *     let last = 0;
 *     return {
 *       api: { take: () => ++last },
 *       capture: () => last,
 *       restore(saved) {
 *         last = typeof saved === 'number' ? saved : 0;
 *       },
 *     };
 *   },
 * });
 */
export function defineService<Read, Write extends Read = Read, Source = undefined>(
  recipe: ServiceRecipe<Write, Source>,
): Service<ReadApi<Read, Write>, Write, Source>;
export function defineService<Api, Source>(recipe: ServiceRecipe<Api, Source>): Service<Api, Api, Source> {
  checkKeys<ServiceRecipe<Api, Source>>(titleOf('service', recipe), recipe, {
    name: needed(NAME),
    create: needed(FUNCTION),
    uses: listOf(ACCESS),
    load: FUNCTION,
    scratchBytes: FUNCTION,
    threadSafe: BOOLEAN,
    mirrored: BOOLEAN,
    shared: BOOLEAN,
    keptAcrossLevels: BOOLEAN,
  });
  const service: Service<Api, Api, Source> = {
    ...recipe,
    kind: 'service',
    from: (source) => ({ ...service, source }),
  };
  return service;
}

export function isService(access: Access): access is Service {
  return access.kind === 'service' && 'create' in access;
}
