import { type Bot, distance, FloorPlan, type Point, Position, pointOf } from 'nightloop';
import { Cheese, Move } from '../../components/starter/rules';

/** Runs for the nearest cheese and forgets the cat. A bot has a player's controls, and nothing more. */
export const greedy: Bot = ({ world, controls }) => {
  const position = world.read(Position);
  return (mouse) => {
    const at = pointOf(position, mouse);
    const away = (to: Point): number => distance(at, to);
    const [cheese] = Array.from(world.query(Cheese), (each) => pointOf(position, each)).sort(
      (a, b) => away(a) - away(b),
    );
    if (!cheese) return;
    const { points } = world.read(FloorPlan).route(at, cheese);
    const next = points.find((point) => away(point) > 0.1) ?? cheese;
    controls.steer(Move, (next.x - at.x) / away(next), (at.z - next.z) / away(next));
  };
};
