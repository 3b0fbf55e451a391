import { defineComponent } from '../ecs/component';
import { f32 } from '../ecs/fields';

/**
 * Makes an entity a box that stands on the floor at its `Position`, with its depth along its `Heading` if it has one.
 * From the next tick, routes go round it, `slide` stops at it, and it hides what is lower than `height`. Metres.
 * `breakCost` is how far a walker would rather go round than break through. Where that is the cheaper way, walkers come
 * up to it and emit `ObstaclePushed`, and the game decides when it falls. A level holds up to 8,192, costly grounds
 * included. A size that is not a number above 0 stops the run.
 *
 * @example
 * spawn(Position.with({ x: 4, z: 2 }), Obstacle.with({ width: 3, depth: 0.4, breakCost: 20 }));
 */
export const Obstacle = defineComponent(
  'Obstacle',
  { width: f32(1), depth: f32(1), height: f32(2), breakCost: f32(Infinity) },
  { shared: true },
);

/**
 * Makes a rectangle of ground, placed as an `Obstacle` is, count `cost` times its length in every route, so that walkers
 * go round it where they can. It slows nobody. A cost below 1 stops the run.
 *
 * @example
 * spawn(Position.with(fire), GroundCost.with({ width: 4, depth: 4, cost: 8 }));
 */
export const GroundCost = defineComponent(
  'GroundCost',
  { width: f32(1), depth: f32(1), cost: f32(4) },
  { shared: true },
);
