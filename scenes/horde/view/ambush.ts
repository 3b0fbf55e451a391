import type { NavGraph, Point } from 'nightloop';
import { STATE } from 'nightloop/monsters';
import { KIND } from '../../../components/horde/rules';

/** A monster that is only drawn. */
export interface Extra extends Point {
  readonly kind: number;
  readonly state: number;
  readonly towardX: number;
  readonly towardZ: number;
}

export const MOST_EXTRAS = 22;
const GOLDEN_ANGLE = 2.4;

/** The title's tableau: a ring of monsters closing on the lantern. A real start is kept clear of them. */
export function ambushAround(plan: NavGraph, { x, y, z }: Point): Extra[] {
  return Array.from({ length: MOST_EXTRAS }, (_, index) => {
    const [towardX, towardZ] = [Math.sin(index * GOLDEN_ANGLE), Math.cos(index * GOLDEN_ANGLE)];
    const metres = 2.6 + index * 0.26;
    const place = plan.slide({ x: x - towardX * metres, y, z: z - towardZ * metres }, 0, 0);
    const state = index < 4 ? STATE.chase : index < 9 ? STATE.investigate : STATE.patrol;
    return { ...place, towardX, towardZ, state, kind: index % 3 === 2 ? KIND.crawler : KIND.ghoul };
  }).filter((extra) => plan.roomAt(extra) >= 0 && Math.hypot(extra.x - x, extra.z - z) > 1.5);
}
