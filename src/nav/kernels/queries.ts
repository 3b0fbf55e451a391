// What `NavGraph` asks. Cells are named by their handles, and points come back in `answer`.
import { bendLink, bendX, bendZ, firstBend, margins } from './funnel';
import { lineIsClear } from './line-of-sight';
import { foundOff, foundX, foundZ, locate, roomAt } from './locate';
import { clamp, cross, setFloat, wordAt } from './maths';
import { approach, Cell, cellAt, cellOf, LEAP, linkCapacity, nearestX, nearestZ } from './mesh';
import { moveAlong, movedX, movedZ } from './move';
import { pickedX, pickedZ, pickPoint, roomCellStarts, roomCells, roomOf, SINK, walled } from './rooms';
import { addGoal, beginSearch, ownSearch, readRoute, searchUntil } from './search';

/** This thread's own: an x, a y, a z and one number more; and a byte for each link. */
export let answer: usize = 0;
export let wholeRoute: usize = 0;

function give(cell: Cell, x: f32, z: f32): i32 {
  setFloat(answer, 0, x);
  setFloat(answer, 1, cell.heightAt(x, z));
  setFloat(answer, 2, z);
  return cell.handle;
}

/** The fourth number is how far to the side of the point the walkable one lies. */
export function nearestFloor(x: f32, y: f32, z: f32): i32 {
  const cell = locate(x, y, z);
  setFloat(answer, 3, foundOff);
  return give(cell, foundX, foundZ);
}

export function stepAlong(handle: i32, x: f32, z: f32, stepX: f32, stepZ: f32): i32 {
  const cell = moveAlong(cellOf(handle), x, z, x + stepX, z + stepZ, 0);
  return give(cell, movedX, movedZ);
}

export function spotInRoom(room: i32, draw: f32, across: f32, down: f32): i32 {
  if (roomOf(room).area === 0) return 0;
  const cell = pickPoint(room, draw, across, down);
  if (cell.pieceCount === 0) return give(cell, pickedX, pickedZ);
  return nearestFloor(pickedX, cell.heightAt(pickedX, pickedZ), pickedZ);
}

export function floorOfRoom(room: i32, x: f32, z: f32): f32 {
  if (walled) return roomOf(room).heightAt(x, z);
  let height = roomOf(room).floorY;
  let nearest: f32 = Infinity;
  for (let place = wordAt(roomCellStarts, room); place < wordAt(roomCellStarts, room + 1); place++) {
    const cell = cellAt(wordAt(roomCells, place));
    const off = approach(cell, x, z);
    if (off >= nearest) continue;
    nearest = off;
    height = cell.heightAt(nearestX, nearestZ);
  }
  return height;
}

/** A point at someone's feet is raised to the shin, or every stair and bump would hide it. NaN in no room. */
function lookingHeight(x: f32, y: f32, z: f32): f32 {
  const room = roomAt(x, y, z);
  if (room < 0) return walled ? NaN : y;
  return max(y, floorOfRoom(room, x, z) + SINK);
}

export function sees(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  return lineIsClear(x, lookingHeight(x, y, z), z, toX, lookingHeight(toX, toY, toZ), toZ);
}

/** Finds the shortest route into `wholeRoute`, and returns its length; or -1. */
export function findRoute(from: i32, x: f32, z: f32, to: i32, toX: f32, toZ: f32, worstDoor: i32): i32 {
  if (from === to) return 0;
  beginSearch(ownSearch, worstDoor, 1, x, z);
  addGoal(ownSearch, cellOf(to), toX, toZ, 0);
  const last = searchUntil(ownSearch, cellOf(from), i32.MAX_VALUE);
  return last === null ? -1 : readRoute(ownSearch, last, wholeRoute, linkCapacity);
}

/** The first bend of the taut string through a route. Returns how many of its steps lie before that. */
export function nextCorner(handle: i32, route: usize, steps: i32, x: f32, z: f32, endX: f32, endZ: f32): i32 {
  margins.left = margins.right = margins.both = 0;
  margins.stopsAtBarriers = false;
  const step = firstBend(cellOf(handle), route, steps, x, z, endX, endZ, true);
  if (step < steps) give(bendLink.from, bendX, bendZ);
  return step;
}

/** Takes one step of a route, where a straight line does. Returns the next cell. The fourth number is 1 for a leap. */
export function crossLink(handle: i32, ordinal: i32, x: f32, z: f32, toX: f32, toZ: f32): i32 {
  const link = cellOf(handle).link(ordinal);
  const spanX = link.rightX - link.leftX;
  const spanZ = link.rightZ - link.leftZ;
  const met = cross(x - link.leftX, z - link.leftZ, toX - x, toZ - z) / cross(spanX, spanZ, toX - x, toZ - z);
  const share: f32 = link.edge >= LEAP ? 1 : clamp(met, 0, 1);
  setFloat(answer, 3, link.edge >= LEAP ? 1 : 0);
  return give(link.to, link.leftX + spanX * share, link.leftZ + spanZ * share);
}

export function roomArea(room: i32): f32 {
  return roomOf(room).area;
}

/** For drawing: how many free or blocked pieces a cell stands as, and one corner of one of them. */
export function piecesOf(slot: i32): i32 {
  return max(1, cellAt(slot).pieceCount);
}

/** The fourth number is the piece's cost, or 0 under an obstacle. */
export function cornerOf(slot: i32, piece: i32, corner: i32): void {
  const cell = cellAt(slot).pieceCount > 0 ? cellAt(slot).piece(piece) : cellAt(slot);
  give(cell, cell.cornerX(corner), cell.cornerZ(corner));
  setFloat(answer, 3, cell.obstacle === 0 ? cell.cost : 0);
}
