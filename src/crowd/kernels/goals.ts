// Works out the point that a request is for.
import { FIELD_COUNT, Field, fieldAt, reach, sourceIn } from '../../nav/kernels/fields';
import { foundOff, foundX, foundZ, locate, roomAt } from '../../nav/kernels/locate';
import { byteAt, floatAt, length, scramble, setFloat, setWord, unitOf, wordAt } from '../../nav/kernels/maths';
import { Cell, cellAt, cellOf } from '../../nav/kernels/mesh';
import { pickRoomAround, rankedRoomAround } from '../../nav/kernels/neighbourhood';
import { pickedX, pickedZ, pickPoint, roomOf, SINK } from '../../nav/kernels/rooms';
import { bestWayInto } from '../../nav/kernels/search';
import {
  goalKind,
  goalRank,
  goalTarget,
  goalX,
  goalY,
  goalZ,
  isPlaced,
  positionX,
  positionY,
  positionZ,
  walkerEndCell,
} from './columns';

/** The walkable point for the goal in hand, and how far that is from the goal itself. */
export let endX: f32 = 0;
export let endZ: f32 = 0;
export let endOff: f32 = 0;

export function setEnd(cell: Cell, x: f32, z: f32, off: f32): Cell {
  endX = x;
  endZ = z;
  endOff = off;
  return cell;
}

function drawOf(dice: u32, throwNumber: u32): f32 {
  return unitOf(scramble(dice + throwNumber));
}

function setGoal(entity: i32, x: f32, y: f32, z: f32): void {
  setFloat(goalX, entity, x);
  setFloat(goalY, entity, y);
  setFloat(goalZ, entity, z);
}

export function endOfGoal(entity: i32): Cell {
  const x = floatAt(goalX, entity);
  const y = floatAt(goalY, entity);
  const z = floatAt(goalZ, entity);
  // A goal that moves mostly stays in its cell.
  const last = cellOf(wordAt(walkerEndCell, entity));
  if (last.holds(x, z) && abs(y - last.heightAt(x, z)) <= SINK) return setEnd(last, x, z, 0);
  const cell = locate(x, y, z);
  return setEnd(cell, foundX, foundZ, foundOff);
}

/** Moves the goal to some point in a room. */
function endInRoom(entity: i32, room: i32, dice: u32): Cell {
  if (room < 0 || roomOf(room).area === 0) return cellAt(0);
  let cell = pickPoint(room, drawOf(dice, 1), drawOf(dice, 2), drawOf(dice, 3));
  setEnd(cell, pickedX, pickedZ, 0);
  if (cell.pieceCount > 0) {
    cell = locate(pickedX, cell.heightAt(pickedX, pickedZ), pickedZ);
    setEnd(cell, foundX, foundZ, 0);
  }
  if (cell.handle !== 0) setGoal(entity, endX, cell.heightAt(endX, endZ), endZ);
  return cell;
}

export function endOfWander(entity: i32, cell: Cell, home: i32, doorways: i32, worstDoor: i32, dice: u32): Cell {
  return endInRoom(
    entity,
    pickRoomAround(home < 0 ? cell.room : home, cell.room, doorways, worstDoor, drawOf(dice, 0)),
    dice,
  );
}

export function endOfSearch(entity: i32, worstDoor: i32, dice: u32): Cell {
  const x = floatAt(goalX, entity);
  const y = floatAt(goalY, entity);
  const z = floatAt(goalZ, entity);
  let centre = roomAt(x, y, z);
  // A gap in a grid map's wall is a room with no floor of its own.
  if (centre >= 0 && roomOf(centre).area === 0 && locate(x, y, z).handle !== 0) centre = locate(x, y, z).room;
  return endInRoom(entity, centre < 0 ? -1 : rankedRoomAround(centre, byteAt(goalRank, entity), worstDoor), dice);
}

/** Moves the goal to where its target stands. False if there is no target. */
export function trackTarget(entity: i32): bool {
  const target = wordAt(goalTarget, entity);
  if (byteAt(isPlaced, target) === 0) return false;
  setGoal(entity, floatAt(positionX, target), floatAt(positionY, target), floatAt(positionZ, target));
  return true;
}

export function fieldOfKind(entity: i32, mobility: i32): Field | null {
  for (let index = 0; index < FIELD_COUNT; index++) {
    const field = fieldAt(index);
    if (!field.isLive || field.kind !== wordAt(goalKind, entity) || field.mobility !== mobility) continue;
    if (!field.wasRead) field.wasRead = true;
    return field;
  }
  return null;
}

function nearestInLine(field: Field, x: f32, z: f32): i32 {
  let found = -1;
  let nearest: f32 = Infinity;
  for (let index = 0; index < field.sourceCount; index++) {
    const distance = length(field.source(index).x - x, field.source(index).z - z);
    if (distance >= nearest) continue;
    nearest = distance;
    found = index;
  }
  return found;
}

/**
 * Makes the target the source of a field that is the shortest walk away, or, where none can be walked to, the nearest.
 * False if the flood has yet to come this far.
 */
export function chooseTarget(entity: i32, field: Field, cell: Cell, mayFlood: bool): bool {
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  let source = sourceIn(field, cell, x, z);
  if (source < 0) {
    const way = mayFlood ? reach(field, cell, x, z) : bestWayInto(field, cell, x, z);
    if (way === null && field.size > 0) return false;
    source = way === null ? nearestInLine(field, x, z) : field.labelOf(way).source;
  }
  setWord(goalTarget, entity, source < 0 ? 0 : field.source(source).entity);
  return true;
}
