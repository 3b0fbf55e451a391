import { defineScene } from 'nightloop';
import { SeasonOptions } from '../../components/greasepaint/season';
import { Director } from '../../systems/greasepaint/director';
import { BOTS } from './bots';
import { nightProbe } from './night-probe';

/** A card game needs no entities: the night is one resource, and commands to the Director are its only input. */
export default defineScene({
  name: 'greasepaint',
  options: SeasonOptions,
  capacity: () => 8,
  systems: [Director],
  bots: BOTS,
  probe: nightProbe,
  bench: { bot: 'planner' },
});
