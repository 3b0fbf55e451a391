// AssemblyScript. Every `usize` argument is the address of a column or of scratch space.

/** The ground is cut into bands this many ranges deep, and each tick serves one band in `phases`. */
const BAND_RANGES: f32 = 16;
/** In a crush, the first few neighbours are push enough, and the cost stays bounded. */
const MOST_PER_RUN = 32;
/** Walkers further apart than this in height are on different storeys. */
const HEADROOM: f32 = 1.5;
/** Each walker is shifted by a few of these, by its id, so that two on one spot have a way to part. */
const JITTER: f32 = 0.0005;
/** Keeps the push finite at no distance, in squared ranges. */
const SOFTENING: f32 = 0.02;

/**
 * Writes the push of their neighbours for the walkers in this tick's bands. It keeps nothing between ticks,
 * so there is no rebuild to make a spike, and nothing for a restore to get wrong.
 */
export function separate(
  first: i32,
  end: i32,
  phase: i32,
  phases: f32,
  range: f32,
  shove: f32,
  sidestep: f32,
  westEdge: f32,
  columns: i32,
  present: usize,
  x: usize,
  y: usize,
  z: usize,
  pushX: usize,
  pushZ: usize,
  packing: usize,
  lists: usize,
  stride: usize,
): void {
  const count = choose(first, end, phase, phases, range, present, x, y, z, packing, lists, stride);
  if (count === 0) return;
  // A sparse table keeps a run of three cells within the four lanes of one round.
  const spread = count * 4 + 64;
  locate(count, phase, phases, range, westEdge, columns, spread, lists, stride);
  sortByCell(count, spread + columns + 4, lists, stride);
  push(count, range, shove, sidestep, pushX, pushZ, lists, stride);
}

/** The scratch lists, each `stride` bytes long. The table of cell starts comes last, and is longer. */
enum List {
  Id,
  X,
  Y,
  Z,
  Cell,
  UpperRun,
  LowerRun,
  SortedX,
  SortedY,
  SortedZ,
  Starts,
}

/** Whether a place lies in a stretch that starts at `start` and lasts `share`, both in cycles of all the bands. */
function inStretch(place: v128, perCycle: v128, start: v128, share: v128): v128 {
  const cycles = f32x4.sub(f32x4.mul(place, perCycle), start);
  return f32x4.le(f32x4.sub(cycles, f32x4.floor(cycles)), share);
}

/** Packs together the walkers in this phase's bands, or within range of one. `packing` has a swizzle per mask. */
function choose(
  first: i32,
  end: i32,
  phase: i32,
  phases: f32,
  range: f32,
  present: usize,
  x: usize,
  y: usize,
  z: usize,
  packing: usize,
  lists: usize,
  stride: usize,
): i32 {
  const perCycle = f32x4.splat(1 / (range * BAND_RANGES * phases));
  const start = f32x4.splat((f32(phase) - 1 / BAND_RANGES) / phases);
  const share = f32x4.splat((1 + 2 / BAND_RANGES) / phases);
  const four = i32x4.splat(4);
  let ids = i32x4.add(i32x4.splat(first & ~3), i32x4(0, 1, 2, 3));
  let next = lists;
  for (let at = usize(first & ~3) << 2; at < usize(end) << 2; at += 16) {
    const place = v128.load(z + at);
    const early = inStretch(place, perCycle, start, share);
    const lanes = i32x4.bitmask(v128.and(early, i32x4.shl(v128.load(present + at), 31)));
    const swizzle = v128.load(packing + (usize(lanes) << 4));
    v128.store(next, i8x16.swizzle(ids, swizzle));
    v128.store(next + stride * List.X, i8x16.swizzle(v128.load(x + at), swizzle));
    v128.store(next + stride * List.Y, i8x16.swizzle(v128.load(y + at), swizzle));
    v128.store(next + stride * List.Z, i8x16.swizzle(place, swizzle));
    next += usize(popcnt(lanes)) << 2;
    ids = i32x4.add(ids, four);
  }
  return i32((next - lists) >> 2);
}

/** Rows share one table, each from its own offset. Strangers that land in a run fail the distance test. */
function cellOf(row: v128, column: v128, spread: v128): v128 {
  const turns = f32x4.mul(row, f32x4.splat(0.618034));
  const offset = f32x4.floor(f32x4.mul(f32x4.sub(turns, f32x4.floor(turns)), spread));
  return i32x4.add(wholeOf(offset), column);
}

