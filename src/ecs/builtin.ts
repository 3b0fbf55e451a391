import { defineComponent } from './component';
import { f32, u8 } from './fields';

/** Metres, with y up. Views interpolate it between ticks. */
export const Position = defineComponent('Position', { x: f32(), y: f32(), z: f32() }, { shared: true });

/** A unit vector on the ground. A bound object turns its +z side this way. */
export const Heading = defineComponent('Heading', { x: f32(), z: f32(1) }, { shared: true });

/** A unit quaternion, for things that tumble or swing. */
export const Rotation = defineComponent('Rotation', { x: f32(), y: f32(), z: f32(), w: f32(1) }, { shared: true });

/** The entity that one player's input is written to. Slots count from 0. */
export const Player = defineComponent('Player', { slot: u8() }, { shared: true });

/** Survives a change of level, as players do. */
export const Kept = defineComponent('Kept');
