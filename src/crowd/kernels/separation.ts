// Where walkers have room, a soft push keeps them apart, and it needs only their places. Where it is not enough, it
// says so, and avoidance.ts takes over.
import { dots, floatAt, floors, length, setByte, setFloat, sumsOf, wordAt } from '../../nav/kernels/maths';
import { CROWDED, ENTITY_SHIFT, SERVED } from './avoidance';
import {
  Crowding,
  FOLLOWING,
  HOMING,
  hasBits,
  positionX,
  positionZ,
  SENT,
  walkerAimX,
  walkerAimZ,
  walkerCrowding,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerRouting,
} from './columns';
import { Grid, packed } from './grid';
import { AT_GOAL, CRUSH, CRUSH_AT_GOAL, LEAST_COMPANY, REPULSION, VEER } from './tuning';

/** Past this many in a run it is a crush, which is all that needs to be known. */
const MOST_IN_RUN = 24;
/** Walkers further apart than this in height are on different storeys. */
const STOREY: f32 = 1.5;
/** Keeps the push finite at no distance, in squared ranges. */
const SOFTENING: f32 = 0.02;
/** A neighbour at no distance weighs this much, as does the walker itself; one that it just touches, a hundredth of it. */
const OWN_WEIGHT: f32 = 1 / SOFTENING;

/** Lists, in the grid's spare lists, each free walker's place and the first boxes of its two runs. Returns their bytes. */
function listFree(grid: Grid): usize {
  const listBytes = grid.listBytes;
  const one = i32x4.splat(1);
  let places = i32x4(0, 1, 2, 3);
  let next = grid.spare;
  for (let at: usize = 0; at < usize(grid.count) << 2; at += 16) {
    const flags = v128.and(v128.load(grid.values + at), i32x4.splat(SERVED | CROWDED));
    const lanes = i32x4.bitmask(
      v128.and(i32x4.eq(flags, i32x4.splat(SERVED)), i32x4.lt_s(places, i32x4.splat(grid.count))),
    );
    const columns = i32x4.sub(floors(f32x4.mul(v128.load(grid.xs + at), f32x4.splat(grid.columnsPerMetre))), one);
    const rows = floors(
      f32x4.sub(f32x4.mul(v128.load(grid.zs + at), f32x4.splat(grid.rowsPerMetre)), f32x4.splat(0.5)),
    );
    v128.store(next, packed(places, lanes));
    v128.store(next + listBytes, packed(grid.boxesAt(rows, columns), lanes));
    v128.store(next + listBytes * 2, packed(grid.boxesAt(i32x4.add(rows, one), columns), lanes));
    next += usize(popcnt(lanes)) << 2;
    places = i32x4.add(places, i32x4.splat(4));
  }
  return next - grid.spare;
}

/**
 * Boxes are one range wide and two deep, so a walker's neighbours lie in two runs of three. Strangers that share a run
 * fail the distance test, and a run that the table's end cuts short is whole again on a later tick.
 */
