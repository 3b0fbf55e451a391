// The step of a walker that meets a portal, a wall, a door or its goal.
import { byteAt, floatAt, laneOf, least, length, most, setByte, setFloat, wordAt } from '../../nav/kernels/maths';
import { Cell, clearance, doors, gateOf, LEAP, Link, OPEN, tolerance } from '../../nav/kernels/mesh';
import { barrier, moveAlong, movedX, movedZ, portalAt, slid } from '../../nav/kernels/move';
import { nearestWall, wallObstacle, wallX, wallZ } from '../../nav/kernels/walls';
import {
  Crowding,
  changeBits,
  excessOf,
  girthOf,
  goalSpeed,
  HOMING,
  hasBits,
  isWalker,
  LEAPING,
  mobilityFor,
  NEARING_LEAP,
  PASSING,
  positionX,
  positionY,
  positionZ,
  Report,
  report,
  Status,
  solidRadius,
  stepsLeft,
  THROWN,
  WALKING,
  walkerAimX,
  walkerAimZ,
  walkerCrowding,
  walkerDoorSeconds,
  walkerEndCell,
  walkerHeld,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerReach,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
  walkerWaited,
} from './columns';
import {
  aim,
  arriveIfThere,
  cellUnder,
  dropRoute,
  enter,
  fitBox,
  halt,
  isInCell,
  isThere,
  nextLink,
  place,
  standAt,
} from './corridor';
import {
  AGILITY,
  LEAP_ARC,
  LEAP_REACH,
  LEAP_SPEED,
  OBSTACLE_SECONDS,
  PINNED_SECONDS,
  THROWN_DRAG,
  THROWN_SPEED,
  WALL_VEER,
} from './tuning';

/** One whose way is within this cosine of straight at a barrier is pressing on it, and not passing by. */
const PRESSING: f32 = 0.3;

function pressesToward(entity: i32, x: f32, z: f32): bool {
  const wayX = floatAt(walkerAimX, entity) - floatAt(positionX, entity);
  const wayZ = floatAt(walkerAimZ, entity) - floatAt(positionZ, entity);
  const walks = hasBits(walkerMotion, entity, WALKING) && floatAt(goalSpeed, entity) > 0;
  return walks && wayX * x + wayZ * z > PRESSING * length(wayX, wayZ);
}

function wait(entity: i32, dt: f32, seconds: f32, kind: Report, subject: i32): void {
  const waited = floatAt(walkerWaited, entity) + dt;
  setFloat(walkerWaited, entity, waited < seconds ? waited : 0);
  if (waited >= seconds) report(kind, entity, subject);
}

function meetBarrier(entity: i32, cell: Cell, link: Link, dt: f32): void {
  if (stepsLeft(entity) === 0 || !pressesToward(entity, link.from.normalX(link.edge), link.from.normalZ(link.edge)))
    return;
  const gate = gateOf(link);
  const door = gate < 0 ? OPEN : byteAt(doors, gate);
  const next = nextLink(entity, cell);
  if (door === OPEN) {
    const breaks = link.to.obstacle !== 0 && link.to.breakCost !== Infinity && next.to.obstacle !== 0;
    if (breaks) wait(entity, dt, OBSTACLE_SECONDS, Report.ObstaclePushed, link.to.obstacle);
  } else if (gateOf(next) !== gate) return;
  else if (door <= (mobilityFor(entity) & 3))
    wait(entity, dt, floatAt(walkerDoorSeconds, entity), Report.DoorPushed, gate);
  else if (next.to.handle === wordAt(walkerEndCell, entity) && next.door < 0) halt(entity, Status.Unreachable);
  else dropRoute(entity);
}

