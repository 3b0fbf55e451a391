// Where a level's parts lie in memory. It follows from a few sizes, which head the memory for other threads to read.
import { Allocator } from '../kernels/allocator';
import { CELL, toleranceOf } from './geometry';
import { LIST_NAMES, type ListName, type Tables } from './tables';

export const FIELD_COUNT = 8;
export const ISLAND_MAPS = 4;
export const BYTES = {
  cell: 128,
  link: 32,
  label: 32,
  heapEntry: 8,
  search: 64,
  occluders: 192,
  source: 16,
  arrival: 32,
} as const;
/** Room for what obstacles cut cells into: this many pieces, and one more for each four cells. */
const SPARE_PIECES = 12_288;
const LINKS_A_PIECE = 5;
export const MOST_OBSTACLES = 8192;
/** The buckets that all obstacles together lie in. */
export const MOST_OBSTACLE_ENTRIES = 131_072;
export const MOST_SOURCES = 262_144;

const SIZE_NAMES = [
  ...([
    'cells',
    'links',
    'roomCount',
    'doorwayCount',
    'packs',
    'occluderBuckets',
    'cellBuckets',
    'cellCopies',
  ] as const),
  ...(['roomBuckets', 'roomCopies', 'tolerance', 'clearance', 'headroom', 'leeway', 'hasHeights'] as const),
  ...LIST_NAMES,
];
/** A list's size is its length. */
export type Sizes = Readonly<Record<(typeof SIZE_NAMES)[number], number>>;

export function sizesOf({ geometry, occluderBuckets, packStarts, lists }: Tables): Sizes {
  const { cells, cellBuckets, roomBuckets, clearance, headroom, leeway } = geometry;
  let isLevel = true;
  for (let cell = 0; cell < cells.count; cell++) {
    isLevel &&=
      cells.get(cell, CELL.y) === cells.get(0, CELL.y) &&
      cells.get(cell, CELL.slopeX) === 0 &&
      cells.get(cell, CELL.slopeZ) === 0;
  }
  return {
    ...byList((name) => lists[name].length),
    cells: cells.count,
    links: geometry.links.count,
    roomCount: geometry.rooms.count,
    doorwayCount: geometry.doorways.count,
    packs: packStarts[packStarts.length - 1],
    occluderBuckets: occluderBuckets.groups.start.length,
    cellBuckets: cellBuckets.groups.start.length,
    cellCopies: cellBuckets.groups.items.length,
    roomBuckets: roomBuckets?.groups.start.length ?? 0,
    roomCopies: roomBuckets?.groups.items.length ?? 0,
    tolerance: toleranceOf(cellBuckets),
    hasHeights: Number(!isLevel),
    ...{ clearance, headroom, leeway },
  };
}

function byName<Name extends string>(
  names: readonly Name[],
  valueFor: (name: Name, index: number) => number,
): Record<Name, number>;
function byName(names: readonly string[], valueFor: (name: string, index: number) => number): Record<string, number> {
  return Object.fromEntries(names.map((name, index) => [name, valueFor(name, index)]));
}

const byList = (valueFor: (name: ListName) => number): Record<ListName, number> => byName(LIST_NAMES, valueFor);

/** The sizes, and then the end of the memory that has been used. */
export const headOf = ({ buffer }: WebAssembly.Memory, start: number): Float64Array =>
  new Float64Array(buffer, start, SIZE_NAMES.length + 1);

export function readSizes(head: Float64Array): Sizes {
  return byName(SIZE_NAMES, (_, index) => head[index]);
}

export function writeSizes(head: Float64Array, sizes: Sizes, end: number): void {
  head.set([...SIZE_NAMES.map((name) => sizes[name]), end]);
}

interface Frontier {
  readonly labels: number;
  readonly entries: number;
}

interface Buckets {
  readonly head: number;
  readonly starts: number;
  readonly items: number;
}

/** What the run has room for: both are 0 outside one. */
export interface Room {
  readonly threads: number;
  readonly entities: number;
}

