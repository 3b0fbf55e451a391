// Moves a chunk's walkers, four at a time. Each has a box inside its cell, and the few whose step leaves that are taken one by one.
// The loops test at their ends, because V8 lifts constants out of those alone.
import { dots, floatAt, least, setFloat, setWord, wordAt } from '../../nav/kernels/maths';
import { fetch, hasHeights } from '../../nav/kernels/mesh';
import { paceFor } from './body';
import {
  goalSpeed,
  headingX,
  headingZ,
  isWalker,
  positionX,
  positionY,
  positionZ,
  STANDING,
  THROWN,
  walkerAimX,
  walkerAimZ,
  walkerFloorY,
  walkerMaxX,
  walkerMaxZ,
  walkerMinX,
  walkerMinZ,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerReach,
  walkerSlopeX,
  walkerSlopeZ,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
} from './columns';
import { cellUnder, STOREY_JUMP } from './corridor';
import { staysInCell, takeOddStep, takeStep } from './step';
import { AGILITY, GIVE_WAY, TURN_RATE } from './tuning';

/** A constant nudge to the right, so that a heading exactly opposite to the way still finds a side to turn by. */
const TURN_BIAS: f32 = 0.02;
/** Adding and taking away this much rounds a dying velocity off before it turns subnormal, which is slow. */
const ROUNDING: f32 = 0.001;
/** Few enough that their part of each column stays in the nearest cache. */
const BATCH = 256;

/** What one loop leaves for the next: lists of a word for each walker in the batch, at these offsets. */
const WAY_X = 0;
const WAY_Z = BATCH * 4;
const PACE = BATCH * 8;
/** A mask: it is a living walker, and on its feet. */
const AFOOT = BATCH * 12;
const ARRIVES = BATCH * 16;
const OLD_X = BATCH * 20;
const OLD_Z = BATCH * 24;
const LEAVERS = BATCH * 28;

/** This thread's own. */
export let batchLists: usize = 0;

/** Takes the steps of the thrown and the leaping, and masks them out along with all that is no walker. */
function findAfoot(from: i32, to: i32, dt: f32, tick: i32): void {
  for (let base = from, list = batchLists; base < to; base += 16, list += 64) {
    const living = i8x16.neg(v128.load(isWalker + usize(base)));
    const odd = v128.and(living, i8x16.gt_s(v128.load(walkerMotion + usize(base)), i8x16.splat(i8(THROWN - 1))));
    const afoot = v128.xor(living, odd);
    v128.store(list, i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(afoot)), AFOOT);
    v128.store(list, i32x4.extend_high_i16x8_s(i16x8.extend_low_i8x16_s(afoot)), AFOOT + 16);
    v128.store(list, i32x4.extend_low_i16x8_s(i16x8.extend_high_i8x16_s(afoot)), AFOOT + 32);
    v128.store(list, i32x4.extend_high_i16x8_s(i16x8.extend_high_i8x16_s(afoot)), AFOOT + 48);
    for (let lanes = i8x16.bitmask(odd); lanes !== 0; lanes &= lanes - 1) takeOddStep(base + ctz(lanes), dt, tick);
  }
}

/** Each loop goes by its place in the lists, and finds a column's entry this far from there. */
function shifted(column: usize, from: i32): usize {
  return column + (usize(from) << 2) - batchLists;
}

function findWays(from: i32, end: usize): void {
  const aimX = shifted(walkerAimX, from);
  const aimZ = shifted(walkerAimZ, from);
  const x = shifted(positionX, from);
  const z = shifted(positionZ, from);
  const reach = shifted(walkerReach, from);
  const speed = shifted(goalSpeed, from);
  let at = batchLists;
  do {
    const offX = f32x4.sub(v128.load(aimX + at), v128.load(x + at));
    const offZ = f32x4.sub(v128.load(aimZ + at), v128.load(z + at));
    const distance = f32x4.sqrt(f32x4.add(dots(offX, offZ, offX, offZ), f32x4.splat(1e-12)));
    const walks = v128.and(v128.load(at, AFOOT), f32x4.ne(v128.load(reach + at), f32x4.splat(STANDING)));
    const perMetre = v128.and(f32x4.div(f32x4.splat(1), distance), walks);
    const left = f32x4.sub(distance, v128.load(reach + at));
    v128.store(at, v128.and(f32x4.mul(offX, perMetre), walks), WAY_X);
    v128.store(at, v128.and(f32x4.mul(offZ, perMetre), walks), WAY_Z);
    v128.store(at, v128.and(paceFor(v128.load(speed + at), left), walks), PACE);
    v128.store(at, v128.and(left, walks), ARRIVES);
    at += 16;
  } while (at < end);
}

