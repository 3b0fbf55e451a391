import { defineSystem, FloorPlan, hypot, Position } from 'nightloop';
import { RULES } from '../../components/horde/rules';
import { Exit, Runner } from '../../components/horde/state';

/** Reaching the exit wins. */
export const Escape = defineSystem({
  name: 'Escape',
  reads: { exit: Exit, plan: FloorPlan, position: Position },
  queries: { runners: [Runner] },
  run({ exit, plan, position, runners, endRun }) {
    for (const player of runners) {
      const at = { x: position.x[player], y: position.y[player], z: position.z[player] };
      const near = hypot(at.x - exit.x, at.y - exit.y, at.z - exit.z) < RULES.course.exitRadius;
      if (near && plan.sees(at, exit)) endRun('won');
    }
  },
});
