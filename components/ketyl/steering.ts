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
import type { Spot } from './plates';
import { approach } from './rules';

export function spotOf(position: ReadOf<typeof Position>, entity: Entity): Spot {
  return { x: position.x[entity], z: position.z[entity] };
}

export function distanceBetween({ x, z }: ReadOf<typeof Position>, one: Entity, other: Entity): number {
  const offX = x[one] - x[other];
  const offZ = z[one] - z[other];
  return Math.sqrt(offX * offX + offZ * offZ);
}

/** The angle whose sine and cosine point from one entity to another. */
export function bearing({ x, z }: ReadOf<typeof Position>, from: Entity, to: Entity): number {
  return atan2(x[to] - x[from], z[to] - z[from]);
}

/** An angle, turned the short way toward another by at most `step`. */
export function turned(angle: number, wanted: number, step: number): number {
  return wrapAngle(angle + approach(0, wrapAngle(wanted - angle), step));
}

/** Turns an entity's heading, and returns the cosine of the angle still to go. */
export function turnToward(heading: WriteOf<typeof Heading>, entity: Entity, wanted: number, step: number): number {
  const angle = turned(atan2(heading.x[entity], heading.z[entity]), wanted, step);
  heading.x[entity] = sin(angle);
  heading.z[entity] = cos(angle);
  return cos(wanted - angle);
}
