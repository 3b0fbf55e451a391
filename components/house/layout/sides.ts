import type { Footprint } from 'nightloop';

/** North is -z, and east is +x. */
export const SIDES = {
  north: { x: 0, z: -1, opposite: 'south', turn: Math.PI },
  south: { x: 0, z: 1, opposite: 'north', turn: 0 },
  east: { x: 1, z: 0, opposite: 'west', turn: Math.PI / 2 },
  west: { x: -1, z: 0, opposite: 'east', turn: -Math.PI / 2 },
} as const;
export type Side = keyof typeof SIDES;

export type Span = readonly [from: number, to: number];

/** A place on the plan, on any storey. */
export interface Place {
  readonly x: number;
  readonly z: number;
}

export const middleOf = ({ x, z, width, depth }: Footprint): Place => ({ x: x + width / 2, z: z + depth / 2 });

export function covers({ x, z, width, depth }: Footprint, place: Place): boolean {
  return place.x > x && place.x < x + width && place.z > z && place.z < z + depth;
}

/** The place that is `inset` from the centre line of a room's wall, and `along` it in world coordinates. */
export function onWall(room: Footprint, side: Side, along: number, inset: number): Place {
  if (side === 'north') return { x: along, z: room.z + inset };
  if (side === 'south') return { x: along, z: room.z + room.depth - inset };
  return { x: side === 'west' ? room.x + inset : room.x + room.width - inset, z: along };
}
