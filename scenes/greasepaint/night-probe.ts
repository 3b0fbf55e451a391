import type { Probe, ReadWorld } from 'nightloop';
import { Night } from '../../components/greasepaint/night';
import { scoreOf } from '../../components/greasepaint/score';

/** How the night went, and which cards were offered, picked, left and played. */
export function nightProbe(world: ReadWorld): Probe {
  return {
    report() {
      const night = world.read(Night);
      const { act, nerve, heat, tally } = night;
      return { act, nerve, heat, score: scoreOf(night).total, ...tally };
    },
  };
}