/** Adding 2²³ leaves a whole number below that in a float's low bits, far more cheaply than a conversion. */
function wholeOf(value: v128): v128 {
  return v128.and(f32x4.add(value, f32x4.splat(8388608)), i32x4.splat(0x7fffff));
}

/**
 * Cells are one range wide and two deep, so a walker's neighbours lie in two runs of three. One that was
 * chosen only as a neighbour, from just outside the band, gets no runs.
 */
function locate(
  count: i32,
  phase: i32,
  phases: f32,
  range: f32,
  westEdge: f32,
  columns: i32,
  spread: i32,
  lists: usize,
  stride: usize,
): void {
  const width = f32x4.splat(f32(spread));
  const perCycle = f32x4.splat(1 / (range * BAND_RANGES * phases));
  const start = f32x4.splat(f32(phase) / phases);
  const share = f32x4.splat(1 / phases);
  for (let at = lists; at < lists + (usize(count) << 2); at += 16) {
    const jitter = f32x4.convert_i32x4_s(v128.and(v128.load(at), i32x4.splat(31)));
    const x = f32x4.add(v128.load(at + stride * List.X), f32x4.mul(jitter, f32x4.splat(JITTER)));
    const z = v128.load(at + stride * List.Z);
    const across = f32x4.floor(f32x4.mul(f32x4.sub(x, f32x4.splat(westEdge)), f32x4.splat(1 / range)));
    // In this order, a position that is not a number lands in column 0 and not outside the table.
    const column = wholeOf(f32x4.pmin(f32x4.splat(f32(columns)), f32x4.pmax(f32x4.splat(0), across)));
    const rows = f32x4.mul(z, f32x4.splat(0.5 / range));
    const upper = f32x4.floor(f32x4.sub(rows, f32x4.splat(0.5)));
    const upperRun = cellOf(upper, column, width);
    const lowerRun = cellOf(f32x4.add(upper, f32x4.splat(1)), column, width);
    const ownRun = v128.bitselect(upperRun, lowerRun, f32x4.eq(upper, f32x4.floor(rows)));
    const served = inStretch(z, perCycle, start, share);
    v128.store(at + stride * List.X, x);
    v128.store(at + stride * List.Cell, i32x4.add(ownRun, i32x4.splat(1)));
    v128.store(at + stride * List.UpperRun, v128.or(upperRun, v128.not(served)));
    v128.store(at + stride * List.LowerRun, lowerRun);
  }
}

/** A counting sort. It leaves each cell's first place in the sorted lists in `Starts`. */
function sortByCell(count: i32, cells: i32, lists: usize, stride: usize): void {
  const starts = lists + stride * List.Starts;
  const last = lists + (usize(count - 1) << 2);
  memory.fill(starts, 0, usize(cells + 4) << 2);
  for (let at = lists; at <= last; at += 4) {
    const cell = starts + (usize(load<i32>(at + stride * List.Cell)) << 2);
    store<i32>(cell, load<i32>(cell) + 1);
  }
  const none = i32x4.splat(0);
  let carried = none;
  for (let at = starts; at < starts + (usize(cells) << 2); at += 16) {
    let totals = v128.load(at);
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 3, 4, 5, 6));
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 2, 3, 4, 5));
    v128.store(at, i32x4.add(totals, carried));
    carried = i32x4.add(carried, i32x4.shuffle(totals, totals, 3, 3, 3, 3));
  }
  for (let at = last; at >= lists; at -= 4) {
    const cell = starts + (usize(load<i32>(at + stride * List.Cell)) << 2);
    const place = load<i32>(cell) - 1;
    const to = lists + (usize(place) << 2);
    store<i32>(cell, place);
    store<u32>(to + stride * List.SortedX, load<u32>(at + stride * List.X));
    store<u32>(to + stride * List.SortedY, load<u32>(at + stride * List.Y));
    store<u32>(to + stride * List.SortedZ, load<u32>(at + stride * List.Z));
  }
}

