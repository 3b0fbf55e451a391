import { Buckets } from './buckets';
import { clamp, floatAt, wordAt } from './maths';
import { Cell, cellAt } from './mesh';

/** A named group of cells. On a walled plan it is also a rectangle, which holds every point inside its walls. */
@unmanaged
export class Room {
  minX: f32;
  minZ: f32;
  maxX: f32;
  maxZ: f32;
  /** The height at the lowest x and z. */
  floorY: f32;
  slopeX: f32;
  slopeZ: f32;
  /** Of the cells that one may be sent to. */
  area: f32;

  heightAt(x: f32, z: f32): f32 {
    const across = clamp(x, this.minX, this.maxX) - this.minX;
    return this.floorY + this.slopeX * across + this.slopeZ * (clamp(z, this.minZ, this.maxZ) - this.minZ);
  }
}

/** Feet may sink this far below a floor, as on the steps of a stair, and still be on it. */
export const SINK: f32 = 0.3;

export let rooms: usize = 0;
export let roomBuckets: Buckets = changetype<Buckets>(0);
/** Whether the rooms are rectangles with walls, and not just groups of cells. */
export let walled: bool = false;
/** Room `r` owns places `starts[r]` up to `starts[r + 1]` in the two lists: a cell's slot, and the area so far. */
export let roomCellStarts: usize = 0;
export let roomCells: usize = 0;
export let roomCellAreas: usize = 0;

export function roomOf(index: i32): Room {
  return changetype<Room>(rooms + usize(index) * 32);
}

/** On a walled plan: the room with the highest floor that is not above a point, or else the lowest; or -1. */
export function walledRoomAt(x: f32, y: f32, z: f32): i32 {
  const buckets = roomBuckets;
  const row = buckets.rowOf(z);
  const column = buckets.columnOf(x);
  let found = -1;
  let nearest: f32 = Infinity;
  for (let place = buckets.startOf(row, column); place < buckets.startOf(row, column + 1); place++) {
    const index = wordAt(buckets.items, place);
    const room = roomOf(index);
    if (!(i32(x >= room.minX) & i32(z >= room.minZ) & i32(x < room.maxX) & i32(z < room.maxZ))) continue;
    const above = y + SINK - room.heightAt(x, z);
    const distance = above >= 0 ? above : 1e5 - above;
    if (!(distance < nearest)) continue;
    nearest = distance;
    found = index;
  }
  return found;
}

export let pickedX: f32 = 0;
export let pickedZ: f32 = 0;

/** Picks a point in a room by three draws from 0 to 1, and returns its whole cell. The room must have an area. */
export function pickPoint(room: i32, draw: f32, across: f32, down: f32): Cell {
  const area = draw * roomOf(room).area;
  let low = wordAt(roomCellStarts, room);
  for (let high = wordAt(roomCellStarts, room + 1) - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (floatAt(roomCellAreas, middle) > area) high = middle;
    else low = middle + 1;
  }
  const cell = cellAt(wordAt(roomCells, low));
  // A triangle narrows toward its doubled corner, and the root spreads the points evenly all the same.
  const isTriangle = cell.cornerX(2) === cell.cornerX(3) && cell.cornerZ(2) === cell.cornerZ(3);
  const depth: f32 = isTriangle ? 1 - sqrt<f32>(1 - down) : down;
  const nearX = cell.cornerX(0) + (cell.cornerX(1) - cell.cornerX(0)) * across;
  const nearZ = cell.cornerZ(0) + (cell.cornerZ(1) - cell.cornerZ(0)) * across;
  pickedX = nearX + (cell.cornerX(3) + (cell.cornerX(2) - cell.cornerX(3)) * across - nearX) * depth;
  pickedZ = nearZ + (cell.cornerZ(3) + (cell.cornerZ(2) - cell.cornerZ(3)) * across - nearZ) * depth;
  return cell;
}
