// AssemblyScript. Every `usize` argument is the address of a column or of scratch space.

/** The ground is cut into bands this many ranges deep, and each tick serves every fourth band. */
const BAND_RANGES: f32 = 12;
/** In a crush, the first few neighbours are push enough, and the cost stays bounded. */
const MOST_PER_ROW = 32;
/** Walkers further apart than this in height are on different storeys. */
const HEADROOM: f32 = 1.5;

/**
 * Writes the push of their neighbours for the walkers in this tick's bands. It keeps nothing between ticks,
 * so there is no rebuild to make a spike, and nothing for a restore to get wrong.
 */
export function separate(
  first: i32,
  end: i32,
  phase: i32,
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
  scratch: usize,
  stride: usize,
): void {
  const chosen = scratch;
  const keys = scratch + stride;
  const sortedId = scratch + stride * 2;
  const sortedX = scratch + stride * 3;
  const sortedY = scratch + stride * 4;
  const sortedZ = scratch + stride * 5;
  const starts = scratch + stride * 6;

  const perBand: f32 = 1 / (range * BAND_RANGES);
  const count = choose(first, end, phase, range, perBand, present, z, chosen);
  if (count === 0) return;

  // A grid of rows two ranges deep, so that a walker's neighbours lie in two runs of three cells. Rows
  // share a table, each starting at its own offset; strangers that land in a run fail the distance test.
  const perColumn: f32 = 1 / range;
  const perRow: f32 = 0.5 / range;
  const mask = max(64, 1 << (32 - clz(count))) - 1;
  const rowStep = i32(f32(mask) * 0.618) | 1;
  const cells = mask + columns + 4;
  memory.fill(starts, 0, usize(cells + 4) << 2);
  for (let index = 0; index < count; index++) {
    const at = usize(load<i32>(chosen + (usize(index) << 2))) << 2;
    const row = i32(floor(load<f32>(z + at) * perRow));
    const key = ((row * rowStep) & mask) + columnOf(load<f32>(x + at), westEdge, perColumn, columns);
    store<i32>(keys + (usize(index) << 2), key);
    store<i32>(starts + (usize(key) << 2), load<i32>(starts + (usize(key) << 2)) + 1);
  }
  accumulate(starts, cells);
  for (let index = count - 1; index >= 0; index--) {
    const cell = starts + (usize(load<i32>(keys + (usize(index) << 2))) << 2);
    const place = load<i32>(cell) - 1;
    const from = usize(load<i32>(chosen + (usize(index) << 2))) << 2;
    const to = usize(place) << 2;
    store<i32>(cell, place);
    store<u32>(sortedId + to, u32(from));
    store<f32>(sortedX + to, load<f32>(x + from));
    store<f32>(sortedY + to, load<f32>(y + from));
    store<f32>(sortedZ + to, load<f32>(z + from));
  }

  for (let index = 0; index < count; index++) {
    const at = usize(index) << 2;
    const ownZ = load<f32>(sortedZ + at);
    if ((i32(floor(ownZ * perBand)) & 3) !== phase) continue;
    const ownX = load<f32>(sortedX + at);
    const column = columnOf(ownX, westEdge, perColumn, columns);
    const upperRow = i32(floor(ownZ * perRow - 0.5));
    const centreX = f32x4.splat(ownX);
    const centreY = v128.load32_splat(sortedY + at);
    const centreZ = f32x4.splat(ownZ);
    const self = i32x4.splat(index);
    let sumX = f32x4.splat(0);
    let sumZ = f32x4.splat(0);

    for (let row = upperRow; row <= upperRow + 1; row++) {
      const cell = starts + (usize(((row * rowStep) & mask) + column - 1) << 2);
      let other = load<i32>(cell);
      const last = min(load<i32>(cell, 12), other + MOST_PER_ROW);
      // Always one round, even on an empty run: that is cheaper than a branch that cannot be predicted.
      do {
        const lanes = i32x4.add(i32x4.splat(other), i32x4(0, 1, 2, 3));
        const there = usize(other) << 2;
        // Two on the very same spot part along x, by their order.
        const nudge = v128.bitselect(f32x4.splat(1e-3), f32x4.splat(-1e-3), i32x4.lt_s(lanes, self));
        const awayX = f32x4.add(f32x4.sub(centreX, v128.load(sortedX + there)), nudge);
        const awayZ = f32x4.sub(centreZ, v128.load(sortedZ + there));
        const apart = f32x4.sqrt(
          f32x4.add(f32x4.add(f32x4.mul(awayX, awayX), f32x4.mul(awayZ, awayZ)), f32x4.splat(1e-12)),
        );
        const closeness = f32x4.sub(f32x4.splat(1), f32x4.mul(apart, f32x4.splat(perColumn)));
        const level = f32x4.lt(f32x4.abs(f32x4.sub(centreY, v128.load(sortedY + there))), f32x4.splat(HEADROOM));
        const inRun = v128.andnot(i32x4.lt_s(lanes, i32x4.splat(last)), i32x4.eq(lanes, self));
        const counts = v128.and(v128.and(inRun, level), f32x4.gt(closeness, f32x4.splat(0)));
        const weight = f32x4.div(f32x4.mul(closeness, closeness), apart);
        sumX = f32x4.add(sumX, v128.and(f32x4.mul(awayX, weight), counts));
        sumZ = f32x4.add(sumZ, v128.and(f32x4.mul(awayZ, weight), counts));
        other += 4;
      } while (other < last);
    }

    const pairs = f32x4.add(f32x4.shuffle(sumX, sumZ, 0, 4, 1, 5), f32x4.shuffle(sumX, sumZ, 2, 6, 3, 7));
    const sums = f32x4.mul(f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 2, 3)), f32x4.splat(shove));
    const awayX = f32x4.extract_lane(sums, 0);
    const awayZ = f32x4.extract_lane(sums, 1);
    const target = usize(load<u32>(sortedId + at));
    store<f32>(pushX + target, awayX + awayZ * sidestep);
    store<f32>(pushZ + target, awayZ - awayX * sidestep);
  }
}

