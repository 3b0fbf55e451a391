import { type NavGraph, type Point, randomAt } from 'nightloop';
import type { Instances } from 'nightloop/browser';
import { Color } from 'three';

const SPACING = 1.5;
/** A clump keeps this far from any floor. */
const MARGIN = 0.9;
const PROBES = [
  [0, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Overgrows whatever is not floor: the land outside the maze, and the solid parts of a map. */
export function overgrow(clumps: Instances, plan: NavGraph, centre: Point, metres: number): void {
  const tint = new Color();
  const cell = (place: number): number => Math.round(place / SPACING);
  for (let row = cell(centre.z - metres); row <= cell(centre.z + metres); row++) {
    for (let column = cell(centre.x - metres); column <= cell(centre.x + metres); column++) {
      const luck = (draw: number): number => randomAt(draw, column, row);
      const [x, y, z] = [(column + luck(0) * 0.6) * SPACING, centre.y, (row + luck(1) * 0.6) * SPACING];
      if (Math.hypot(x - centre.x, z - centre.z) > metres) continue;
      if (PROBES.some(([right, down]) => plan.roomAt({ x: x + right * MARGIN, y, z: z + down * MARGIN }) >= 0))
        continue;
      const size = 0.8 + luck(2) * 0.4;
      clumps.add({ x, y, z }, luck(4) * 7, [size, 0.6 + luck(3) * 0.6, size], tint.setScalar(0.7 + luck(5) * 0.8));
    }
  }
}
