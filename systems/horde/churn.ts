import { defineSystem, Random, TICKS_PER_SECOND } from 'nightloop';
import { MONSTER_PARTS, Monster, monsterAt } from 'nightloop/monsters';
import { HordeOptions } from '../../components/horde/options';
import { Spots } from '../../components/horde/spots';
import { WORKLOADS } from '../../components/horde/workloads';

/** In the `churn` workload, despawns monsters at random, and spawns as many anywhere on the plan. */
export const Churn = defineSystem({
  name: 'Churn',
  reads: { options: HordeOptions, spots: Spots },
  writes: { random: Random },
  spawns: MONSTER_PARTS,
  queries: { monsters: [Monster] },
  run({ options, spots, random, monsters, tick, alive, spawn, despawn }) {
    if (options.workload !== 'churn') return;
    const perTick = (options.monsters * WORKLOADS.churnShare) / TICKS_PER_SECOND;
    for (let left = Math.floor(perTick * (tick + 1)) - Math.floor(perTick * tick); left > 0; ) {
      const monster = random.pick(monsters);
      if (!alive(monster)) continue;
      despawn(monster);
      spawn(...monsterAt(spots.anywhere(random.random)));
      left--;
    }
  },
});
