import { Buckets } from './buckets';
import { least, length, most, wordAt } from './maths';
import { approach, Cell, cellAt, nearestX, nearestZ, slotOf } from './mesh';
import { roomOf, SINK, walled, walledRoomAt } from './rooms';
import { levelIsClear } from './sight';

/** On a baked mesh, a point further than this from all floor is off the level. */
const MESH_REACH: f32 = 4;
/** What a metre above or below a floor counts as, against a metre to the side. A point is seldom under its own floor. */
const ABOVE: f32 = 0.1;
const BELOW: f32 = 1;
/** Floor that a wall or a ceiling hides from the point counts as this much further. */
const HIDDEN: f32 = 3;
/** A cell that is this far from a walled room's floor lies on another storey. */
const OTHER_STOREY: f32 = 1;

export let cellBuckets: Buckets = changetype<Buckets>(0);

/** The walkable point that was found, and how far to the side of the given point it lies. */
export let foundX: f32 = 0;
export let foundZ: f32 = 0;
export let foundOff: f32 = 0;
let found: Cell = changetype<Cell>(0);
let best: f32 = 0;
/** The cells that will do: those in a walled room, those with a label in a list, or with neither, any. */
let onlyRoom: i32 = -1;
let onlyLabels: usize = 0;
let onlyLabel: i32 = 0;

function scoreOf(cell: Cell, x: f32, y: f32, z: f32, off: f32): f32 {
  const floor = cell.heightAt(nearestX, nearestZ);
  if (onlyRoom >= 0) {
    const room = roomOf(onlyRoom);
    const inside = nearestX >= room.minX && nearestX <= room.maxX && nearestZ >= room.minZ && nearestZ <= room.maxZ;
    return inside && abs(floor - room.heightAt(nearestX, nearestZ)) < OTHER_STOREY ? off : Infinity;
  }
  if (onlyLabels !== 0) return wordAt(onlyLabels, slotOf(cell)) === onlyLabel ? length(off, y - floor) : Infinity;
  if (off > MESH_REACH) return Infinity;
  const rise = y - floor;
  if (off === 0 && abs(rise) <= 2 * SINK) return 0;
  const score = off + most(0, rise - SINK) * ABOVE + most(0, -rise - SINK) * BELOW;
  if (score >= best) return score;
  return levelIsClear(x, most(y, floor) + SINK, z, nearestX, floor + 2 * SINK, nearestZ) ? score : score + HIDDEN;
}

function consider(cell: Cell, x: f32, y: f32, z: f32): void {
  const off = approach(cell, x, z);
  if (off >= best || cell.obstacle !== 0) return;
  const score = scoreOf(cell, x, y, z, off);
  if (!(score < best)) return;
  best = score;
  found = cell;
  foundX = nearestX;
  foundZ = nearestZ;
  foundOff = off;
}

function considerBuckets(row: i32, firstColumn: i32, lastColumn: i32, x: f32, y: f32, z: f32): void {
  const buckets = cellBuckets;
  if (row < 0 || row >= buckets.rows || lastColumn < 0 || firstColumn >= buckets.columns) return;
  const end = buckets.startOf(row, min(lastColumn + 1, buckets.columns));
  for (let place = buckets.startOf(row, max(firstColumn, 0)); place < end && best > 0; place++) {
    const whole = cellAt(wordAt(buckets.items, place));
    if (whole.pieceCount === 0) consider(whole, x, y, z);
    else for (let index = 0; index < whole.pieceCount; index++) consider(whole.piece(index), x, y, z);
  }
}

/** Nearly every point is on a floor, and this finds that floor without measuring to any other. */
function standsOn(row: i32, column: i32, x: f32, y: f32, z: f32): bool {
  const buckets = cellBuckets;
  const end = buckets.startOf(row, column + 1);
  for (let place = buckets.startOf(row, column); place < end; place++) {
    const cell = cellAt(wordAt(buckets.items, place));
    if (!cell.holds(x, z) || cell.pieceCount > 0 || !(abs(y - cell.heightAt(x, z)) <= SINK)) continue;
    found = cell;
    foundX = x;
    foundZ = z;
    foundOff = 0;
    return true;
  }
  return false;
}

/** Searches rings of buckets, outward, until no further one could hold anything better. */
function search(x: f32, y: f32, z: f32, reach: f32): Cell {
  const buckets = cellBuckets;
  const row = buckets.rowOf(z);
  const column = buckets.columnOf(x);
  const inX = x - buckets.minX - f32(column) * buckets.size;
  const inZ = z - buckets.minZ - f32(row) * buckets.size;
  const toEdge = most(0, least(least(inX, buckets.size - inX), least(inZ, buckets.size - inZ)));
  best = Infinity;
  considerBuckets(row, column, column, x, y, z);
  for (let ring = 1; ring < max(buckets.rows, buckets.columns); ring++) {
    if (toEdge + f32(ring - 1) * buckets.size >= least(best, reach)) break;
    considerBuckets(row - ring, column - ring, column + ring, x, y, z);
    considerBuckets(row + ring, column - ring, column + ring, x, y, z);
    for (let side = row - ring + 1; side < row + ring; side++) {
      considerBuckets(side, column - ring, column - ring, x, y, z);
      considerBuckets(side, column + ring, column + ring, x, y, z);
    }
  }
  return found;
}

/** The free cell that a point is in or belongs to, on its own side of every wall; or no cell. */
export function locate(x: f32, y: f32, z: f32): Cell {
  found = cellAt(0);
  if (!isFinite(x + y + z) || standsOn(cellBuckets.rowOf(z), cellBuckets.columnOf(x), x, y, z)) return found;
  onlyLabels = 0;
  onlyRoom = walled ? walledRoomAt(x, y, z) : -1;
  if (!walled) return search(x, y, z, MESH_REACH);
  if (onlyRoom < 0) return found;
  const room = roomOf(onlyRoom);
  return search(x, y, z, length(room.maxX - room.minX, room.maxZ - room.minZ));
}

/** The nearest free cell of those that have a label in a list, walls or no walls. */
export function locateAmong(x: f32, y: f32, z: f32, labels: usize, label: i32): Cell {
  found = cellAt(0);
  onlyRoom = -1;
  onlyLabels = labels;
  onlyLabel = label;
  return search(x, y, z, Infinity);
}

/** On a baked mesh, how far from the floor that walkers use a point may be, and still be in its room. */
const ROOM_REACH: f32 = 1.5;

export function roomAt(x: f32, y: f32, z: f32): i32 {
  if (walled) return walledRoomAt(x, y, z);
  const cell = locate(x, y, z);
  return cell.handle !== 0 && foundOff <= ROOM_REACH ? cell.room : -1;
}
