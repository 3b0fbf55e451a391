import { InputError } from '../../errors';
import { distance, type Point } from '../../math/scalar';
import { between, groundDistance, middleOf, nearestIn, type Polygon } from './polygon';
import type { BakeSettings } from './recast-tile';

/** Metres beyond the walker's radius. A mark on the very lip of a ledge is off the floor that a centre may reach. */
const REACH = 1;

/** The point of the floor that a mark stands for, and its polygon. */
export function footOf(
  mark: Point,
  polygons: readonly Polygon[],
  { radius, height }: BakeSettings,
): { foot: Point; polygon: Polygon } {
  const isAside = (polygon: Polygon, axis: 'x' | 'z'): boolean =>
    polygon.every((corner) => corner[axis] > mark[axis] + radius + REACH) ||
    polygon.every((corner) => corner[axis] < mark[axis] - radius - REACH);
  const [best] = polygons
    .filter((polygon) => !isAside(polygon, 'x') && !isAside(polygon, 'z'))
    .map((polygon) => ({ foot: nearestIn(polygon, mark), polygon }))
    .filter(({ foot }) => groundDistance(foot, mark) <= radius + REACH && Math.abs(foot.y - mark.y) <= height)
    .sort((a, b) => distance(a.foot, mark) - distance(b.foot, mark));
  if (!best) {
    const place = [mark.x, mark.y, mark.z].map((value) => Number(value.toFixed(1))).join(', ');
    throw new InputError(`it has no floor at ${place}, where a link ends or "reachableFrom" points`);
  }
  // A hair inside, so that no rounding puts it off the edge.
  return { ...best, foot: between(best.foot, middleOf(best.polygon), 0.01) };
}
