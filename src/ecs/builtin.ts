import { defineComponent } from './component';
import { f32, u8 } from './fields';

/**
 * Where an entity is, in metres, with y up. Views interpolate it between ticks. `with` takes any whole point, such
 * as a `Spot`.
 *
 * @example
 * world.spawn(Position.with({ x: 2, z: 3 }));
 */
export const Position = defineComponent('Position', { x: f32(), y: f32(), z: f32() }, { shared: true });

/**
 * A unit vector on the ground. A bound object turns its +z side this way.
 *
 * @example
 * world.spawn(Position, Heading.with({ x: 1, z: 0 }));
 */
export const Heading = defineComponent('Heading', { x: f32(), z: f32(1) }, { shared: true });

/**
 * A unit quaternion, for things that tumble or swing.
 *
 * @example
 * world.spawn(Position, Rotation.with({ y: sin(angle / 2), w: cos(angle / 2) }));
 */
export const Rotation = defineComponent('Rotation', { x: f32(), y: f32(), z: f32(), w: f32(1) }, { shared: true });

/**
 * The entity that one player's input is written to. Slots count from 0. It survives a change of level.
 *
 * @example
 * world.spawn(Player, Position);
 */
export const Player = defineComponent('Player', { slot: u8() }, { shared: true });

/**
 * A tag that makes an entity survive a change of level, as players do.
 *
 * @example
 * world.spawn(Position, Kept);
 */
export const Kept = defineComponent('Kept');
