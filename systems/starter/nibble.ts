import { defineSystem, distance, Player, Position, pointOf } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Cheese, Nibbled, RULES } from '../../components/starter/rules';

/** The mouse eats the cheese that it reaches, loudly. Eating it all wins. */
export const Nibble = defineSystem({
  name: 'Nibble',
  reads: { position: Position },
  queries: { mice: [Player], cheeses: [Cheese] },
  emits: [Nibbled, Noise],
  run({ mice, cheeses, position, despawn, emit, endRun }) {
    if (cheeses.length === 0) endRun('won');
    for (const mouse of mice) {
      const at = pointOf(position, mouse);
      for (const cheese of cheeses) {
        if (distance(at, pointOf(position, cheese)) > RULES.nibbleRange) continue;
        despawn(cheese);
        emit(Nibbled, { mouse });
        emit(Noise, { id: 'nibble', ...at, source: mouse });
      }
    }
  },
});
