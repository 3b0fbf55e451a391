import { COLUMN_TYPES, type Column, type ColumnKind } from './fields';

const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
const CACHE_LINE_BYTES = 64;
/** Vector kernels write up to sixteen lanes after the last. Some read 64 at a time, masked by a byte column, which ends on a cache line. */
const SPARE_LANES = 20;

export function columnLength(capacity: number, width = 1): number {
  return (capacity + SPARE_LANES) * width;
}

/** The bytes that `Arena.take` uses up. An odd number of cache lines keeps columns out of each other's sets. */
export function footprint(bytes: number): number {
  return (Math.ceil(bytes / CACHE_LINE_BYTES) | 1) * CACHE_LINE_BYTES;
}

/** A new memory, for one thread or for several; or, on a worker, the main thread's. */
export type MemoryChoice = 'private' | 'shared' | WebAssembly.Memory;

interface ArrayType<Made> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, address: number, length: number): Made;
}

/** One memory that never grows, so that views of it stay valid and kernels can work in place. */
export class Arena {
  readonly memory: WebAssembly.Memory;
  #used = CACHE_LINE_BYTES;

  constructor(bytes: number, memory: MemoryChoice) {
    const pages = Math.ceil((bytes + this.#used) / PAGE_BYTES);
    if (pages > MOST_PAGES) {
      const megabytes = Math.ceil(bytes / 1024 / 1024);
      throw new Error(
        `The scene needs ${megabytes} MB for its columns and scratch, past the limit of 4,096; lower its "capacity".`,
      );
    }
    const shared = memory === 'shared';
    this.memory =
      typeof memory === 'string' ? new WebAssembly.Memory({ initial: pages, maximum: pages, shared }) : memory;
  }

  /** Reserves bytes and returns their address. */
  take(bytes: number): number {
    const address = this.#used;
    this.#used += footprint(bytes);
    return address;
  }

  column(kind: ColumnKind, length: number): Column {
    return this.array<Column>(COLUMN_TYPES[kind], length);
  }

  array<Made>(Type: ArrayType<Made>, length: number): Made {
    return new Type(this.memory.buffer, this.take(length * Type.BYTES_PER_ELEMENT), length);
  }
}
