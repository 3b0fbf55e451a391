import type { Bus } from '../bus/bus';
import { type Command, checkedPayload } from '../bus/event';
import { NO_ENTITY } from '../ecs/fields';
import { hashOf } from '../ecs/hash';
import { InputError } from '../errors';
import { Journal, type SentCommand } from '../input/journal';
import { type Controls, PlayerInput } from '../input/player-input';
import { createRandom } from '../math/random';
import type { Profile } from '../profile/profiler';
import { outboxWords } from '../threads/outbox';
import { hasParallelSystems, planThreads, type ThreadPlan } from '../threads/supply';
import { WorkerPool } from '../threads/worker-pool';
import type { Bot } from './bot';
import { catalogueOf } from './catalogue';
import { type OptionValues, parseOption, resolveOptions, SEED } from './options';
import type { Scene } from './scene';
import { capacityOf, Simulation, TickError } from './simulation';
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot';
import type { World } from './world';

export interface RunSettings<Values = OptionValues> {
  readonly seed?: number;
  readonly options?: Partial<Values>;
  /** A bot for the first player: one of the scene's by name, or your own. */
  readonly bot?: string | Bot;
  /** Where warnings and listeners' failures go. The console unless given. */
  readonly report?: (message: string) => void;
}

/**
 * One run of a scene, as a test or a script drives it.
 *
 * @example
 * const before = runtime.snapshot();
 * runtime.step(60);
 * runtime.restore(before);
 */
export interface Runtime {
  readonly world: World;
  readonly bus: Bus;
  readonly tick: number;
  /** Runs ticks, and stops early when the run ends. Throws if a system does. */
  step(ticks?: number): void;
  controls(slot?: number): Controls;
  /** Sends a command, which systems hear on the next tick. */
  cmd<P>(command: Command<string, P>, payload: P, slot?: number): void;
  cmd(name: string, payload?: object, slot?: number): void;
  /** Lets a bot play a slot; undefined takes it back. */
  setBot(bot: string | Bot | undefined, slot?: number): void;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Back to tick 0. Columns and resources stay the same objects. */
  reset(): void;
  hash(): string;
  /** Timings of the latest ticks, by system. */
  profile(): Profile;
  /** Frees what the garbage collector cannot, such as the physics world and worker threads. */
  dispose(): void;
}

/** Feeds a simulation with players' input, and keeps the journal of it. */
export class LiveRuntime implements Runtime {
  readonly journal: Journal;
  readonly inputs: readonly PlayerInput[];
  /** Called after each tick played from live input. */
  readonly afterTick = new Set<() => void>();
  /** Called after each tick that is run again from the journal, as well. */
  readonly afterAnyTick = new Set<() => void>();
  /** What stopped the run, until it is restored or reset. */
  failure: TickError | undefined;

  readonly #pending: SentCommand[] = [];
  readonly #bots: (((player: number) => void) | undefined)[] = [];

  constructor(
    readonly simulation: Simulation,
    private readonly plan: ThreadPlan,
    private readonly pool: WorkerPool | undefined,
  ) {
    const { layout, maxPlayers } = simulation;
    this.journal = new Journal(layout.width * maxPlayers);
    this.inputs = Array.from({ length: maxPlayers }, () => new PlayerInput(layout));
  }

  get world(): World {
    return this.simulation.world;
  }
  get bus(): Bus {
    return this.simulation.bus;
  }
  get tick(): number {
    return this.simulation.world.tick;
  }

  /** How many threads run its parallel systems. */
  get threads(): number {
    return this.pool?.board?.threads ?? 1;
  }

  /** How many jobs the main thread has done alone because its workers were resting. */
  get jobsUnshared(): number {
    return this.pool?.governor.refused ?? 0;
  }

  /** Why its parallel systems, if it has any, are on one thread now. */
  get whyOneThread(): string | undefined {
    const resting = this.pool?.governor.isResting ? 'the workers rest, as too few cores are free' : undefined;
    return this.plan.reason ?? this.pool?.closedBecause ?? resting;
  }

  /** Something went wrong that did not stop the run. It has been reported, and a headless run exits 1 for it. */
  get faulted(): boolean {
    this.simulation.strays.report();
    return this.bus.error() !== undefined || this.simulation.strays.reported.size > 0;
  }

