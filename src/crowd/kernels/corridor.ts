// A walker's cell, and its place along its route.
import { bendLink, bendX, bendZ, firstBend, margins } from '../../nav/kernels/funnel';
import { foundX, foundZ, locate } from '../../nav/kernels/locate';
import { byteAt, floatAt, leastOfLanes, length, setByte, setFloat, setWord, wordAt } from '../../nav/kernels/maths';
import {
  approach,
  Cell,
  cellAt,
  cellOf,
  clearance,
  hasHeights,
  isClear,
  LEAP,
  Link,
  nearestX,
  nearestZ,
  tolerance,
  wholeSlotOf,
} from '../../nav/kernels/mesh';
import { wasVisited } from '../../nav/kernels/visits';
import {
  Crowding,
  CURRENT,
  changeBits,
  DOUBTFUL,
  excessOf,
  goalStatus,
  HOMING,
  hasBits,
  isWalker,
  LEAPING,
  NEARING_LEAP,
  PARTIAL,
  PASSING,
  positionX,
  positionY,
  positionZ,
  Report,
  report,
  routeOf,
  SHORT,
  STANDING,
  Status,
  stepsLeft,
  THROWN,
  WALKING,
  walkerAimStep,
  walkerAimX,
  walkerAimZ,
  walkerCell,
  walkerCrowding,
  walkerEndCell,
  walkerEndX,
  walkerEndZ,
  walkerFloorY,
  walkerHeld,
  walkerMaxX,
  walkerMaxZ,
  walkerMinX,
  walkerMinZ,
  walkerMotion,
  walkerReach,
  walkerRouting,
  walkerSlopeX,
  walkerSlopeZ,
  walkerStep,
  walkerSteps,
  walkerWaited,
  withinOf,
} from './columns';
import { LOOK_AHEAD, ONCOMING_LANE, OVERSHOOT, SHOULDER } from './tuning';

/** A height this far from the floor means that a system put the walker on another storey. */
export const STOREY_JUMP: f32 = 1.5;
const LEAST_PAST: f32 = 0.01;
/** One step can cross several thin cells. */
const MOST_STEPS_A_TICK = 8;

export function cellUnder(entity: i32): Cell {
  return cellOf(wordAt(walkerCell, entity));
}

export function nextLink(entity: i32, cell: Cell): Link {
  return cell.link(byteAt(routeOf(entity), byteAt(walkerStep, entity)));
}

/** A box round a walker that lies in its cell, and reaches as far ahead of it as it can. */
function boxAhead(entity: i32, cell: Cell, x: f32, z: f32): v128 {
  const none = f32x4.splat(0);
  const room = f32x4.sub(f32x4.splat(tolerance / 2), cell.beyond(f32x4.splat(x), f32x4.splat(z)));
  const girths = f32x4.add(f32x4.abs(cell.normalsX), f32x4.abs(cell.normalsZ));
  const half = f32x4.mul(leastOfLanes(f32x4.div(room, girths)), f32x4.splat(0.5));
  const wayX = floatAt(walkerAimX, entity) - x;
  const wayZ = floatAt(walkerAimZ, entity) - z;
  const closing = f32x4.add(
    f32x4.pmax(none, f32x4.mul(cell.normalsX, f32x4.splat(wayX))),
    f32x4.pmax(none, f32x4.mul(cell.normalsZ, f32x4.splat(wayZ))),
  );
  const left = f32x4.sub(room, f32x4.mul(half, girths));
  const share = f32x4.pmax(none, leastOfLanes(f32x4.div(left, f32x4.add(closing, f32x4.splat(1e-6)))));
  const signs = f32x4(-1, -1, 1, 1);
  const ahead = f32x4.pmax(none, f32x4.mul(f32x4.mul(f32x4(wayX, wayZ, wayX, wayZ), signs), share));
  return f32x4.add(f32x4(x, z, x, z), f32x4.mul(f32x4.add(half, ahead), signs));
}

