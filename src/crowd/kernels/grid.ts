// The spatial index: points sorted by the box that they lie in. Bodies, senses and games all ask it who is near.
import { dots, floors, setFloat, setWord, wordAt } from '../../nav/kernels/maths';

/** Rows of boxes share one table, each from its own offset, so it needs no bounds and grows only with the points. */
@unmanaged
export class Grid {
  count: i32;
  /** Boxes to the metre along x, and rows to the metre; both 0 until it is sorted. */
  columnsPerMetre: f32;
  rowsPerMetre: f32;
  mask: i32;
  rowOffset: i32;
  /** Moves every box along the table. */
  shift: i32;
  /** Four lists, each `listBytes` after the one before. */
  xs: usize;
  zs: usize;
  ys: usize;
  values: usize;
  listBytes: usize;
  /** Lists that a sort has finished with. */
  spare: usize;
  starts: usize;

  @inline add(x: f32, y: f32, z: f32, value: i32): void {
    setFloat(this.xs, this.count, x);
    setFloat(this.zs, this.count, z);
    setFloat(this.ys, this.count, y);
    setWord(this.values, this.count++, value);
  }

  @inline layLists(first: usize): void {
    this.xs = first;
    this.zs = first + this.listBytes;
    this.ys = first + this.listBytes * 2;
    this.values = first + this.listBytes * 3;
  }

  /** The boxes of four points, by their rows and columns. */
  @inline boxesAt(rows: v128, columns: v128): v128 {
    return v128.and(
      i32x4.add(i32x4.mul(rows, i32x4.splat(this.rowOffset)), i32x4.add(columns, i32x4.splat(this.shift))),
      i32x4.splat(this.mask),
    );
  }
}

const HEAD_BYTES: usize = 64;

/** For each mask of four lanes, the order of bytes that packs those lanes to the front. */
export let packing: usize = 0;

export function packed(values: v128, lanes: i32): v128 {
  return i8x16.swizzle(values, v128.load(packing + (usize(lanes) << 4)));
}

/** Starts an empty grid, with room for so many points. */
export function beginGrid(grid: Grid, points: i32): void {
  grid.count = grid.shift = 0;
  grid.columnsPerMetre = grid.rowsPerMetre = 0;
  grid.listBytes = usize(((points + 20) >> 4) | 1) << 6;
  grid.layLists(changetype<usize>(grid) + HEAD_BYTES);
  grid.spare = grid.xs + grid.listBytes * 4;
  grid.starts = grid.xs + grid.listBytes * 9;
}

/** A counting sort, which keeps the points of one box in the order that they were added. */
export function sortGrid(grid: Grid, width: f32, depth: f32): void {
  const bytes = usize(grid.count) << 2;
  const boxes = 1 << (32 - clz(grid.count * 3 + 64));
  const xs = grid.xs;
  const starts = grid.starts;
  const listBytes = grid.listBytes;
  const sorted = grid.spare;
  const places = sorted + listBytes * 4;
  grid.columnsPerMetre = 1 / width;
  grid.rowsPerMetre = 1 / depth;
  grid.mask = boxes - 1;
  // The golden ratio spreads neighbouring rows furthest apart.
  grid.rowOffset = i32(f32(boxes) * 0.618034) | 1;

  for (let at: usize = 0; at < bytes; at += 16) {
    const rows = floors(f32x4.mul(v128.load(xs + listBytes + at), f32x4.splat(1 / depth)));
    v128.store(
      places + at,
      i32x4.shl(grid.boxesAt(rows, floors(f32x4.mul(v128.load(xs + at), f32x4.splat(1 / width)))), 2),
    );
  }
  // The table runs on past its end, as empty boxes, for those who read a run of them at once.
  const tableEnd = starts + (usize(boxes + 4) << 2);
  memory.fill(starts, 0, tableEnd - starts);
  for (let at = places; at < places + bytes; at += 4)
    store<i32>(starts + load<usize>(at), load<i32>(starts + load<usize>(at)) + 1);
  const none = i32x4.splat(0);
  let carried = none;
  for (let at = starts; at < tableEnd; at += 16) {
    let totals = v128.load(at);
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 3, 4, 5, 6));
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 2, 3, 4, 5));
    v128.store(at, i32x4.add(totals, carried));
    carried = i32x4.add(carried, i32x4.shuffle(totals, totals, 3, 3, 3, 3));
  }
  for (let at = bytes; at > 0; ) {
    at -= 4;
    const box = starts + load<usize>(places + at);
    const place = load<i32>(box) - 1;
    const to = sorted + (usize(place) << 2);
    store<i32>(box, place);
    store<u32>(to, load<u32>(xs + at));
    store<u32>(to + listBytes, load<u32>(xs + listBytes + at));
    store<u32>(to + listBytes * 2, load<u32>(xs + listBytes * 2 + at));
    store<u32>(to + listBytes * 3, load<u32>(xs + listBytes * 3 + at));
  }
  grid.layLists(sorted);
  grid.spare = xs;
}

