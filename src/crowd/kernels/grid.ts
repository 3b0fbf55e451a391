// The spatial index: points sorted by the square that they lie in. Bodies, senses and games all ask it who is near.
import { dots, floors, setFloat, setWord, wordAt } from '../../nav/kernels/maths';

/** Rows of squares share one table, each from its own offset, so it needs no bounds and grows only with the points. */
@unmanaged
export class Grid {
  count: i32;
  /** Squares to the metre; 0 until it is sorted. */
  perMetre: f32;
  mask: i32;
  rowOffset: i32;
  xs: usize;
  zs: usize;
  values: usize;
  /** Room to sort into. */
  spare: usize;
  listBytes: usize;
  starts: usize;

  @inline add(x: f32, z: f32, value: i32): void {
    setFloat(this.xs, this.count, x);
    setFloat(this.zs, this.count, z);
    setWord(this.values, this.count++, value);
  }
}

const HEAD_BYTES: usize = 64;

/** For each mask of four lanes, the order of bytes that packs those lanes to the front. */
export let packing: usize = 0;

function squaresFor(points: i32): i32 {
  return 1 << (32 - clz(points * 2 + 64));
}

function listBytesFor(points: i32): usize {
  return usize(((points + 20) >> 4) | 1) << 6;
}

/** Starts an empty grid with room for so many points. */
export function beginGrid(grid: Grid, points: i32): void {
  const listBytes = listBytesFor(points);
  grid.count = 0;
  grid.perMetre = 0;
  grid.listBytes = listBytes;
  grid.xs = changetype<usize>(grid) + HEAD_BYTES;
  grid.zs = grid.xs + listBytes;
  grid.values = grid.zs + listBytes;
  grid.spare = grid.values + listBytes;
  grid.starts = grid.spare + listBytes * 4;
}

/** A counting sort, which keeps the points of one square in the order that they were added. */
export function sortGrid(grid: Grid, squareMetres: f32): void {
  const bytes = usize(grid.count) << 2;
  const squares = squaresFor(grid.count);
  const xs = grid.xs;
  const starts = grid.starts;
  const listBytes = grid.listBytes;
  const sorted = grid.spare;
  const places = sorted + listBytes * 3;
  grid.perMetre = 1 / squareMetres;
  grid.mask = squares - 1;
  // The golden ratio spreads neighbouring rows furthest apart.
  grid.rowOffset = i32(f32(squares) * 0.618034) | 1;

  const perMetre = f32x4.splat(grid.perMetre);
  for (let at: usize = 0; at < bytes; at += 16) {
    const rows = i32x4.mul(floors(f32x4.mul(v128.load(xs + listBytes + at), perMetre)), i32x4.splat(grid.rowOffset));
    const square = i32x4.add(rows, floors(f32x4.mul(v128.load(xs + at), perMetre)));
    v128.store(places + at, i32x4.shl(v128.and(square, i32x4.splat(squares - 1)), 2));
  }
  for (let at = starts; at <= starts + (usize(squares) << 2); at += 16) v128.store(at, i32x4.splat(0));
  for (let at = places; at < places + bytes; at += 4)
    store<i32>(starts + load<usize>(at), load<i32>(starts + load<usize>(at)) + 1);
  const none = i32x4.splat(0);
  let carried = none;
  for (let at = starts; at <= starts + (usize(squares) << 2); at += 16) {
    let totals = v128.load(at);
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 3, 4, 5, 6));
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 2, 3, 4, 5));
    v128.store(at, i32x4.add(totals, carried));
    carried = i32x4.add(carried, i32x4.shuffle(totals, totals, 3, 3, 3, 3));
  }
  for (let at = bytes; at > 0; ) {
    at -= 4;
    const square = starts + load<usize>(places + at);
    const place = load<i32>(square) - 1;
    const to = sorted + (usize(place) << 2);
    store<i32>(square, place);
    store<u32>(to, load<u32>(xs + at));
    store<u32>(to + listBytes, load<u32>(xs + listBytes + at));
    store<u32>(to + listBytes * 2, load<u32>(xs + listBytes * 2 + at));
  }
  grid.xs = sorted;
  grid.zs = sorted + listBytes;
  grid.values = sorted + listBytes * 2;
}

/** Appends the places from `from` up to `to` whose points lie in a circle and in a row. Returns the list's new end. */
function sift(
  grid: Grid,
  from: i32,
  to: i32,
  x: v128,
  z: v128,
  reachSquared: v128,
  row: v128,
  perMetre: v128,
  list: usize,
): usize {
  let places = i32x4.add(i32x4.splat(from), i32x4(0, 1, 2, 3));
  // One round even for an empty run: that is cheaper than a branch that cannot be predicted.
  do {
    const pointZ = v128.load(grid.zs + (usize(from) << 2));
    const offX = f32x4.sub(v128.load(grid.xs + (usize(from) << 2)), x);
    const offZ = f32x4.sub(pointZ, z);
    const inRun = v128.and(
      i32x4.lt_s(places, i32x4.splat(to)),
      f32x4.eq(f32x4.floor(f32x4.mul(pointZ, perMetre)), row),
    );
    const lanes = i32x4.bitmask(v128.and(inRun, f32x4.le(dots(offX, offZ, offX, offZ), reachSquared)));
    v128.store(list, i8x16.swizzle(places, v128.load(packing + (usize(lanes) << 4))));
    list += usize(popcnt(lanes)) << 2;
    places = i32x4.add(places, i32x4.splat(4));
    from += 4;
  } while (from < to);
  return list;
}

/**
 * Lists the places in a grid of the points within `reach`, and returns how many there are. Of a run of squares with
 * more than `mostInRun` points, it looks at that many, from a start that `salt` picks.
 */
export function listNear(grid: Grid, x: f32, z: f32, reach: f32, list: usize, mostInRun: i32, salt: u32): i32 {
  const atX = f32x4.splat(x);
  const atZ = f32x4.splat(z);
  const reachSquared = f32x4.splat(reach * reach);
  const none = f32x4.splat(0);
  const across = reach * grid.perMetre;
  if (grid.perMetre === 0 || !(across * across * 8 < f32(grid.mask))) {
    return i32((sift(grid, 0, grid.count, atX, atZ, reachSquared, none, none, list) - list) >> 2);
  }
  const perMetre = f32x4.splat(grid.perMetre);
  const box = floors(f32x4.mul(f32x4(x - reach, x + reach, z - reach, z + reach), perMetre));
  const firstColumn = i32x4.extract_lane(box, 0);
  const columns = i32x4.extract_lane(box, 1) - firstColumn + 1;
  let end = list;
  for (let row = i32x4.extract_lane(box, 2); row <= i32x4.extract_lane(box, 3); row++) {
    const square = (row * grid.rowOffset + firstColumn) & grid.mask;
    const wrapped = square + columns - grid.mask - 1;
    let from = wordAt(grid.starts, square);
    let to = wordAt(grid.starts, wrapped > 0 ? grid.mask + 1 : square + columns);
    if (to - from > mostInRun) {
      from += i32(salt % u32(to - from - mostInRun + 1));
      to = from + mostInRun;
    }
    const inRow = f32x4.splat(f32(row));
    end = sift(grid, from, to, atX, atZ, reachSquared, inRow, perMetre, end);
    if (wrapped > 0)
      end = sift(grid, 0, min(mostInRun, wordAt(grid.starts, wrapped)), atX, atZ, reachSquared, inRow, perMetre, end);
  }
  return i32((end - list) >> 2);
}
