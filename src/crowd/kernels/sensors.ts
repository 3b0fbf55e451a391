// One tick's sights and sounds. They are posted on the main thread, and then read by all.
import { roomAt } from '../../nav/kernels/locate';
import { byteAt, floatAt, floorOf, floors, least, length, setByte, setWord, wordAt } from '../../nav/kernels/maths';
import { SINK } from '../../nav/kernels/rooms';
import { lineIsClear } from '../../nav/kernels/sight';
import { Arrival, arrivalAt, spread, spreadFrom } from '../../nav/kernels/sound';
import { headingX, headingZ, positionX, positionY, positionZ } from './columns';
import { Grid, listNear, sortGrid } from './grid';
import { fillGrid, found, rankAt, rankOf, setRank } from './nearby';
import { mark } from './selection';

@unmanaged
class Board {
  /** How far the sights are to be looked for from. */
  reach: f32;
  arrivalCount: i32;
  /** So much is on show that every watcher may as well look. */
  isBusy: bool;
  hasSights: bool;
}

/** Ground is marked in squares this wide, in a table that repeats every `MAP_SIDE` squares. */
const MAP_METRES: f32 = 4;
const MAP_SIDE = 256;
const ROOM_HEADS = 4096;
const SIGHT_SQUARE: f32 = 4.5;
const LOCKED = 2;

export let board: Board = changetype<Board>(0);
/** Where something may be seen from, and heard from: a byte a square. */
export let sightMap: usize = 0;
export let soundMap: usize = 0;
export let sights: Grid = changetype<Grid>(0);
export let arrivals: usize = 0;
/** The latest arrival in the rooms that share each of these places. */
export let roomHeads: usize = 0;
/** Two words a sound: its reach, and who made it. */
export let sounds: usize = 0;

function markGround(map: usize, x: f32, z: f32, reach: f32): void {
  const span = least(reach, (MAP_METRES * f32(MAP_SIDE)) / 2);
  const firstColumn = floorOf((x - span) / MAP_METRES);
  const lastColumn = floorOf((x + span) / MAP_METRES);
  for (let row = floorOf((z - span) / MAP_METRES); row <= floorOf((z + span) / MAP_METRES); row++) {
    const line = map + usize((row & (MAP_SIDE - 1)) * MAP_SIDE);
    for (let column = firstColumn; column <= lastColumn; column++) setByte(line, column & (MAP_SIDE - 1), 1);
  }
}

function markedAmongFour(map: usize, entity: i32): i32 {
  const perMetre = f32x4.splat(1 / MAP_METRES);
  const wrap = i32x4.splat(MAP_SIDE - 1);
  const columns = v128.and(floors(f32x4.mul(v128.load(positionX + (usize(entity) << 2)), perMetre)), wrap);
  const rows = v128.and(floors(f32x4.mul(v128.load(positionZ + (usize(entity) << 2)), perMetre)), wrap);
  const squares = i32x4.add(i32x4.shl(rows, 8), columns);
  return (
    byteAt(map, i32x4.extract_lane(squares, 0)) |
    (byteAt(map, i32x4.extract_lane(squares, 1)) << 1) |
    (byteAt(map, i32x4.extract_lane(squares, 2)) << 2) |
    (byteAt(map, i32x4.extract_lane(squares, 3)) << 3)
  );
}

function markedAmongSixteen(map: usize, base: i32): i32 {
  let lanes = 0;
  for (let four = 0; four < 16; four += 4) lanes |= markedAmongFour(map, base + four) << four;
  return lanes;
}

export function postSights(entities: usize, count: i32, reach: f32, watchers: i32): void {
  if (board.hasSights) memory.fill(sightMap, 0, MAP_SIDE * MAP_SIDE);
  fillGrid(sights, entities, count);
  if (count > 16) sortGrid(sights, SIGHT_SQUARE);
  board.reach = reach;
  board.isBusy = count * 64 > watchers;
  board.hasSights = count > 0 && !board.isBusy;
  for (let place = 0; place < count && board.hasSights; place++) {
    const x = floatAt(sights.xs, place);
    const z = floatAt(sights.zs, place);
    if (isFinite(x + z)) markGround(sightMap, x, z, reach);
  }
}

export function clearSounds(): void {
  if (board.arrivalCount === 0) return;
  for (let index = 0; index < board.arrivalCount; index++)
    setWord(roomHeads, arrivalAt(arrivals, index).room & (ROOM_HEADS - 1), 0);
  memory.fill(soundMap, 0, MAP_SIDE * MAP_SIDE);
  board.arrivalCount = 0;
}

/** Spreads a sound as far as the keenest ear could hear it. False if that fills the list of arrivals. */
export function postSound(sound: i32, x: f32, y: f32, z: f32, furthest: f32, mostArrivals: i32): bool {
  const room = roomAt(x, y, z);
  if (room < 0) return true;
  const list = changetype<usize>(arrivalAt(arrivals, board.arrivalCount));
  spreadFrom(list, room, x, y, z);
  const count = spread(list, mostArrivals - board.arrivalCount, furthest, LOCKED);
  for (let index = 0; index < count; index++) {
    const arrival = arrivalAt(list, index);
    arrival.sound = sound;
    arrival.earlier = usize(wordAt(roomHeads, arrival.room & (ROOM_HEADS - 1)));
    setWord(roomHeads, arrival.room & (ROOM_HEADS - 1), changetype<i32>(arrival));
  }
  markGround(soundMap, x, z, furthest);
  board.arrivalCount += count;
  return board.arrivalCount < mostArrivals;
}