/** `Walker.waited` holds the share of the leap that is done. */
function leap(entity: i32, cell: Cell, dt: f32): void {
  const link = nextLink(entity, cell);
  const spanX = link.rightX - link.leftX;
  const spanZ = link.rightZ - link.leftZ;
  const before = floatAt(walkerWaited, entity);
  const strayX = floatAt(positionX, entity) - link.leftX - spanX * before;
  if (!(length(strayX, floatAt(positionZ, entity) - link.leftZ - spanZ * before) < 2 * LEAP_REACH)) {
    place(entity);
    return;
  }
  const y = cell.heightAt(link.leftX, link.leftZ);
  const rise = link.to.heightAt(link.rightX, link.rightZ) - y;
  const ground = length(spanX, spanZ);
  const done = least(1, before + (LEAP_SPEED * dt) / most(length(ground, rise), LEAP_REACH));
  // It climbs before it crosses, and crosses before it drops, so that it clears the ledge.
  const lift = rise > 0 ? done * (2 - done) : done * done;
  setFloat(walkerWaited, entity, done);
  setFloat(positionX, entity, link.leftX + spanX * done);
  setFloat(positionY, entity, y + rise * lift + 4 * LEAP_ARC * ground * done * (1 - done));
  setFloat(positionZ, entity, link.leftZ + spanZ * done);
  if (done < 1) return;
  changeBits(walkerMotion, entity, LEAPING, 0);
  standAt(entity, link.to, link.rightX, link.rightZ);
  enter(entity, cell, link.to);
}

function leapIfThere(entity: i32, cell: Cell): void {
  if (stepsLeft(entity) === 0) return;
  const link = nextLink(entity, cell);
  const off = length(link.leftX - floatAt(positionX, entity), link.leftZ - floatAt(positionZ, entity));
  if (link.edge < LEAP || off > LEAP_REACH + least(LEAP_REACH / 2, excessOf(entity)) || link.to.obstacle !== 0) return;
  setFloat(walkerWaited, entity, 0);
  setFloat(walkerAimX, entity, link.rightX);
  setFloat(walkerAimZ, entity, link.rightZ);
  changeBits(walkerMotion, entity, NEARING_LEAP, LEAPING);
}

/** Moves a walker that is in its cell, and returns the cell that it ends in. */
function displace(entity: i32, cell: Cell, stepX: f32, stepZ: f32): Cell {
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  const reached = moveAlong(cell, x, z, x + stepX, z + stepZ, girthOf(entity));
  standAt(entity, reached, movedX, movedZ);
  if (reached !== cell) enter(entity, cell, reached);
  return reached;
}

/** The step of one who is thrown, or at a leap, which the vector loops pass over. */
export function takeOddStep(entity: i32, dt: f32, tick: i32): void {
  if (hasBits(walkerMotion, entity, LEAPING)) {
    leap(entity, cellUnder(entity), dt);
    return;
  }
  const isThrown = hasBits(walkerMotion, entity, THROWN);
  const wayX = floatAt(walkerAimX, entity) - floatAt(positionX, entity);
  const wayZ = floatAt(walkerAimZ, entity) - floatAt(positionZ, entity);
  const drive: f32 = isThrown
    ? 0
    : (floatAt(goalSpeed, entity) * floatAt(walkerThrottle, entity)) / (length(wayX, wayZ) + 1e-6);
  const share = least(1, (isThrown ? THROWN_DRAG : AGILITY) * dt);
  const velocityX = floatAt(walkerVelocityX, entity);
  const velocityZ = floatAt(walkerVelocityZ, entity);
  setFloat(walkerVelocityX, entity, velocityX + (wayX * drive + floatAt(walkerPushX, entity) - velocityX) * share);
  setFloat(walkerVelocityZ, entity, velocityZ + (wayZ * drive + floatAt(walkerPushZ, entity) - velocityZ) * share);
  takeStep(entity, dt, tick);
  if (length(floatAt(walkerVelocityX, entity), floatAt(walkerVelocityZ, entity)) < THROWN_SPEED * 2)
    changeBits(walkerMotion, entity, THROWN, 0);
  if (hasBits(walkerMotion, entity, NEARING_LEAP)) leapIfThere(entity, cellUnder(entity));
}

