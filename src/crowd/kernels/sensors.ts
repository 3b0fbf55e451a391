// One tick's sights and sounds. They are posted on the main thread, and then read by all.

import { lineIsClear } from '../../nav/kernels/line-of-sight';
import { roomAt } from '../../nav/kernels/locate';
import { byteAt, floatAt, floorOf, floors, least, most, setByte, setWord, wordAt } from '../../nav/kernels/maths';
import { SINK } from '../../nav/kernels/rooms';
import { Arrival, arrivalAt, spread, spreadFrom } from '../../nav/kernels/sound';
import { positionX, positionY, positionZ } from './columns';
import { beginGrid, Grid, sortGrid } from './grid';
import { mark } from './selection';

@unmanaged
class Board {
  /** Columns: a watcher's kind of eyes, anyone's side, and a sight's visibility, whether it hides, and its height. */
  kinds: usize;
  sides: usize;
  visibilities: usize;
  hidden: usize;
  heights: usize;
  /** The greatest of those visibilities. */
  visibility: f32;
  arrivalCount: i32;
  /** So much is on show that every watcher may as well look. */
  isBusy: bool;
  hasSights: bool;
}

/** Ground is marked in squares this wide, in a table that repeats every `MAP_SIDE` squares. */
const MAP_METRES: f32 = 4;
const MAP_SIDE = 256;
const ROOM_HEADS = 4096;
const SIGHT_BOX: f32 = 2;
/** A sight's value is its id, with its side above that. */
export const SIDE_SHIFT = 24;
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
  if (!isFinite(x + z)) return;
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

export function setSightColumns(kinds: usize, sides: usize, visibilities: usize, hidden: usize, heights: usize): void {
  board.kinds = kinds;
  board.sides = sides;
  board.visibilities = visibilities;
  board.hidden = hidden;
  board.heights = heights;
}

/** `range` and `touch` are the furthest of any eyes. */
export function postSights(entities: usize, count: i32, range: f32, touch: f32, watchers: i32): void {
  const grid = sights;
  if (board.hasSights) memory.fill(sightMap, 0, MAP_SIDE * MAP_SIDE);
  beginGrid(grid, count);
  let visibility: f32 = 0;
  for (let index = 0; index < count; index++) {
    const entity = wordAt(entities, index);
    grid.add(
      floatAt(positionX, entity),
      floatAt(positionY, entity),
      floatAt(positionZ, entity),
      entity | (byteAt(board.sides, entity) << SIDE_SHIFT),
    );
    visibility = most(visibility, floatAt(board.visibilities, entity));
  }
  if (count > 16) sortGrid(grid, SIGHT_BOX, SIGHT_BOX * 2);
  board.visibility = visibility;
  const reach = most(touch, range * visibility);
  board.isBusy = count * 64 > watchers;
  board.hasSights = count > 0 && !board.isBusy;
  for (let place = 0; place < count && board.hasSights; place++)
    markGround(sightMap, floatAt(grid.xs, place), floatAt(grid.zs, place), reach);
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

export function seesEntity(entity: i32, eyeHeight: f32, target: i32, height: f32): bool {
  const y = floatAt(positionY, entity) + most(eyeHeight, SINK);
  const toY = floatAt(positionY, target) + most(height, SINK);
  return lineIsClear(
    floatAt(positionX, entity),
    y,
    floatAt(positionZ, entity),
    floatAt(positionX, target),
    toY,
    floatAt(positionZ, target),
  );
}
