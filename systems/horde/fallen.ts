import { defineSystem, Position, putAt, Random } from 'nightloop';
import { Goal, Mind, Monster, STATE, STATUS, Struck } from 'nightloop/monsters';
import { Spots } from '../../components/horde/spots';
import { WORKLOAD_MONSTERS } from '../../components/horde/workloads';

/** In the `battle` workload, a monster that is struck starts again elsewhere, on patrol. */
export const Fallen = defineSystem({
  name: 'Fallen',
  reads: { spots: Spots },
  writes: { position: Position, mind: Mind, goal: Goal, random: Random },
  listen(on) {
    on(Struck, ({ spots, position, mind, goal, random, has }, { prey }) => {
      if (!has(prey, Monster)) return;
      putAt(position, prey, spots.anywhere(random.random));
      mind.state[prey] = STATE.patrol;
      mind.notice[prey] = 0;
      goal.status[prey] = STATUS.wander;
      goal.speed[prey] = WORKLOAD_MONSTERS.kinds[0].speed.patrol;
    });
  },
});