/** Lists the walkers in this phase's bands, or within range of one. */
function choose(
  first: i32,
  end: i32,
  phase: i32,
  range: f32,
  perBand: f32,
  present: usize,
  z: usize,
  chosen: usize,
): i32 {
  const wanted = i32x4.splat(phase);
  let next = chosen;
  for (let entity = first & ~3; entity < end; entity += 4) {
    const at = usize(entity) << 2;
    const place = v128.load(z + at);
    const before = i32x4.eq(phaseOf(f32x4.sub(place, f32x4.splat(range)), perBand), wanted);
    const after = i32x4.eq(phaseOf(f32x4.add(place, f32x4.splat(range)), perBand), wanted);
    const lanes = i32x4.bitmask(v128.and(v128.or(before, after), i32x4.ne(v128.load(present + at), i32x4.splat(0))));
    // Every id is stored, and only a chosen one is stepped past, which needs no branch.
    store<i32>(next, entity);
    next += usize(lanes & 1) << 2;
    store<i32>(next, entity + 1);
    next += usize(lanes & 2) << 1;
    store<i32>(next, entity + 2);
    next += usize(lanes & 4);
    store<i32>(next, entity + 3);
    next += usize(lanes & 8) >> 1;
  }
  return i32((next - chosen) >> 2);
}

/** Adding 1.5 × 2²³ leaves a whole number in a float's low bits, without a saturating conversion. */
function phaseOf(place: v128, perBand: f32): v128 {
  const band = f32x4.floor(f32x4.mul(place, f32x4.splat(perBand)));
  return v128.and(f32x4.add(band, f32x4.splat(12582912)), i32x4.splat(3));
}

/** From 1 to `columns`, which leaves a cell on either side. */
function columnOf(x: f32, westEdge: f32, perColumn: f32, columns: i32): i32 {
  return min(max(i32((x - westEdge) * perColumn), 0), columns - 1) + 1;
}

/** Turns counts into running totals, four at a time. */
function accumulate(counts: usize, cells: i32): void {
  const none = i32x4.splat(0);
  let carried = none;
  for (let cell = 0; cell < cells; cell += 4) {
    const at = counts + (usize(cell) << 2);
    let totals = v128.load(at);
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 3, 4, 5, 6));
    totals = i32x4.add(totals, i32x4.shuffle(none, totals, 2, 3, 4, 5));
    totals = i32x4.add(totals, carried);
    v128.store(at, totals);
    carried = i32x4.shuffle(totals, totals, 3, 3, 3, 3);
  }
}
