import type { Doorways } from './doorways';
import { groupOf } from './groups';
import { type Footprint, PLAN_DEFAULTS } from './plan';
import { type Rooms, TOLERANCE } from './rooms';

/** One side of a room, with the gaps of its doorways left out. A side is its index in a box. */
function stretchesOf(rooms: Rooms, doorways: Doorways, room: number, side: number): [number, number][] {
  const along = 1 - (side & 1);
  const gaps = Array.from(groupOf(doorways.exits, room))
    .filter((exit) => doorways.axis[exit >> 1] + (exit & 1) * 2 === side)
    .map((exit) => [0, 2].map((end) => doorways.box[(exit >> 1) * 4 + along + end]))
    .sort((a, b) => a[0] - b[0]);
  const ends = [rooms.box[room * 4 + along], ...gaps.flat(), rooms.box[room * 4 + along + 2]];
  return Array.from({ length: gaps.length + 1 }, (_, index): [number, number] => [
    ends[index * 2],
    ends[index * 2 + 1],
  ]).filter(([from, to]) => to - from > TOLERANCE);
}

/** Each room lines its own side of a wall, so one between two rooms is two pieces, back to back. */
export function wallsOf(rooms: Rooms, doorways: Doorways): Footprint[] {
  const thickness = (rooms.plan.wall ?? PLAN_DEFAULTS.wall) / 2;
  return rooms.plan.rooms.flatMap(({ storey = 0 }, room) =>
    [0, 1, 2, 3].flatMap((side) => {
      const face = rooms.box[room * 4 + side] - (side < 2 ? 0 : thickness);
      return stretchesOf(rooms, doorways, room, side).map(([from, to]) =>
        side & 1
          ? { x: from, z: face, width: to - from, depth: thickness, storey }
          : { x: face, z: from, width: thickness, depth: to - from, storey },
      );
    }),
  );
}
