import { clamp, hypot, type Point } from 'nightloop';
import { PLATES, POT, plateOf } from './plates';
import type { Spot } from './spots';
import { ARC, PLATE_MARGIN, STILL } from './tuning';

export const PHASES = ['title', 'intro', 'play', 'ascending', 'distilled', 'quenched'] as const;
export type Phase = (typeof PHASES)[number];

/**
 * `current`, moved toward `target` by at most `step`, and never past it.
 *
 * @example
 * approach(0, 10, 3); // 3
 */
export function approach(current: number, target: number, step: number): number {
  return Math.abs(target - current) <= step ? target : current + Math.sign(target - current) * step;
}

/** The height of plate `n` itself. */
export function plateY(n: number): number {
  return (n - 1) * STILL.plateGap;
}

/**
 * The height that the ketyl hovers at over plate `n`, from 1 to 8.
 *
 * @example
 * const climb = hoverY(2) - hoverY(1);
 */
export function hoverY(n: number): number {
  return plateY(n) + STILL.hoverHeight;
}

/**
 * The nearest point that is at least `PLATE_MARGIN` inside the rim.
 *
 * @example
 * const { x, z } = clampToPlate(100, 0);
 */
export function clampToPlate(x: number, z: number): Spot {
  const scale = Math.min(1, (STILL.radius - PLATE_MARGIN) / hypot(x, z));
  return { x: x * scale, z: z * scale };
}

/**
 * How far, across the plate, a point is from the riser of plate `n`.
 *
 * @example
 * const metres = riserDistance(0, 0, 1);
 */
export function riserDistance(x: number, z: number, n: number): number {
  const { riser } = plateOf(n);
  return hypot(x - riser.x, z - riser.z);
}

/**
 * Where the ketyl comes up on plate `n`: straight over the riser of the plate below.
 *
 * @example
 * const { x, z } = arrivalPoint(2);
 */
export function arrivalPoint(n: number): Point {
  const { x, z } = plateOf(n) === PLATES[0] ? POT : plateOf(n - 1).riser;
  return { x, y: hoverY(n), z };
}

/**
 * The strength of a discharge: 1 at point blank dead ahead, and 0 out of range, to the sides and behind.
 *
 * @example
 * dischargeFalloff(0, 1); // 1
 */
export function dischargeFalloff(dist: number, cosAngle: number): number {
  const far = clamp(dist / ARC.range, 0, 1);
  const central = clamp((cosAngle - ARC.edgeCosine) / (1 - ARC.edgeCosine), 0, 1);
  return (1 - far * far) * Math.sqrt(central);
}

/**
 * Whether the controls move the ketyl in this phase.
 *
 * @example
 * if (controllable(phase)) steer();
 */
export function controllable(phase: Phase): boolean {
  return phase === 'play';
}

/**
 * Whether a ketyl that is safe `until` some time is still safe `now`. One that was never hit is not.
 *
 * @example
 * invulnerable(3, 4); // true
 */
export function invulnerable(now: number, until = 0): boolean {
  return now < until;
}

export function isEnding(phase: Phase): boolean {
  return phase === 'distilled' || phase === 'quenched';
}

export function isRising(phase: Phase): boolean {
  return phase === 'ascending' || phase === 'distilled';
}
