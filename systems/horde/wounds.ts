import { defineSystem } from 'nightloop';
import { Struck } from 'nightloop/monsters';
import { RULES } from '../../components/horde/rules';
import { Health, Wounded } from '../../components/horde/state';

/** A blow costs a heart and buys a moment's grace. The last one ends the run. */
export const Wounds = defineSystem({
  name: 'Wounds',
  writes: { health: Health },
  queries: { living: [Health] },
  emits: [Wounded],
  listen(on) {
    on(Struck, ({ health, has, emit, endRun }, { prey }) => {
      if (!has(prey, Health) || health.grace[prey] > 0) return;
      health.grace[prey] = RULES.graceSeconds;
      emit(Wounded, { player: prey, hearts: --health.hearts[prey] });
      if (health.hearts[prey] === 0) endRun('lost');
    });
  },
  run({ living, health, dt }) {
    for (const player of living) health.grace[player] = Math.max(0, health.grace[player] - dt);
  },
});