function push(
  count: i32,
  range: f32,
  shove: f32,
  sidestep: f32,
  pushX: usize,
  pushZ: usize,
  lists: usize,
  stride: usize,
): void {
  const starts = lists + stride * List.Starts;
  const sortedX = lists + stride * List.SortedX;
  const sortedY = lists + stride * List.SortedY;
  const sortedZ = lists + stride * List.SortedZ;
  const rangeSquared = f32x4.splat(range * range);
  const softening = f32x4.splat(range * range * SOFTENING);
  const headroomSquared = f32x4.splat(HEADROOM * HEADROOM);
  const laneNumbers = i32x4(0, 1, 2, 3);
  const strength = shove / (range * range * range);

  for (let at = lists; at < lists + (usize(count) << 2); at += 4) {
    const upperRun = load<i32>(at + stride * List.UpperRun);
    if (upperRun < 0) continue;
    const upperCell = starts + (usize(upperRun) << 2);
    const lowerCell = starts + (usize(load<i32>(at + stride * List.LowerRun)) << 2);
    const upper = load<i32>(upperCell);
    const lower = load<i32>(lowerCell);
    const inUpper = load<i32>(upperCell, 12) - upper;
    const inLower = load<i32>(lowerCell, 12) - lower;
    const ownX = v128.load32_splat(at + stride * List.X);
    const ownY = v128.load32_splat(at + stride * List.Y);
    const ownZ = v128.load32_splat(at + stride * List.Z);
    let sumX = f32x4.splat(0);
    let sumZ = f32x4.splat(0);

    // Both runs in every round, even when empty: that is cheaper than a branch that cannot be predicted.
    // A walker meets itself too, and at no distance pushes nowhere.
    let done = 0;
    do {
      const above = usize(upper + done) << 2;
      const aboveX = f32x4.sub(ownX, v128.load(sortedX + above));
      const aboveZ = f32x4.sub(ownZ, v128.load(sortedZ + above));
      const aboveCounts = counts(
        f32x4.sub(ownY, v128.load(sortedY + above)),
        headroomSquared,
        laneNumbers,
        inUpper - done,
      );
      const aboveWeight = weigh(aboveX, aboveZ, rangeSquared, softening);
      const below = usize(lower + done) << 2;
      const belowX = f32x4.sub(ownX, v128.load(sortedX + below));
      const belowZ = f32x4.sub(ownZ, v128.load(sortedZ + below));
      const belowCounts = counts(
        f32x4.sub(ownY, v128.load(sortedY + below)),
        headroomSquared,
        laneNumbers,
        inLower - done,
      );
      const belowWeight = weigh(belowX, belowZ, rangeSquared, softening);
      sumX = f32x4.add(
        sumX,
        f32x4.add(
          v128.and(f32x4.mul(aboveX, aboveWeight), aboveCounts),
          v128.and(f32x4.mul(belowX, belowWeight), belowCounts),
        ),
      );
      sumZ = f32x4.add(
        sumZ,
        f32x4.add(
          v128.and(f32x4.mul(aboveZ, aboveWeight), aboveCounts),
          v128.and(f32x4.mul(belowZ, belowWeight), belowCounts),
        ),
      );
      done += 4;
    } while (((done - inUpper) | (done - inLower)) < 0 && done < MOST_PER_RUN);

    const pairs = f32x4.add(f32x4.shuffle(sumX, sumZ, 0, 4, 1, 5), f32x4.shuffle(sumX, sumZ, 2, 6, 3, 7));
    const sums = f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 2, 3));
    const awayX = f32x4.extract_lane(sums, 0) * strength;
    const awayZ = f32x4.extract_lane(sums, 1) * strength;
    const target = usize(load<i32>(at)) << 2;
    store<f32>(pushX + target, awayX + awayZ * sidestep);
    store<f32>(pushZ + target, awayZ - awayX * sidestep);
  }
}

function counts(rise: v128, headroomSquared: v128, laneNumbers: v128, left: i32): v128 {
  return v128.and(f32x4.lt(f32x4.mul(rise, rise), headroomSquared), i32x4.gt_s(i32x4.splat(left), laneNumbers));
}

/** Falls from steep, up close, to nothing at the range, and needs no square root. */
function weigh(x: v128, z: v128, rangeSquared: v128, softening: v128): v128 {
  const squared = f32x4.add(f32x4.mul(x, x), f32x4.mul(z, z));
  const closeness = f32x4.sub(rangeSquared, f32x4.pmin(rangeSquared, squared));
  return f32x4.div(f32x4.mul(closeness, closeness), f32x4.add(squared, softening));
}
