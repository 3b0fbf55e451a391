import { type Box, type Cell, SAME_EDGE } from './cells';
import type { Doorways } from './doorways';
import { groupOf } from './groups';
import type { Rooms } from './rooms';

/** A room any deeper than this is a corridor. */
const MAX_DEPTH = 2;

/**
 * A grid map has no doorways, so each gap in a wall comes out as a tiny room between two of them. This joins
 * the three cells into one passage: a walker then crosses half as many edges, and is never sent to stand in it.
 */
export function joinThresholds(cells: readonly Cell[], rooms: Rooms, doorways: Doorways): Cell[] {
  const passages = new Map(cells.filter(({ room }) => room < 0).map((cell) => [cell.doorway, cell]));
  const replaced = new Map<Cell, Cell[]>();
  for (const floor of cells) {
    if (floor.doorway >= 0) continue;
    // An exit is even if it leads to the low side of its doorway.
    const exits = Array.from(groupOf(doorways.exits, floor.room)).sort((a, b) => (a & 1) - (b & 1));
    const [low, high] = exits.map((exit) => passages.get(exit >> 1));
    if (exits.length !== 2 || !low || !high || replaced.has(low) || replaced.has(high)) continue;
    const axis = doorways.axis[low.doorway];
    const flush = (a: number, b: number): boolean => Math.abs(a - b) < SAME_EDGE;
    const inLine = (before: Box, after: Box): boolean =>
      flush(before[axis + 2], after[axis]) && [1 - axis, 3 - axis].every((side) => flush(before[side], after[side]));
    const depth = rooms.box[floor.room * 4 + axis + 2] - rooms.box[floor.room * 4 + axis];
    const level = [floor.room, ...exits.map((exit) => doorways.rooms[exit])].every(
      (room) => !rooms.plan.rooms[room].stairs,
    );
    if (depth > MAX_DEPTH || !level || !inLine(low.box, floor.box) || !inLine(floor.box, high.box)) continue;
    const box: Box = [...low.box];
    box[axis + 2] = high.box[axis + 2];
    replaced
      .set(floor, [])
      .set(high, [])
      .set(low, [{ box, room: -1, doorway: low.doorway, onward: high.doorway }]);
  }
  return cells.flatMap((cell) => replaced.get(cell) ?? cell);
}
