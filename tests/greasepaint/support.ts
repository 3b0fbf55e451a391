import { createRuntime } from 'nightloop';
import { EVENTS } from '../../components/greasepaint/events';
import { send } from '../../components/greasepaint/moves';
import { Night } from '../../components/greasepaint/night';
import scene from '../../scenes/greasepaint/scene';
import { cardsInPlay } from '../../systems/greasepaint/piles';

/** A night at its first interval. `move` makes one move and returns the events that it caused. */
export async function openNight(seed = 1, options = {}) {
  const runtime = await createRuntime(scene, { seed, options });
  const night = runtime.world.write(Night);
  let heard = [];
  for (const event of Object.values(EVENTS))
    runtime.bus.on(event, (payload) => heard.push({ ...payload, event: event.name }));
  runtime.step();
  const move = (name, index?) => {
    heard = [];
    send(runtime, index === undefined ? { name } : { name, index });
    runtime.step();
    if (runtime.bus.error()) throw runtime.bus.error().cause;
    return heard;
  };
  return { runtime, night, move };
}

/** A first turn against this clown, holding just these cards, with the other piles empty. */
export async function facing(clown, hand, state = {}) {
  const table = await openNight();
  const { night } = table;
  night.order[0] = clown;
  night.library = hand.map((id, uid) => ({ uid, id: id === 'grin' ? 'pie' : id, painted: false }));
  table.move('skipReward');
  night.deck = [];
  night.hand = night.library.map((copy, index) => ({ ...copy, painted: hand[index] === 'grin' }));
  Object.assign(night, state);
  return table;
}

export const uidsInPiles = (night) =>
  [...cardsInPlay(night), ...night.exhaust].map(({ uid }) => uid).sort((a, b) => a - b);
