import { defineEvent, entity, enumOf, f32, text } from 'nightloop';
import { MONSTER_STATES } from './components';

/**
 * Something made a sound. Only the game's noise table turns the id into a reach, and an id that it lacks stops the run.
 * Its maker, `source`, does not hear it.
 *
 * @example
 * emit(Noise, { id: 'footstep', ...here, source: player });
 */
export const Noise = {
  ...defineEvent('noise', { id: text(), x: f32(), y: f32(), z: f32(), source: entity() }, { shared: true }),
  optional: true,
};

const encounter = { monster: entity(), prey: entity() };

/**
 * A monster has noticed its prey, and gives chase.
 *
 * @example
 * view.on(Spotted, ({ monster }) => view.sounds.play('shriek', { at: view.positionOf(monster) }));
 */
export const Spotted = defineEvent('spotted', encounter, { shared: true });

/**
 * A wind-up is over and the blow falls, whether or not it lands.
 *
 * @example
 * view.on(Attack, () => view.sounds.play('swish'));
 */
export const Attack = defineEvent('attack', encounter, { shared: true });

/**
 * A blow has landed. What it costs the prey is the game's to decide.
 *
 * @example
 * listen: (on) => on(Struck, ({ despawn }, { prey }) => despawn(prey))
 */
export const Struck = defineEvent('struck', encounter, { shared: true });

/**
 * A chase has gone on too long without sight of the prey, and the monster starts to search.
 *
 * @example
 * view.on(LostSight, () => view.caption('It has lost you'));
 */
export const LostSight = defineEvent('lostSight', encounter, { shared: true });

/**
 * A search is over, and the monster goes back to its patrol.
 *
 * @example
 * view.on(GaveUp, () => view.sounds.play('sigh'));
 */
export const GaveUp = defineEvent('gaveUp', encounter, { shared: true });

/**
 * Brain has put a monster in another state.
 *
 * @example
 * view.on(StateChanged, ({ to }) => to === 'attack' && view.sounds.play('snarl'));
 */
export const StateChanged = defineEvent(
  'stateChanged',
  { monster: entity(), from: enumOf(MONSTER_STATES), to: enumOf(MONSTER_STATES) },
  { shared: true },
);
