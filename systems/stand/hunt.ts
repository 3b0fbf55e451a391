import { defineSystem, follow, Goal, randomAt, Selection, STATUS } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { KINDS } from '../../components/stand/rules';
import { Dead, Living } from '../../components/stand/state';

/** Whenever Brain has nothing in sight, the dead make for the nearest of the living, each at a pace of its own. */
export const Hunt = defineSystem({
  name: 'Hunt',
  after: ['Brain'],
  before: ['Navigation'],
  reads: { monster: Monster, select: Selection },
  writes: { goal: Goal },
  queries: { dead: [Dead] },
  run({ monster, select, goal, dead, seed }) {
    const count = select.from(dead).outside(goal.status, STATUS.arrived, STATUS.go).collect();
    for (let index = 0; index < count; index++) {
      const one = select.ids[index];
      follow(goal, one, Living, KINDS[monster.kind[one]].speed * (0.85 + 0.3 * randomAt(seed, one, 0, 0)));
    }
  },
});
