import { defineSystem, Position, putAt, Random } from 'nightloop';
import { Goal, Mind, Monster, Percept, STATE, STATUS, Struck } from 'nightloop/monsters';
import { Spots } from '../../components/horde/spots';
import { WORKLOAD_MONSTERS } from '../../components/horde/workloads';

const SEEING_NOTHING = Percept.with({ canSee: false });

/** In the `battle` workload, a monster that is struck starts again elsewhere, on patrol. */
export const Fallen = defineSystem({
  name: 'Fallen',
  reads: { spots: Spots },
  writes: { position: Position, mind: Mind, goal: Goal, random: Random },
  spawns: [Percept],
  listen(on) {
    on(Struck, ({ spots, position, mind, goal, random, has, add }, { prey }) => {
      if (!has(prey, Monster)) return;
      putAt(position, prey, spots.anywhere(random.random));
      add(prey, SEEING_NOTHING);
      mind.state[prey] = STATE.patrol;
      mind.notice[prey] = 0;
      goal.status[prey] = STATUS.wander;
      goal.speed[prey] = WORKLOAD_MONSTERS.kinds[0].speed.patrol;
    });
  },
});
