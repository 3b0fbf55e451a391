import { defineEvent } from '../bus/event';
import { defineComponent } from '../ecs/component';
import { bool, entity, enumOf, f32, f64, u32 } from '../ecs/fields';

/**
 * Bits for a body's `layers` and `hits`, and for rays. Bits 2 to 15 are a game's own.
 *
 * @example
 * world.spawn(Position, Body.with({ layers: LAYER.solid + LAYER.sight }));
 */
export const LAYER = { solid: 1, sight: 2, all: 0xffff } as const;

/**
 * Gives an entity with a `Position` a collider, from the next physics step on. Metres and kilograms. A change to its
 * values, or to the place of a static one, holds from the next step too.
 *
 * @example
 * world.spawn(Position.with({ y: 4 }), Body.with({ kind: 'dynamic', shape: 'ball', width: 0.5 }));
 */
export const Body = defineComponent(
  'Body',
  {
    /** A kinematic body follows its `Position` and `Rotation`; a character is one that `physics.walk` moves. */
    kind: enumOf(['static', 'kinematic', 'dynamic', 'character']),
    /** Centred on the position, but a character stands on it. Round shapes are upright, and `width` across. */
    shape: enumOf(['box', 'ball', 'capsule', 'cylinder']),
    width: f32(1),
    height: f32(1),
    depth: f32(1),
    mass: f32(1),
    friction: f32(0.6),
    bounce: f32(0.1),
    damping: f32(0.1),
    gravity: f32(1),
    /** What it is. Only with `LAYER.sight` does it hide prey from monsters. */
    layers: u32(LAYER.solid),
    /** What it collides with. Two bodies collide when each hits a layer of the other. */
    hits: u32(LAYER.all),
    /** It reports contacts, and stops nothing. */
    sensor: bool(),
    /** Physics' own. @internal */
    made: { ...bool(), local: true },
    /** @internal */
    handle: { ...f64(), local: true },
  },
  { shared: true },
);

/**
 * Metres and radians a second, of a dynamic body. Write it, or the position, to throw or to place one.
 *
 * @example
 * world.spawn(Position, Body.with({ kind: 'dynamic' }), Velocity.with({ y: 6 }));
 */
export const Velocity = defineComponent('Velocity', {
  x: f32(),
  y: f32(),
  z: f32(),
  spinX: f32(),
  spinY: f32(),
  spinZ: f32(),
});

/**
 * Two bodies began to touch, of which `first` is dynamic or a sensor. `speed` is how fast they closed, in metres a
 * second.
 *
 * @example
 * view.on(Contact, ({ speed }) => speed > 2 && view.sounds.play('knock'));
 */
export const Contact = defineEvent('contact', { first: entity(), second: entity(), speed: f32() });
