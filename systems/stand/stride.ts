import { defineSystem, FloorPlan, Heading, hypot, Player, Position, pointOf, putAt } from 'nightloop';
import { RULES } from '../../components/stand/rules';
import { Move } from '../../components/stand/state';

export const Stride = defineSystem({
  name: 'Stride',
  reads: { move: Move, plan: FloorPlan },
  writes: { position: Position, heading: Heading },
  queries: { players: [Player] },
  run({ move, plan, position, heading, players, dt }) {
    for (const player of players) {
      const [x, z] = [move.x[player], -move.y[player]];
      const [tilt, stride] = [hypot(x, z), RULES.bearer.speed * dt];
      if (tilt === 0) continue;
      putAt(position, player, plan.slide(pointOf(position, player), x * stride, z * stride));
      heading.x[player] = x / tilt;
      heading.z[player] = z / tilt;
    }
  },
});
