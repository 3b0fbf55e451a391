import type { Box } from './buckets';
import { boxOf, type Polygon } from './polygon';

/** The columns of a patch: a rectangle of ground that is blocked, or that costs more or less to cross. */
export const PATCH = {
  entity: 0,
  x: 1,
  y: 2,
  z: 3,
  faceX: 4,
  faceZ: 5,
  width: 6,
  depth: 7,
  height: 8,
  breakCost: 9,
  cost: 10,
} as const;
export const PATCH_WIDTH = 11;

export interface Patch {
  /** Tells it from every patch that differs in any way. */
  readonly key: string;
  /** The entity that blocks it, or 0 for ground that only has a cost. */
  readonly obstacle: number;
  readonly y: number;
  readonly height: number;
  readonly breakCost: number;
  readonly cost: number;
  readonly outline: Polygon;
  /** Where it affects a walker's centre: the outline, grown by the clearance. */
  readonly shape: Polygon;
  readonly box: Box;
}

export function patchOf(row: Float32Array, clearance: number): Patch {
  const [obstacle, x, y, z, faceX, faceZ, width, depth, height, breakCost, cost] = row;
  const rectangle = (margin: number): Polygon =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].flatMap(([side, end]) => {
      const [across, along] = [side * (width / 2 + margin), end * (depth / 2 + margin)];
      return [x + faceZ * across + faceX * along, z - faceX * across + faceZ * along];
    });
  const shape = rectangle(clearance);
  return { key: row.join(), obstacle, y, height, breakCost, cost, outline: rectangle(0), shape, box: boxOf(shape) };
}
