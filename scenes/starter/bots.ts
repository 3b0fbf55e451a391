import { type Bot, type Entity, FloorPlan, hypot, type Point, Position } from 'nightloop';
import { Cheese, Move } from '../../components/starter/rules';

/** Runs for the nearest cheese and forgets the cat. A bot has a player's controls, and nothing more. */
export const greedy: Bot = ({ world, controls }) => {
  const { x, z } = world.read(Position);
  const placeOf = (entity: Entity): Point => ({ x: x[entity], y: 0, z: z[entity] });
  return (mouse) => {
    const away = (to: Point): number => hypot(to.x - x[mouse], to.z - z[mouse]);
    const [cheese] = [...world.query(Cheese)].map(placeOf).sort((a, b) => away(a) - away(b));
    if (!cheese) return;
    const next =
      world
        .read(FloorPlan)
        .route(placeOf(mouse), cheese)
        .points.find((point) => away(point) > 0.1) ?? cheese;
    controls.steer(Move, (next.x - x[mouse]) / away(next), (z[mouse] - next.z) / away(next));
  };
};
