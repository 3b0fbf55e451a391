import { defineEvent } from '../bus/event';
import type { WriteOf } from '../ecs/access';
import { Heading, Position } from '../ecs/builtin';
import { type Component, defineComponent, type Part } from '../ecs/component';
import { bool, type Entity, entity, enumOf, f32, i32, list, u8, u32 } from '../ecs/fields';
import type { Point } from '../math/scalar';

/**
 * Where a walker is going. `walkTo`, `follow` and `stop` write it. A system may also ask by `status`: `go` (to the
 * point), `wander` (to some room near) or `search` (to the room that is `rank` nearest to the point). Navigation
 * answers with `walking`, and in the end `arrived` or `unreachable`. One who waits in a queue is still `walking`.
 *
 * @example
 * if (goal.status[walker] !== STATUS.walking) goal.status[walker] = STATUS.wander;
 */
export const Goal = defineComponent('Goal', {
  status: enumOf(['arrived', 'walking', 'unreachable', 'stopped', 'go', 'wander', 'search', 'follow']),
  x: f32(),
  y: f32(),
  z: f32(),
  /** Metres a second; 0 stands still. It may be changed at any time. */
  speed: f32(),
  /** How near, in metres, counts as arrived. */
  within: f32(0.5),
  rank: u8(),
  /** Where no way leads to the point, it goes as near as it can before it says `unreachable`. A follower always does. */
  orNearest: bool(),
  /** Whom it follows. For one who follows a kind, Navigation keeps this at the nearest. */
  target: entity(),
  /** The kind that it follows, as `follow` writes it, or 0. */
  kind: i32(),
});

/**
 * The number that `Goal.status` holds for each name.
 *
 * @example
 * if (goal.status[walker] === STATUS.arrived) despawn(walker);
 */
export const STATUS = Goal.fields.status.is;

/**
 * A body's size and weight: metres, and multiples of an ordinary walker's mass. A walker without it has the plan's
 * clearance as its radius. A wider or taller one takes only ways that it fits, and one more than 2.3 times as heavy as
 * another shoulders it aside. On a player, or anything else with a `Position`, it makes the crowd go round: Movement
 * then parts the two by their masses, and one of `Infinity` is never moved. Walls heed a radius of up to 5 m.
 *
 * @example
 * spawn(...walkerAt(gate), Solid.with({ radius: 0.7, mass: 8, height: 2.6 }));
 */
export const Solid = defineComponent('Solid', { radius: f32(0.3), mass: f32(1), height: f32(1.8) }, { shared: true });

/** The steps of a route that a walker holds at once. A longer route is planned again on the way. */
export const ROUTE_STEPS = 32;

/** `Walker`, with its fields. kernels/columns.ts says what their bits mean. */
export const WalkerState = defineComponent('Walker', {
  cell: i32(),
  /** A box inside that cell, within which a step needs no closer look. */
  minX: f32(),
  minZ: f32(),
  maxX: f32(),
  maxZ: f32(),
  /** The floor's plane, by its height at the box's first corner. */
  floorY: f32(),
  slopeX: f32(),
  slopeZ: f32(),
  motion: u8(),
  aimX: f32(),
  aimZ: f32(),
  reach: f32(),
  velocityX: f32(),
  velocityZ: f32(),
  /** What its neighbours leave of its wish: a share of its pace, and a velocity to add. */
  throttle: f32(1),
  pushX: f32(),
  pushZ: f32(),
  crowding: u8(),
  /** Seconds that it has been held up by others, outside a queue. */
  held: f32(),
  routing: u8(),
  /** Each step is the place of a link among those of the cell before. */
  route: list(u8(), ROUTE_STEPS),
  step: u8(),
  steps: u8(),
  /** The step that its aim lies at. */
  aimStep: u8(),
  endCell: i32(),
  endX: f32(),
  endZ: f32(),
  /** Seconds spent at a shut door or an obstacle. */
  waited: f32(),
  doorSeconds: f32(),
});

/**
 * Marks what Navigation and Movement move, for queries, `spawns` and `shove`. Its fields are their own. To put a
 * walker elsewhere, write its `Position`.
 *
 * @example
 * queries: { walkers: [Walker] }
 */
export const Walker: Component<'Walker', Record<never, never>> = WalkerState;

/**
 * A walker has stood at a shut door for as long as it takes to open one. It waits on until a system opens the door.
 *
 * @example
 * listen: (on) => on(DoorPushed, ({ plan }, { doorway }) => plan.setDoor(doorway, 'open'))
 */
export const DoorPushed = defineEvent('doorPushed', { walker: entity(), doorway: u32() });

/**
 * A walker's way leads through an `Obstacle` that can be broken. It says so twice a second while it presses on it.
 *
 * @example
 * listen: (on) => on(ObstaclePushed, ({ despawn }, { obstacle }) => despawn(obstacle))
 */
export const ObstaclePushed = defineEvent('obstaclePushed', { walker: entity(), obstacle: entity() });

/**
 * The components of something that walks the plan and has no brain. A point beside a wall or in furniture is moved to the
 * nearest floor, and one off the level stops the run.
 *
 * @example
 * const walker = world.spawn(...walkerAt({ x: 2, y: 0, z: 3 }));
 */
export function walkerAt({ x, y, z }: Point): Part<'Position' | 'Heading' | 'Goal' | 'Walker'>[] {
  return [Position.with({ x, y, z }), Heading, Goal, Walker];
}

/** The bit of `Walker.motion` for one who is off its feet, and the `Walker.crowding` that has it looked at often. */
const THROWN = 4;
const PACKED = 2;

/**
 * Throws a walker, by adding a velocity in metres a second. It skids about a quarter of that many metres, never through a
 * wall, and passes the blow on to those it hits, by their masses. Throws if the velocity is not a number.
 *
 * @example
 * shove(walker, victim, awayX * 12, awayZ * 12); // with writes: { walker: Walker }
 */
export function shove(walker: WriteOf<typeof Walker>, entity: Entity, velocityX: number, velocityZ: number): void;
export function shove(
  walker: Partial<WriteOf<typeof WalkerState>>,
  entity: Entity,
  velocityX: number,
  velocityZ: number,
): void {
  if (!(walker.velocityX && walker.velocityZ && walker.motion && walker.crowding))
    throw new Error('shove takes the columns of Walker first.');
  if (!Number.isFinite(velocityX + velocityZ))
    throw new Error(`A shove is two numbers, not ${velocityX} and ${velocityZ}.`);
  walker.velocityX[entity] += velocityX;
  walker.velocityZ[entity] += velocityZ;
  walker.motion[entity] |= THROWN;
  walker.crowding[entity] = PACKED;
}
