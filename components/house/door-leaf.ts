import { atan2, clamp, cos, hypot, type Opening, sin, smoothstep } from 'nightloop';
import type { HouseDoorway } from './layout/layout';
import type { Place } from './layout/sides';
import { HOUSE } from './rules/look';

/** Metres and radians. The picture and the players' collisions both go by these. */
export const LEAF = {
  /** An open leaf lies all but flat to the wall, this far from its centre line. */
  swing: { radians: 3.11, standOff: 0.15, halfThickness: 0.03 },
  /** A gate folds to this share of its width. */
  gate: { foldsTo: 0.12, halfThickness: 0.03 },
  /** The shelves overlap their doorway at each end, and stand out on the high side of its wall. */
  shelves: { overlap: 0.18, standOff: 0.32, halfThickness: 0.16 },
} as const;

/** Something that a player cannot walk through, seen from above: a segment, thickened by a radius. */
export interface Capsule {
  readonly from: Place;
  readonly to: Place;
  readonly radius: number;
}

/** How far a door swings to one side: flat to its wall, or until its edge meets the wall round the corner. */
export function swingRadians({ toCorner, width }: HouseDoorway, swing: number): number {
  const { radians, halfThickness } = LEAF.swing;
  const room = (toCorner?.[Number(swing > 0)] ?? Infinity) - HOUSE.wallThickness / 2 - halfThickness * 2;
  return room < width ? atan2(Math.sqrt(width * width - room * room), -room) : radians;
}

/** Where a door's leaf is, from its hinge to its edge. `swing` and `openness` are the `Door`'s. */
export function leafOf(doorway: HouseDoorway, opening: Opening, swing: number, openness: number): Capsule {
  const { style, hinge } = doorway;
  const { axis, width, x, z } = opening;
  const open = smoothstep(openness);
  const place = (along: number, through: number): Place =>
    axis === 'x' ? { x: x + through, z: z + along * hinge } : { x: x + along * hinge, z: z + through };
  if (style === 'gate') {
    const { foldsTo, halfThickness } = LEAF.gate;
    return { from: place(width / 2, 0), to: place(width * (open * (1 - foldsTo) - 0.5), 0), radius: halfThickness };
  }
  if (style === 'shelves') {
    const { overlap, standOff, halfThickness } = LEAF.shelves;
    const [slid, half] = [open * (width + overlap), width / 2 + overlap - halfThickness / 2];
    return { from: place(slid + half, standOff), to: place(slid - half, standOff), radius: halfThickness };
  }
  const { standOff, halfThickness } = LEAF.swing;
  const radians = swingRadians(doorway, swing);
  const out = Math.min(1, open * 3) * standOff;
  const edge = place(width / 2 - cos(open * radians) * width, swing * (out + sin(open * radians) * width));
  return { from: place(width / 2, swing * out), to: edge, radius: halfThickness };
}

/** How far a place is outside a capsule, negative inside it, and the unit vector that leads away from it. */
export function clearanceFrom({ from, to, radius }: Capsule, { x, z }: Place): Place & { readonly gap: number } {
  const [alongX, alongZ] = [to.x - from.x, to.z - from.z];
  const squared = alongX * alongX + alongZ * alongZ;
  const share = squared > 0 ? clamp(((x - from.x) * alongX + (z - from.z) * alongZ) / squared, 0, 1) : 0;
  const [awayX, awayZ] = [x - from.x - alongX * share, z - from.z - alongZ * share];
  const length = hypot(awayX, awayZ);
  return length > 0 ? { x: awayX / length, z: awayZ / length, gap: length - radius } : { x: 1, z: 0, gap: -radius };
}