/** A stretch of a grid's lists. Only those of its points whose z lies from `low` up to `high` belong to it. */
@unmanaged
export class Run {
  from: i32;
  to: i32;
  low: f32;
  high: f32;
}

/** This thread's own, with room for `MOST_ROWS` runs twice over. */
export let runs: usize = 0;
const MOST_ROWS: f32 = 120;
export const RUN_BYTES: usize = 16;

function addRun(end: usize, from: i32, to: i32, low: f32, high: f32): usize {
  const run = changetype<Run>(end);
  run.from = from;
  run.to = to;
  run.low = low;
  run.high = high;
  return end + usize(to > from) * RUN_BYTES;
}

/**
 * Lists, from `runs` on, the runs that hold every point in a box, and returns the list's end. `low` and `high` are in
 * rows: a z is to be multiplied by `rowsPerMetre`.
 */
export function listRuns(grid: Grid, minX: f32, minZ: f32, maxX: f32, maxZ: f32): usize {
  const across = (maxX - minX) * grid.columnsPerMetre;
  const down = (maxZ - minZ) * grid.rowsPerMetre;
  const isSmall = grid.rowsPerMetre > 0 && down < MOST_ROWS && (across + 1) * (down + 1) * 2 < f32(grid.mask);
  if (!isSmall) return addRun(runs, 0, grid.count, -Infinity, Infinity);
  const perMetre = f32x4(grid.columnsPerMetre, grid.columnsPerMetre, grid.rowsPerMetre, grid.rowsPerMetre);
  const box = floors(f32x4.mul(f32x4(minX, maxX, minZ, maxZ), perMetre));
  const firstColumn = i32x4.extract_lane(box, 0) + grid.shift;
  const columns = i32x4.extract_lane(box, 1) - i32x4.extract_lane(box, 0) + 1;
  const starts = grid.starts;
  const mask = grid.mask;
  let end = runs;
  for (let row = i32x4.extract_lane(box, 2); row <= i32x4.extract_lane(box, 3); row++) {
    const first = (row * grid.rowOffset + firstColumn) & mask;
    const wrapped = first + columns - mask - 1;
    end = addRun(
      end,
      wordAt(starts, first),
      wordAt(starts, wrapped > 0 ? mask + 1 : first + columns),
      f32(row),
      f32(row + 1),
    );
    if (wrapped > 0) end = addRun(end, 0, wordAt(starts, wrapped), f32(row), f32(row + 1));
  }
  return end;
}

/** Which of four places belong to a run, given their z. */
export function inRun(run: Run, places: v128, z: v128, rowsPerMetre: v128): v128 {
  const at = changetype<usize>(run);
  const rows = f32x4.mul(z, rowsPerMetre);
  const inRow = v128.and(f32x4.ge(rows, v128.load32_splat(at, 8)), f32x4.lt(rows, v128.load32_splat(at, 12)));
  return v128.and(inRow, i32x4.lt_s(places, v128.load32_splat(at, 4)));
}

/** Lists the places in a grid of the points within `reach`, height aside, and returns how many there are. */
export function listNear(grid: Grid, x: f32, z: f32, reach: f32, list: usize): i32 {
  const runsEnd = listRuns(grid, x - reach, z - reach, x + reach, z + reach);
  const xs = grid.xs;
  const zs = grid.zs;
  const rowsPerMetre = f32x4.splat(grid.rowsPerMetre);
  let end = list;
  for (let at = runs; at < runsEnd; at += RUN_BYTES) {
    const run = changetype<Run>(at);
    let from = run.from;
    const to = run.to;
    let places = i32x4.add(i32x4.splat(from), i32x4(0, 1, 2, 3));
    do {
      const pointZ = v128.load(zs + (usize(from) << 2));
      const offX = f32x4.sub(v128.load(xs + (usize(from) << 2)), f32x4.splat(x));
      const offZ = f32x4.sub(pointZ, f32x4.splat(z));
      const isNear = f32x4.le(dots(offX, offZ, offX, offZ), f32x4.splat(reach * reach));
      const lanes = i32x4.bitmask(v128.and(isNear, inRun(run, places, pointZ, rowsPerMetre)));
      v128.store(end, packed(places, lanes));
      end += usize(popcnt(lanes)) << 2;
      places = i32x4.add(places, i32x4.splat(4));
      from += 4;
    } while (from < to);
  }
  return i32((end - list) >> 2);
}
