import type { Probe, ReadWorld } from 'nightloop';
import { Night } from '../../components/greasepaint/night';

/** How the night went, and which cards were offered, picked, left and played. */
export function nightProbe(world: ReadWorld): Probe {
  return {
    report() {
      const { act, nerve, heat, tally } = world.read(Night);
      return { act, nerve, heat, ...tally };
    },
  };
}
