import { defineEvent, entity, enumOf, f32, text } from 'nightloop';
import { MONSTER_STATES } from './components';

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

/** Brain has put a monster in another state. */
export const StateChanged = defineEvent(
  'stateChanged',
  { monster: entity(), from: enumOf(MONSTER_STATES), to: enumOf(MONSTER_STATES) },
  { shared: true },
);
