import type { Payload } from '../bus/event';
import type { Point } from '../math/scalar';

/**
 * What a service's `sketches` draw with, in the profiler's overlay. Lines are drawn over the picture, for one frame.
 *
 * @example
 * sketches: { reach: (draw: DebugDraw) => draw.arc(tower, 8, 0xff8800) }
 */
export interface DebugDraw {
  /** Whether a place is close enough to the camera's interest to be worth drawing. */
  near(point: Point): boolean;
  line(from: Point, to: Point, colour: number): void;
  /** On the level, from one angle to another; an angle of 0 is along +x, and a quarter turn along +z. */
  arc(centre: Point, radius: number, colour: number, from?: number, to?: number): void;
  /** The payloads of an event over the last second. */
  recent(event: string): readonly Payload[];
}

/** Debug drawings by name, each of which the overlay offers as a switch. */
export type DebugDrawings = Readonly<Record<string, (pen: DebugDraw) => void>>;
