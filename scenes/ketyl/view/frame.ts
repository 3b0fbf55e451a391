import { type Entity, Heading, type Point, type ReadWorld } from 'nightloop';
import type { Camera } from 'three';
import type { Decals } from './decals';
import type { Glows } from './glows';

/** What each part of the picture is given to draw one frame. Heights are measured from the plate. */
export interface Frame {
  readonly world: ReadWorld;
  /** Seconds since the last frame, and in all: slow in slow motion, and still while paused. */
  readonly dt: number;
  readonly seconds: number;
  /** How thick the crawlers are, from 0 to 1. */
  readonly swarm: number;
  readonly camera: Camera;
  readonly glows: Glows;
  readonly decals: Decals;
  /** Where an entity is between ticks, raised by `lift`. */
  at(entity: Entity, lift?: number): Point;
}

/** The ketyl faces (sin, cos) of this. */
export function facingOf(world: ReadWorld): number {
  const { x, z } = world.read(Heading);
  return Math.atan2(x[world.player()], z[world.player()]);
}

/** From 0 to 1 and back, `rate` times a second. */
export function wave(seconds: number, rate: number): number {
  return 0.5 + 0.5 * Math.sin(seconds * rate * 2 * Math.PI);
}
