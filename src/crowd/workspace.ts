import { Heading, Position } from '../ecs/builtin';
import type { Entities } from '../ecs/component';
import { Allocator } from '../kernels/allocator';
import { bindKernels, type Kernels } from '../kernels/instance';
import { defineService } from '../loop/service';

/** For each mask of four lanes, the order of bytes that packs the chosen lanes to the front. */
const PACKING = Uint8Array.from({ length: 256 }, (_, byte) => {
  const lanes = [0, 1, 2, 3].filter((lane) => (byte >> 4) & (1 << lane));
  return (lanes[(byte >> 2) & 3] ?? 0) * 4 + (byte & 3);
});

/** A vector may run this many entries past the end of a list. */
const OVERRUN = 64;

/** At least what the kernel `beginGrid` lays out for so many points. */
export const gridBytes = (points: number): number => Math.ceil((points * 60 + 2560) / 64) * 64;

function layOut(start: number, capacity: number) {
  const memory = new Allocator(start);
  const words = (capacity + OVERRUN) * 4;
  const lists = {
    found: memory.take(words),
    ranks: memory.take(words * 2),
    runs: memory.take(4096),
    marks: memory.take((capacity >> 3) + OVERRUN),
  };
  return { lists, selected: memory.take(words * 2), end: memory.end };
}

/** One thread's lists, each with room for every entity. */
export class Lists {
  /** What the spatial index has found. */
  readonly found: Uint32Array;
  /** What `collect` has, and room for a word beside each of those. */
  readonly selected: Uint32Array;
  readonly beside: Uint32Array;

  constructor(
    readonly kernels: Kernels,
    private readonly memory: WebAssembly.Memory,
    found: number,
    selected: number,
    capacity: number,
  ) {
    this.found = new Uint32Array(memory.buffer, found, capacity + 1);
    this.selected = new Uint32Array(memory.buffer, selected, capacity + 1);
    this.beside = new Uint32Array(memory.buffer, selected + (capacity + OVERRUN) * 4, capacity + 1);
  }

  /** Where the kernels can read some ids. Those from outside their memory are copied, and last until the next search. */
  addressOf(entities: Entities): number {
    if (entities instanceof Uint32Array && entities.buffer === this.memory.buffer) return entities.byteOffset;
    this.found.set(entities);
    return this.found.byteOffset;
  }

  /** Lists those of some entities that kernels have marked, in order, and clears the marks. */
  collect(entities: Entities): number {
    const { selected } = this;
    const first = firstOf(entities);
    const marked = this.kernels.collectMarked(first, endOf(entities), selected.byteOffset);
    if (entities.length === endOf(entities) - first) return marked;
    // The span has strangers in it. Ids rise by at least one a place, which bounds how far ahead one can be.
    let kept = 0;
    for (let index = 0, at = 0; index < marked; index++) {
      at = Math.min(at + selected[index] - entities[at], entities.length - 1);
      while (entities[at] > selected[index]) at--;
      if (entities[at] === selected[index]) selected[kept++] = selected[index];
    }
    return kept;
  }
}

/** The span of ids that a query's matches lie in. */
export const firstOf = (entities: Entities): number => (entities.length > 0 ? entities[0] : 0);
export const endOf = (entities: Entities): number => (entities.length > 0 ? entities[entities.length - 1] + 1 : 0);

/** Binds the kernels to the world's positions, and gives each thread its lists. */
export const Workspace = defineService<Lists>({
  name: 'Workspace',
  uses: [Position, Heading],
  threadSafe: true,
  keptAcrossLevels: true,
  scratchBytes: (capacity, { threads }) => PACKING.length + layOut(0, capacity).end * threads,
  create({ world, memory, scratch, capacity, thread, membersOf }) {
    const { lists, selected } = layOut(scratch + PACKING.length + layOut(0, capacity).end * thread, capacity);
    const [position, heading] = [world.read(Position), world.read(Heading)];
    if (thread === 0) new Uint8Array(memory.buffer, scratch).set(PACKING);
    const kernels = bindKernels(memory, {
      ...lists,
      packing: scratch,
      isPlaced: membersOf(Position).byteOffset,
      positionX: position.x.byteOffset,
      positionY: position.y.byteOffset,
      positionZ: position.z.byteOffset,
      headingX: heading.x.byteOffset,
      headingZ: heading.z.byteOffset,
    });
    return { api: new Lists(kernels, memory, lists.found, selected, capacity) };
  },
});
