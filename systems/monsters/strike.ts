import { defineSystem, FloorPlan, hypot, Position, pointOf } from 'nightloop';
import { Monster, Percept, Prey } from '../../components/monsters/components';
import { Attack, Struck } from '../../components/monsters/events';
import { MonsterRules } from '../../components/monsters/rules';

/**
 * Decides whether a blow lands, from where both stand as it falls: a step back or a shut door spoils it.
 *
 * @example
 * systems: [Perception, Brain, Navigation, Movement, Strike]
 */
export const Strike = defineSystem({
  name: 'Strike',
  reads: {
    plan: FloorPlan,
    rules: MonsterRules,
    position: Position,
    monsters: Monster,
    percept: Percept,
    quarry: Prey,
  },
  emits: [Struck],
  listen(on) {
    on(Attack, ({ plan, rules, position, monsters, percept, quarry, has, emit }, { monster, prey }) => {
      if (!has(monster, Monster) || !has(prey, Prey) || (quarry.hidden[prey] && !percept.preyHidden[monster])) return;
      const [from, to] = [pointOf(position, monster), pointOf(position, prey)];
      const inReach =
        hypot(to.x - from.x, to.y - from.y, to.z - from.z) <= rules.kinds[monsters.kind[monster]].strikeRange;
      if (inReach && plan.sees(from, to)) emit(Struck, { monster, prey });
    });
  },
});
