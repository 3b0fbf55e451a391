import { defineSystem, FloorPlan, Heading, hypot, Player, Position, pointOf, putAt } from 'nightloop';
import { Move, RULES } from '../../components/starter/rules';

/** Moves the mouse with the stick. A system is given only what it declares. */
export const Scurry = defineSystem({
  name: 'Scurry',
  reads: { plan: FloorPlan, move: Move },
  writes: { position: Position, heading: Heading },
  queries: { mice: [Player] },
  run({ mice, plan, move, position, heading, dt }) {
    for (const mouse of mice) {
      const [right, down] = [move.x[mouse], -move.y[mouse]];
      const push = hypot(right, down);
      if (push === 0) continue;
      const stride = RULES.mouseSpeed * dt;
      putAt(position, mouse, plan.slide(pointOf(position, mouse), right * stride, down * stride));
      heading.x[mouse] = right / push;
      heading.z[mouse] = down / push;
    }
  },
});
