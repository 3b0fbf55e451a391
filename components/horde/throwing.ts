import { hypot, type NavGraph, type Point } from 'nightloop';
import { RULES } from './rules';

/** A direction on the ground. */
export interface Bearing {
  readonly x: number;
  readonly z: number;
}

const AIM_AT_REST = 0.05;
const STEP_BACK = 0.25;

/** Where a bell comes down: at the aim, or as near to it as there is floor. */
export function landingOf(plan: NavGraph, from: Point, aim: Bearing, facing: Bearing): Point {
  const { range, leastRange } = RULES.bells;
  const toward = hypot(aim.x, aim.z) > AIM_AT_REST ? aim : facing;
  const share = hypot(toward.x, toward.z);
  for (let metres = Math.max(leastRange, share * range); metres > 0; metres -= STEP_BACK) {
    const spot = { x: from.x + (toward.x / share) * metres, y: from.y, z: from.z + (toward.z / share) * metres };
    if (plan.roomAt(spot) >= 0) return plan.slide(spot, 0, 0);
  }
  return from;
}
