import { defineSystem, FloorPlan, Position, Random } from 'nightloop';
import { Goal, Noise, STATUS, Struck } from 'nightloop/monsters';
import { HordeOptions } from '../../components/horde/options';
import { Decoy, WORKLOADS } from '../../components/horde/workloads';

/** The benchmark's prey: they wander, make their noise, and start again elsewhere when caught. */
export const Decoys = defineSystem({
  name: 'Decoys',
  reads: { options: HordeOptions, plan: FloorPlan },
  writes: { decoy: Decoy, goal: Goal, position: Position, random: Random },
  queries: { decoys: [Decoy] },
  emits: [Noise],
  listen(on) {
    on(Struck, ({ plan, position, goal, random, has }, { prey }) => {
      if (!has(prey, Decoy)) return;
      ({ x: position.x[prey], y: position.y[prey], z: position.z[prey] } = plan.randomRoom(random.random));
      goal.status[prey] = STATUS.wander;
    });
  },
  run({ options, decoys, decoy, goal, position: { x, y, z }, emit, dt }) {
    if (options.workload === 'game') return;
    const { preySpeed, noiseEverySeconds } = WORKLOADS[options.workload];
    const footfall = { id: 'sprint', x: 0.5, y: 0.5, z: 0.5, source: 0 };
    for (let index = 0; index < decoys.length; index++) {
      const prey = decoys[index];
      goal.speed[prey] = preySpeed;
      if (goal.status[prey] !== STATUS.walking) goal.status[prey] = STATUS.wander;
      decoy.quietFor[prey] -= dt;
      if (decoy.quietFor[prey] > 0) continue;
      decoy.quietFor[prey] += noiseEverySeconds;
      footfall.x = x[prey];
      footfall.y = y[prey];
      footfall.z = z[prey];
      footfall.source = prey;
      emit(Noise, footfall);
    }
  },
});
