import { Goal, Walker } from '../../../components/monsters/components';
import { CROWD } from '../../../components/monsters/rules';
import { Heading, Position } from '../../../src/ecs/builtin';
import type { Entity, ReadColumn } from '../../../src/ecs/fields';
import { defineService } from '../../../src/loop/service';
import { Guidance } from '../guide';
import { kernelsIn, listBytes, loadKernels } from './module';

/** The separation grid's widest row. Walkers beyond it share its last cell, which is slower and no less right. */
const MAX_COLUMNS = 16_384;
/** Ten lists of one word a walker, and a table of four words a walker. */
const SCRATCH_LISTS = 14;
/** Three words for each of the 1,024 walkers in a batch. */
const WAYS_BYTES = 12_288;

/** For each mask of four lanes, the byte order that packs the chosen lanes to the front. */
const PACKING = Uint8Array.from({ length: 256 }, (_, byte) => {
  const lanes = [0, 1, 2, 3].filter((lane) => (byte >> 4) & (1 << lane));
  return (lanes[(byte >> 2) & 3] ?? 0) * 4 + (byte & 3);
});

/** The vector kernels, bound to one world's columns. Both work on the ids from `first` up to `end`. */
export interface Motion {
  separate(first: Entity, end: Entity, tick: number): void;
  /** Returns how many of `flagged` are off their cell, at their goal, or at their next link. */
  advance(first: Entity, end: Entity, dt: number): number;
  readonly flagged: Int32Array;
}

const addresses = (...columns: ReadColumn[]): number[] => columns.map(({ byteOffset }) => byteOffset);

export const MotionKernels = defineService<Motion>({
  name: 'MotionKernels',
  uses: [Guidance, Position, Heading, Goal, Walker],
  load: loadKernels,
  scratchBytes: (capacity) =>
    PACKING.length + WAYS_BYTES + listBytes(capacity) * SCRATCH_LISTS + (MAX_COLUMNS + 128) * 4,
  create({ world, memory, scratch, capacity }) {
    const [separate, advance] = ['separate', 'advance'].map(kernelsIn(memory));
    const { x, y, z } = world.read(Position);
    const heading = world.read(Heading);
    const walker = world.read(Walker);
    const { clearance, plan } = world.read(Guidance);
    const { minX, maxX } = plan.rooms.bounds;
    const range = clearance * CROWD.spacing;
    const columns = Math.min(MAX_COLUMNS, Math.ceil((maxX - minX) / range));
    const ways = scratch + PACKING.length;
    const lists = ways + WAYS_BYTES;
    new Uint8Array(memory.buffer, scratch).set(PACKING);

    const separation = [
      ...[CROWD.pushEveryTicks, range, CROWD.shove, CROWD.sidestep, minX, columns],
      ...addresses(walker.present, x, y, z, walker.pushX, walker.pushZ),
      ...[scratch, lists, listBytes(capacity)],
    ];
    const motion = [
      CROWD.patienceSeconds,
      CROWD.queueingShare,
      ...addresses(walker.present, x, z, heading.x, heading.z, world.read(Goal).speed),
      ...addresses(walker.minX, walker.minZ, walker.maxX, walker.maxZ, walker.aimX, walker.aimZ, walker.reach),
      ...addresses(walker.velocityX, walker.velocityZ, walker.pushX, walker.pushZ, walker.pressed),
      ...addresses(walker.gateFrom, walker.gateTo),
      ...[ways, lists],
    ];
    return {
      api: {
        separate: (first, end, tick) => void separate(first, end, tick % CROWD.pushEveryTicks, ...separation),
        advance: (first, end, dt) =>
          advance(first, end, dt, Math.min(1, CROWD.agility * dt), Math.min(0.5, CROWD.turnRate * dt), ...motion),
        flagged: new Int32Array(memory.buffer, lists, capacity + 1),
      },
    };
  },
});