function face(from: i32, end: usize, dt: f32): void {
  const share = f32x4.splat(least(0.5, TURN_RATE * dt));
  const x = shifted(headingX, from);
  const z = shifted(headingZ, from);
  let at = batchLists;
  do {
    const faceX = v128.load(x + at);
    const faceZ = v128.load(z + at);
    const wayX = v128.load(at, WAY_X);
    const wayZ = v128.load(at, WAY_Z);
    const walks = f32x4.ne(v128.or(wayX, wayZ), f32x4.splat(0));
    const turnedX = f32x4.add(faceX, f32x4.mul(f32x4.sub(wayX, f32x4.mul(faceZ, f32x4.splat(TURN_BIAS))), share));
    const turnedZ = f32x4.add(faceZ, f32x4.mul(f32x4.add(wayZ, f32x4.mul(faceX, f32x4.splat(TURN_BIAS))), share));
    const unit = f32x4.div(f32x4.splat(1), f32x4.sqrt(dots(turnedX, turnedZ, turnedX, turnedZ)));
    v128.store(x + at, v128.bitselect(f32x4.mul(turnedX, unit), faceX, walks));
    v128.store(z + at, v128.bitselect(f32x4.mul(turnedZ, unit), faceZ, walks));
    at += 16;
  } while (at < end);
}

function ease(from: v128, to: v128, share: v128): v128 {
  const rounding = f32x4.splat(ROUNDING);
  return f32x4.sub(f32x4.add(f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share)), rounding), rounding);
}

/** A push bends the way, and adds no speed to one who has some. */
function steer(from: i32, end: usize, dt: f32): void {
  const agility = f32x4.splat(least(1, AGILITY * dt));
  const throttle = shifted(walkerThrottle, from);
  const pushX = shifted(walkerPushX, from);
  const pushZ = shifted(walkerPushZ, from);
  const velocityX = shifted(walkerVelocityX, from);
  const velocityZ = shifted(walkerVelocityZ, from);
  let at = batchLists;
  do {
    const pace = v128.load(at, PACE);
    const drive = f32x4.mul(pace, v128.load(throttle + at));
    const wishX = f32x4.add(f32x4.mul(v128.load(at, WAY_X), drive), v128.load(pushX + at));
    const wishZ = f32x4.add(f32x4.mul(v128.load(at, WAY_Z), drive), v128.load(pushZ + at));
    const fastest = f32x4.pmax(pace, f32x4.splat(GIVE_WAY));
    const limit = f32x4.div(fastest, f32x4.pmax(f32x4.sqrt(dots(wishX, wishZ, wishX, wishZ)), fastest));
    const share = v128.and(agility, v128.load(at, AFOOT));
    v128.store(velocityX + at, ease(v128.load(velocityX + at), f32x4.mul(wishX, limit), share));
    v128.store(velocityZ + at, ease(v128.load(velocityZ + at), f32x4.mul(wishZ, limit), share));
    at += 16;
  } while (at < end);
}

/** Moves everyone, and lists the fours in which someone has left their box or arrived. Returns the list's end. */
function stride(from: i32, end: usize, dt: f32): usize {
  const positionsX = shifted(positionX, from);
  const positionsZ = shifted(positionZ, from);
  const velocityX = shifted(walkerVelocityX, from);
  const velocityZ = shifted(walkerVelocityZ, from);
  const minX = shifted(walkerMinX, from);
  const minZ = shifted(walkerMinZ, from);
  const maxX = shifted(walkerMaxX, from);
  const maxZ = shifted(walkerMaxZ, from);
  let at = batchLists;
  let leavers = at;
  do {
    const afoot = v128.load(at, AFOOT);
    const step = v128.and(f32x4.splat(dt), afoot);
    const x = f32x4.add(v128.load(positionsX + at), f32x4.mul(v128.load(velocityX + at), step));
    const z = f32x4.add(v128.load(positionsZ + at), f32x4.mul(v128.load(velocityZ + at), step));
    v128.store(at, v128.load(positionsX + at), OLD_X);
    v128.store(at, v128.load(positionsZ + at), OLD_Z);
    v128.store(positionsX + at, x);
    v128.store(positionsZ + at, z);
    const inWidth = v128.and(f32x4.ge(x, v128.load(minX + at)), f32x4.le(x, v128.load(maxX + at)));
    const inDepth = v128.and(f32x4.ge(z, v128.load(minZ + at)), f32x4.le(z, v128.load(maxZ + at)));
    const leaves = v128.andnot(afoot, v128.and(inWidth, inDepth));
    // Every four writes a note, and only those with a leaver keep theirs: a branch would often be wrongly predicted.
    const lanes = i32x4.bitmask(v128.or(leaves, v128.load(at, ARRIVES)));
    store<u32>(leavers, u32(at) | lanes, LEAVERS);
    leavers += usize(lanes !== 0) << 2;
    at += 16;
  } while (at < end);
  return leavers;
}

