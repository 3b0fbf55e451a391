import { hypot, type NavGraph, type Point, roomDoorways } from 'nightloop';
import { RULES } from './rules';
import { NO_DOOR } from './state';

/** The nearest door that someone standing here can work, or `NO_DOOR`. */
export function doorInReach(plan: NavGraph, at: Point): number {
  let nearest = NO_DOOR;
  let least: number = RULES.door.reach;
  for (const { doorway } of roomDoorways(plan, plan.roomAt(at))) {
    const { x, z, door } = plan.plan.doorways[doorway];
    const metres = hypot(x - at.x, z - at.z);
    if (door === undefined || metres > least) continue;
    nearest = doorway;
    least = metres;
  }
  return nearest;
}
