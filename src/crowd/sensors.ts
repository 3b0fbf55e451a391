import type { Entities } from '../ecs/component';
import type { Entity, ReadColumn } from '../ecs/fields';
import { Allocator } from '../kernels/allocator';
import { bindKernels } from '../kernels/instance';
import { defineService, type Service } from '../loop/service';
import { cos } from '../math/portable';
import { type Point, TAU } from '../math/scalar';
import { BYTES } from '../nav/layout';
import { FloorPlan, livePlanOf } from '../nav/service';
import { Echoes } from './debug-draw';
import { endOf, firstOf, gridBytes, Workspace } from './workspace';

/**
 * How a kind of watcher sees. Metres and radians.
 *
 * @example
 * const GUARD_EYES: Eyes = { sightRange: 12, fieldOfView: 2, touchRange: 1, eyeHeight: 1.6 };
 */
export interface Eyes {
  readonly sightRange: number;
  /** The whole angle of the cone, round its `Heading`. */
  readonly fieldOfView: number;
  /** What is this near is noticed outside the cone too. */
  readonly touchRange: number;
  readonly eyeHeight: number;
}

/**
 * The columns of your own components that `sensors.show` reads.
 *
 * @example
 * const columns: SightColumns = { kind, side, visibility, hidden, height };
 */
export interface SightColumns {
  /** Bytes: a watcher's index into the eyes, and anyone's side. Nobody looks at their own side. */
  readonly kind: ReadColumn;
  readonly side: ReadColumn;
  /** A sight's `f32` that multiplies the range, its `bool` that hides it from all who do not have it in sight, and its `f32` height. */
  readonly visibility: ReadColumn;
  readonly hidden: ReadColumn;
  readonly height: ReadColumn;
}

/**
 * What entities can see and hear of all that is posted. Any thread may ask. Lengths are metres.
 *
 * @example
 * const isHeard = sensors.loudest(guard, 1) >= 0;
 */
export interface SensorReadings {
  /** What `look` or `listeners` found, in ascending order. The next selection writes over it. */
  readonly ids: ArrayLike<Entity>;
  /** For each of the `ids` that `look` found, the nearest sight that it sees, or `NO_ENTITY`. */
  readonly seen: ArrayLike<Entity>;
  /**
   * Has those look whose turn it is on this tick, out of every `period`. Returns how many of `ids` see something, or did
   * before: those have a 1 in the column `sees`, and the entity in the column `inSight`.
   */
  look(watchers: Entities, tick: number, period: number, sees: ReadColumn, inSight: ReadColumn): number;
  /** Starts one watcher's look again, for a game with tests of its own. */
  lookAgain(watcher: Entity, inSight: Entity): void;
  /** The next nearest that this watcher sees; `NO_ENTITY` after the last. */
  next(): Entity;
  /** Returns how many of `ids` may be in reach of a sound. */
  listeners(entities: Entities): number;
  /** The number of the sound that reaches a listener with the most to spare, or -1. `hearing` multiplies every reach. */
  loudest(listener: Entity, hearing: number): number;
}

/**
 * `Sensors` as a writer has it. Posting is for the main thread: in a parallel system, its `prepare`.
 *
 * @example
 * sensors.sound(blast, 30, 1, NO_ENTITY);
 */
export interface SensorBoard extends SensorReadings {
  /** Makes these the sights, where they stand now. `eyes` has an entry for each kind of watcher. */
  show(sights: Entities, eyes: readonly Eyes[], columns: SightColumns): void;
  /** Forgets every sound. */
  hush(): void;
  /**
   * Spreads a sound along the plan, for listeners whose hearing is at most `keenest`. Its maker does not hear it. Sounds are
   * numbered from 0, in order. Throws once they enter more than 32 rooms for each entity of the capacity, and 65,536 more.
   */
  sound(point: Point, reach: number, keenest: number, maker: Entity): void;
}

const KINDS = 256;
const NO_EYES: readonly Eyes[] = [];
const MAP_BYTES = 65_536;
const ROOM_HEAD_BYTES = 16_384;
const arrivalsFor = (capacity: number): number => 65_536 + Math.min(capacity * 32, 2_000_000);

