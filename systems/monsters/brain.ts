import { defineSystem, Goal, not, Selection, STATUS } from 'nightloop';
import { Commandeered, Mind, MONSTER_STATES, Monster, Percept, STATE } from '../../components/monsters/components';
import { Attack, GaveUp, LostSight, Spotted, StateChanged } from '../../components/monsters/events';
import { MonsterBrain } from '../../components/monsters/policy';
import { MonsterRules, sensesOf } from '../../components/monsters/rules';

/**
 * Runs each monster's policy on what it perceived, and announces what came of it. A monster on patrol keeps to any `Goal`
 * that a later system gives it, until it notices something.
 *
 * @example
 * systems: [Perception, Brain, Navigation, Movement, Strike]
 */
export const Brain = defineSystem({
  name: 'Brain',
  after: ['Perception'],
  before: ['Navigation'],
  reads: { rules: MonsterRules, monster: Monster, percept: Percept, select: Selection },
  writes: { mind: Mind, goal: Goal },
  queries: { thinkers: [Monster, Mind, not(Commandeered)] },
  emits: [Spotted, Attack, LostSight, GaveUp, StateChanged],
  parallel: 'thinkers',
  run(agents) {
    const { thinkers, rules, monster, percept, mind, goal, select, emit, tick, dt } = agents;
    // Most of a crowd is on its way to some room or noise, with nothing to think about.
    select.from(thinkers).outside(mind.state, STATE.patrol, STATE.investigate).outside(goal.status, STATUS.walking);
    const count = select.outside(percept.canSee, 0).outside(percept.heard, 0).outside(mind.wary, 0).collect();
    const { ids } = select;
    const { state, timer, wary } = mind;
    const { canSee, seenTick, heard } = percept;
    for (let index = 0; index < count; index++) {
      const thinker = ids[index];
      const before = state[thinker];
      // Between looks, most of a fight is clocks running down, which needs none of the policy's tables.
      if (!heard[thinker] && seenTick[thinker] !== tick && timer[thinker] > dt && before >= STATE.chase) {
        if (before === STATE.chase && canSee[thinker]) continue;
        if (before >= STATE.attack || !(canSee[thinker] || wary[thinker] || goal.status[thinker] !== STATUS.walking)) {
          timer[thinker] -= dt;
          continue;
        }
      }
      const senses = sensesOf(rules, monster.kind[thinker], thinker);
      MonsterBrain.hear(agents, thinker, senses);
      const pending = MonsterBrain.tick(agents, thinker, senses);
      const after = mind.state[thinker];
      mind.wary[thinker] = mind.notice[thinker] > 0 ? 1 : 0;
      if (after !== before)
        emit(StateChanged, { monster: thinker, from: MONSTER_STATES[before], to: MONSTER_STATES[after] });
      if (pending) emit(pending, { monster: thinker, prey: percept.prey[thinker] });
    }
  },
});
