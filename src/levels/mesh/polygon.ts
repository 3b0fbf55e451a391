import { clamp, hypot, lerp, type Point } from '../../math/scalar';

/** Convex, as seen from above. */
export type Polygon = readonly Point[];

export const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
});

export const groundDistance = (from: Point, to: Point): number => hypot(to.x - from.x, to.z - from.z);

export const edgesOf = (polygon: Polygon): [Point, Point][] =>
  polygon.map((corner, at) => [corner, polygon[(at + 1) % polygon.length]]);

/** Twice the area of a triangle on the ground, signed by its winding. */
export const sweep = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);

export const areaOf = (polygon: Polygon): number =>
  Math.abs(edgesOf(polygon).reduce((sum, [from, to]) => sum + sweep(polygon[0], from, to), 0)) / 2;

export function middleOf(polygon: Polygon): Point {
  const mean = (axis: keyof Point): number => polygon.reduce((sum, corner) => sum + corner[axis], 0) / polygon.length;
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

/** The height anywhere of the plane that fits the corners best, by Newell's method. */
export function planeOf(polygon: Polygon): (x: number, z: number) => number {
  const middle = middleOf(polygon);
  let [normalX, normalY, normalZ] = [0, 0, 0];
  for (const [from, to] of edgesOf(polygon)) {
    normalX += (from.y - to.y) * (from.z + to.z - 2 * middle.z);
    normalY += (from.z - to.z) * (from.x + to.x - 2 * middle.x);
    normalZ += (from.x - to.x) * (from.y + to.y - 2 * middle.y);
  }
  return (x, z) => middle.y - (normalX * (x - middle.x) + normalZ * (z - middle.z)) / normalY;
}

export function covers(polygon: Polygon, point: Point): boolean {
  const sides = edgesOf(polygon).map(([from, to]) => sweep(from, to, point));
  return Math.min(...sides) >= 0 || Math.max(...sides) <= 0;
}

/** The point of a polygon that is nearest to `point`, as seen from above. */
export function nearestIn(polygon: Polygon, point: Point): Point {
  if (covers(polygon, point)) return { ...point, y: planeOf(polygon)(point.x, point.z) };
  return edgesOf(polygon)
    .map(([from, to]) => {
      const [x, z] = [to.x - from.x, to.z - from.z];
      return between(from, to, clamp(((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z), 0, 1));
    })
    .reduce((best, each) => (groundDistance(each, point) < groundDistance(best, point) ? each : best));
}