function fetchCells(from: i32, leaversEnd: usize): void {
  for (let leaver = batchLists; leaver < leaversEnd; leaver += 4) {
    const note = load<u32>(leaver, LEAVERS);
    fetch(cellUnder(from + i32((usize(note & ~15) - batchLists) >> 2) + i32(ctz(note))));
  }
}

function retake(from: i32, place: i32, dt: f32, tick: i32): void {
  setFloat(positionX, from + place, floatAt(batchLists + OLD_X, place));
  setFloat(positionZ, from + place, floatAt(batchLists + OLD_Z, place));
  setWord(batchLists + AFOOT, place, 0);
  takeStep(from + place, dt, tick);
}

/** Puts the feet of those who stayed in their cells on the floor. */
function followFloor(from: i32, end: usize, dt: f32, tick: i32): void {
  const floorY = shifted(walkerFloorY, from);
  const slopeX = shifted(walkerSlopeX, from);
  const slopeZ = shifted(walkerSlopeZ, from);
  const minX = shifted(walkerMinX, from);
  const minZ = shifted(walkerMinZ, from);
  const x = shifted(positionX, from);
  const y = shifted(positionY, from);
  const z = shifted(positionZ, from);
  const first = batchLists;
  let at = first;
  do {
    const afoot = v128.load(at, AFOOT);
    const offX = f32x4.sub(v128.load(x + at), v128.load(minX + at));
    const offZ = f32x4.sub(v128.load(z + at), v128.load(minZ + at));
    const heights = f32x4.add(v128.load(floorY + at), dots(offX, offZ, v128.load(slopeX + at), v128.load(slopeZ + at)));
    const isNear = f32x4.le(f32x4.abs(f32x4.sub(heights, v128.load(y + at))), f32x4.splat(STOREY_JUMP));
    v128.store(y + at, v128.bitselect(heights, v128.load(y + at), v128.and(afoot, isNear)));
    for (let lanes = i32x4.bitmask(v128.andnot(afoot, isNear)); lanes !== 0; lanes &= lanes - 1)
      retake(from, i32((at - first) >> 2) + ctz(lanes), dt, tick);
    at += 16;
  } while (at < end);
}

/** As one loop, its chain of roots and divisions would be too long for the processor to overlap. */
export function advance(first: i32, end: i32, dt: f32, tick: i32): void {
  for (let from = first & ~15; from < end; from += BATCH) {
    const to = min(from + BATCH, end);
    const listsEnd = batchLists + (usize(to - from) << 2);
    findAfoot(from, to, dt, tick);
    findWays(from, listsEnd);
    face(from, listsEnd, dt);
    steer(from, listsEnd, dt);
    const leaversEnd = stride(from, listsEnd, dt);
    fetchCells(from, leaversEnd);
    for (let leaver = batchLists; leaver < leaversEnd; leaver += 4) {
      const note = load<u32>(leaver, LEAVERS);
      const place = i32((usize(note & ~15) - batchLists) >> 2);
      for (let lanes = note & 15; lanes !== 0; lanes &= lanes - 1) {
        const lane = place + i32(ctz(lanes));
        if (wordAt(batchLists + ARRIVES, lane) < 0 || !staysInCell(from + lane, tick)) retake(from, lane, dt, tick);
      }
    }
    if (hasHeights) followFloor(from, listsEnd, dt, tick);
  }
}
