import { Monster, Percept, Prey } from '../../components/monsters/components';
import { Attack, Struck } from '../../components/monsters/events';
import { MonsterRules } from '../../components/monsters/rules';
import { Position } from '../../src/ecs/builtin';
import { defineSystem } from '../../src/loop/system';
import { hypot } from '../../src/math/scalar';
import { FloorPlan } from '../../src/plan/service';

/** Decides whether a blow lands, from where both stand as it falls: a step back or a shut door spoils it. */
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
    on(Attack, ({ plan, rules, position: { x, y, z }, monsters, percept, quarry, has, emit }, { monster, prey }) => {
      if (!has(monster, Monster) || !has(prey, Prey) || (quarry.hidden[prey] && !percept.preyHidden[monster])) return;
      if (hypot(x[prey] - x[monster], z[prey] - z[monster]) > rules.kinds[monsters.kind[monster]].strikeRange) return;
      const from = { x: x[monster], y: y[monster], z: z[monster] };
      if (plan.sees(from, { x: x[prey], y: y[prey], z: z[prey] })) emit(Struck, { monster, prey });
    });
  },
});
