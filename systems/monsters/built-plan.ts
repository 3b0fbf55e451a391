import type { ReadWorld } from '../../src/loop/world';
import { BuiltPlan } from '../../src/plan/nav-graph';
import { FloorPlan } from '../../src/plan/service';

/** The level's plan with its typed arrays, which the crowd's loops read directly. */
export function builtPlanOf(world: ReadWorld): BuiltPlan {
  const plan = world.read(FloorPlan);
  if (plan instanceof BuiltPlan) return plan;
  throw new Error('Two copies of nightloop are loaded: the monsters and the plan come from different ones.');
}
