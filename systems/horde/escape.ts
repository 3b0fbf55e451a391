import { defineSystem, distance, FloorPlan, Position, pointOf } from 'nightloop';
import { RULES } from '../../components/horde/rules';
import { Exit, Runner } from '../../components/horde/state';

/** Reaching the exit wins. */
export const Escape = defineSystem({
  name: 'Escape',
  reads: { exit: Exit, plan: FloorPlan, position: Position },
  queries: { runners: [Runner] },
  run({ exit, plan, position, runners, endRun }) {
    for (const player of runners) {
      const at = pointOf(position, player);
      const near = distance(at, exit) < RULES.course.exitRadius;
      if (near && plan.sees(at, exit)) endRun('won');
    }
  },
});
