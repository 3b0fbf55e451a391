import { EventBus } from '../bus/bus';
import type { Access } from '../ecs/access';
import { Kept, Player } from '../ecs/builtin';
import { NO_ENTITY } from '../ecs/fields';
import { overwrite } from '../ecs/plain';
import { Store } from '../ecs/store';
import { messageOf } from '../errors';
import type { SentCommand } from '../input/journal';
import { InputLayout } from '../input/layout';
import { Profiler } from '../profile/profiler';
import { Edit } from './builtin';
import type { Catalogue } from './catalogue';
import { applyEdit } from './edit';
import { TICK_SECONDS } from './frame-clock';
import type { OptionValues } from './options';
import type { Scene } from './scene';
import { Services } from './services';
import { type Requests, Stage } from './stage';
import { LiveWorld, startingClock } from './world';

const DEFAULT_CAPACITY = 1024;
export const INPUT_STAGE = '(input)';
export const DRAIN_STAGE = '(drain)';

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
  readonly stages: readonly Stage[];
  readonly profiler: Profiler;
  readonly maxPlayers: number;
  /** Counts the times that the level was built anew. */
  levelsBuilt = 0;
  /** False while the state has only ever come from a save. */
  wasSetUp = false;

  readonly #requests: Requests = { level: undefined };

  constructor(
    readonly scene: Scene,
    readonly catalogue: Catalogue,
    readonly options: OptionValues,
    seed: number,
    report: (message: string) => void,
  ) {
    const capacity = scene.capacity?.(options) ?? DEFAULT_CAPACITY;
    const store = new Store(catalogue.components, capacity, Services.bytes(catalogue.services, capacity));
    this.maxPlayers = scene.maxPlayers ?? 1;
    this.resources = new Map(catalogue.resources.map((resource) => [resource.name, resource.create()]));
    this.world = new LiveWorld(store, seed, (access) => this.#lookUp(access));
    this.services = new Services(catalogue.services, this.world);
    this.bus = new EventBus(report);
    this.layout = new InputLayout(catalogue.actions);
    this.stages = scene.systems.map((system) => new Stage(system, this.world, this.bus, this.#requests));
    this.profiler = new Profiler([INPUT_STAGE, ...scene.systems.map(({ name }) => name), DRAIN_STAGE]);
    for (const { system, event, handle } of catalogue.listeners) {
      const stage = this.stages[scene.systems.indexOf(system)];
      const listener = (payload: unknown): void => {
        stage.refresh();
        handle(stage.context, payload);
      };
      this.bus.subscribe(event, listener, undefined, system.name);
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
    for (const stage of this.stages) stage.bind();
  }

  /** One tick. `frames` holds every slot's input from `start` on. `afterStage` is for checking tools. */
  advance(
    frames: Int16Array,
    start: number,
    commands: readonly SentCommand[],
    afterStage?: (stage?: Stage) => void,
  ): void {
    const { profiler, stages } = this;
    const { clock, store } = this.world;
    const dt = TICK_SECONDS * clock.timeScale;
    let running = INPUT_STAGE;
    try {
      profiler.begin(clock.tick);
      this.#latch(frames, start, commands);
      for (let index = 0; index < stages.length; index++) stages[index].beginTick(dt);
      afterStage?.();
      profiler.lap();
      for (let index = 0; index < stages.length; index++) {
        running = stages[index].system.name;
        stages[index].run();
        afterStage?.(stages[index]);
        profiler.lap();
      }
      running = DRAIN_STAGE;
      this.bus.drain();
      store.sweep();
      if (this.#requests.level !== undefined) this.#changeLevel(this.#requests.level);
      profiler.lap();
    } catch (cause) {
      this.bus.discard();
      this.#requests.level = undefined;
      throw new TickError(running, clock.tick, cause);
    }
    clock.tick++;
    clock.time += dt;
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
