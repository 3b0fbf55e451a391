import { defineEvent } from '../../src/bus/event';
import { entity, f32, text, u32 } from '../../src/ecs/fields';

/** Something made a sound. Only the game's noise table turns the id into a reach. Its maker does not hear it. */
export const Noise = {
  ...defineEvent('noise', { id: text(), x: f32(), y: f32(), z: f32(), source: entity() }, { shared: true }),
  optional: true,
};

const encounter = { monster: entity(), prey: entity() };

export const Spotted = defineEvent('spotted', encounter, { shared: true });
/** A wind-up is over and the blow falls, whether or not it lands. */
export const Attack = defineEvent('attack', encounter, { shared: true });
/** The blow landed. */
export const Struck = defineEvent('struck', encounter, { shared: true });
export const LostSight = defineEvent('lostSight', encounter, { shared: true });
export const GaveUp = defineEvent('gaveUp', encounter, { shared: true });

/** A walker has stood at a shut door for its kind's `doorSeconds`. It waits on until a system opens the door. */
export const DoorPushed = defineEvent('doorPushed', { walker: entity(), doorway: u32() });
