import { Goal, Walker } from '../../../components/monsters/components';
import { CROWD } from '../../../components/monsters/rules';
import { Heading, Position } from '../../../src/ecs/builtin';
import type { Entity, ReadColumn } from '../../../src/ecs/fields';
import { defineService } from '../../../src/loop/service';
import { Guidance } from '../guide';
import { KERNELS_BASE64 } from './binary.generated';

/** The separation grid's widest row. Walkers beyond it share its last cell, which is slower and no less right. */
const MAX_COLUMNS = 16_384;
/** Six lists of one word a walker, and a table of up to two words a walker. */
const SCRATCH_LISTS = 8;

/** The vector kernels, bound to one world's columns. Both work on the ids from `first` up to `end`. */
export interface Kernels {
  separate(first: Entity, end: Entity, tick: number): void;
  /** Returns how many of `flagged` are off their cell, at their goal, or stopped on the way to a link. */
  advance(first: Entity, end: Entity, dt: number): number;
  readonly flagged: Int32Array;
}

let compiling: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<void> {
  compiled = await WebAssembly.compile(Uint8Array.from(atob(KERNELS_BASE64), (letter) => letter.charCodeAt(0)));
}

const listBytes = (capacity: number): number => ((capacity + 31) >> 4) * 64;
const addresses = (...columns: ReadColumn[]): number[] => columns.map(({ byteOffset }) => byteOffset);

export const CrowdKernels = defineService<Kernels>({
  name: 'CrowdKernels',
  uses: [Guidance, Position, Heading, Goal, Walker],
  load() {
    compiling ??= compile();
    return compiling;
  },
  scratchBytes: (capacity) => listBytes(capacity) * SCRATCH_LISTS + (MAX_COLUMNS + 128) * 4,
  create({ world, memory, scratch, capacity }) {
    const { separate, advance } = compiled ? new WebAssembly.Instance(compiled, { env: { memory } }).exports : {};
    if (typeof separate !== 'function' || typeof advance !== 'function') throw new Error('The kernels are not loaded.');
    const { x, y, z } = world.read(Position);
    const heading = world.read(Heading);
    const walker = world.read(Walker);
    const { clearance, plan } = world.read(Guidance);
    const { minX, maxX } = plan.rooms.bounds;
    const range = clearance * CROWD.spacing;
    const columns = Math.min(MAX_COLUMNS, Math.ceil((maxX - minX) / range));

    const separation = [
      ...[range, CROWD.shove, CROWD.sidestep, minX, columns],
      ...addresses(walker.present, x, y, z, walker.pushX, walker.pushZ),
      ...[scratch, listBytes(capacity)],
    ];
    const motion = [
      ...[CROWD.agility, CROWD.turnRate],
      ...addresses(walker.present, x, z, heading.x, heading.z, world.read(Goal).speed),
      ...addresses(walker.minX, walker.minZ, walker.maxX, walker.maxZ, walker.aimX, walker.aimZ, walker.reach),
      ...addresses(walker.velocityX, walker.velocityZ, walker.pushX, walker.pushZ),
      scratch,
    ];
    return {
      api: {
        separate: (first, end, tick) => separate(first, end, tick & 3, ...separation),
        advance: (first, end, dt) => advance(first, end, dt, ...motion),
        flagged: new Int32Array(memory.buffer, scratch, capacity + 1),
      },
    };
  },
});