/** Two can hold each other in a gap for ever, and it takes the rules of a crowd to get them past. */
function notePinned(entity: i32, dt: f32): void {
  if (byteAt(walkerCrowding, entity) !== Crowding.Free || !hasBits(walkerMotion, entity, WALKING)) return;
  setFloat(walkerHeld, entity, floatAt(walkerHeld, entity) + dt);
  if (floatAt(walkerHeld, entity) > PINNED_SECONDS) setByte(walkerCrowding, entity, Crowding.Packed);
}

/** Takes from a vector in two columns whatever part of it points along a unit vector. */
function takeAway(columnX: usize, columnZ: usize, entity: i32, alongX: f32, alongZ: f32): f32 {
  const part = most(0, floatAt(columnX, entity) * alongX + floatAt(columnZ, entity) * alongZ);
  setFloat(columnX, entity, floatAt(columnX, entity) - alongX * part);
  setFloat(columnZ, entity, floatAt(columnZ, entity) - alongZ * part);
  return part;
}

/** No step leaves a cell by more than this, unless the walker is very fast or was put there. */
const SHORT_STEP: f32 = 0.08;

/**
 * Most steps that leave a box are still in its cell, or only press on one of its walls. This finishes such a step, and is
 * false for any other. One scrape in sixteen is left to `takeStep` all the same, which looks at how the walker is getting on.
 */
export function staysInCell(entity: i32, tick: i32): bool {
  const cell = cellUnder(entity);
  let x = floatAt(positionX, entity);
  let z = floatAt(positionZ, entity);
  const beyond = cell.beyond(f32x4.splat(x), f32x4.splat(z));
  if (i32x4.all_true(f32x4.le(beyond, f32x4.splat(tolerance)))) {
    fitBox(entity, cell, x, z);
    return true;
  }
  const edge = ctz(i32x4.bitmask(f32x4.gt(beyond, f32x4.splat(tolerance)))) & 3;
  const depth = laneOf(beyond, edge);
  x -= cell.normalX(edge) * depth;
  z -= cell.normalZ(edge) * depth;
  const isPlain =
    i32(depth > tolerance) & i32(depth < SHORT_STEP) & i32(cell.holds(x, z)) & i32(((entity + tick) & 15) !== 0);
  if (!isPlain || (cell.openEdges & (1 << edge) && portalAt(cell, edge, x, z) !== null)) return false;
  setFloat(positionX, entity, x);
  setFloat(positionZ, entity, z);
  takeAway(walkerVelocityX, walkerVelocityZ, entity, cell.normalX(edge), cell.normalZ(edge));
  // Until its neighbours are next looked at, the wall bears their push, and it need not be stopped on every tick.
  takeAway(walkerPushX, walkerPushZ, entity, cell.normalX(edge), cell.normalZ(edge));
  const veer = select<f32>(
    WALL_VEER,
    0,
    i32(byteAt(walkerCrowding, entity) === Crowding.Free) & i32(floatAt(walkerReach, entity) === PASSING),
  );
  setFloat(walkerPushX, entity, floatAt(walkerPushX, entity) - cell.normalX(edge) * veer);
  setFloat(walkerPushZ, entity, floatAt(walkerPushZ, entity) - cell.normalZ(edge) * veer);
  return true;
}

export function takeStep(entity: i32, dt: f32, tick: i32): void {
  const velocityX = floatAt(walkerVelocityX, entity);
  const velocityZ = floatAt(walkerVelocityZ, entity);
  if (!isInCell(entity, cellUnder(entity))) {
    place(entity);
    return;
  }
  if (!isFinite(velocityX + velocityZ)) {
    report(Report.NotANumber, entity, 0);
    return;
  }
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  const from = cellUnder(entity);
  const cell = displace(entity, from, velocityX * dt, velocityZ * dt);
  if (slid && dt > 0) {
    // Those behind it go by its velocity, so that must be the true one.
    setFloat(walkerVelocityX, entity, (movedX - x) / dt);
    setFloat(walkerVelocityZ, entity, (movedZ - z) / dt);
    const met = barrier;
    if (met !== null) meetBarrier(entity, cell, met, dt);
    else if (((entity + tick) & 15) === 0) notePinned(entity, dt * 16);
    if (cell === from && ((entity + tick) & 15) === 0 && hasBits(walkerMotion, entity, WALKING)) aim(entity, cell);
  }
  if (!isThere(entity)) return;
  // It may have been pushed behind a corner since it took aim.
  if (stepsLeft(entity) > 0) aim(entity, cell);
  arriveIfThere(entity);
}