/** Gives a walker a box that lies in its cell: all of it, if its edges run along x and z. */
export function fitBox(entity: i32, cell: Cell, x: f32, z: f32): void {
  const isAligned = i32x4.all_true(
    f32x4.eq(f32x4.add(cell.normalsX, f32x4.add(cell.normalsZ, cell.normalsZ)), f32x4(-2, 1, 2, -1)),
  );
  const box = isAligned ? f32x4.shuffle(cell.cornersX, cell.cornersZ, 0, 4, 2, 6) : boxAhead(entity, cell, x, z);
  setFloat(walkerMinX, entity, f32x4.extract_lane(box, 0));
  setFloat(walkerMinZ, entity, f32x4.extract_lane(box, 1));
  setFloat(walkerMaxX, entity, f32x4.extract_lane(box, 2));
  setFloat(walkerMaxZ, entity, f32x4.extract_lane(box, 3));
  if (!hasHeights) return;
  setFloat(walkerFloorY, entity, cell.heightAt(f32x4.extract_lane(box, 0), f32x4.extract_lane(box, 1)));
  setFloat(walkerSlopeX, entity, cell.slopeX);
  setFloat(walkerSlopeZ, entity, cell.slopeZ);
}

export function standAt(entity: i32, cell: Cell, x: f32, z: f32): void {
  fitBox(entity, cell, x, z);
  setWord(walkerCell, entity, cell.handle);
  setFloat(positionX, entity, x);
  setFloat(positionY, entity, cell.heightAt(x, z));
  setFloat(positionZ, entity, z);
}

export function isInCell(entity: i32, cell: Cell): bool {
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  return cell.holds(x, z) && abs(floatAt(positionY, entity) - cell.heightAt(x, z)) <= STOREY_JUMP;
}

/** It keeps its aim, and Navigation gives it another route. */
export function dropRoute(entity: i32): void {
  setByte(walkerStep, entity, 0);
  setByte(walkerSteps, entity, 0);
  changeBits(walkerMotion, entity, HOMING | NEARING_LEAP | LEAPING, 0);
  setFloat(walkerReach, entity, hasBits(walkerMotion, entity, WALKING) ? PASSING : STANDING);
  changeBits(walkerRouting, entity, CURRENT, PARTIAL);
}

/** Finds the cell of a walker that is new or was put elsewhere. One that is off the level goes back to its last. */
export function place(entity: i32): bool {
  const x = floatAt(positionX, entity);
  const y = floatAt(positionY, entity);
  const z = floatAt(positionZ, entity);
  let cell = locate(x, y, z);
  if (cell.handle !== 0) standAt(entity, cell, foundX, foundZ);
  else if (wordAt(walkerCell, entity) !== 0 && isFinite(x + y + z)) {
    cell = nearestPiece(cellAt(wholeSlotOf(wordAt(walkerCell, entity))), x, z);
    approach(cell, x, z);
    standAt(entity, cell, nearestX, nearestZ);
  } else {
    report(Report.OffLevel, entity, 0);
    return false;
  }
  dropRoute(entity);
  return true;
}

/** For a walker whose cell and route are those of another mesh. */
export function forgetPlace(entity: i32): void {
  setWord(walkerCell, entity, 0);
  setWord(walkerEndCell, entity, 0);
  changeBits(walkerMotion, entity, ~THROWN, 0);
  dropRoute(entity);
}

function nearestPiece(whole: Cell, x: f32, z: f32): Cell {
  let found = whole;
  let nearest: f32 = Infinity;
  for (let index = 0; index < whole.pieceCount; index++) {
    const off = approach(whole.piece(index), x, z);
    if (off >= nearest) continue;
    nearest = off;
    found = whole.piece(index);
  }
  return found;
}

export function halt(entity: i32, status: Status): void {
  setByte(goalStatus, entity, status);
  setByte(walkerStep, entity, 0);
  setByte(walkerSteps, entity, 0);
  setFloat(walkerWaited, entity, 0);
  setFloat(walkerReach, entity, STANDING);
  changeBits(walkerMotion, entity, ~THROWN, 0);
  changeBits(walkerRouting, entity, DOUBTFUL, CURRENT | PARTIAL);
}

