import { defineSystem, Position } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { noiseFrom } from '../../components/house/noise';
import { Mover, RESTRAINT, Rhythm } from '../../components/house/player';
import { SURVIVAL } from '../../components/house/rules/survival';

/** What stamina sounds like: breathing in a hiding place, the gasp when it runs out, and the panting after. */
export const Stamina = defineSystem({
  name: 'Stamina',
  reads: { mover: Mover, position: Position },
  writes: { rhythm: Rhythm },
  queries: { players: [Mover, Rhythm] },
  emits: [Noise],
  run({ mover, position, rhythm, players, emit, dt }) {
    for (const player of players) {
      const hiding = mover.restraint[player] === RESTRAINT.hiding;
      const winded = mover.winded[player];
      const ranOut = winded > rhythm.wasWinded[player];
      rhythm.wasWinded[player] = winded;
      if (!winded && (!hiding || mover.holdingBreath[player])) continue;
      rhythm.breathIn[player] -= dt;
      if (rhythm.breathIn[player] > 0 && !ranOut) continue;
      rhythm.breathIn[player] = SURVIVAL.breathEverySeconds;
      emit(Noise, noiseFrom(position, player, ranOut && hiding ? 'gasp' : winded ? 'pant' : 'breath'));
    }
  },
});
