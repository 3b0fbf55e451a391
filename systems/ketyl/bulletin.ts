import { defineSystem } from 'nightloop';
import { HEART } from '../../components/ketyl/bestiary';
import { DashRead, GiftTaken, GrowthBegan, PhaseChanged, RunRead, StageBroken } from '../../components/ketyl/events';
import { Gauges, Still } from '../../components/ketyl/still';

/** Keeps what the bus announces, so that nothing need look inside the Conductor or the Pilot. */
export const Bulletin = defineSystem({
  name: 'Bulletin',
  writes: { still: Still, gauges: Gauges },
  listen(on) {
    on(RunRead, ({ gauges }, reading) => void Object.assign(gauges, reading));
    on(DashRead, ({ gauges }, reading) => void Object.assign(gauges, reading));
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
