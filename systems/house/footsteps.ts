import { defineSystem, Position } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { noiseFrom } from '../../components/house/noise';
import { GAIT, Mover, Rhythm } from '../../components/house/player';

/** Makes a noise of each footfall. */
export const Footsteps = defineSystem({
  name: 'Footsteps',
  reads: { mover: Mover, position: Position },
  writes: { rhythm: Rhythm },
  queries: { players: [Mover, Rhythm] },
  emits: [Noise],
  run({ mover, position, rhythm, players, emit }) {
    for (const player of players) {
      const footfalls = Math.floor(mover.strides[player]);
      if (footfalls === rhythm.footfalls[player]) continue;
      rhythm.footfalls[player] = footfalls;
      const upright = mover.gait[player] === GAIT.sprint ? 'sprint' : 'walk';
      emit(Noise, noiseFrom(position, player, mover.crouching[player] ? 'crouch' : upright));
    }
  },
});