export class Layout {
  readonly cellCapacity: number;
  readonly linkCapacity: number;
  readonly sourceCapacity: number;
  readonly cells: number;
  readonly links: number;
  readonly doors: number;
  readonly lists: Readonly<Record<ListName, number>>;
  readonly cellBuckets: Buckets;
  readonly roomBuckets: Buckets;
  readonly occluderBuckets: Buckets;
  readonly obstacles: { readonly heads: number; readonly entries: number; readonly packs: number };
  readonly fields: number;
  readonly fieldParts: readonly (Frontier & { readonly sources: number })[];
  readonly islands: readonly number[];
  readonly islandQueue: number;
  readonly threads: readonly (Frontier &
    Readonly<
      Record<
        'ownSearch' | 'wedge' | 'margins' | 'answer' | 'wholeRoute' | 'visitMarks' | 'visitQueue' | 'arrivals',
        number
      >
    >)[];
  readonly end: number;

  constructor(
    readonly sizes: Sizes,
    start: number,
    { threads, entities }: Room,
  ) {
    const memory = new Allocator(start);
    memory.take((SIZE_NAMES.length + 1) * 8);
    const inRun = Math.min(1, entities);
    const pieces = inRun * (SPARE_PIECES + (sizes.cells >> 2));
    this.cellCapacity = sizes.cells + 1 + pieces;
    this.linkCapacity = sizes.links + pieces * LINKS_A_PIECE;
    this.sourceCapacity = Math.min(entities, MOST_SOURCES);
    const sides = sizes.doorwayCount * 2 + 1;
    const labels = Math.max(this.linkCapacity, sides);
    const places = Math.max(this.cellCapacity, sizes.roomCount) + 2;
    const frontier = (): Frontier => ({
      labels: memory.take(labels * BYTES.label),
      entries: memory.take((labels + 1) * BYTES.heapEntry),
    });
    const buckets = (count: number, itemBytes: number): Buckets => ({
      head: memory.take(32),
      starts: memory.take(count * 4),
      items: memory.take(itemBytes),
    });

    this.cells = memory.take(this.cellCapacity * BYTES.cell);
    this.links = memory.take(this.linkCapacity * BYTES.link);
    this.doors = memory.take(sizes.doorwayCount + 1);
    this.lists = byList((name) => memory.take(sizes[name] * 4));
    this.cellBuckets = buckets(sizes.cellBuckets, sizes.cellCopies * 4);
    this.roomBuckets = buckets(sizes.roomBuckets, sizes.roomCopies * 4);
    this.occluderBuckets = buckets(sizes.occluderBuckets, sizes.packs * BYTES.occluders);
    this.obstacles = {
      heads: memory.take(sizes.occluderBuckets * 4),
      entries: memory.take(inRun * MOST_OBSTACLE_ENTRIES * 8),
      packs: memory.take(inRun * MOST_OBSTACLES * BYTES.occluders),
    };
    this.fields = memory.take(FIELD_COUNT * BYTES.search);
    this.fieldParts = Array.from({ length: inRun * FIELD_COUNT }, () => ({
      ...frontier(),
      sources: memory.take(this.sourceCapacity * BYTES.source),
    }));
    this.islands = Array.from({ length: inRun * ISLAND_MAPS }, () => memory.take(places * 4));
    this.islandQueue = memory.take(inRun * places * 4);
    this.threads = Array.from({ length: Math.max(1, threads) }, () => ({
      ...frontier(),
      ...{
        ownSearch: memory.take(BYTES.search),
        wedge: memory.take(32),
        margins: memory.take(16),
        answer: memory.take(16),
      },
      ...{
        wholeRoute: memory.take(this.linkCapacity),
        visitMarks: memory.take(places * 4),
        visitQueue: memory.take(places * 4),
      },
      arrivals: memory.take(sides * BYTES.arrival),
    }));
    this.end = memory.end;
  }
}
