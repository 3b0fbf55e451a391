import { clamp, hypot, type Point } from '../../math/scalar';
import type { NavGraph } from '../../nav/nav-graph';
import type { Placement } from './mixer';

export interface Ear {
  readonly at: Point;
  /** A unit vector on the ground, to the listener's right. */
  readonly right: Point;
  readonly plan: NavGraph | undefined;
}

const CUTOFF = { open: 16_000, muffled: 2200, far: 500 } as const;
/** Within this, a sound is more around the head than to one side. */
const HEAD_METRES = 1;

/** Distance is taken along the plan, as monsters take it, so that what a player hears and what they hear agree. */
export function place({ at: ear, right, plan }: Ear, source: Point | undefined, reach: number): Placement {
  if (!source) return { gain: 1, pan: 0, cutoff: CUTOFF.open };
  const [x, z] = [source.x - ear.x, source.z - ear.z];
  const direct = hypot(x, source.y - ear.y, z);
  const walled = direct < reach && plan && plan.roomAt(ear) >= 0 && plan.roomAt(source) >= 0 && !plan.sees(source, ear);
  const nearness = Math.max(0, 1 - (walled ? plan.soundDistance(source, ear, reach) : direct) / reach);
  return {
    gain: nearness * Math.sqrt(nearness),
    pan: clamp((0.85 * (x * right.x + z * right.z)) / Math.max(HEAD_METRES, hypot(x, z)), -1, 1),
    cutoff: walled ? CUTOFF.far + (CUTOFF.muffled - CUTOFF.far) * nearness : CUTOFF.open,
  };
}

/** Clockwise from straight ahead, in radians. */
export function bearingOf({ at, right }: Ear, source: Point): number {
  const [x, z] = [source.x - at.x, source.z - at.z];
  return Math.atan2(x * right.x + z * right.z, x * right.z - z * right.x);
}
