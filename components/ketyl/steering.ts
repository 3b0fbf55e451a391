import {
  atan2,
  cos,
  type Entity,
  type Heading,
  type Position,
  type ReadOf,
  sin,
  type WriteOf,
  wrapAngle,
} from 'nightloop';
import { approach } from './rules';
import type { Spot } from './spots';

/** The angle whose sine and cosine point from one entity to another. */
export function bearing({ x, z }: ReadOf<typeof Position>, from: Entity, to: Entity): number {
  return atan2(x[to] - x[from], z[to] - z[from]);
}

/** An angle, turned the short way toward another by at most `step`. */
export function angleToward(angle: number, wanted: number, step: number): number {
  return wrapAngle(angle + approach(0, wrapAngle(wanted - angle), step));
}

/** Turns an entity's heading, and returns the cosine of the angle still to go. */
export function turnToward(heading: WriteOf<typeof Heading>, entity: Entity, wanted: number, step: number): number {
  const angle = angleToward(atan2(heading.x[entity], heading.z[entity]), wanted, step);
  heading.x[entity] = sin(angle);
  heading.z[entity] = cos(angle);
  return cos(wanted - angle);
}

/** How far before an entity a spot lies, along its heading. Behind it, this is negative. */
export function aheadOf(
  position: ReadOf<typeof Position>,
  heading: ReadOf<typeof Heading>,
  entity: Entity,
  { x, z }: Spot,
): number {
  return (x - position.x[entity]) * heading.x[entity] + (z - position.z[entity]) * heading.z[entity];
}
