import type { Point } from '../math/scalar';
import type { ReadOf, WriteOf } from './access';
import type { Position } from './builtin';
import type { Entity } from './fields';

/**
 * A copy of an entity's place. It allocates, so a loop over a crowd reads the columns instead.
 *
 * @example
 * const here = pointOf(position, player);
 */
export function pointOf({ x, y, z }: ReadOf<typeof Position>, entity: Entity): Point {
  return { x: x[entity], y: y[entity], z: z[entity] };
}

/**
 * Writes a point to an entity's `Position`.
 *
 * @example
 * putAt(position, player, plan.slide(here, stepX, stepZ));
 */
export function putAt(position: WriteOf<typeof Position>, entity: Entity, { x, y, z }: Point): void {
  if (!Number.isFinite(x + y + z)) throw new Error(`Entity ${entity} cannot be put at (${x}, ${y}, ${z}).`);
  position.x[entity] = x;
  position.y[entity] = y;
  position.z[entity] = z;
}
