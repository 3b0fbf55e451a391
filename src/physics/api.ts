import type { Entity } from '../ecs/fields';
import type { Point } from '../math/scalar';

export interface RayHit {
  readonly entity: Entity;
  readonly distance: number;
  readonly point: Point;
  readonly normal: Point;
}

export interface RayFilter {
  /** The layers that stop it. `LAYER.solid` unless given. */
  readonly layers?: number;
  readonly ignore?: Entity;
}

export interface Stride extends Point {
  readonly grounded: boolean;
}

/**
 * Questions about the bodies as the latest physics step left them. Entities stand in for Rapier's handles.
 *
 * @example
 * const hit = physics.ray(muzzle, end, { ignore: player });
 */
export interface PhysicsQueries {
  /** The first body on the line between two points. */
  ray(from: Point, to: Point, filter?: RayFilter): RayHit | undefined;
  /** The bodies that a ball touches, in id order. */
  touching(centre: Point, radius: number, filter?: RayFilter): Entity[];
}

/**
 * `Physics` as a writer has it. Rapier drags a character that slides along a kinematic body, so make what is walked
 * against static where it can be.
 *
 * @example
 * putAt(position, player, physics.walk(player, here, { x: 0.05, y: 0, z: 0 }));
 */
export interface PhysicsControls extends PhysicsQueries {
  /**
   * Where a character that stands at `from` gets to when it tries a step. It slides along walls, climbs
   * steps of up to 0.3 m and keeps to the ground. Give it no downward step while grounded, or it sticks on
   * stairs. Write the result to its `Position`.
   */
  walk(character: Entity, from: Point, step: Point): Stride;
  /** Advances the bodies. `PhysicsStep` calls it. */
  step(dt: number, onContact: (first: Entity, second: Entity, speed: number) => void): void;
}
