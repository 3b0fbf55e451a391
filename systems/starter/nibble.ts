import { defineSystem, hypot, Player, Position } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Cheese, Nibbled, RULES } from '../../components/starter/rules';

/** The mouse eats the cheese that it reaches, loudly. Eating it all wins. */
export const Nibble = defineSystem({
  name: 'Nibble',
  reads: { position: Position },
  queries: { mice: [Player], cheeses: [Cheese] },
  emits: [Nibbled, Noise],
  run({ mice, cheeses, position: { x, z }, despawn, emit, endRun }) {
    if (cheeses.length === 0) endRun('won');
    for (const mouse of mice) {
      for (const cheese of cheeses) {
        if (hypot(x[cheese] - x[mouse], z[cheese] - z[mouse]) > RULES.nibbleRange) continue;
        despawn(cheese);
        emit(Nibbled, { mouse });
        emit(Noise, { id: 'nibble', x: x[mouse], y: 0, z: z[mouse], source: mouse });
      }
    }
  },
});
