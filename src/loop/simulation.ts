import { EventBus } from '../bus/bus';
import type { Access } from '../ecs/access';
import { Kept, Player } from '../ecs/builtin';
import { NO_ENTITY } from '../ecs/fields';
import { overwrite } from '../ecs/plain';
import { startingValue } from '../ecs/resource';
import { Store } from '../ecs/store';
import { findStrayWrite, type StrayWrite } from '../ecs/stray-writes';
import { messageOf } from '../errors';
import type { SentCommand } from '../input/journal';
import { InputLayout } from '../input/layout';
import { Profiler } from '../profile/profiler';
import { RUN_PART, type Zone } from '../profile/zone';
import { Edit } from './builtin';
import type { Catalogue, Listener } from './catalogue';
import { applyEdit } from './edit';
import { TICK_SECONDS } from './frame-clock';
import type { OptionValues } from './options';
import type { Scene } from './scene';
import { Services } from './services';
import type { System } from './system';
import type { Requests } from './system-context';
import { SystemInstance } from './system-instance';
import { LiveWorld, startingClock } from './world';

const DEFAULT_CAPACITY = 1024;
const INPUT_STAGE = '(input)';
const DRAIN_STAGE = '(drain)';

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
  /** The components that have been found written for an entity that lacks them. */
  readonly strayWritten = new Set<string>();

  readonly #requests: Requests = { level: undefined };
  /** By system; undefined for one that only listens. */
  readonly #runZones: readonly (Zone | undefined)[];
  readonly #levelZone: Zone;
  readonly #drainZone: Zone;

  constructor(
    readonly scene: Scene,
    readonly catalogue: Catalogue,
    readonly options: OptionValues,
    seed: number,
    private readonly report: (message: string) => void,
  ) {
    const capacity =
      (typeof scene.capacity === 'function' ? scene.capacity(options) : scene.capacity) ?? DEFAULT_CAPACITY;
    const store = new Store(catalogue.components, capacity, Services.bytes(catalogue.services, capacity));
    this.maxPlayers = scene.maxPlayers ?? 1;
    this.resources = new Map(catalogue.resources.map((resource) => [resource.name, startingValue(resource)]));
    this.world = new LiveWorld(store, seed, (access) => this.#lookUp(access));
    const profiler = new Profiler(stagesOf(scene));
    const { inSpan } = profiler;
    const stages = profiler.stages.slice(1);
    const [views, level, drain] = stages.slice(scene.systems.length);
    this.profiler = profiler;
    this.#runZones = scene.systems.map((system, index) => system.run && stages[index].part(RUN_PART));
    this.#levelZone = level;
    this.#drainZone = drain;
    this.services = new Services(catalogue.services, this.world, inSpan);
    this.bus = new EventBus(report, { profiler, views, drain });
    this.layout = new InputLayout(catalogue.actions);
    const host = { world: this.world, bus: this.bus, requests: this.#requests, inSpan };
    this.systems = scene.systems.map((system) => new SystemInstance(system, host));
    for (const listener of catalogue.listeners) {
      const index = scene.systems.indexOf(listener.system);
      this.#subscribe(listener, this.systems[index], stages[index]);
    }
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
    this.#requests.level = undefined;
    this.levelsBuilt++;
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
      for (let index = 0; index < systems.length; index++) systems[index].beginTick(dt);
      for (let index = 0; index < systems.length; index++) {
        const zone = this.#runZones[index];
        if (!zone) continue;
        running = systems[index].system.name;
        profiler.enter(zone);
        if (this.auditor) this.#runAudited(systems[index]);
        else systems[index].run();
      }
      running = DRAIN_STAGE;
      profiler.enter(this.#drainZone);
      this.bus.drain();
      store.sweep();
      if (this.#requests.level !== undefined) {
        running = this.#levelZone.name;
        profiler.enter(this.#levelZone);
        this.#changeLevel(this.#requests.level);
      }
      profiler.end(isNew);
    } catch (cause) {
      profiler.end(false);
      this.bus.discard();
      this.#requests.level = undefined;
      throw new TickError(running, clock.tick, cause);
    }
    clock.tick++;
    clock.time += dt;
  }

  /** Between ticks: a message for each component that has a value for an entity that lacks it. */
  findStrayWrites(): string[] {
    return this.#strayWrites().map((stray) => this.#describeStray(stray));
  }

  /** Such a value is in no snapshot or hash, so this is called whenever one is taken. Each is told once. */
  reportStrayWrites(): void {
    for (const stray of this.#strayWrites().filter(({ component }) => !this.strayWritten.has(component))) {
      this.strayWritten.add(stray.component);
      this.report(this.#describeStray(stray));
    }
  }

  #strayWrites(): StrayWrite[] {
    const { tables, end } = this.world.store;
    return tables.flatMap((table) => findStrayWrite(table, end) ?? []);
  }

  #describeStray({ component, field, entity }: StrayWrite): string {
    const writers = this.scene.systems.filter(({ writes = {} }) =>
      Object.values(writes).some(({ name }) => name === component),
    );
    const whose = entity === NO_ENTITY ? 'NO_ENTITY' : `entity ${entity}, which has no ${component}`;
    const suspects = [...writers.map(({ name }) => name), 'the set-up'].join(', ');
    return `By tick ${this.world.tick}, ${component}.${field} was written for ${whose}. Saves and rewinds lose such a value: add the component first, or check has(). Look in ${suspects}.`;
  }

  // Apart from the hot paths, which would otherwise allocate for what these closures capture.
  #runAudited(instance: SystemInstance): void {
    this.auditor?.(instance.system, undefined, () => instance.run());
  }

  #hearAudited({ system, event, handle }: Listener, context: object, payload: unknown): void {
    this.auditor?.(system, event.name, () => handle(context, payload));
  }

  #subscribe(listener: Listener, instance: SystemInstance, stage: Zone): void {
    const { event, handle } = listener;
    const hear = (payload: unknown): void => {
      instance.refresh();
      if (this.auditor) this.#hearAudited(listener, instance.context, payload);
      else handle(instance.context, payload);
    };
    this.bus.subscribe(event, hear, undefined, stage);
  }

  #lookUp(access: Access): unknown {
    const { kind, name } = access;
    if (kind === 'options') {
      if (this.scene.options) return this.options;
      throw new Error(`Options are read, but the scene ${this.scene.name} does not list them under "options".`);
    }
    return kind === 'resource' ? this.resources.get(name) : this.services.get(name)?.api;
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

  #changeLevel(level: number): void {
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
