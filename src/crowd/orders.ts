import type { WriteOf } from '../ecs/access';
import type { ComponentName } from '../ecs/component';
import { type Entity, NO_ENTITY } from '../ecs/fields';
import { wordOf } from '../math/random';
import type { Point } from '../math/scalar';
import { type Goal, STATUS } from './components';

function setSpeed(goal: WriteOf<typeof Goal>, walker: Entity, speed: number): void {
  if (!(speed >= 0 && speed < Infinity))
    throw new Error(`Walker ${walker} is given a speed of ${speed}; it takes 0 or more.`);
  goal.speed[walker] = speed;
}

/**
 * Sends a walker to a point, at a speed in metres a second. Its status is `walking` once Navigation has run, or at once
 * `unreachable` if the point is cut off. Many who are sent to one place share one search, and pack round it. Throws if the
 * point or the speed is not a number.
 *
 * @example
 * walkTo(goal, walker, { x: 9, y: 0, z: 3 }, 2); // with writes: { goal: Goal }
 */
export function walkTo(goal: WriteOf<typeof Goal>, walker: Entity, { x, y, z }: Point, speed: number): void {
  if (!Number.isFinite(x + y + z))
    throw new Error(`Walker ${walker} is sent to (${x}, ${y}, ${z}), which is no place.`);
  setSpeed(goal, walker, speed);
  goal.status[walker] = STATUS.go;
  goal.x[walker] = x;
  goal.y[walker] = y;
  goal.z[walker] = z;
}

/** What `Goal.kind` holds for a component. It comes from the name, so that it means the same in a later save. */
export const kindOf = ({ name }: ComponentName): number => wordOf(name) || 1;

/**
 * Has a walker follow an entity, or whichever entity with a component is the shortest walk away, from anywhere on the
 * level, until its next order. All who follow one thing share one search. Its status is `arrived` while it is beside its
 * target, and `unreachable` while there is none, or it has got as near as it can to one that is cut off. Those who follow a
 * kind are not counted among it.
 *
 * @example
 * follow(goal, zombie, Player, 3);
 */
export function follow(
  goal: WriteOf<typeof Goal>,
  walker: Entity,
  target: Entity | ComponentName,
  speed: number,
): void {
  setSpeed(goal, walker, speed);
  goal.status[walker] = STATUS.follow;
  goal.target[walker] = typeof target === 'number' ? target : NO_ENTITY;
  goal.kind[walker] = typeof target === 'number' ? 0 : kindOf(target);
}

/**
 * Ends a walker's walk. It brakes where it is, with the status `stopped`.
 *
 * @example
 * stop(goal, walker);
 */
export function stop(goal: WriteOf<typeof Goal>, walker: Entity): void {
  goal.status[walker] = STATUS.stopped;
}
