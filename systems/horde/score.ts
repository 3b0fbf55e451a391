import { defineSystem } from 'nightloop';
import { Spotted } from 'nightloop/monsters';
import { BellThrown, DoorUsed, Runner, Tally } from '../../components/horde/state';

/** Counts what the ending screen and `nightloop run` report. */
export const Score = defineSystem({
  name: 'Score',
  reads: { runner: Runner },
  writes: { tally: Tally },
  listen(on) {
    on(Spotted, ({ tally, has }, { prey }) => {
      if (has(prey, Runner)) tally.spotted++;
    });
    on(BellThrown, ({ tally }) => {
      tally.bellsThrown++;
    });
    on(DoorUsed, ({ tally }, { result }) => {
      if (result === 'shut') tally.doorsShut++;
    });
  },
});