/** Marks those whose turn it is, sixteen in a row, and who are near a sight or have a 1 in `watching`. */
export function markLookers(first: i32, end: i32, tick: i32, period: i32, watching: usize): void {
  const block = first >> 4;
  for (let base = (block + period - 1 - ((block + tick + period - 1) % period)) << 4; base < end; base += period << 4) {
    const watches = i8x16.bitmask(i8x16.ne(v128.load(watching + usize(base)), i8x16.splat(0)));
    mark(base, board.isBusy ? 0xffff : watches | markedAmongSixteen(sightMap, base));
  }
}

export function markListeners(first: i32, end: i32): void {
  if (board.arrivalCount === 0) return;
  for (let base = first & ~15; base < end; base += 16) mark(base, markedAmongSixteen(soundMap, base));
}

/** The sound that reaches a listener with the most to spare, or -1. Its maker does not hear it. */
export function loudestSound(listener: i32, hearing: f32): i32 {
  const x = floatAt(positionX, listener);
  const y = floatAt(positionY, listener);
  const z = floatAt(positionZ, listener);
  const room = roomAt(x, y, z);
  let loudest = -1;
  let mostToSpare: f32 = 0;
  for (let at = usize(wordAt(roomHeads, room & (ROOM_HEADS - 1))); at !== 0; at = changetype<Arrival>(at).earlier) {
    const arrival = changetype<Arrival>(at);
    const toSpare = floatAt(sounds, arrival.sound * 2) * hearing - arrival.metresTo(x, y, z);
    if (arrival.room !== room || toSpare < mostToSpare || wordAt(sounds, arrival.sound * 2 + 1) === listener) continue;
    mostToSpare = toSpare;
    loudest = arrival.sound;
  }
  return loudest;
}

// The look in hand. It goes out in rings, so that a watcher in a melee considers only those beside it.
let watcher: i32 = 0;
let range: f32 = 0;
let cone: f32 = 0;
let touch: f32 = 0;
let sideColumn: usize = 0;
let lookedTo: f32 = 0;
let candidates: i32 = 0;
const FIRST_RING: f32 = 3;

/** Starts a look at what lies within `reach` and a cone, or within `touching`, and is of another side. */
export function beginLook(entity: i32, reach: f32, cosine: f32, touching: f32, sides: usize): void {
  watcher = entity;
  range = max(reach, touching);
  cone = cosine;
  touch = touching;
  sideColumn = sides;
  lookedTo = -1;
  candidates = 0;
}

function lookFurther(): void {
  const x = floatAt(positionX, watcher);
  const y = floatAt(positionY, watcher);
  const z = floatAt(positionZ, watcher);
  const faceX = floatAt(headingX, watcher);
  const faceZ = floatAt(headingZ, watcher);
  const side = byteAt(sideColumn, watcher);
  const ring = board.isBusy ? least(range, max(FIRST_RING, lookedTo * 3)) : range;
  const near = listNear(sights, x, z, ring + 0.01, found, i32.MAX_VALUE, 0);
  for (let index = 0; index < near; index++) {
    const place = wordAt(found, index);
    const entity = wordAt(sights.values, place);
    const offX = floatAt(sights.xs, place) - x;
    const offZ = floatAt(sights.zs, place) - z;
    const level = length(offX, offZ);
    const distance = length(level, floatAt(positionY, entity) - y);
    const isInView = i32(offX * faceX + offZ * faceZ >= cone * level) | i32(distance <= touch);
    setRank(candidates, rankOf(distance, entity));
    candidates +=
      isInView & i32(distance > lookedTo) & i32(distance <= ring) & i32(byteAt(sideColumn, entity) !== side);
  }
  lookedTo = ring;
}

/** The next nearest of them, or 0. */
export function nextInView(): i32 {
  while (candidates === 0 && lookedTo < range) lookFurther();
  if (candidates === 0) return 0;
  let nearest = 0;
  for (let index = 1; index < candidates; index++)
    nearest = select<i32>(index, nearest, rankAt(index) < rankAt(nearest));
  const entity = i32(rankAt(nearest));
  setRank(nearest, rankAt(--candidates));
  return entity;
}

export function seesEntity(entity: i32, eyeHeight: f32, target: i32, height: f32): bool {
  const y = floatAt(positionY, entity) + max(eyeHeight, SINK);
  const toY = floatAt(positionY, target) + max(height, SINK);
  return lineIsClear(
    floatAt(positionX, entity),
    y,
    floatAt(positionZ, entity),
    floatAt(positionX, target),
    toY,
    floatAt(positionZ, target),
  );
}
