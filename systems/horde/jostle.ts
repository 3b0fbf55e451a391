import { defineSystem, type Entity, FloorPlan, hypot, Position, pointOf, putAt, type SystemContext } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { RULES } from '../../components/horde/rules';
import { Runner } from '../../components/horde/state';

const declared = {
  reads: { plan: FloorPlan, runner: Runner },
  writes: { position: Position },
  queries: { runners: [Runner], monsters: [Monster] },
};
type Context = SystemContext<typeof declared>;

function part({ plan, runner, position }: Context, player: Entity, monster: Entity): void {
  const [one, other] = [pointOf(position, player), pointOf(position, monster)];
  const metres = hypot(one.x - other.x, one.z - other.z);
  if (metres >= RULES.bodyGap || Math.abs(one.y - other.y) > RULES.headroom || !plan.sees(one, other)) return;
  const overlap = RULES.bodyGap - metres;
  const [awayX, awayZ] = metres > 0 ? [(one.x - other.x) / metres, (one.z - other.z) / metres] : [1, 0];
  const { shove } = RULES.gaits[Runner.fields.gait.names[runner.gait[player]]];
  putAt(position, player, plan.slide(one, awayX * overlap * (1 - shove), awayZ * overlap * (1 - shove)));
  putAt(position, monster, plan.slide(other, -awayX * overlap * shove, -awayZ * overlap * shove));
}

/** Monsters are solid: the player goes round one, or at a sprint shoulders it aside. */
export const Jostle = defineSystem({
  name: 'Jostle',
  ...declared,
  run(context) {
    const { runners, monsters } = context;
    const { x, z } = context.position;
    for (const player of runners) {
      // Read once, since this passes over the whole horde. The margin allows for being pushed meanwhile.
      const [fromX, fromZ, near] = [x[player], z[player], RULES.bodyGap * 2];
      for (let index = 0, count = monsters.length; index < count; index++) {
        const monster = monsters[index];
        if (Math.abs(x[monster] - fromX) < near && Math.abs(z[monster] - fromZ) < near) part(context, player, monster);
      }
    }
  },
});
