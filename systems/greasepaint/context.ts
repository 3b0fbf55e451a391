import { Checkpoint, Random, type SystemContext } from 'nightloop';
import { EVENTS } from '../../components/greasepaint/events';
import { Night } from '../../components/greasepaint/night';
import { SeasonOptions } from '../../components/greasepaint/season';

/** What the Director declares. */
export const DIRECTOR_ACCESS = {
  reads: { options: SeasonOptions },
  writes: { night: Night, random: Random },
  emits: [...Object.values(EVENTS), Checkpoint],
};

/** What the Director hands to the functions that carry out a move. Nobody else can make one. */
export type DirectorContext = Pick<
  SystemContext<typeof DIRECTOR_ACCESS>,
  'night' | 'options' | 'random' | 'emit' | 'endRun'
>;
