// Cuts the space that a walker's centre can reach into rectangles. Walls and furniture are grown by the clearance
// first, so that everything later may treat a walker as a point.
import { clamp } from '../../math/scalar';
import type { Box } from '../buckets';
import { CELL, NO_DOOR } from '../geometry';
import { impossiblePlan, PLAN_DEFAULTS } from '../plan';
import { THINNEST } from '../polygon';
import { Rows } from '../rows';
import type { Doorways } from './doorways';
import { type Rooms, TOLERANCE } from './rooms';
import type { Walls } from './walls';

/** Floor is halved until it is no longer than this and has few holes, so that no cut takes long, now or in play. */
const LONGEST = 16;
const FEW_HOLES = 8;
const SHORTEST = 1;
/** A room any deeper than this between two doorways is a corridor, and no threshold. */
const DEEPEST_THRESHOLD = 2;

/** A box, its room, and whether one may be sent there. Those in a doorway may not. */
const PIECE = { room: 4, isSpot: 5, width: 6 } as const;

const overlap = (a: Box, b: Box): boolean =>
  Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > TOLERANCE && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > TOLERANCE;
const isFloor = (box: Box): boolean => box[2] - box[0] > THINNEST && box[3] - box[1] > THINNEST;

function subtract(box: Box, holes: readonly Box[], next: number, keep: (piece: Box) => void): void {
  if (!isFloor(box)) return;
  let index = next;
  while (index < holes.length && !overlap(box, holes[index])) index++;
  const hole = holes[index++];
  if (!hole) {
    keep(box);
    return;
  }
  const [left, right] = [Math.max(box[0], hole[0]), Math.min(box[2], hole[2])];
  if (left > box[0]) subtract([box[0], box[1], left, box[3]], holes, index, keep);
  if (right < box[2]) subtract([right, box[1], box[2], box[3]], holes, index, keep);
  if (hole[1] > box[1]) subtract([left, box[1], right, hole[1]], holes, index, keep);
  if (hole[3] < box[3]) subtract([left, hole[3], right, box[3]], holes, index, keep);
}

function cut(box: Box, holes: readonly Box[], keep: (piece: Box) => void): void {
  const axis = box[2] - box[0] > box[3] - box[1] ? 0 : 1;
  const length = box[axis + 2] - box[axis];
  const near = holes.length > FEW_HOLES ? holes.filter((hole) => overlap(box, hole)) : holes;
  if (length <= LONGEST && (near.length <= FEW_HOLES || length < SHORTEST)) {
    subtract(box, near, 0, keep);
    return;
  }
  const [low, high]: Box[] = [[...box], [...box]];
  low[axis + 2] = high[axis] = box[axis] + length / 2;
  cut(low, near, keep);
  cut(high, near, keep);
}

function furnitureByRoom(rooms: Rooms, clearance: number): Map<number, Box[]> {
  const byRoom = new Map<number, Box[]>();
  rooms.plan.furniture?.forEach(({ x, z, width, depth, storey = 0 }, index) => {
    const grown: Box = [x - clearance, z - clearance, x + width + clearance, z + depth + clearance];
    const near = rooms.around(...grown).filter((room) => (rooms.plan.rooms[room].storey ?? 0) === storey);
    const isHome = (room: number): boolean => {
      const home = rooms.plan.rooms[room];
      return overlap([home.x, home.z, home.x + home.width, home.z + home.depth], [x, z, x + width, z + depth]);
    };
    if (!near.some(isHome))
      throw impossiblePlan(`furniture ${index} at (${x}, ${z}) is in no room on storey ${storey}`);
    for (const room of near) byRoom.get(room)?.push(grown) ?? byRoom.set(room, [grown]);
  });
  return byRoom;
}

class Cutter {
  readonly pieces: Rows;
  /** Room `r` owns the pieces from `first[r]` up to `first[r + 1]`. */
  readonly first: Int32Array;
  readonly #clearance: number;
  readonly #inset: number;

