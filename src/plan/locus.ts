import type { Point } from '../math/scalar';

/**
 * A point for the plan's hot paths to fill in and reuse. Its class gives it a layout of its own, which holds
 * fractions in place; a plain object shares its layout with all others of the same keys, and boxes them.
 */
export class Locus {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** How far it is seen or heard from. */
  reach = 0.5;

  static of({ x, y, z }: Point, reach = 0): Locus {
    return Object.assign(new Locus(), { x, y, z, reach });
  }
}
