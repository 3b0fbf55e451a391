import { NO_DOOR, OCCLUDER } from '../geometry';
import { Rows } from '../rows';
import type { Doorways } from './doorways';
import { highestStoreyOf, lowestStoreyOf, type Rooms, TOLERANCE } from './rooms';
import type { Walls } from './walls';

/** The walls of the top and bottom storeys go on this far, so that nobody sees over or under them. */
const SKY = 500;
/** A floor hides from just below its top, so that it does not hide what lies on it. */
const FLOOR_DEPTH = 0.05;
const PARALLELOGRAM = 2;

/** Whether level rooms of the same storey lie behind all of a room's high side, and so have walls there of their own. */
function isBacked(rooms: Rooms, room: number, side: number): boolean {
  const { box, plan } = rooms;
  const along = 1 - (side & 1);
  const at = room * 4;
  let backed = 0;
  for (const other of rooms.around(
    box[at + (side & 1 ? 0 : 2)],
    box[at + (side & 1 ? 3 : 1)],
    box[at + 2],
    box[at + 3],
  )) {
    if (plan.rooms[other].stairs || lowestStoreyOf(plan.rooms[other]) !== lowestStoreyOf(plan.rooms[room])) continue;
    if (Math.abs(box[other * 4 + side - 2] - box[at + side]) > TOLERANCE) continue;
    backed += Math.max(
      0,
      Math.min(box[at + along + 2], box[other * 4 + along + 2]) - Math.max(box[at + along], box[other * 4 + along]),
    );
  }
  return !plan.rooms[room].stairs && backed > box[at + along + 2] - box[at + along] - TOLERANCE;
}

/** What blocks sight: walls, on their centre lines; doors; stairs; and every floor but the lowest. */
export function occludersOf(rooms: Rooms, doorways: Doorways, walls: Walls): Rows {
  const { plan, storeyHeight } = rooms;
  const bottom = plan.rooms.reduce((least, room) => Math.min(least, lowestStoreyOf(room)), Infinity);
  const top = plan.rooms.reduce((most, room) => Math.max(most, highestStoreyOf(room)), -Infinity);
  const occluders = new Rows(OCCLUDER.width, walls.stretches.count * 0.6);
  const addPanel = (
    axis: number,
    face: number,
    from: number,
    to: number,
    lowest: number,
    highest: number,
    door: number,
  ): void => {
    const y = lowest * storeyHeight - (lowest === bottom ? SKY : 0);
    const height = (highest + 1) * storeyHeight + (highest === top ? SKY : 0) - y;
    if (axis) occluders.add(from, y, face, to - from, 0, 0, 0, height, 0, PARALLELOGRAM, door);
    else occluders.add(face, y, from, 0, 0, to - from, 0, height, 0, PARALLELOGRAM, door);
  };

  plan.rooms.forEach((room, index) => {
    const { stretches, first } = walls;
    const isShared = [false, false, isBacked(rooms, index, 2), isBacked(rooms, index, 3)];
    for (let stretch = first[index]; stretch < first[index + 1]; stretch++) {
      const side = stretches.get(stretch, 0);
      if (isShared[side]) continue;
      const face = rooms.box[index * 4 + side];
      addPanel(
        side & 1,
        face,
        stretches.get(stretch, 1),
        stretches.get(stretch, 2),
        lowestStoreyOf(room),
        highestStoreyOf(room),
        NO_DOOR,
      );
    }
    if (highestStoreyOf(room) === bottom) return;
    const [x, z, , , y, slopeX, slopeZ] = rooms.rows.row(index);
    occluders.add(
      x,
      y - FLOOR_DEPTH,
      z,
      room.width,
      slopeX * room.width,
      0,
      0,
      slopeZ * room.depth,
      room.depth,
      PARALLELOGRAM,
      NO_DOOR,
    );
  });

  plan.doorways.forEach(({ door, storey = 0 }, doorway) => {
    const axis = doorways.axis[doorway];
    const at = doorway * 4;
    const addOver = (level: number, whose: number): void =>
      addPanel(
        axis,
        doorways.box[at + axis],
        doorways.box[at + 1 - axis],
        doorways.box[at + 3 - axis],
        level,
        level,
        whose,
      );
    if (door) addOver(storey, doorway);
    // Stairs fill two storeys, and a doorway opens only one of them.
    for (let side = doorway * 2; side < doorway * 2 + 2; side++) {
      const room = plan.rooms[doorways.rooms[side]];
      if (room.stairs) addOver(lowestStoreyOf(room) + highestStoreyOf(room) - storey, NO_DOOR);
    }
  });
  return occluders;
}
