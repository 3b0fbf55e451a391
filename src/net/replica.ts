import { Heading, Position, Rotation } from '../ecs/builtin';
import { type Entity, NO_ENTITY } from '../ecs/fields';
import { TICK_SECONDS } from '../loop/frame-clock';
import type { LiveRuntime } from '../loop/runtime';
import { hypot } from '../math/scalar';
import { decode } from '../state/codec';
import { SharedImage, type SharedTable } from './image';
import { COOP, type Patch } from './protocol';
import { applySharedData } from './shared-data';

const EASED: readonly string[] = [Position.name, Heading.name, Rotation.name];
/** One tick more than lies between patches, so that one that is a little late makes no stutter. */
const EASE_TICKS = COOP.patchEveryTicks + 1;
const TELEPORT_METRES = 3;
/** Less than this is rounding. */
const LEAST_CORRECTION_METRES = 0.005;
const MOST_UNACKNOWLEDGED = 120;

/**
 * A peer's copy of a run. It runs no systems but the scene's `predicted`, and those only for its own player,
 * over the input that the server has yet to use. Everything else is told to it, and eased between tellings.
 */
export class Replica {
  readonly corrections = { count: 0, largestMetres: 0 };
  /** The run as the server last told it, with nothing eased or predicted. */
  readonly image: SharedImage;
  readonly #easing = new Map<SharedTable, Map<Entity, number>>();
  #unacknowledged: { number: number; words: Int16Array }[] = [];
  #frames = 0;

  constructor(
    readonly runtime: LiveRuntime,
    readonly slot: number,
  ) {
    this.image = new SharedImage(runtime.simulation.world.store);
    for (const shared of this.image.tables)
      if (EASED.includes(shared.table.definition.name)) this.#easing.set(shared, new Map());
  }

  get player(): Entity {
    return this.runtime.world.player(this.slot);
  }

  /** The ticks from a press to the patch that answers it. */
  readonly lagTicks = (): number => this.#unacknowledged.length + COOP.patchEveryTicks;

  /** One local tick. Returns the frame of input to send, with its number. */
  tick(): { number: number; words: Int16Array } {
    const { simulation, inputs } = this.runtime;
    const frame = { number: ++this.#frames, words: new Int16Array(simulation.layout.width) };
    inputs[this.slot].latch(frame.words, 0);
    this.#unacknowledged = [...this.#unacknowledged.slice(-MOST_UNACKNOWLEDGED), frame];
    this.#ease();
    this.#predict(frame.words);
    simulation.world.clock.tick++;
    simulation.world.clock.time += TICK_SECONDS * simulation.world.timeScale;
    return frame;
  }

  apply({ clock, acks, rows, data, events }: Patch): void {
    const { simulation } = this.runtime;
    const { world, services, catalogue, bus } = simulation;
    const newLevel = clock.level !== world.level || simulation.levelsBuilt === 0;
    const predicted = this.#place();
    Object.assign(world.clock, clock);
    if (newLevel) services.drop('level');
    this.#takeRows(rows);
    if (newLevel) {
      services.settle();
      simulation.bindLevel();
    }
    if (data) applySharedData(simulation, decode(new Uint8Array(data)));
    simulation.world.store.noteChange();
    for (const { name } of services.definitions) services.get(name)?.follow?.();

    this.#unacknowledged = this.#unacknowledged.filter(({ number }) => number > acks[this.slot]);
    for (const { words } of this.#unacknowledged) this.#predict(words);
    if (predicted && !newLevel) this.#noteCorrection(predicted);
    for (const [name, payload] of events) {
      const event = catalogue.events.get(name);
      if (event) bus.relay(event, payload);
    }
  }

  #takeRows(rows: Uint8Array): void {
    const { store } = this.runtime.simulation.world;
    const { image } = this;
    const { renewed, changed } = image.apply(rows);
    for (const entity of renewed) {
      for (const table of store.tables) if (table.member[entity]) store.remove(entity, table.definition);
      for (const easing of this.#easing.values()) easing.delete(entity);
    }
    store.sweep();
    if (renewed.length > 0)
      store.restoreIds(image.life.subarray(0, image.end), image.generation.subarray(0, image.end));
    for (const [shared, entity] of changed) this.#adopt(shared, entity);
    // Prediction has been writing the player's own, so all of those go back to what the server said.
    const { player } = this;
    for (const shared of image.tables) if (shared.member[player]) this.#copy(shared, player);
    for (const easing of this.#easing.values()) easing.delete(player);
    store.sweep();
  }

  #adopt(shared: SharedTable, entity: Entity): void {
    const { store } = this.runtime.simulation.world;
    const { table, member, lanes } = shared;
    const easing = this.#easing.get(shared);
    const near = lanes.every(({ live, copy }) => Math.abs(live[entity] - copy[entity]) < TELEPORT_METRES);
    if (easing && member[entity] && table.member[entity] && near) {
      easing.set(entity, EASE_TICKS);
      return;
    }
    easing?.delete(entity);
    // What a peer has built from the old values, such as a collider, is built again from the new.
    if (!member[entity] || table.slots.some(({ field }) => field.local)) store.remove(entity, table.definition);
    if (!member[entity]) return;
    store.add(entity, table.definition);
    this.#copy(shared, entity);
  }

  #copy({ lanes }: SharedTable, entity: Entity): void {
    for (const { live, copy, width, index } of lanes) live[entity * width + index] = copy[entity * width + index];
  }

  #ease(): void {
    for (const [{ lanes }, easing] of this.#easing) {
      for (const [entity, ticksLeft] of easing) {
        for (const { live, copy } of lanes) live[entity] += (copy[entity] - live[entity]) / ticksLeft;
        if (ticksLeft > 1) easing.set(entity, ticksLeft - 1);
        else easing.delete(entity);
      }
    }
  }

  #predict(words: Int16Array): void {
    const { player } = this;
    const { scene, systems, layout, world, bus } = this.runtime.simulation;
    if (player === NO_ENTITY) return;
    layout.apply(world.store, player, words, 0);
    for (const instance of systems) {
      if (!scene.predicted?.includes(instance.system)) continue;
      instance.beginTick(TICK_SECONDS * world.timeScale);
      instance.run(player);
    }
    bus.discard();
  }

  #place(): number[] | undefined {
    const { player } = this;
    const table = this.runtime.simulation.world.store.find(Position.name);
    return table?.member[player] ? table.slots.map(({ column }) => column[player]) : undefined;
  }

  #noteCorrection([x, y, z]: number[]): void {
    const [nowX, nowY, nowZ] = this.#place() ?? [x, y, z];
    const metres = hypot(nowX - x, nowY - y, nowZ - z);
    if (metres < LEAST_CORRECTION_METRES) return;
    this.corrections.count++;
    this.corrections.largestMetres = Math.max(this.corrections.largestMetres, metres);
  }
}
