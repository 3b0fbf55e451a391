// Places on a plate, with no height. An angle points along its (sin, cos), so π is up the screen.

import { cos, type Entity, hypot, type Position, type RandomStream, type ReadOf, sin, TAU } from 'nightloop';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Disc extends Spot {
  readonly radius: number;
}

export const CENTRE: Spot = { x: 0, z: 0 };

export function apart(one: Spot, other: Spot): number {
  return hypot(one.x - other.x, one.z - other.z);
}

export function around({ x, z }: Spot, angle: number, distance: number): Spot {
  return { x: x + sin(angle) * distance, z: z + cos(angle) * distance };
}

/** A point drawn evenly from a disc. */
export function scatter(centre: Spot, radius: number, { random }: RandomStream): Spot {
  return around(centre, random() * TAU, Math.sqrt(random()) * radius);
}

export function spotOf({ x, z }: ReadOf<typeof Position>, entity: Entity): Spot {
  return { x: x[entity], z: z[entity] };
}

export function distanceBetween({ x, z }: ReadOf<typeof Position>, one: Entity, other: Entity): number {
  return hypot(x[one] - x[other], z[one] - z[other]);
}

export function nearestTo(
  position: ReadOf<typeof Position>,
  spot: Spot,
  among: Iterable<Entity>,
  within = Infinity,
): Entity | undefined {
  let nearest: Entity | undefined;
  let least = within;
  for (const entity of among) {
    const distance = apart(spot, spotOf(position, entity));
    if (distance < least) [nearest, least] = [entity, distance];
  }
  return nearest;
}
