import { EventBus } from '../bus/bus';
import type { Access } from '../ecs/access';
import { Kept, Player } from '../ecs/builtin';
import { NO_ENTITY } from '../ecs/fields';
import { overwrite } from '../ecs/plain';
import { startingValue } from '../ecs/resource';
import { checkCapacity, Store } from '../ecs/store';
import { messageOf } from '../errors';
import type { SentCommand } from '../input/journal';
import { InputLayout } from '../input/layout';
import { Profiler } from '../profile/profiler';
import type { Zone } from '../profile/zone';
import { Scheduler } from '../threads/scheduler';
import type { WorkerStart } from '../threads/supply';
import type { WorkerPool } from '../threads/worker-pool';
import { Edit } from './builtin';
import type { Catalogue, Listener } from './catalogue';
import { applyEdit } from './edit';
import { DirectEffects } from './effects';
import { TICK_SECONDS } from './frame-clock';
import type { OptionValues } from './options';
import { resourcesOf } from './reach';
import type { Scene } from './scene';
import type { ServiceInstance } from './service';
import { Services, Sources } from './services';
import { StrayWatch } from './stray-watch';
import type { System } from './system';
import { SystemInstance } from './system-instance';
import { LiveWorld, startingClock } from './world';

const DEFAULT_CAPACITY = 1024;
const INPUT_STAGE = '(input)';
const DRAIN_STAGE = '(drain)';

export function capacityOf({ capacity = DEFAULT_CAPACITY }: Scene, options: OptionValues): number {
  return checkCapacity(typeof capacity === 'function' ? capacity(options) : capacity);
}

/** The rows of a scene's profile: its systems, between the runtime's own stages. */
export function stagesOf({ systems }: Scene): string[] {
  return [INPUT_STAGE, ...systems.map(({ name }) => name), '(views)', '(level)', DRAIN_STAGE];
}

/** For checking tools: runs a system's `run`, or its listener for an event, by calling `work`. */
export type Auditor = (system: System, event: string | undefined, work: () => void) => void;

/** A system threw, or listeners looped. The run stops, and can still be rewound or its recording saved. */
export class TickError extends Error {
  override readonly name = 'TickError';

  constructor(
    readonly stage: string,
    readonly tick: number,
    cause: unknown,
  ) {
    super(`${stage} failed on tick ${tick}: ${messageOf(cause)}`, { cause });
  }
}

/** Neither, for a run on one thread. */
export interface Threading {
  /** On the main thread: its workers. */
  readonly pool?: WorkerPool;
  readonly worker?: WorkerStart & { readonly threadSafe: Uint8Array };
}

/** A scene's state and the tick that advances it: a pure function of options, seed and inputs. */
export class Simulation {
  readonly world: LiveWorld;
  readonly bus: EventBus;
  readonly layout: InputLayout;
  readonly services: Services;
  readonly resources: ReadonlyMap<string, object>;
  readonly systems: readonly SystemInstance[];
  readonly profiler: Profiler;
  readonly maxPlayers: number;
  /** Counts the times that the level was built anew. */
  levelsBuilt = 0;
  /** False while the state has only ever come from a save. */
  wasSetUp = false;
  auditor: Auditor | undefined;
  readonly strays: StrayWatch;
  readonly scheduler: Scheduler;
  /** By service. */
  readonly scratchSizes: readonly number[];

  readonly #effects: DirectEffects;
  #tenders: readonly ServiceInstance<unknown>[] = [];
  readonly #levelZone: Zone;
  readonly #drainZone: Zone;

