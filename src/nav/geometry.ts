// What every kind of level is turned into, and the joining of its cells.
import { hypot } from '../math/scalar';
import { Buckets } from './buckets';
import { Portal, THINNEST } from './polygon';
import { Rows } from './rows';

/** The columns of a cell's row. Its first eight are its corners, and its height is that at corner 0. */
export const CELL = { y: 8, slopeX: 9, slopeZ: 10, room: 11, isSpot: 12, apronOf: 13, width: 14 } as const;
export const LINK = { from: 0, to: 1, edge: 2, door: 3, leftX: 4, leftZ: 5, rightX: 6, rightZ: 7, width: 8 } as const;
/** A room's bounding box, and then its floor as a cell's is given. */
export const ROOM_WIDTH = 7;
/** A doorway's two ends and its height, and the rooms on its two sides. */
export const DOORWAY = { y: 4, rooms: 5, width: 7 } as const;
/** A corner and two sides, 1 for a triangle or 2 for a parallelogram, and the doorway whose door it is. */
export const OCCLUDER = { first: 3, second: 6, extent: 9, door: 10, width: 11 } as const;

export const NO_DOOR = -1;
/** A link's `edge`, for a leap: both ways, only this way, and the twin of that. */
export const LEAP = { both: 4, out: 5, in: 6 } as const;
/** The cells on the two sides of a door each stand this far back from it, so that nobody is ever on neither side. */
export const DOOR_GAP = 0.005;

export interface Geometry {
  readonly cells: Rows;
  readonly cellBuckets: Buckets;
  readonly links: Rows;
  readonly rooms: Rows;
  /** Given where the rooms are rectangles with walls. */
  readonly roomBuckets?: Buckets;
  readonly doorways: Rows;
  readonly occluders: Rows;
  /** The radius and height of the walker that the cells were cut for. */
  readonly clearance: number;
  readonly headroom: number;
  /** How far from the cells a point on the floor can be. */
  readonly leeway: number;
}

/** How far rounding to 32 bits can move a point of a level. */
export function toleranceOf({ bounds }: Buckets): number {
  return Math.max(1e-4, 2.4e-7 * Math.max(...bounds.map(Math.abs)));
}

export const joinGapOf = (tolerance: number): number => 2 * THINNEST + tolerance;

export function heightIn({ values }: Rows, cell: number, x: number, z: number): number {
  const at = cell * CELL.width;
  return (
    values[at + CELL.y] + values[at + CELL.slopeX] * (x - values[at]) + values[at + CELL.slopeZ] * (z - values[at + 1])
  );
}

/** Enough to cover the rounding, and the gaps that are joined across. */
const BOX_MARGIN = 0.005;

/** Lists the cells by place, and links each two whose edges run together within a step's height. */
export function joinCells(cells: Rows, step: number): { cellBuckets: Buckets; links: Rows } {
  const { values, count } = cells;
  const boxes = new Float32Array(count * 4);
  for (let cell = 0, at = 0; cell < count; cell++, at += CELL.width) {
    for (let axis = 0; axis < 2; axis++) {
      const first = at + axis;
      boxes[cell * 4 + axis] =
        Math.min(values[first], values[first + 2], values[first + 4], values[first + 6]) - BOX_MARGIN;
      boxes[cell * 4 + axis + 2] =
        Math.max(values[first], values[first + 2], values[first + 4], values[first + 6]) + BOX_MARGIN;
    }
  }
  const cellBuckets = new Buckets(boxes, count, 1.5);
  const gap = joinGapOf(toleranceOf(cellBuckets));
  const links = new Rows(LINK.width, count * 2.4);
  const portal = new Portal();
  for (let cell = 0; cell < count; cell++) {
    for (const other of cellBuckets.touching(
      boxes[cell * 4],
      boxes[cell * 4 + 1],
      boxes[cell * 4 + 2],
      boxes[cell * 4 + 3],
    )) {
      if (other <= cell || !portal.between(values, cell * CELL.width, values, other * CELL.width, gap)) continue;
      const { leftX, leftZ, rightX, rightZ } = portal;
      const [x, z] = [(leftX + rightX) / 2, (leftZ + rightZ) / 2];
      if (Math.abs(heightIn(cells, cell, x, z) - heightIn(cells, other, x, z)) > step) continue;
      links.add(cell, other, portal.edge, NO_DOOR, leftX, leftZ, rightX, rightZ);
      links.add(other, cell, portal.otherEdge, NO_DOOR, rightX, rightZ, leftX, leftZ);
    }
  }
  return { cellBuckets, links };
}

/** Moves an edge in by `DOOR_GAP`, along the edges beside it. A sliver that has no room for that stays as it is. */
function setBack(cells: Rows, cell: number, edge: number): void {
  const corners = cells.row(cell).slice(0, 8);
  const pointAt = (corner: number): [number, number] => [corners[(corner & 3) * 2], corners[(corner & 3) * 2 + 1]];
  const [[x, z], [toX, toZ]] = [pointAt(edge), pointAt(edge + 1)];
  const depthOf = ([atX, atZ]: [number, number]): number =>
    ((toX - x) * (atZ - z) - (toZ - z) * (atX - x)) / hypot(toX - x, toZ - z);
  const isSame = (one: number, other: number): boolean =>
    corners[(one & 3) * 2] === corners[(other & 3) * 2] && corners[(one & 3) * 2 + 1] === corners[(other & 3) * 2 + 1];
  const ends = [
    [edge, isSame(edge, edge + 3) ? edge + 2 : edge + 3],
    [edge + 1, isSame(edge + 1, edge + 2) ? edge + 3 : edge + 2],
  ];
  if (ends.some(([, behind]) => depthOf(pointAt(behind)) < 2 * DOOR_GAP)) return;
  for (const [end, behind] of ends) {
    const share = DOOR_GAP / depthOf(pointAt(behind));
    const moved = pointAt(end).map((value, axis) => value + (pointAt(behind)[axis] - value) * share);
    if (isSame(end, 0)) cells.set(cell, CELL.y, heightIn(cells, cell, moved[0], moved[1]));
    for (let corner = 0; corner < 4; corner++)
      if (isSame(end, corner)) cells.values.set(moved, cell * CELL.width + corner * 2);
  }
}

/** Call once the links know their doors. The cells against a door, which are to be a walker's radius deep, become its apron. */
export function setBackFromDoors(cells: Rows, links: Rows): void {
  const done = new Set<number>();
  for (let link = 0; link < links.count; link++) {
    if (links.get(link, LINK.door) === NO_DOOR) continue;
    const [cell, edge] = [links.get(link, LINK.from), links.get(link, LINK.edge)];
    if (!done.has(cell * 4 + edge)) setBack(cells, cell, edge);
    done.add(cell * 4 + edge);
    cells.set(cell, CELL.apronOf, links.get(link, LINK.door));
  }
}
