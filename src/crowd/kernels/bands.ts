// The ground is cut into bands. Each tick serves every walker in one band of six, and the crowded ones in one of two.
// Served bands never touch, so each is a task of its own, with its own grid, on whichever thread is free.
import { byteAt, floatAt, floorOf, least, length, most, scramble, setWord, wordAt } from '../../nav/kernels/maths';
import { clearance, headroom } from '../../nav/kernels/mesh';
import { avoid, BODY_BYTES, Body, relax } from './avoidance';
import {
  Crowding,
  fourBytes,
  goalSpeed,
  goalX,
  goalZ,
  isWalker,
  LEAPING,
  positionX,
  positionY,
  positionZ,
  solidHeight,
  solidMass,
  solidRadius,
  WALKING,
  walkerAimX,
  walkerAimZ,
  walkerCrowding,
  walkerHeld,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
} from './columns';
import { aim, cellUnder } from './corridor';
import { beginGrid, Grid, listNear, packing, sortGrid } from './grid';
import { LOOK_RADII } from './tuning';

/** A band is this many times as deep as two bodies can be apart and heed each other. */
const BAND_RANGES: f32 = 16;
export const BAND_TASKS = 32;
/** In a crush, the first few neighbours are push enough, and the cost stays bounded. */
const MOST_IN_RUN = 48;
/** A chunk's page starts with the first body of each task. */
const PAGE_HEAD_BYTES: usize = 192;

/** This thread's own: a word for each id in a chunk, twice; and one for each neighbour. */
export let chosen: usize = 0;
export let chosenTasks: usize = 0;
export let neighbourPlaces: usize = 0;

function rangeOfBodies(): f32 {
  return clearance * (2 + LOOK_RADII);
}

/** Whether a place, in bands, is in or within a margin of a band whose number is a multiple of `period`. */
function isAtBand(place: v128, margin: v128, period: f32): v128 {
  const centred = f32x4.sub(place, f32x4.splat(0.5));
  const nearest = f32x4.mul(f32x4.nearest(f32x4.mul(centred, f32x4.splat(1 / period))), f32x4.splat(period));
  return f32x4.le(f32x4.abs(f32x4.sub(centred, nearest)), f32x4.add(margin, f32x4.splat(0.5)));
}

function choose(first: i32, end: i32, tick: i32): i32 {
  const perMetre = f32x4.splat(1 / (rangeOfBodies() * BAND_RANGES));
  const phase = f32x4.splat(f32(tick % 6));
  const none = i32x4.splat(0);
  let ids = i32x4.add(i32x4.splat(first & ~3), i32x4(0, 1, 2, 3));
  let next = chosen;
  for (let entity = first & ~3; entity < end; entity += 4) {
    const at = usize(entity) << 2;
    const place = f32x4.sub(f32x4.mul(v128.load(positionZ + at), perMetre), phase);
    const radius = f32x4.pmax(f32x4.splat(clearance), v128.load(solidRadius + at));
    const margin = f32x4.mul(f32x4.add(f32x4.add(radius, radius), f32x4.splat(clearance * LOOK_RADII)), perMetre);
    const isCrowded = i32x4.gt_s(fourBytes(walkerCrowding, entity), none);
    const isDue = v128.or(isAtBand(place, margin, 6), v128.and(isCrowded, isAtBand(place, margin, 2)));
    const lanes = i32x4.bitmask(v128.and(isDue, i32x4.gt_s(fourBytes(isWalker, entity), none)));
    v128.store(next, i8x16.swizzle(ids, v128.load(packing + (usize(lanes) << 4))));
    next += usize(popcnt(lanes)) << 2;
    ids = i32x4.add(ids, i32x4.splat(4));
  }
  return i32((next - chosen) >> 2);
}

function orDefault(value: f32, fallback: f32): f32 {
  return f32x4.extract_lane(
    v128.bitselect(f32x4.splat(value), f32x4.splat(fallback), f32x4.gt(f32x4.splat(value), f32x4.splat(0))),
    0,
  );
}

