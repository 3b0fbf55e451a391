import type { Entities } from '../ecs/component';
import type { Entity, ReadColumn } from '../ecs/fields';
import { Allocator } from '../kernels/allocator';
import { bindKernels } from '../kernels/instance';
import { defineService, type Service } from '../loop/service';
import type { Point } from '../math/scalar';
import { BYTES } from '../nav/layout';
import { FloorPlan, livePlanOf } from '../nav/service';
import { Echoes } from './debug-draw';
import { endOf, firstOf, gridBytes, Workspace } from './workspace';

/** What entities can see and hear of all that is posted. Any thread may ask. Lengths are metres. */
export interface SensorReadings {
  /** What `lookers` or `listeners` found, in ascending order. The next selection writes over it. */
  readonly ids: ArrayLike<Entity>;
  /** The `reach` that the sights were shown with. */
  reach(): number;
  /**
   * Returns how many of `ids` have their turn on this tick, out of every `period`, and either may be in reach of a sight or
   * have a 1 in the column `watching`.
   */
  lookers(entities: Entities, tick: number, period: number, watching: ReadColumn): number;
  /**
   * Starts a watcher's look at the sights that have another value than its own in the column `sides`: those within
   * `range` whose angle from its `Heading` has at least this cosine, and all within `touch`.
   */
  look(watcher: Entity, range: number, cosine: number, touch: number, sides: ReadColumn): void;
  /** The next nearest of them, walls aside; `NO_ENTITY` after the last. */
  next(): Entity;
  /** Whether the line is clear between two entities, each at a height above its `Position`. */
  sees(watcher: Entity, eyeHeight: number, target: Entity, height: number): boolean;
  /** Returns how many of `ids` may be in reach of a sound. */
  listeners(entities: Entities): number;
  /** The number of the sound that reaches a listener with the most to spare, or -1. `hearing` multiplies every reach. */
  loudest(listener: Entity, hearing: number): number;
}

/** Posting is for the main thread: in a parallel system, its `prepare`. */
export interface SensorBoard extends SensorReadings {
  /** Makes these the sights, where they stand now. None is to be looked for from further than `reach`. */
  show(entities: Entities, reach: number): void;
  /** Forgets every sound. */
  hush(): void;
  /**
   * Spreads a sound along the plan, for listeners whose hearing is at most `keenest`. Its maker does not hear it. Sounds are
   * numbered from 0, in order. Throws once they enter more than 32 rooms for each entity of the capacity, and 65,536 more.
   */
  sound(point: Point, reach: number, keenest: number, maker: Entity): void;
}

const MAP_BYTES = 65_536;
const ROOM_HEAD_BYTES = 16_384;
const arrivalsFor = (capacity: number): number => 65_536 + Math.min(capacity * 32, 2_000_000);

function layOut(start: number, capacity: number) {
  const memory = new Allocator(start);
  const maps = {
    board: memory.take(64),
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
 * sensors.show(prey, 10); // in prepare, with writes: { sensors: Sensors }
 * sensors.look(guard, 10, 0.5, 1, team.id); // in run
 * const seen = sensors.next();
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
    const board = new Float32Array(memory.buffer, variables.board, 1);
    const echoes = new Echoes();
    let sounds = 0;
    return {
      sketches: { 'noise reach': (pen) => echoes.draw(plan, world.tick, pen) },
      api: {
        ids: lists.selected,
        reach: () => board[0],
        show: (entities, reach) => kernels.postSights(lists.addressOf(entities), entities.length, reach, capacity),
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
        lookers(entities, tick, period, watching) {
          kernels.markLookers(firstOf(entities), endOf(entities), tick, period, watching.byteOffset);
          return lists.collect(entities);
        },
        look: (watcher, range, cosine, touch, sides) =>
          kernels.beginLook(watcher, range, cosine, touch, sides.byteOffset),
        next: () => kernels.nextInView(),
        sees: (watcher, eyeHeight, target, height) => kernels.seesEntity(watcher, eyeHeight, target, height) !== 0,
        listeners(entities) {
          kernels.markListeners(firstOf(entities), endOf(entities));
          return lists.collect(entities);
        },
        loudest: (listener, hearing) => kernels.loudestSound(listener, hearing),
      },
    };
  },
});
