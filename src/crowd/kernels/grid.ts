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

/** A stretch of a grid's lists. Besides the points of its boxes, it can hold far ones that share those. */
@unmanaged
export class Run {
  from: i32;
  to: i32;
}

/** This thread's own, with room for `MOST_ROWS` runs twice over. */
export let runs: usize = 0;
/** The most points in any run that `listRuns` last found by its boxes. */
export let longestRun: i32 = 0;
const MOST_ROWS: f32 = 120;
export const RUN_BYTES: usize = 8;

export function runAt(at: usize): Run {
  return changetype<Run>(at);
}

function addRun(end: usize, from: i32, to: i32): usize {
  runAt(end).from = from;
  runAt(end).to = to;
  return end + usize(to > from) * RUN_BYTES;
}

/** Lists, from `runs` on, runs that hold every point in a box once, and returns the list's end. `reach` is toward -x, x, -z and z. */
export function listRuns(grid: Grid, x: f32, z: f32, reach: v128): usize {
  const perMetre = f32x4(grid.columnsPerMetre, grid.columnsPerMetre, grid.rowsPerMetre, grid.rowsPerMetre);
  const spans = f32x4.mul(f32x4.add(reach, f32x4.shuffle(reach, reach, 1, 0, 3, 2)), perMetre);
  const across = f32x4.extract_lane(spans, 0) + 2;
  const down = f32x4.extract_lane(spans, 2) + 1;
  longestRun = 0;
  // Rows that are `down` apart start at least 0.38 / `down` of the table apart, less the rounding of their offset.
  const runsAreApart = (across + 1.5 * down) * down < 0.38 * f32(grid.mask);
  if (!(i32(grid.rowsPerMetre > 0) & i32(down < MOST_ROWS) & i32(runsAreApart))) return addRun(runs, 0, grid.count);
  const box = floors(f32x4.mul(f32x4.add(f32x4(x, x, z, z), f32x4.mul(reach, f32x4(-1, 1, -1, 1))), perMetre));
  const columns = i32x4.extract_lane(box, 1) - i32x4.extract_lane(box, 0) + 1;
  const starts = grid.starts;
  const mask = grid.mask;
  const rowOffset = grid.rowOffset;
  let first = i32x4.extract_lane(box, 2) * rowOffset + i32x4.extract_lane(box, 0) + grid.shift;
  let rows = i32x4.extract_lane(box, 3) - i32x4.extract_lane(box, 2);
  let end = runs;
  let longest = 0;
  do {
    first &= mask;
    const from = wordAt(starts, first);
    const to = wordAt(starts, min(first + columns, mask + 1));
    end = addRun(end, from, to);
    longest = max(longest, to - from);
    if (first + columns > mask + 1) {
      end = addRun(end, 0, wordAt(starts, first + columns - mask - 1));
      longest = max(longest, wordAt(starts, first + columns - mask - 1));
    }
    first += rowOffset;
  } while (--rows >= 0);
  longestRun = longest;
  return end;
}

/** Which of the four places from `place` on lie in a run. */
export function inRun(run: usize, place: i32): v128 {
  return i32x4.gt_s(i32x4.splat(runAt(run).to - place), i32x4(0, 1, 2, 3));
}

// A loop takes four places at a time through all the runs. The ends of an inner loop could not be predicted.
export function nextRun(run: usize, place: i32): usize {
  return run + usize(place + 4 >= runAt(run).to) * RUN_BYTES;
}

export function nextPlace(run: usize, place: i32): i32 {
  return select<i32>(runAt(run + RUN_BYTES).from, place + 4, place + 4 >= runAt(run).to);
}

/** Lists the places in a grid of the points within `reach`, height aside, and returns how many there are. */
export function listNear(grid: Grid, x: f32, z: f32, reach: f32, list: usize): i32 {
  const runsEnd = listRuns(grid, x, z, f32x4.splat(reach));
  const xs = grid.xs;
  const zs = grid.zs;
  let end = list;
  for (let run = runs, place = runAt(run).from; run < runsEnd; ) {
    const offX = f32x4.sub(v128.load(xs + (usize(place) << 2)), f32x4.splat(x));
    const offZ = f32x4.sub(v128.load(zs + (usize(place) << 2)), f32x4.splat(z));
    const isNear = f32x4.le(dots(offX, offZ, offX, offZ), f32x4.splat(reach * reach));
    const lanes = i32x4.bitmask(v128.and(isNear, inRun(run, place)));
    v128.store(end, packed(i32x4.add(i32x4.splat(place), i32x4(0, 1, 2, 3)), lanes));
    end += usize(popcnt(lanes)) << 2;
    const next = nextPlace(run, place);
    run = nextRun(run, place);
    place = next;
  }
  return i32((end - list) >> 2);
}
