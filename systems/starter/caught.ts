import { defineSystem } from 'nightloop';
import { Struck } from 'nightloop/monsters';

/** One swipe of the paw ends the run. Listeners hear events at the end of the tick. */
export const Caught = defineSystem({
  name: 'Caught',
  listen(on) {
    on(Struck, ({ endRun }) => endRun('lost'));
  },
});
