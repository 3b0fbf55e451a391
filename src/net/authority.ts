import type { Payload } from '../bus/event';
import { NO_ENTITY } from '../ecs/fields';
import { InputError } from '../errors';
import { Checkpoint, Edit, Join, Leave, Resume } from '../loop/builtin';
import type { LiveRuntime } from '../loop/runtime';
import { encode } from '../state/codec';
import { type Save, saveOf } from '../state/save';
import { Timeline } from '../state/timeline';
import { SharedImage } from './image';
import { InputQueue } from './input-queue';
import { COOP, type Patch } from './protocol';
import { DataChanges, sharedDataOf } from './shared-data';

/** The runtime's own commands, which no peer may send. */
const RESERVED: readonly string[] = [Edit.name, Join.name, Leave.name, Resume.name];

/** The one true run of a room. It knows no network. */
export class Authority {
  readonly timeline: Timeline;
  readonly queues: InputQueue[];
  /** The run as it was after the latest tick with a `Checkpoint`. */
  checkpoint: Save | undefined;
  readonly #image: SharedImage;
  /** By slot, a name or undefined for nobody. Only the last word before a tick is sent, so no body is made twice. */
  readonly #seating = new Map<number, string | undefined>();
  #checkpointDue = false;
  readonly #data = new DataChanges();
  #events: [string, Payload][] = [];
  #joining = false;
  #levelSent = 0;

  constructor(readonly runtime: LiveRuntime) {
    const { world, layout, bus } = runtime.simulation;
    this.timeline = new Timeline(runtime);
    this.queues = runtime.inputs.map(() => new InputQueue(layout));
    this.#image = new SharedImage(world.store);
    bus.taps.add(({ name, shared }, payload) => shared && this.#events.push([name, { ...payload }]));
    bus.on(Checkpoint, () => {
      this.#checkpointDue = true;
    });
  }

  /** For a new player, and for one who comes back: their frames count from 1 again. */
  seat(slot: number, name: string): void {
    this.queues[slot] = new InputQueue(this.runtime.simulation.layout);
    this.rename(slot, name);
    this.#joining = true;
  }

  rename(slot: number, name: string): void {
    this.#seating.set(slot, name);
  }

  unseat(slot: number): void {
    this.#seating.set(slot, undefined);
  }

  /** For a run from a checkpoint, once its players are seated: it is heard after those who are gone have left. */
  resume(): void {
    this.#sendSeating();
    this.runtime.cmd(Resume, {});
  }

  /** The run as it stands, unless a fault may have left it half changed. */
  save(): Save | undefined {
    const { failure, bus, simulation } = this.runtime;
    return failure || bus.error() ? undefined : saveOf(simulation);
  }

  /** One that is unknown, reserved or ill-formed is dropped. */
  command(slot: number, name: string, payload: object): void {
    const command = this.runtime.simulation.catalogue.commands.get(name);
    try {
      if (command && !RESERVED.includes(name)) this.runtime.cmd(command, payload, slot);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Runs a tick, and returns a patch when one is due. */
  step(): Patch | undefined {
    const { runtime } = this;
    this.queues.forEach((queue, slot) => queue.feed(runtime.inputs[slot]));
    this.#sendSeating();
    runtime.bus.clearError();
    runtime.step();
    if (this.#checkpointDue && runtime.world.outcome === 'running') this.checkpoint = this.save() ?? this.checkpoint;
    this.#checkpointDue = false;
    if (this.#joining) runtime.adoptLooks();
    this.#joining = false;
    if (runtime.tick % COOP.patchEveryTicks !== 0 && runtime.world.outcome === 'running') return undefined;
    // A peer builds a level's services afresh, so it needs their state even where that is as before.
    if (runtime.world.level !== this.#levelSent) this.#data.forget();
    this.#levelSent = runtime.world.level;
    const changes = this.#data.next(sharedDataOf(runtime.simulation));
    const patch = {
      ...this.#header(),
      rows: this.#image.update(),
      events: this.#events,
      ...(changes && { data: encode(changes) }),
    };
    this.#events = [];
    return patch;
  }

  /** Everything, for a newcomer. Call it right after a patch, while that is still the state. */
  whole(): Patch {
    return {
      ...this.#header(),
      rows: this.#image.whole(),
      events: [],
      data: encode(new DataChanges().next(sharedDataOf(this.runtime.simulation)) ?? {}),
    };
  }

  #sendSeating(): void {
    const { runtime } = this;
    for (const [slot, name] of this.#seating) {
      if (name !== undefined) runtime.cmd(Join, { name }, slot);
      else if (runtime.world.player(slot) !== NO_ENTITY) runtime.cmd(Leave, {}, slot);
    }
    this.#seating.clear();
  }

  #header(): Pick<Patch, 'clock' | 'acks'> {
    return { clock: { ...this.runtime.simulation.world.clock }, acks: this.queues.map(({ ack }) => ack) };
  }
}
