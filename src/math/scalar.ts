export const TAU = 2 * Math.PI;

export function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  if (value > max) return max;
  return value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases a share in and out. It is 0 below 0, and 1 above 1. */
export function smoothstep(share: number): number {
  const held = clamp(share, 0, 1);
  return held * held * (3 - 2 * held);
}

/** The length of a vector. `Math.hypot` differs between engines; `Math.sqrt` does not. */
export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The same angle, from -π up to π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/** A position in metres, with y up. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}