export function separateAll(grid: Grid, range: f32): void {
  const listBytes = grid.listBytes;
  const xs = grid.xs;
  const zs = grid.zs;
  const ys = grid.ys;
  const starts = grid.starts;
  const perSquare = f32x4.splat(1 / (range * range));
  const one = f32x4.splat(1);
  const none = f32x4.splat(0);
  const strength = REPULSION / range;
  const end = grid.spare + listFree(grid);
  let at = grid.spare;
  if (at === end) return;
  do {
    const place = load<usize>(at) << 2;
    const upperBox = starts + (load<usize>(at + listBytes) << 2);
    const lowerBox = starts + (load<usize>(at + listBytes * 2) << 2);
    const ownX = v128.load32_splat(xs + place);
    const ownZ = v128.load32_splat(zs + place);
    const ownY = v128.load32_splat(ys + place);
    let above = load<usize>(upperBox) << 2;
    let below = load<usize>(lowerBox) << 2;
    const inUpper = load<i32>(upperBox, 12) - load<i32>(upperBox);
    const inLower = load<i32>(lowerBox, 12) - load<i32>(lowerBox);
    let lanes = i32x4(0, 1, 2, 3);
    let sumX = none;
    let sumZ = none;
    let closeness = none;
    let weights = none;

    // Both runs in every round, even when empty: that is cheaper than a branch that cannot be predicted.
    let left = min(max(inUpper, inLower), MOST_IN_RUN);
    do {
      const aboveX = f32x4.sub(ownX, v128.load(xs + above));
      const aboveZ = f32x4.sub(ownZ, v128.load(zs + above));
      const belowX = f32x4.sub(ownX, v128.load(xs + below));
      const belowZ = f32x4.sub(ownZ, v128.load(zs + below));
      const aboveCounts = counts(f32x4.sub(ownY, v128.load(ys + above)), lanes, inUpper);
      const belowCounts = counts(f32x4.sub(ownY, v128.load(ys + below)), lanes, inLower);
      const aboveSquare = f32x4.mul(dots(aboveX, aboveZ, aboveX, aboveZ), perSquare);
      const belowSquare = f32x4.mul(dots(belowX, belowZ, belowX, belowZ), perSquare);
      const aboveClose = v128.and(f32x4.pmax(none, f32x4.sub(one, aboveSquare)), aboveCounts);
      const belowClose = v128.and(f32x4.pmax(none, f32x4.sub(one, belowSquare)), belowCounts);
      const aboveWeight = weigh(aboveClose, aboveSquare);
      const belowWeight = weigh(belowClose, belowSquare);
      // What lies past the end of a list may be no number, so it is masked out after the product.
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
      weights = f32x4.add(weights, f32x4.add(v128.and(aboveWeight, aboveCounts), v128.and(belowWeight, belowCounts)));
      closeness = f32x4.add(closeness, f32x4.add(aboveClose, belowClose));
      lanes = i32x4.add(lanes, i32x4.splat(4));
      above += 16;
      below += 16;
      left -= 4;
    } while (left > 0);

    const sums = sumsOf(sumX, sumZ, closeness, weights);
    const company = f32x4.extract_lane(sums, 2) - 1;
    const push = strength * f32(i32(company > LEAST_COMPANY));
    const awayX = f32x4.extract_lane(sums, 0) * push;
    const awayZ = f32x4.extract_lane(sums, 1) * push;
    const entity = wordAt(grid.values + place, 0) >> ENTITY_SHIFT;
    setFloat(walkerPushX, entity, awayX + awayZ * VEER);
    setFloat(walkerPushZ, entity, awayZ - awayX * VEER);
    // Followers keep coming back to one spot, so even two of them have to take turns.
    const isPressed = i32(company > CRUSH) | i32(f32x4.extract_lane(sums, 3) > OWN_WEIGHT * 1.7);
    const follows = i32(company > 0) & i32(hasBits(walkerRouting, entity, FOLLOWING));
    const mayCircle = i32(company > CRUSH_AT_GOAL) & i32(hasBits(walkerRouting, entity, SENT));
    if (isPressed | follows || (mayCircle && isAtGoal(entity))) setByte(walkerCrowding, entity, Crowding.Packed);
    at += 4;
  } while (at < end);
}

/** A few who close on one point never press hard enough to be a crowd, and the push's veer would have them circle it for ever. */
function isAtGoal(entity: i32): bool {
  const offX = floatAt(walkerAimX, entity) - floatAt(positionX, entity);
  const offZ = floatAt(walkerAimZ, entity) - floatAt(positionZ, entity);
  return hasBits(walkerMotion, entity, HOMING) && length(offX, offZ) < AT_GOAL;
}

function counts(rise: v128, lanes: v128, inRun: i32): v128 {
  return v128.and(f32x4.lt(f32x4.abs(rise), f32x4.splat(STOREY)), i32x4.lt_s(lanes, i32x4.splat(inRun)));
}

/** Falls from steep, up close, to nothing at the range, and needs no square root. */
function weigh(closeness: v128, square: v128): v128 {
  return f32x4.div(f32x4.mul(closeness, closeness), f32x4.add(square, f32x4.splat(SOFTENING)));
}