  step(ticks = 1): void {
    const { journal, inputs, world } = this;
    if (this.failure) throw this.failure;
    for (let count = 0; count < ticks && world.outcome === 'running'; count++) {
      for (let slot = 0; slot < this.#bots.length; slot++) this.#bots[slot]?.(world.player(slot));
      const start = journal.open(world.tick, this.#pending);
      for (let slot = 0; slot < inputs.length; slot++) {
        inputs[slot].latch(journal.frames, start + slot * this.simulation.layout.width);
      }
      this.simulation.profiler.forgetFrom(world.tick);
      this.replayTick();
      for (const observer of this.afterTick) observer();
    }
  }

  /** Runs the next tick from the journal. */
  replayTick(): void {
    const { journal, simulation, tick } = this;
    const { levelsBuilt } = simulation;
    try {
      simulation.advance(journal.frames, journal.offsetOf(tick), journal.commandsAt(tick));
    } catch (error) {
      if (error instanceof TickError) this.failure = error;
      throw error;
    }
    if (simulation.levelsBuilt !== levelsBuilt) this.adoptLooks();
    for (const observer of this.afterAnyTick) observer();
  }

  controls(slot = 0): Controls {
    const input = this.inputs[slot];
    if (!input) throw new InputError(`This scene has ${this.inputs.length} player slots; there is no slot ${slot}.`);
    return input;
  }

  cmd(command: Command | string, payload: unknown = {}, slot = 0): void {
    const name = typeof command === 'string' ? `cmd.${command}` : command.name;
    const known = this.simulation.catalogue.commands.get(name);
    if (!known) throw new InputError(`No system listens for ${name}.`);
    this.controls(slot);
    this.#pending.push({ name, slot, payload: checkedPayload(known, payload) });
  }

  setBot(bot: string | Bot | undefined, slot = 0): void {
    const controls = this.controls(slot);
    const { world } = this;
    controls.release();
    this.#bots[slot] = (typeof bot === 'string' ? findBot(this.simulation.scene, bot) : bot)?.({
      world,
      slot,
      controls,
      random: createRandom(world.seed, `bot ${slot}`),
      lagTicks: () => 0,
      cmd: (command, payload) => this.cmd(command, payload, slot),
    });
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.simulation);
  }

  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.simulation, snapshot);
    this.#startAfresh();
  }

  reset(): void {
    this.simulation.begin();
    this.journal.restart(0);
    this.#startAfresh();
  }

  hash(): string {
    return hashOf(takeSnapshot(this.simulation, 'borrow'));
  }

  profile(): Profile {
    const { profiler, scheduler, scene } = this.simulation;
    return { ...profiler.profile(), ...(hasParallelSystems(scene) && { threads: scheduler.lanes.profile() }) };
  }

  dispose(): void {
    this.pool?.close('the run is over');
    this.simulation.services.drop('run');
  }

  /** Looking is absolute, so controls must start from the way that the state has each player facing. */
  adoptLooks(): void {
    for (const action of this.simulation.layout.actions) {
      if (action.action !== 'look') continue;
      const { yaw, pitch } = this.world.read(action);
      this.inputs.forEach((input, slot) => {
        const player = this.world.player(slot);
        if (player !== NO_ENTITY) input.look(action, yaw[player], pitch[player]);
      });
    }
  }

  #startAfresh(): void {
    this.failure = undefined;
    this.#pending.length = 0;
    for (const input of this.inputs) input.release();
    this.adoptLooks();
  }
}

export function findBot({ name: scene, bots = {} }: Scene, name: string): Bot {
  if (Object.hasOwn(bots, name)) return bots[name];
  throw new InputError(`${scene} has no bot "${name}". Its bots are: ${Object.keys(bots).join(', ') || 'none'}.`);
}

/** A runtime whose world is still empty, for `reset` or `restore` to fill. */
export async function prepareRuntime(scene: Scene, settings: RunSettings): Promise<LiveRuntime> {
  const { report = console.warn } = settings;
  const seed = parseOption('seed', SEED, settings.seed ?? SEED.initial);
  const options = resolveOptions(scene.options?.table ?? {}, settings.options ?? {});
  const catalogue = catalogueOf(scene);
  for (const warning of catalogue.warnings) report(warning);
  await Promise.all(catalogue.services.map((service) => service.load?.()));
  const capacity = capacityOf(scene, options);
  const plan = planThreads(scene, capacity);
  const pool = plan.supply && new WorkerPool(plan.threads, plan.supply, report);
  try {
    const simulation = new Simulation(scene, catalogue, options, seed, report, { pool });
    const { scratchSizes, world } = simulation;
    await pool?.start({ seed, options, scratchSizes, memory: world.store.arena.memory }, outboxWords(capacity));
    return new LiveRuntime(simulation, plan, pool);
  } catch (error) {
    pool?.close('the run did not start');
    throw error;
  }
}

export async function startRuntime(scene: Scene, settings: RunSettings = {}): Promise<LiveRuntime> {
  const runtime = await prepareRuntime(scene, settings);
  try {
    runtime.reset();
    runtime.setBot(settings.bot);
  } catch (error) {
    runtime.dispose();
    throw error;
  }
  // A game that is played by commands alone needs no body.
  const steers = settings.bot !== undefined && runtime.simulation.layout.actions.length > 0;
  if (steers && runtime.world.player() === NO_ENTITY)
    (settings.report ?? console.warn)('The bot has no body: nothing was spawned with Player.');
  return runtime;
}

/**
 * Starts a run of a scene at tick 0, on one thread and with no browser. The seed is 1 unless given. It rejects with the
 * cause if an option, the bot's name or the level is wrong.
 *
 * @example
 * const runtime = await createRuntime(scene, { seed: 7, bot: 'chaser' });
 * runtime.step(600);
 * console.log(runtime.world.outcome);
 */
export function createRuntime<Values extends OptionValues>(
  scene: Scene<Values>,
  settings?: RunSettings<NoInfer<Values>>,
): Promise<Runtime>;
export function createRuntime(scene: Scene, settings?: RunSettings): Promise<Runtime> {
  return startRuntime(scene, settings);
}
