import { cos, defineSystem, lerp, TAU } from 'nightloop';
import { plateOf } from '../../components/ketyl/plates';
import { Still, Tide } from '../../components/ketyl/still';
import { STILL, WATER } from '../../components/ketyl/tuning';

/** On a plate that floods, water comes in from the rim and draws back again. */
export const Flood = defineSystem({
  name: 'Flood',
  reads: { still: Still },
  writes: { tide: Tide },
  run({ still, tide, level }) {
    const height = plateOf(level).flood ? 0.5 - cos((TAU * still.grownSeconds) / WATER.flood.period) / 2 : 0;
    tide.edge = lerp(STILL.radius, WATER.flood.innermost, height);
  },
});
