// Moves a chunk's walkers, four at a time. The few whose step leaves their cell are taken through it one by one.
import { dots, floatAt, least, setFloat, setWord, wordAt } from '../../nav/kernels/maths';
import { cellOf, tolerance } from '../../nav/kernels/mesh';
import {
  fourBytes,
  goalSpeed,
  HOMING,
  headingX,
  headingZ,
  isWalker,
  positionX,
  positionY,
  positionZ,
  THROWN,
  WALKING,
  walkerAimX,
  walkerAimZ,
  walkerCell,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
  withinOfFour,
} from './columns';
import { STOREY_JUMP } from './corridor';
import { takeStep } from './step';
import { AGILITY, BRAKING, GIVE_WAY, LEAST_APPROACH, THROWN_DRAG, TURN_RATE } from './tuning';

/** A constant nudge to the right, so that a heading exactly opposite to the way still finds a side to turn by. */
const TURN_BIAS: f32 = 0.02;
/** Adding and taking away this much rounds a dying velocity off before it turns subnormal, which is slow. */
const ROUNDING: f32 = 0.001;
/** Few enough that their part of each column stays in the nearest cache. */
const BATCH = 256;

/** What one loop leaves for the next about four walkers. */
@unmanaged
class Four {
  wayX: v128;
  wayZ: v128;
  pace: v128;
  /** Masks. */
  living: v128;
  walking: v128;
  thrown: v128;
  /** A bit each: those who need a closer look whatever their step. */
  special: i32;
}

const FOUR_BYTES: usize = 128;

/** This thread's own: a `Four` for each four of a batch, and a word for each walker in one. */
export let fours: usize = 0;
export let leavers: usize = 0;

/** Whether the level's floors differ in height. */
export let hasHeights: bool = false;

/** Never 0, so that it can be divided by. */
function lengths(x: v128, z: v128): v128 {
  return f32x4.sqrt(f32x4.add(dots(x, z, x, z), f32x4.splat(1e-12)));
}

function has(bits: v128, bit: i32): v128 {
  return i32x4.eq(v128.and(bits, i32x4.splat(bit)), i32x4.splat(bit));
}

function findWays(from: i32, to: i32): void {
  let four = changetype<Four>(fours);
  for (let entity = from; entity < to; entity += 4, four = changetype<Four>(changetype<usize>(four) + FOUR_BYTES)) {
    const at = usize(entity) << 2;
    const living = i32x4.gt_s(fourBytes(isWalker, entity), i32x4.splat(0));
    const motion = v128.and(fourBytes(walkerMotion, entity), living);
    const walking = has(motion, WALKING);
    const homing = has(motion, HOMING);
    const offX = f32x4.sub(v128.load(walkerAimX + at), v128.load(positionX + at));
    const offZ = f32x4.sub(v128.load(walkerAimZ + at), v128.load(positionZ + at));
    const distance = lengths(offX, offZ);
    const perMetre = f32x4.div(f32x4.splat(1), distance);
    const left = f32x4.sub(distance, withinOfFour(at));
    const speed = v128.load(goalSpeed + at);
    const braked = f32x4.add(
      f32x4.mul(f32x4.pmax(f32x4.splat(0), left), f32x4.splat(BRAKING)),
      f32x4.splat(LEAST_APPROACH),
    );
    four.wayX = v128.and(f32x4.mul(offX, perMetre), walking);
    four.wayZ = v128.and(f32x4.mul(offZ, perMetre), walking);
    four.pace = v128.and(v128.bitselect(f32x4.pmin(speed, braked), speed, homing), walking);
    four.living = living;
    four.walking = walking;
    four.thrown = has(motion, THROWN);
    const arrives = v128.and(homing, f32x4.lt(left, f32x4.splat(0)));
    four.special = i32x4.bitmask(v128.or(arrives, i32x4.gt_s(motion, i32x4.splat(THROWN - 1))));
  }
}

function face(from: i32, to: i32, dt: f32): void {
  const one = f32x4.splat(1);
  const share = f32x4.splat(least(0.5, TURN_RATE * dt));
  const facingX = headingX;
  const facingZ = headingZ;
  let four = changetype<Four>(fours);
  for (
    let at = usize(from) << 2;
    at < usize(to) << 2;
    at += 16, four = changetype<Four>(changetype<usize>(four) + FOUR_BYTES)
  ) {
    const faceX = v128.load(facingX + at);
    const faceZ = v128.load(facingZ + at);
    const turnedX = f32x4.add(faceX, f32x4.mul(f32x4.sub(four.wayX, f32x4.mul(faceZ, f32x4.splat(TURN_BIAS))), share));
    const turnedZ = f32x4.add(faceZ, f32x4.mul(f32x4.add(four.wayZ, f32x4.mul(faceX, f32x4.splat(TURN_BIAS))), share));
    const unit = f32x4.div(one, lengths(turnedX, turnedZ));
    v128.store(facingX + at, v128.bitselect(f32x4.mul(turnedX, unit), faceX, four.walking));
    v128.store(facingZ + at, v128.bitselect(f32x4.mul(turnedZ, unit), faceZ, four.walking));
  }
}

function ease(from: v128, to: v128, share: v128): v128 {
  const rounding = f32x4.splat(ROUNDING);
  return f32x4.sub(f32x4.add(f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share)), rounding), rounding);
}

