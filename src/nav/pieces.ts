import { CELL, heightIn } from './geometry';
import type { Patch } from './patches';
import { centreOf, cutOut, type Polygon, quadsOf } from './polygon';
import type { Rows } from './rows';

/** A patch lies on floor within this height of it. */
const SAME_FLOOR = 1.5;

export interface Piece {
  readonly shape: Polygon;
  readonly obstacle: number;
  readonly breakCost: number;
  readonly cost: number;
}

export function wholePiece(cells: Rows, cell: number): Piece {
  return {
    shape: Array.from(cells.values.subarray(cell * CELL.width, cell * CELL.width + 8)),
    obstacle: 0,
    breakCost: 0,
    cost: 1,
  };
}

export function liesOn(patch: Patch, cells: Rows, cell: number): boolean {
  const under = cutOut(wholePiece(cells, cell).shape, patch.shape)?.inside;
  return under !== undefined && Math.abs(heightIn(cells, cell, ...centreOf(under)) - patch.y) < SAME_FLOOR;
}

/** Where patches overlap, the one that is hardest to cross counts. */
const hardestFirst = (a: Patch, b: Patch): number =>
  Math.sign(b.obstacle) - Math.sign(a.obstacle) ||
  Number(b.breakCost > a.breakCost) - Number(b.breakCost < a.breakCost) ||
  b.cost - a.cost;

/** What patches cut a cell into. It depends on nothing but them, in the order of their entities. */
export function cutIntoPieces(whole: Piece, patches: readonly Patch[]): Piece[] {
  const pieces: Piece[] = [];
  const keep = (polygon: Polygon, { obstacle, breakCost, cost }: Omit<Piece, 'shape'>): void =>
    void pieces.push(...quadsOf(polygon).map((shape) => ({ shape, obstacle, breakCost, cost })));
  const { shape } = whole;
  let free = [shape[4] === shape[6] && shape[5] === shape[7] ? shape.slice(0, 6) : shape];
  for (const patch of patches.toSorted(hardestFirst)) {
    free = free.flatMap((polygon) => {
      const parts = cutOut(polygon, patch.shape);
      if (parts) keep(parts.inside, patch);
      return parts?.outside ?? [polygon];
    });
  }
  for (const polygon of free) keep(polygon, whole);
  return pieces;
}
