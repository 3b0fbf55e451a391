import { Commandeered, Goal, Mind, Monster, Percept, STATE, STATUS } from '../../components/monsters/components';
import { Attack, GaveUp, LostSight, Spotted } from '../../components/monsters/events';
import { MonsterBrain } from '../../components/monsters/policy';
import { MonsterRules } from '../../components/monsters/rules';
import { not } from '../../src/ecs/component';
import { defineSystem } from '../../src/loop/system';
import { Sieves } from './kernels/sieve';

/** Runs each monster's policy on what it perceived, and announces what came of it. */
export const Brain = defineSystem({
  name: 'Brain',
  after: ['Perception'],
  before: ['Navigation'],
  reads: { rules: MonsterRules, monster: Monster, percept: Percept },
  writes: { mind: Mind, goal: Goal, sieve: Sieves },
  queries: { thinkers: [Monster, Mind, not(Commandeered)] },
  emits: [Spotted, Attack, LostSight, GaveUp],
  run(agents) {
    const { thinkers, rules, monster, percept, mind, goal, sieve, emit } = agents;
    // Most of a crowd is on its way to some room or noise, with nothing to think about.
    sieve.over(thinkers).outside(mind.state, STATE.patrol, STATE.investigate).outside(goal.status, STATUS.walking);
    const count = sieve.outside(percept.canSee, 0).outside(percept.heard, 0).outside(mind.wary, 0).collect();
    const encounter = { monster: 0, prey: 0 };
    for (let index = 0; index < count; index++) {
      const thinker = sieve.ids[index];
      const senses = rules.kinds[monster.kind[thinker]];
      MonsterBrain.hear(agents, thinker, senses);
      const pending = MonsterBrain.tick(agents, thinker, senses);
      mind.wary[thinker] = mind.notice[thinker] > 0 ? 1 : 0;
      if (!pending) continue;
      encounter.monster = thinker;
      encounter.prey = percept.prey[thinker];
      emit(pending, encounter);
    }
  },
});