/** Points a walker at the first bend of its way, or at its end. */
export function aim(entity: i32, cell: Cell): void {
  const steps = stepsLeft(entity);
  const hasEnd = !hasBits(walkerRouting, entity, PARTIAL);
  if (steps === 0 && !hasEnd) return;
  margins.left = ONCOMING_LANE * clearance;
  margins.right = SHOULDER;
  margins.both = excessOf(entity);
  margins.stopsAtBarriers = true;
  const route = routeOf(entity) + usize(byteAt(walkerStep, entity));
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  const endX = floatAt(walkerEndX, entity);
  const endZ = floatAt(walkerEndZ, entity);
  const step = firstBend(cell, route, steps, x, z, endX, endZ, hasEnd);
  // An end on a corner that cells share lies outside the margins of their portals, but in plain view.
  const bends = step < steps && !(hasEnd && length(bendX - endX, bendZ - endZ) < 2 * SHOULDER && isClear(bendLink));
  const passes = bends && bendLink.edge < LEAP;
  let aimX = bends ? bendX : endX;
  let aimZ = bends ? bendZ : endZ;
  // The aim lies outside its cell, even for one who comes along the portal's own line, so it is never just reached.
  if (passes) {
    // At a shut door it lies straight beyond, or one who stood on the sill would slide to and fro and never press.
    const isOpen = isClear(bendLink);
    const past: f32 = isOpen ? OVERSHOOT / (length(bendX - x, bendZ - z) + 1e-6) : 0;
    const through: f32 = isOpen ? LEAST_PAST + tolerance : OVERSHOOT;
    aimX += (bendX - x) * past + bendLink.from.normalX(bendLink.edge) * through;
    aimZ += (bendZ - z) * past + bendLink.from.normalZ(bendLink.edge) * through;
  }
  setFloat(walkerAimX, entity, aimX);
  setFloat(walkerAimZ, entity, aimZ);
  setByte(walkerAimStep, entity, byteAt(walkerStep, entity) + step);
  setFloat(walkerReach, entity, bends ? PASSING : withinOf(entity));
  changeBits(walkerMotion, entity, HOMING | NEARING_LEAP, WALKING | (passes ? 0 : bends ? NEARING_LEAP : HOMING));
}

/** Whether it had a clear line to its end when it took aim, and is near enough. */
export function isThere(entity: i32): bool {
  if (!hasBits(walkerMotion, entity, HOMING)) return false;
  const offX = floatAt(walkerEndX, entity) - floatAt(positionX, entity);
  return length(offX, floatAt(walkerEndZ, entity) - floatAt(positionZ, entity)) < floatAt(walkerReach, entity);
}

export function arriveIfThere(entity: i32): void {
  if (!isThere(entity) || byteAt(goalStatus, entity) !== Status.Walking) return;
  halt(entity, hasBits(walkerRouting, entity, SHORT) ? Status.Unreachable : Status.Arrived);
}

/** Moves a walker's route on with it, or back a step. One that has been pushed off its route asks for another. */
export function enter(entity: i32, from: Cell, to: Cell): void {
  setWord(walkerCell, entity, to.handle);
  setFloat(walkerWaited, entity, 0);
  if (byteAt(walkerCrowding, entity) === Crowding.Free) setFloat(walkerHeld, entity, 0);
  if (!hasBits(walkerMotion, entity, WALKING)) return;
  const route = routeOf(entity);
  const first = byteAt(walkerStep, entity);
  const steps = byteAt(walkerSteps, entity);
  let step = first;
  let cell = from;
  while (cell !== to && step < min(steps, first + MOST_STEPS_A_TICK)) cell = cell.link(byteAt(route, step++)).to;
  if (cell !== to) {
    step = first - 1;
    const back = step < 0 ? to.linkCount : byteAt(route, step);
    if (back >= to.linkCount || to.link(back).to !== from) {
      dropRoute(entity);
      return;
    }
  }
  setByte(walkerStep, entity, step);
  if (steps - step <= LOOK_AHEAD && hasBits(walkerRouting, entity, PARTIAL))
    changeBits(walkerRouting, entity, CURRENT, 0);
  // The string is straight up to its bend, however many portals lie before that.
  if (step < first || step > byteAt(walkerAimStep, entity)) aim(entity, to);
}

function isChanging(cell: Cell): bool {
  return wasVisited(wholeSlotOf(cell.handle));
}

/**
 * Before the visited cells are carved: cuts each route short of them, and lists the walkers who stand in them, to be
 * placed again afterwards. Returns how many those are.
 */
export function vacate(end: i32, displaced: usize): i32 {
  let count = 0;
  for (let entity = 1; entity < end; entity++) {
    if (byteAt(isWalker, entity) === 0 || wordAt(walkerCell, entity) === 0) continue;
    setWord(walkerEndCell, entity, 0);
    let cell = cellUnder(entity);
    if (isChanging(cell)) {
      setWord(displaced, count++, entity);
      continue;
    }
    const first = byteAt(walkerStep, entity);
    for (let step = first; step < byteAt(walkerSteps, entity); step++) {
      cell = cell.link(byteAt(routeOf(entity), step)).to;
      if (!isChanging(cell)) continue;
      setByte(walkerSteps, entity, step);
      changeBits(walkerRouting, entity, step - first <= LOOK_AHEAD ? CURRENT : 0, PARTIAL | DOUBTFUL);
    }
  }
  return count;
}
