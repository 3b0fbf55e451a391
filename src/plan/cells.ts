import type { Doorways } from './doorways';
import { impossiblePlan, PLAN_DEFAULTS } from './plan';
import type { Rooms } from './rooms';

/** Min x, min z, max x, max z. */
export type Box = [number, number, number, number];

/** Anything thinner is rounding, not floor. */
export const MIN_GAP = 0.005;
export const SAME_EDGE = 1e-6;

/** A rectangle that a walker's centre may be anywhere in. */
export interface Cell {
  readonly box: Box;
  /** The room that it lies in, or -1 for a cell that lies across a doorway, in two rooms. */
  readonly room: number;
  /** The doorway that it leads through, or -1. */
  readonly doorway: number;
  /** The second doorway, on the high side, of a cell that leads through a threshold. */
  readonly onward?: number;
}

const roomy = (box: Box): boolean => box[2] - box[0] > MIN_GAP && box[3] - box[1] > MIN_GAP;
const overlap = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** What is left of a box round a hole: the strips to either side, and the pieces between them. */
function subtract(box: Box, hole: Box): Box[] {
  if (!overlap(box, hole)) return [box];
  const left = Math.max(box[0], hole[0]);
  const right = Math.min(box[2], hole[2]);
  const pieces: Box[] = [
    [box[0], box[1], left, box[3]],
    [right, box[1], box[2], box[3]],
    [left, box[1], right, hole[1]],
    [left, hole[3], right, box[3]],
  ];
  // However thin, a piece may be all that joins the floor on its two sides.
  return pieces.filter((piece) => piece[2] - piece[0] > SAME_EDGE / 2 && piece[3] - piece[1] > SAME_EDGE / 2);
}

/** Each room's furniture, grown by the clearance. */
function obstaclesByRoom(rooms: Rooms, clearance: number): Map<number, Box[]> {
  const obstacles = new Map<number, Box[]>();
  rooms.plan.furniture?.forEach((piece, index) => {
    const { x, z, width, depth, storey = 0 } = piece;
    const homes = rooms.around(piece).filter((room) => {
      const home = rooms.plan.rooms[room];
      const floor: Box = [home.x, home.z, home.x + home.width, home.z + home.depth];
      return (home.storey ?? 0) === storey && overlap(floor, [x, z, x + width, z + depth]);
    });
    if (homes.length === 0)
      throw impossiblePlan(`furniture ${index} at (${x}, ${z}) is in no room on storey ${storey}`);
    const grown: Box = [x - clearance, z - clearance, x + width + clearance, z + depth + clearance];
    for (const room of homes) obstacles.set(room, [...(obstacles.get(room) ?? []), grown]);
  });
  return obstacles;
}

/** The way through a doorway, from one room's walkable floor to the other's, narrowed by any furniture. */
function passage(
  rooms: Rooms,
  doorways: Doorways,
  doorway: number,
  inset: number,
  clearance: number,
  obstacles: readonly Box[],
): Box | undefined {
  const axis = doorways.axis[doorway];
  const sideways = 1 - axis;
  const box: Box = [0, 0, 0, 0];
  box[sideways] = doorways.box[doorway * 4 + sideways] + clearance;
  box[sideways + 2] = doorways.box[doorway * 4 + sideways + 2] - clearance;
  box[axis] = rooms.box[doorways.rooms[doorway * 2] * 4 + axis + 2] - inset;
  box[axis + 2] = rooms.box[doorways.rooms[doorway * 2 + 1] * 4 + axis] + inset;
  for (const room of doorways.rooms.subarray(doorway * 2, doorway * 2 + 2)) {
    box[sideways] = Math.max(box[sideways], rooms.box[room * 4 + sideways] + inset);
    box[sideways + 2] = Math.min(box[sideways + 2], rooms.box[room * 4 + sideways + 2] - inset);
  }
  for (const obstacle of obstacles) {
    if (!overlap(box, obstacle)) continue;
    const moreRoomBefore = obstacle[sideways] - box[sideways] > box[sideways + 2] - obstacle[sideways + 2];
    if (moreRoomBefore) box[sideways + 2] = obstacle[sideways];
    else box[sideways] = obstacle[sideways + 2];
  }
  return roomy(box) ? box : undefined;
}

/**
 * Cuts the space that a walker's centre can reach into rectangles. Walls and furniture are grown by the
 * clearance first, so that everything later may treat a walker as a point.
 */
export function cutCells(rooms: Rooms, doorways: Doorways): Cell[] {
  const { wall = PLAN_DEFAULTS.wall, clearance = PLAN_DEFAULTS.clearance } = rooms.plan;
  const inset = clearance + wall / 2;
  const obstacles = obstaclesByRoom(rooms, clearance);
  const cells: Cell[] = [];

  for (let room = 0; room < rooms.count; room++) {
    const [minX, minZ, maxX, maxZ] = rooms.box.subarray(room * 4, room * 4 + 4);
    const floor: Box = [minX + inset, minZ + inset, maxX - inset, maxZ - inset];
    let pieces = [floor].filter(roomy);
    for (const obstacle of obstacles.get(room) ?? []) pieces = pieces.flatMap((piece) => subtract(piece, obstacle));
    for (const box of pieces) cells.push({ box, room, doorway: -1 });
  }
  if (cells.length === 0) throw impossiblePlan(`no room has space for a walker of radius ${clearance}`);

  for (let doorway = 0; doorway < doorways.count; doorway++) {
    const [low, high] = doorways.rooms.subarray(doorway * 2, doorway * 2 + 2);
    const near = [...(obstacles.get(low) ?? []), ...(obstacles.get(high) ?? [])];
    const box = passage(rooms, doorways, doorway, inset, clearance, near);
    if (!box) continue;
    if (rooms.plan.doorways[doorway].door === undefined) {
      cells.push({ box, room: -1, doorway });
      continue;
    }
    // A door parts the passage, so that one who is in it when the door shuts stays on their own side.
    const axis = doorways.axis[doorway];
    const [before, after]: Box[] = [[...box], [...box]];
    before[axis + 2] = after[axis] = doorways.box[doorway * 4 + axis];
    cells.push({ box: before, room: low, doorway }, { box: after, room: high, doorway });
  }
  return cells;
}