function describe(body: Body, entity: i32, isServed: bool): void {
  const motion = byteAt(walkerMotion, entity);
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  const wayX = floatAt(walkerAimX, entity) - x;
  const wayZ = floatAt(walkerAimZ, entity) - z;
  const speed = floatAt(goalSpeed, entity);
  const moves = f32(motion & WALKING & i32(speed > 0));
  const perMetre = moves / (length(wayX, wayZ) + 1e-6);
  body.x = x;
  body.z = z;
  body.wayX = wayX * perMetre;
  body.wayZ = wayZ * perMetre;
  body.velocityX = floatAt(walkerVelocityX, entity);
  body.velocityZ = floatAt(walkerVelocityZ, entity);
  body.goalX = floatAt(goalX, entity);
  body.goalZ = floatAt(goalZ, entity);
  body.y = floatAt(positionY, entity);
  body.height = orDefault(floatAt(solidHeight, entity), headroom);
  body.radius = orDefault(floatAt(solidRadius, entity), clearance);
  body.mass = least(1e9, orDefault(floatAt(solidMass, entity), 1));
  body.pace = speed * moves;
  body.held = floatAt(walkerHeld, entity);
  body.entity = entity;
  body.motion = u8(motion);
  body.crowding = u8(byteAt(walkerCrowding, entity));
  body.isServed = isServed;
  const isPushed = i32(floatAt(walkerPushX, entity) !== 0) | i32(floatAt(walkerPushZ, entity) !== 0);
  body.isCalm = (isPushed | i32(floatAt(walkerThrottle, entity) !== 1) | byteAt(walkerCrowding, entity)) === 0;
}

/** Copies the bodies of a chunk that this tick's bands need to the chunk's page, in order of their tasks. */
export function gatherBodies(first: i32, end: i32, tick: i32, page: usize): void {
  const count = choose(first, end, tick);
  const perMetre: f32 = 1 / (rangeOfBodies() * BAND_RANGES);
  const parity = f32(tick & 1);
  for (let at = page; at < page + PAGE_HEAD_BYTES; at += 16) v128.store(at, i32x4.splat(0));
  for (let index = 0; index < count; index++) {
    const place = floatAt(positionZ, wordAt(chosen, index)) * perMetre - parity;
    const pair = floorOf(place * 0.5 + 0.25);
    const task = pair & (BAND_TASKS - 1);
    setWord(chosenTasks, index, task * 2 + i32(floorOf(place) === pair * 2));
    setWord(page, task, wordAt(page, task) + 1);
  }
  for (let task = 1; task <= BAND_TASKS; task++) setWord(page, task, wordAt(page, task) + wordAt(page, task - 1));
  for (let index = count - 1; index >= 0; index--) {
    const entity = wordAt(chosen, index);
    const task = wordAt(chosenTasks, index) >> 1;
    const place = wordAt(page, task) - 1;
    setWord(page, task, place);
    // A crowd carries a walker off the line that it took aim along.
    const isAdrift = i32(byteAt(walkerCrowding, entity) === Crowding.Packed) & i32((((tick >> 1) + entity) & 15) === 0);
    if (isAdrift && (byteAt(walkerMotion, entity) & (WALKING | LEAPING)) === WALKING) aim(entity, cellUnder(entity));
    describe(
      changetype<Body>(page + PAGE_HEAD_BYTES + usize(place) * BODY_BYTES),
      entity,
      (wordAt(chosenTasks, index) & 1) !== 0,
    );
  }
}

/** How many bodies a task has, over a run of chunks' pages. */
export function countBodies(task: i32, firstPage: usize, endPage: usize, pageBytes: usize): i32 {
  let count = 0;
  for (let page = firstPage; page < endPage; page += pageBytes) count += wordAt(page, task + 1) - wordAt(page, task);
  return count;
}

export function emptyPages(firstPage: usize, endPage: usize, pageBytes: usize): void {
  for (let page = firstPage; page < endPage; page += pageBytes) memory.fill(page, 0, PAGE_HEAD_BYTES);
}

/** Works out how each served body of a task gives way to its neighbours. */
export function serveBand(
  task: i32,
  firstPage: usize,
  endPage: usize,
  pageBytes: usize,
  grid: Grid,
  tick: i32,
  dt: f32,
): void {
  beginGrid(grid, countBodies(task, firstPage, endPage, pageBytes));
  let widest: f32 = 0;
  for (let page = firstPage; page < endPage; page += pageBytes) {
    const bodies = page + PAGE_HEAD_BYTES;
    const end = bodies + usize(wordAt(page, task + 1)) * BODY_BYTES;
    for (let at = bodies + usize(wordAt(page, task)) * BODY_BYTES; at < end; at += BODY_BYTES) {
      const body = changetype<Body>(at);
      grid.add(body.x, body.z, i32(at));
      widest = most(widest, body.radius);
    }
  }
  sortGrid(grid, rangeOfBodies());
  const look = clearance * LOOK_RADII;
  for (let place = 0; place < grid.count; place++) {
    const body = changetype<Body>(wordAt(grid.values, place));
    if (!body.isServed) continue;
    const reach = least(body.radius + widest + look, rangeOfBodies() * BAND_RANGES);
    const count = listNear(grid, body.x, body.z, reach, neighbourPlaces, MOST_IN_RUN, scramble(body.entity + tick));
    if (count > 1) avoid(body, grid.values, neighbourPlaces, count, look, dt);
    else if (!body.isCalm) relax(body);
  }
}
