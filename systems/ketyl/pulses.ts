import { defineSystem, hypot, Player, Position } from 'nightloop';
import { BODIES, HEART } from '../../components/ketyl/bestiary';
import { COVERS, Pulse, Shell } from '../../components/ketyl/creatures';
import { Burst, Splashed } from '../../components/ketyl/events';
import { CENTRE } from '../../components/ketyl/spots';
import { STILL } from '../../components/ketyl/tuning';

/** The heart's rings. Only a dash gets through one, and the last of them kills all that the heart made. */
export const Pulses = defineSystem({
  name: 'Pulses',
  reads: { position: Position },
  writes: { pulse: Pulse, shell: Shell },
  queries: { pulses: [Pulse], shells: [Shell], ketyls: [Player] },
  emits: [Splashed, Burst],
  run({ pulses, pulse, shells, shell, position, ketyls, dt, despawn, emit }) {
    for (const entity of pulses) {
      pulse.radius[entity] += (pulse.dying[entity] ? HEART.deathSpeed : HEART.pulse.speed) * dt;
      const radius = pulse.radius[entity];
      if (pulse.dying[entity]) {
        for (const shelled of shells) shell.covers[shelled] = COVERS.nothing;
        emit(Burst, { ...CENTRE, radius, damage: BODIES.heart.health, cause: 'death' });
      } else if (Math.abs(hypot(position.x[ketyls[0]], position.z[ketyls[0]]) - radius) < HEART.pulse.width) {
        emit(Splashed, { ...CENTRE, by: 'pulse' });
      }
      if (radius > STILL.radius) despawn(entity);
    }
  },
});
