import { defineSystem, during, Player, Position } from 'nightloop';
import { Wet } from '../../components/ketyl/creatures';
import { Soaked } from '../../components/ketyl/events';
import { footingAt } from '../../components/ketyl/ground';
import { Slime } from '../../components/ketyl/slime';
import { Puddle, Still, Tide } from '../../components/ketyl/still';
import { WETTING } from '../../components/ketyl/tuning';

/** Wet ground wets the ketyl that is over it. */
export const Damp = defineSystem({
  name: 'Damp',
  when: during(Still, 'play'),
  reads: { still: Still, slime: Slime, tide: Tide, position: Position, wet: Wet },
  queries: { puddles: [Puddle], ketyls: [Player] },
  emits: [Soaked],
  run(context) {
    const { still, position, ketyls, dt, emit } = context;
    const footing = footingAt(context, position.x[ketyls[0]], position.z[ketyls[0]]);
    if (footing === 'dry' || (footing === 'water' && still.gifts.includes('wax'))) return;
    emit(Soaked, { amount: WETTING.perSecond[footing] * dt, by: footing });
  },
});