  constructor(
    private readonly rooms: Rooms,
    private readonly doorways: Doorways,
    private readonly walls: Walls,
  ) {
    const { wall = PLAN_DEFAULTS.wall, clearance = PLAN_DEFAULTS.clearance } = rooms.plan;
    this.#clearance = clearance;
    this.#inset = clearance + wall / 2;
    this.pieces = new Rows(PIECE.width, rooms.count + doorways.count * 2);
    this.first = new Int32Array(rooms.count + 1);
    const furniture = furnitureByRoom(rooms, clearance);
    for (let room = 0; room < rooms.count; room++) {
      this.#cutRoom(room, furniture.get(room) ?? []);
      this.first[room + 1] = this.pieces.count;
    }
  }

  /** The middle of a room is cut apart from the strips along its walls, so that it stays one cell where it can. */
  #cutRoom(room: number, furniture: readonly Box[]): void {
    const { box } = this.rooms;
    const { stretches, first } = this.walls;
    const whole: Box = [box[room * 4], box[room * 4 + 1], box[room * 4 + 2], box[room * 4 + 3]];
    const core: Box = [...whole];
    const keepOff = (side: number): void => {
      core[side] = whole[side] + (side < 2 ? this.#inset : -this.#inset);
    };
    for (let stretch = first[room]; stretch < first[room + 1]; stretch++) keepOff(stretches.get(stretch, 0));
    const { exits, axis } = this.doorways;
    for (let place = exits.start[room]; place < exits.start[room + 1]; place++) {
      const exit = exits.items[place];
      if (this.rooms.plan.doorways[exit >> 1].door) keepOff(axis[exit >> 1] + (exit & 1) * 2);
    }
    const near = this.#isSealed(room) ? furniture : [...this.#neighboursWalls(room, whole), ...furniture];
    const holes = [...this.#wallsOf(room), ...near];
    const keepAs = (isSpot: number) => (piece: Box) =>
      void this.pieces.add(piece[0], piece[1], piece[2], piece[3], room, isSpot);
    const keepInDoorway = keepAs(0);
    if (!isFloor(core)) {
      cut(whole, holes, keepInDoorway);
      return;
    }
    cut(core, near, keepAs(1));
    cut([whole[0], core[1], core[0], core[3]], holes, keepInDoorway);
    cut([core[2], core[1], whole[2], core[3]], holes, keepInDoorway);
    cut([whole[0], whole[1], whole[2], core[1]], holes, keepInDoorway);
    cut([whole[0], core[3], whole[2], whole[3]], holes, keepInDoorway);
  }

  /** Another room's wall can only reach in through a doorway that runs up to a corner. */
  #isSealed(room: number): boolean {
    const { exits, axis, box, rooms } = this.doorways;
    for (let place = exits.start[room]; place < exits.start[room + 1]; place++) {
      const exit = exits.items[place];
      const at = (exit >> 1) * 4 + 1 - axis[exit >> 1];
      const corners = rooms[exit] * 4 + 1 - axis[exit >> 1];
      const jamb = Math.min(box[at] - this.rooms.box[corners], this.rooms.box[corners + 2] - box[at + 2]);
      if (jamb < this.#inset - this.#clearance + TOLERANCE) return false;
    }
    return true;
  }

  #wallsOf(room: number): Box[] {
    const { box } = this.rooms;
    const { stretches, first } = this.walls;
    const grown: Box[] = [];
    for (let stretch = first[room]; stretch < first[room + 1]; stretch++) {
      const side = stretches.get(stretch, 0);
      const face = box[room * 4 + side];
      const from = stretches.get(stretch, 1) - this.#clearance;
      const to = stretches.get(stretch, 2) + this.#clearance;
      grown.push(
        side & 1
          ? [from, face - this.#inset, to, face + this.#inset]
          : [face - this.#inset, from, face + this.#inset, to],
      );
    }
    return grown;
  }

  #neighboursWalls(room: number, whole: Box): Box[] {
    const { rooms } = this;
    const reach = this.#inset;
    return rooms.around(whole[0] - reach, whole[1] - reach, whole[2] + reach, whole[3] + reach).flatMap((other) =>
      other === room
        ? []
        : this.#wallsOf(other).filter((wall) => {
            const x = clamp((wall[0] + wall[2]) / 2, whole[0], whole[2]);
            const z = clamp((wall[1] + wall[3]) / 2, whole[1], whole[3]);
            return overlap(wall, whole) && Math.abs(rooms.heightAt(other, x, z) - rooms.heightAt(room, x, z)) < 1;
          }),
    );
  }
}