/** Returns the furthest that any of them sees, and feels. */
function writeEyes(table: Float32Array, eyes: readonly Eyes[]): { range: number; touch: number } {
  table.fill(0);
  eyes.slice(0, KINDS).forEach(({ sightRange, fieldOfView, touchRange, eyeHeight }, kind) => {
    // All round is more than all round, so that rounding leaves no blind spot straight behind.
    table.set([sightRange, fieldOfView < TAU ? cos(fieldOfView / 2) : -2, touchRange, eyeHeight], kind * 4);
  });
  return {
    range: Math.max(0, ...eyes.map(({ sightRange }) => sightRange)),
    touch: Math.max(0, ...eyes.map(({ touchRange }) => touchRange)),
  };
}

function layOut(start: number, capacity: number) {
  const memory = new Allocator(start);
  const maps = {
    board: memory.take(64),
    eyesTable: memory.take(KINDS * 16),
    sightMap: memory.take(MAP_BYTES),
    soundMap: memory.take(MAP_BYTES),
    roomHeads: memory.take(ROOM_HEAD_BYTES),
  };
  const arrivals = arrivalsFor(capacity);
  const lists = {
    sights: memory.take(gridBytes(capacity)),
    arrivals: memory.take(arrivals * BYTES.arrival),
    sounds: memory.take(arrivals * 8),
  };
  return { variables: { ...maps, ...lists }, end: memory.end };
}

/**
 * Sight and hearing for a whole crowd, which `Perception` is built on. It knows the plan, and no kinds of creature.
 *
 * @example
 * sensors.show(prey, [GUARD_EYES], columns); // in prepare, with writes: { sensors: Sensors }
 * const count = sensors.look(guards, tick, 4, watch.sees, watch.target); // in run
 */
export const Sensors: Service<SensorReadings, SensorBoard, undefined> = defineService<SensorReadings, SensorBoard>({
  name: 'Sensors',
  uses: [Workspace, FloorPlan],
  threadSafe: true,
  scratchBytes: (capacity) => layOut(0, capacity).end,
  create({ world, memory, scratch, capacity }) {
    const lists = world.read(Workspace);
    // Reading the plan binds this thread's kernels to it.
    const plan = livePlanOf(world);
    const { variables } = layOut(scratch, capacity);
    const kernels = bindKernels(memory, variables);
    const most = arrivalsFor(capacity);
    const reaches = new Float32Array(memory.buffer, variables.sounds, most * 2);
    const makers = new Uint32Array(memory.buffer, variables.sounds, most * 2);
    const table = new Float32Array(memory.buffer, variables.eyesTable, KINDS * 4);
    let shown = { eyes: NO_EYES, range: 0, touch: 0 };
    const echoes = new Echoes();
    let sounds = 0;
    return {
      sketches: { 'noise reach': (pen) => echoes.draw(plan, world.tick, pen) },
      api: {
        ids: lists.selected,
        seen: lists.beside,
        show(sights, eyes, { kind, side, visibility, hidden, height }) {
          if (eyes !== shown.eyes) shown = { eyes, ...writeEyes(table, eyes) };
          kernels.setSightColumns(
            kind.byteOffset,
            side.byteOffset,
            visibility.byteOffset,
            hidden.byteOffset,
            height.byteOffset,
          );
          kernels.postSights(lists.addressOf(sights), sights.length, shown.range, shown.touch, capacity);
        },
        hush() {
          sounds = 0;
          kernels.clearSounds();
        },
        sound({ x, y, z }, reach, keenest, maker) {
          echoes.note(x, y, z, reach, world.tick);
          reaches[sounds * 2] = reach;
          makers[sounds * 2 + 1] = maker;
          if (sounds < most && kernels.postSound(sounds++, x, y, z, reach * keenest, most)) return;
          throw new Error(`The sounds of one tick enter more than ${most} rooms; raise the scene's "capacity".`);
        },
        look(watchers, tick, period, sees, inSight) {
          kernels.markLookers(firstOf(watchers), endOf(watchers), tick, period, sees.byteOffset);
          return kernels.lookAll(
            lists.selected.byteOffset,
            lists.collect(watchers),
            sees.byteOffset,
            inSight.byteOffset,
            lists.beside.byteOffset,
          );
        },
        lookAgain: kernels.beginLook,
        next: kernels.nextSeen,
        listeners(entities) {
          kernels.markListeners(firstOf(entities), endOf(entities));
          return lists.collect(entities);
        },
        loudest: (listener, hearing) => kernels.loudestSound(listener, hearing),
      },
    };
  },
});