/** A push bends the way, and adds no speed to one who has some. */
function steer(from: i32, to: i32, dt: f32): void {
  const afoot = f32x4.splat(least(1, AGILITY * dt));
  const flying = f32x4.splat(least(1, THROWN_DRAG * dt));
  let four = changetype<Four>(fours);
  for (
    let at = usize(from) << 2;
    at < usize(to) << 2;
    at += 16, four = changetype<Four>(changetype<usize>(four) + FOUR_BYTES)
  ) {
    const drive = f32x4.mul(four.pace, v128.load(walkerThrottle + at));
    const wishX = f32x4.add(f32x4.mul(four.wayX, drive), v128.load(walkerPushX + at));
    const wishZ = f32x4.add(f32x4.mul(four.wayZ, drive), v128.load(walkerPushZ + at));
    const fastest = f32x4.pmax(four.pace, f32x4.splat(GIVE_WAY));
    const limit = v128.andnot(f32x4.pmin(f32x4.splat(1), f32x4.div(fastest, lengths(wishX, wishZ))), four.thrown);
    const share = v128.bitselect(flying, afoot, four.thrown);
    v128.store(walkerVelocityX + at, ease(v128.load(walkerVelocityX + at), f32x4.mul(wishX, limit), share));
    v128.store(walkerVelocityZ + at, ease(v128.load(walkerVelocityZ + at), f32x4.mul(wishZ, limit), share));
  }
}

/** For each edge of a walker's cell, whether a point is inside it. */
function insideEdges(entity: i32, x: v128, z: v128, slack: v128): v128 {
  return f32x4.le(cellOf(wordAt(walkerCell, entity)).beyond(x, z), slack);
}

/** Moves those who stay in their cells, and lists the others. Returns how many those are. */
function stride(from: i32, to: i32, dt: f32): i32 {
  const step = f32x4.splat(dt);
  const slack = f32x4.splat(tolerance);
  let count = 0;
  let four = changetype<Four>(fours);
  for (let entity = from; entity < to; entity += 4, four = changetype<Four>(changetype<usize>(four) + FOUR_BYTES)) {
    const at = usize(entity) << 2;
    const oldX = v128.load(positionX + at);
    const oldZ = v128.load(positionZ + at);
    const x = f32x4.add(oldX, f32x4.mul(v128.load(walkerVelocityX + at), step));
    const z = f32x4.add(oldZ, f32x4.mul(v128.load(walkerVelocityZ + at), step));
    const first = insideEdges(entity, f32x4.shuffle(x, x, 0, 0, 0, 0), f32x4.shuffle(z, z, 0, 0, 0, 0), slack);
    const second = insideEdges(entity + 1, f32x4.shuffle(x, x, 1, 1, 1, 1), f32x4.shuffle(z, z, 1, 1, 1, 1), slack);
    const third = insideEdges(entity + 2, f32x4.shuffle(x, x, 2, 2, 2, 2), f32x4.shuffle(z, z, 2, 2, 2, 2), slack);
    const fourth = insideEdges(entity + 3, f32x4.shuffle(x, x, 3, 3, 3, 3), f32x4.shuffle(z, z, 3, 3, 3, 3), slack);
    // Narrowed, each walker's four answers are the four bytes of its lane.
    const edges = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth));
    const ordinary = i32x4.eq(v128.and(i32x4.splat(four.special), i32x4(1, 2, 4, 8)), i32x4.splat(0));
    const stays = v128.and(v128.and(i32x4.eq(edges, i32x4.splat(-1)), ordinary), four.living);
    v128.store(positionX + at, v128.bitselect(x, oldX, stays));
    v128.store(positionZ + at, v128.bitselect(z, oldZ, stays));
    // Every four writes a note, and only those with a leaver keep theirs: a branch would often be wrongly predicted.
    const leaving = i32x4.bitmask(v128.andnot(four.living, stays));
    four.special = i32x4.bitmask(stays);
    setWord(leavers, count, (entity << 2) | leaving);
    count += i32(leaving !== 0);
  }
  return count;
}

/** Puts the feet of those who stayed in their cells on the floor. */
function followFloor(from: i32, to: i32, dt: f32, tick: i32): void {
  let four = changetype<Four>(fours);
  for (let base = from; base < to; base += 4, four = changetype<Four>(changetype<usize>(four) + FOUR_BYTES)) {
    for (let lane = 0; lane < 4; lane++) {
      if (((four.special >> lane) & 1) === 0) continue;
      const entity = base + lane;
      const y = cellOf(wordAt(walkerCell, entity)).heightAt(floatAt(positionX, entity), floatAt(positionZ, entity));
      if (abs(y - floatAt(positionY, entity)) <= STOREY_JUMP) setFloat(positionY, entity, y);
      else takeStep(entity, dt, tick);
    }
  }
}

/** As one loop, its chain of roots and divisions would be too long for the processor to overlap. */
export function advance(first: i32, end: i32, dt: f32, tick: i32): void {
  for (let from = first & ~3; from < end; from += BATCH) {
    const to = min(from + BATCH, end);
    findWays(from, to);
    face(from, to, dt);
    steer(from, to, dt);
    const count = stride(from, to, dt);
    if (hasHeights) followFloor(from, to, dt, tick);
    for (let index = 0; index < count; index++) {
      const note = wordAt(leavers, index);
      for (let lanes = note & 15; lanes !== 0; lanes &= lanes - 1) takeStep(((note >> 4) << 2) + ctz(lanes), dt, tick);
    }
  }
}