/** A wall that is met this often in one step is a corner, or a gap. */
const MOST_WALLS = 2;

function keepOffWalls(entity: i32, dt: f32): void {
  const excess = excessOf(entity);
  let cell = cellUnder(entity);
  for (let walls = 0; walls < MOST_WALLS; walls++) {
    const x = floatAt(positionX, entity);
    const z = floatAt(positionZ, entity);
    const beyond = cell.beyond(f32x4.splat(x), f32x4.splat(z));
    if (i32x4.all_true(f32x4.le(beyond, f32x4.splat(-excess)))) return;
    const distance = nearestWall(cell, x, z, excess, true);
    if (distance >= excess) return;
    // From the very edge, the way in is toward the middle of the cell.
    const isOn = distance < 0.002;
    const awayX = isOn ? (cell.cornerX(0) + cell.cornerX(1) + cell.cornerX(2)) / 3 - x : x - wallX;
    const awayZ = isOn ? (cell.cornerZ(0) + cell.cornerZ(1) + cell.cornerZ(2)) / 3 - z : z - wallZ;
    const away = length(awayX, awayZ) + 1e-9;
    if (wallObstacle !== 0 && pressesToward(entity, -awayX / away, -awayZ / away)) {
      wait(entity, dt, OBSTACLE_SECONDS, Report.ObstaclePushed, wallObstacle);
      setFloat(walkerVelocityX, entity, 0);
      setFloat(walkerVelocityZ, entity, 0);
    }
    cell = displace(entity, cell, (awayX / away) * (excess - distance), (awayZ / away) * (excess - distance));
  }
}

/** Holds those who are wider than the mesh's own walker that much further from its walls. */
export function keepWideOffWalls(first: i32, end: i32, dt: f32): void {
  for (let base = first & ~3; base < end; base += 4) {
    let lanes = i32x4.bitmask(f32x4.gt(v128.load(solidRadius + (usize(base) << 2)), f32x4.splat(clearance + 0.01)));
    for (; lanes !== 0; lanes &= lanes - 1) {
      const entity = base + ctz(lanes);
      if (byteAt(isWalker, entity) !== 0 && !hasBits(walkerMotion, entity, LEAPING | NEARING_LEAP))
        keepOffWalls(entity, dt);
    }
  }
}

/** Moves a walker out of a solid body that lies along this unit vector from it, and stops it pressing on. */
export function backOff(entity: i32, towardX: f32, towardZ: f32, metres: f32): void {
  if (hasBits(walkerMotion, entity, LEAPING) || !isInCell(entity, cellUnder(entity))) return;
  displace(entity, cellUnder(entity), -towardX * metres, -towardZ * metres);
  const closing = takeAway(walkerVelocityX, walkerVelocityZ, entity, towardX, towardZ);
  if (!hasBits(walkerMotion, entity, HOMING) || closing <= 0 || !isAimedAt(entity, towardX, towardZ)) return;
  setFloat(walkerThrottle, entity, 0);
  // Only the crowded have their throttle set again, and one that is alone would otherwise stand for ever.
  setByte(walkerCrowding, entity, Crowding.Packed);
}

/** Whether the walker's goal is the body itself, and not somewhere past it. */
function isAimedAt(entity: i32, towardX: f32, towardZ: f32): bool {
  const wayX = floatAt(walkerAimX, entity) - floatAt(positionX, entity);
  const wayZ = floatAt(walkerAimZ, entity) - floatAt(positionZ, entity);
  return length(wayX, wayZ) < 1 + excessOf(entity) && wayX * towardX + wayZ * towardZ > 0;
}
