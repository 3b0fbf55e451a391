import { Commandeered, Goal, Mind, Monster, Percept, STATE, STATUS } from '../../components/monsters/components';
import { Attack, GaveUp, LostSight, Spotted } from '../../components/monsters/events';
import { MonsterBrain } from '../../components/monsters/policy';
import { MonsterRules } from '../../components/monsters/rules';
import { not } from '../../src/ecs/component';
import { defineSystem } from '../../src/loop/system';

/** Runs each monster's policy on what it perceived, and announces what came of it. */
export const Brain = defineSystem({
  name: 'Brain',
  reads: { rules: MonsterRules, monster: Monster, percept: Percept },
  writes: { mind: Mind, goal: Goal },
  queries: { thinkers: [Monster, Mind, not(Commandeered)] },
  emits: [Spotted, Attack, LostSight, GaveUp],
  run(agents) {
    const { thinkers, rules, monster, percept, emit } = agents;
    const { canSee, heard } = percept;
    const { state, notice } = agents.mind;
    const { status } = agents.goal;
    const { patrol } = STATE;
    const { walking } = STATUS;
    const encounter = { monster: 0, prey: 0 };
    for (let index = 0, count = thinkers.length; index < count; index++) {
      const thinker = thinkers[index];
      // Most of a crowd is on its way somewhere with nothing to think about.
      const stirred = canSee[thinker] | heard[thinker] | (state[thinker] ^ patrol) | (status[thinker] ^ walking);
      if (stirred === 0 && notice[thinker] === 0) continue;
      const senses = rules.kinds[monster.kind[thinker]];
      MonsterBrain.hear(agents, thinker, senses);
      const pending = MonsterBrain.tick(agents, thinker, senses);
      if (!pending) continue;
      encounter.monster = thinker;
      encounter.prey = percept.prey[thinker];
      emit(pending, encounter);
    }
  },
});
