/**
 * A whole turn in radians: 2π.
 *
 * @example
 * const angle = (index / count) * TAU;
 */
export const TAU = 2 * Math.PI;

/**
 * The nearest value from `min` to `max`. NaN stays NaN.
 *
 * @example
 * clamp(12, 0, 10); // 10
 */
export function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  if (value > max) return max;
  return value;
}

/**
 * The value a share of the way from one to another. A share outside 0 to 1 goes on past them.
 *
 * @example
 * lerp(10, 20, 0.25); // 12.5
 */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/**
 * Eases a share in and out. It is 0 below 0, and 1 above 1.
 *
 * @example
 * const opened = smoothstep(seconds / 0.4);
 */
export function smoothstep(share: number): number {
  const held = clamp(share, 0, 1);
  return held * held * (3 - 2 * held);
}

/**
 * The length of a vector. `Math.hypot` differs between engines; `Math.sqrt` does not.
 *
 * @example
 * hypot(3, 4); // 5
 */
export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/**
 * The same angle, from -π up to π.
 *
 * @example
 * const turn = wrapAngle(wanted - yaw);
 */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/**
 * A position in metres, with y up.
 *
 * @example
 * const gate: Point = { x: 4, y: 0, z: 9 };
 */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * The metres between two points in a straight line, height included.
 *
 * @example
 * const isNear = distance(here, gate) < 2;
 */
export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}