  constructor(
    readonly scene: Scene,
    readonly catalogue: Catalogue,
    readonly options: OptionValues,
    seed: number,
    report: (message: string) => void,
    private readonly threading: Threading = {},
  ) {
    const { pool, worker } = threading;
    const { thread = 0, threads = pool?.threads ?? 1 } = worker ?? {};
    const capacity = capacityOf(scene, options);
    const sources = new Sources(seed, (access) => this.#readOptions(access));
    const scratchSizes = worker?.scratchSizes ?? sources.scratchSizes(catalogue.services, capacity, threads);
    this.scratchSizes = scratchSizes;
    const queries = scene.systems.flatMap((system) => Object.values(system.queries ?? {}));
    const store = new Store(catalogue.components, capacity, {
      spareBytes: Services.bytes(scratchSizes),
      queries,
      memory: worker?.memory ?? (pool ? 'shared' : 'private'),
    });
    this.maxPlayers = scene.maxPlayers ?? 1;
    this.resources = new Map(catalogue.resources.map((resource) => [resource.name, startingValue(resource)]));
    this.world = new LiveWorld(store, seed, (access) => this.#lookUp(access), catalogue.shared);
    const profiler = new Profiler(stagesOf(scene));
    const { inSpan } = profiler;
    const stages = profiler.stages.slice(1);
    const [views, level, drain] = stages.slice(scene.systems.length);
    this.profiler = profiler;
    this.#levelZone = level;
    this.#drainZone = drain;
    this.services = new Services(catalogue.services, {
      world: this.world,
      sources,
      scratchSizes,
      inSpan,
      thread,
      threads,
      threadSafe: worker?.threadSafe,
      inParallel: (service, task, count) => this.scheduler.runTasks(service, task, count),
    });
    this.bus = new EventBus(report, { profiler, views, drain });
    this.layout = new InputLayout(catalogue.actions);
    const { world, bus, services } = this;
    const effects = new DirectEffects(world, bus);
    this.scheduler = new Scheduler({ effects, profiler, services, resources: this.resources, pool });
    this.strays = new StrayWatch(world, scene.systems, report);
    const host = { world, bus, services, effects, inSpan, profiler, thread, scheduler: this.scheduler };
    this.#effects = effects;
    this.systems = scene.systems.map((system, index) => new SystemInstance(system, host, stages[index], index));
    for (const listener of catalogue.listeners)
      this.#subscribe(listener, this.systems[scene.systems.indexOf(listener.system)]);
  }

  /** Sets the world up for tick 0. */
  begin(): void {
    const { store, clock } = this.world;
    for (let entity = 1; entity < store.end; entity++) store.despawn(entity);
    store.sweep();
    store.restoreIds(new Uint8Array(1), new Uint32Array(1));
    Object.assign(clock, startingClock());
    for (const resource of this.catalogue.resources)
      overwrite(this.world.write(resource), resource.create(), resource.name);
    this.services.drop('run');
    this.wasSetUp = true;
    this.scene.setup?.(this.world, this.options);
    this.#enterLevel();
  }

  /** Hands systems the services of the level that the clock names. */
  bindLevel(): void {
    this.#effects.nextLevel = undefined;
    this.levelsBuilt++;
    this.#tenders = this.services.tenders();
    for (const instance of this.systems) instance.bind();
  }

  /** One tick. `frames` holds every slot's input from `start` on. A tick that was timed before keeps those times. */
  advance(frames: Int16Array, start: number, commands: readonly SentCommand[]): void {
    const { profiler, systems } = this;
    const { clock, store } = this.world;
    const dt = TICK_SECONDS * clock.timeScale;
    let running = INPUT_STAGE;
    const isNew = !profiler.suspended && profiler.rowOf(clock.tick) === undefined;
    if (isNew) profiler.forgetFrom(clock.tick);
    try {
      profiler.begin(clock.tick);
      this.#latch(frames, start, commands);
      store.noteChange();
      for (let index = 0; index < systems.length; index++) systems[index].beginTick(dt);
      running = this.#levelZone.name;
      this.#tend();
      for (let index = 0; index < systems.length; index++) {
        running = systems[index].system.name;
        if (this.auditor) this.#runAudited(systems[index]);
        else systems[index].run();
      }
      running = DRAIN_STAGE;
      profiler.enter(this.#drainZone);
      this.bus.drain();
      store.sweep();
      store.noteChange();
      running = this.#levelZone.name;
      if (this.#effects.nextLevel !== undefined) this.#changeLevel(this.#effects.nextLevel);
      this.#tend();
      profiler.end(isNew);
    } catch (cause) {
      profiler.end(false);
      this.bus.discard();
      this.#effects.nextLevel = undefined;
      throw new TickError(running, clock.tick, cause);
    }
    clock.tick++;
    clock.time += dt;
  }

  // Apart from the hot paths, which would otherwise allocate for what these closures capture.
  #runAudited(instance: SystemInstance): void {
    if (instance.system.run) this.auditor?.(instance.system, undefined, () => instance.run());
  }

  #hearAudited({ system, event, handle }: Listener, instance: SystemInstance, payload: unknown): void {
    this.auditor?.(system, event.name, () => instance.hear(handle, payload));
  }

  #subscribe(listener: Listener, instance: SystemInstance): void {
    const { event, handle } = listener;
    const hear = (payload: unknown): void => {
      if (this.auditor) this.#hearAudited(listener, instance, payload);
      else instance.hear(handle, payload);
    };
    this.bus.subscribe(event, hear, undefined, instance.stage);
  }

  #readOptions<Read>(options: Access<Read, never>): Read;
  #readOptions(options: Access): unknown {
    return this.#lookUp(options);
  }

  #lookUp(access: Access): unknown {
    const { kind, name } = access;
    if (kind === 'options') {
      if (this.scene.options) return this.options;
      throw new Error(`Options are read, but the scene ${this.scene.name} does not list them under "options".`);
    }
    if (kind === 'resource' && this.threading.worker) this.#checkSent(name);
    return kind === 'resource' ? this.resources.get(name) : this.services.get(name)?.api;
  }

  /** A worker is sent only the resources that are declared, so it would find any other as it was at the start. */
  #checkSent(resource: string): void {
    const sent = [
      ...this.systems.flatMap(({ chunks }) => chunks?.resources ?? []),
      ...resourcesOf(this.catalogue.services),
    ];
    if (this.resources.has(resource) && !sent.includes(resource))
      throw new Error(`A thread-safe service reads ${resource}, and must list it in its "uses".`);
  }

  #latch(frames: Int16Array, start: number, commands: readonly SentCommand[]): void {
    const { world, layout, bus } = this;
    for (let slot = 0; slot < this.maxPlayers; slot++) {
      const player = world.player(slot);
      if (player !== NO_ENTITY) layout.apply(world.store, player, frames, start + slot * layout.width);
    }
    for (let index = 0; index < commands.length; index++) {
      const { name, slot, payload } = commands[index];
      const command = this.catalogue.commands.get(name);
      if (name === Edit.name) applyEdit(world, this.resources, payload);
      if (command) bus.enqueue(bus.channel(command), { ...payload, slot, player: world.player(slot) });
    }
  }

  #tend(): void {
    for (let index = 0; index < this.#tenders.length; index++) {
      this.profiler.enter(this.#levelZone);
      this.#tenders[index].betweenTicks?.();
    }
  }

  #changeLevel(level: number): void {
    this.profiler.enter(this.#levelZone);
    const { store, clock } = this.world;
    for (let entity = 1; entity < store.end; entity++) {
      if (!store.has(entity, Kept) && !store.has(entity, Player)) store.despawn(entity);
    }
    store.sweep();
    clock.level = level;
    this.services.drop('level');
    this.#enterLevel();
  }

  #enterLevel(): void {
    this.scene.enterLevel?.(this.world, this.options);
    this.world.store.sweep();
    this.services.settle();
    this.bindLevel();
  }
}
