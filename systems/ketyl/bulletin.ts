import { defineSystem } from 'nightloop';
import { HEART } from '../../components/ketyl/bestiary';
import { GiftTaken, GrowthBegan, PhaseChanged, StageBroken } from '../../components/ketyl/events';
import { Still } from '../../components/ketyl/still';

/** Keeps what the bus announces, so that no system need look inside the Conductor. */
export const Bulletin = defineSystem({
  name: 'Bulletin',
  writes: { still: Still },
  listen(on) {
    on(PhaseChanged, ({ still }, { phase }) => {
      still.phase = phase;
      still.growing = false;
      if (phase === 'play') still.grownSeconds = 0;
    });
    on(GrowthBegan, ({ still }) => {
      still.growing = still.phase === 'play';
    });
    on(StageBroken, ({ still }, { stage }) => {
      if (stage === HEART.stages.length) still.growing = false;
    });
    on(GiftTaken, ({ still }, { name }) => {
      still.gifts.push(name);
    });
  },
  run({ still, dt }) {
    if (still.growing) still.grownSeconds += dt;
  },
});