/**
 * Joins the pieces on the two sides of a doorway with no door into one passage, so that a walker crosses fewer edges.
 * A gap in a grid map's wall is a tiny room between two doorways, and becomes one passage too. Returns, for each
 * piece, the one that has taken it in.
 */
function joinPassages({ pieces, first }: Cutter, rooms: Rooms, doorways: Doorways): Int32Array {
  const owner = new Int32Array(pieces.count).map((_, piece) => piece);
  const ownerOf = (piece: number): number => (owner[piece] === piece ? piece : ownerOf(owner[piece]));
  const { exits } = doorways;
  const isThreshold = (room: number, axis: number): boolean =>
    exits.start[room + 1] - exits.start[room] === 2 &&
    (exits.items[exits.start[room]] ^ exits.items[exits.start[room] + 1]) & 1 &&
    [0, 1].every((exit) => doorways.axis[exits.items[exits.start[room] + exit] >> 1] === axis)
      ? rooms.box[room * 4 + axis + 2] - rooms.box[room * 4 + axis] <= DEEPEST_THRESHOLD
      : false;
  const pieceAt = (doorway: number, high: number): number => {
    const axis = doorways.axis[doorway];
    const room = doorways.rooms[doorway * 2 + high];
    const middle = (doorways.box[doorway * 4 + 1 - axis] + doorways.box[doorway * 4 + 3 - axis]) / 2;
    for (let own = first[room]; own < first[room + 1] && !rooms.plan.rooms[room].stairs; own++) {
      const piece = ownerOf(own);
      if (Math.abs(pieces.get(piece, axis + (high ? 0 : 2)) - doorways.box[doorway * 4 + axis]) > TOLERANCE) continue;
      if (pieces.get(piece, 1 - axis) > middle || pieces.get(piece, 3 - axis) < middle) continue;
      if (!pieces.get(piece, PIECE.isSpot) || isThreshold(room, axis)) return piece;
    }
    return -1;
  };
  for (let doorway = 0; doorway < doorways.count; doorway++) {
    if (rooms.plan.doorways[doorway].door !== undefined) continue;
    const [low, high] = [pieceAt(doorway, 0), pieceAt(doorway, 1)];
    const axis = doorways.axis[doorway];
    const isFlush = (side: number): boolean => Math.abs(pieces.get(low, side) - pieces.get(high, side)) < TOLERANCE;
    if (low < 0 || high < 0 || !isFlush(1 - axis) || !isFlush(3 - axis)) continue;
    // A row of thresholds is a corridor after all.
    if (pieces.get(high, axis + 2) - pieces.get(low, axis) > 2 * DEEPEST_THRESHOLD) continue;
    pieces.set(low, axis + 2, pieces.get(high, axis + 2));
    pieces.set(low, PIECE.isSpot, 0);
    owner[high] = low;
  }
  return owner;
}

export function cutCells(rooms: Rooms, doorways: Doorways, walls: Walls): Rows {
  const cutter = new Cutter(rooms, doorways, walls);
  const { pieces } = cutter;
  const owner = joinPassages(cutter, rooms, doorways);
  const cells = new Rows(
    CELL.width,
    owner.reduce((count, taker, piece) => count + Number(taker === piece), 0),
  );
  let spots = 0;
  for (let piece = 0, at = 0; piece < pieces.count; piece++, at += PIECE.width) {
    if (owner[piece] !== piece) continue;
    const { values } = pieces;
    const [minX, minZ, maxX, maxZ, room] = [
      values[at],
      values[at + 1],
      values[at + 2],
      values[at + 3],
      values[at + PIECE.room],
    ];
    const y = rooms.heightAt(room, minX, minZ);
    cells.add(
      minX,
      minZ,
      maxX,
      minZ,
      maxX,
      maxZ,
      minX,
      maxZ,
      y,
      rooms.rows.get(room, 5),
      rooms.rows.get(room, 6),
      room,
      values[at + PIECE.isSpot],
      NO_DOOR,
    );
    spots += values[at + PIECE.isSpot];
  }
  if (spots === 0)
    throw impossiblePlan(`no room has space for a walker of radius ${rooms.plan.clearance ?? PLAN_DEFAULTS.clearance}`);
  return cells;
}
