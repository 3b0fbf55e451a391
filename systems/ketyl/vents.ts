import { defineSystem, Player, Position } from 'nightloop';
import { Dried } from '../../components/ketyl/events';
import { distanceBetween } from '../../components/ketyl/spots';
import { Vent } from '../../components/ketyl/still';
import { WATER } from '../../components/ketyl/tuning';

/** Vents blow hot by turns, and dry a ketyl that is over them, until their heat is spent. */
export const Vents = defineSystem({
  name: 'Vents',
  reads: { position: Position },
  writes: { vent: Vent },
  queries: { vents: [Vent], ketyls: [Player] },
  emits: [Dried],
  run({ vents, vent, position, ketyls, dt, emit }) {
    const { period, hotSeconds, radius, dries } = WATER.vent;
    for (const entity of vents) {
      vent.cycle[entity] = (vent.cycle[entity] + dt) % period;
      vent.hot[entity] = Number(vent.cycle[entity] < hotSeconds && vent.heat[entity] > 0);
      if (!vent.hot[entity] || distanceBetween(position, entity, ketyls[0]) >= radius) continue;
      vent.heat[entity] -= dries * dt;
      emit(Dried, { amount: dries * dt });
    }
  },
});
