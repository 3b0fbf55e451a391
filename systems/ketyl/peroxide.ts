import { defineSystem, Player, Position } from 'nightloop';
import { Burst, Primed, Splashed } from '../../components/ketyl/events';
import { distanceBetween, spotOf } from '../../components/ketyl/spots';
import { Fuse } from '../../components/ketyl/still';
import { PEROXIDE } from '../../components/ketyl/tuning';

/** A struck crystal bursts a moment later, which strikes the next. */
export const Peroxide = defineSystem({
  name: 'Peroxide',
  reads: { position: Position },
  writes: { fuse: Fuse },
  queries: { lit: [Fuse], ketyls: [Player] },
  emits: [Burst, Splashed],
  listen(on) {
    on(Primed, ({ add }, { crystal }) => add(crystal, Fuse));
  },
  run({ lit, fuse, position, ketyls, dt, despawn, emit }) {
    for (const crystal of lit) {
      fuse.left[crystal] -= dt;
      if (fuse.left[crystal] > 0) continue;
      const spot = spotOf(position, crystal);
      emit(Burst, { ...spot, radius: PEROXIDE.radius, damage: PEROXIDE.damage, cause: 'peroxide' });
      if (distanceBetween(position, crystal, ketyls[0]) < PEROXIDE.harmRadius)
        emit(Splashed, { ...spot, by: 'peroxide' });
      despawn(crystal);
    }
  },
});
