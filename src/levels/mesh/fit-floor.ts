import type { Point } from '../../math/scalar';
import { areaOf, between, edgesOf, groundDistance, type Polygon, planeOf, sweep } from './polygon';
import type { BakeSettings, RoughPolygon } from './recast-tile';
import type { TriangleGrid } from './triangle-grid';

/** In walkers' radii: how far a plane may be from the floor, how far apart that is tested, and how far a foot reaches. */
const FIT = { tolerance: 0.5, spacing: 1.2, foot: 0.7, shortestCut: 2, shareOfStep: 0.75, slack: 0.03 } as const;
/** Rows and columns of points at which a cut is judged. */
const GLANCE = 3;
/** Metres. Small cells keep rooms small, and with them perception and wandering. */
const LARGEST = { edge: 12, area: 40 } as const;
/** A cut starts at least this share of an edge from its ends, so that it leaves no sliver. */
const CUT_MARGIN = 0.15;
/** The least upward part of the normal of anything that can be underfoot. */
const LEAST_FLATNESS = 0.05;
/** In walkers' heights: how far Recast's own heights may be from the floor, as they are on a long, thin polygon. */
const STRAY = 3;
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The level's own surface under one of Recast's polygons. */
class Floor {
  constructor(
    private readonly grid: TriangleGrid,
    private readonly settings: BakeSettings,
    private readonly rough: RoughPolygon,
  ) {}

  /** The point of the floor at the same place on the ground. */
  under(point: Point): Point {
    const near = this.#roughHeight(point);
    const { x, z } = point;
    const own = this.#heightAt(x, z, point, near);
    if (own !== undefined && own >= near - this.settings.step) return { x, y: own, z };
    // It may be over a crack between planks, which Recast does not see.
    const beside = AROUND.flatMap(
      ([toX, toZ]) => this.#heightAt(x + toX * this.settings.voxel, z + toZ * this.settings.voxel, point, near) ?? [],
    );
    const heights = own === undefined ? beside : [own, ...beside];
    return { x, y: heights.length > 0 ? Math.max(...heights) : near, z };
  }

  /** Whether a point is on the floor. On stairs, so is anywhere between the treads that a foot reaches. */
  bears(point: Point): boolean {
    const { radius, step } = this.settings;
    const tolerance = FIT.tolerance * radius;
    const own = this.under(point).y;
    if (Math.abs(point.y - own) <= tolerance) return true;
    if (Math.abs(point.y - own) > Math.max(tolerance, step * FIT.shareOfStep)) return false;
    const reach = FIT.foot * radius;
    return AROUND.some(([x, z]) => {
      const tread = this.#heightAt(point.x + x * reach, point.z + z * reach, point, own) ?? own;
      return (tread - point.y) * Math.sign(point.y - own) >= -tolerance;
    });
  }

  /** The height at `point` of the plane of the top surface at `x`, `z`. The rough height tells which storey is meant. */
  #heightAt(x: number, z: number, point: Point, near: number): number | undefined {
    const { grid, settings } = this;
    const line = [x, 0, z];
    let top = near;
    let found = -1;
    let best = STRAY * settings.height;
    for (const triangle of grid.at(x, z)) {
      if (Math.abs(grid.normals[triangle * 3 + 1]) < LEAST_FLATNESS) continue;
      const y = grid.crossing(triangle, line, 1);
      // Within half a walker's height, whatever is on top is the floor. Further off, the nearest is.
      const rank = Math.abs(y - near) < settings.height / 2 ? near - y - settings.height : Math.abs(y - near);
      if (!(rank < best)) continue;
      best = rank;
      top = y;
      found = triangle;
    }
    if (found < 0) return undefined;
    const normalX = grid.normals[found * 3];
    const normalY = grid.normals[found * 3 + 1];
    const normalZ = grid.normals[found * 3 + 2];
    if (Math.abs(normalY) < settings.flatness) return top;
    return top - (normalX * (point.x - x) + normalZ * (point.z - z)) / normalY;
  }

  #roughHeight(point: Point): number {
    const { relief, corners } = this.rough;
    let depth = -Infinity;
    let height = corners[0].y;
    for (let first = 0; first < relief.length && depth < 0; first += 3) {
      const a = relief[first];
      const b = relief[first + 1];
      const c = relief[first + 2];
      const whole = sweep(a, b, c);
      const atA = sweep(b, c, point) / whole;
      const atB = sweep(c, a, point) / whole;
      const inside = Math.min(atA, atB, 1 - atA - atB);
      if (!(inside > depth)) continue;
      depth = inside;
      height = atA * a.y + atB * b.y + (1 - atA - atB) * c.y;
    }
    return height;
  }
}

/** Points of a polygon's plane, at most `spacing` apart, in at most `most` steps each way. */
function* pointsOver(polygon: Polygon, spacing: number, most = Infinity): Generator<Point> {
  const [a, b, c, d = a] = polygon;
  const plane = planeOf(polygon);
  const stepsAlong = (length: number): number => Math.min(most, Math.ceil(length / spacing));
  const rows = stepsAlong(Math.max(groundDistance(a, d), groundDistance(b, c)));
  for (let row = 0; row <= rows; row++) {
    const from = between(a, d, row / rows);
    const to = between(b, c, row / rows);
    const columns = stepsAlong(groundDistance(from, to));
    for (let column = 0; column <= columns; column++) {
      const { x, z } = between(from, to, column / columns);
      yield { x, y: plane(x, z), z };
    }
  }
}

const gapOf = (point: Point, floor: Floor): number => Math.abs(point.y - floor.under(point).y);

/** Roughly, the volume between a polygon's plane and the floor, beyond a small gap. */
function misfitOf(polygon: Polygon, floor: Floor, radius: number): number {
  const gaps = Array.from(pointsOver(polygon, FIT.spacing * radius, GLANCE), (point) => gapOf(point, floor));
  const excess = gaps.reduce((sum, gap) => sum + Math.max(0, gap - (FIT.tolerance * radius) / 2), 0);
  return (excess / gaps.length) * areaOf(polygon);
}

/** Where the floor under an edge bends most, or its middle if the floor is straight. */
function bendOf([from, to]: readonly Point[], floor: Floor, radius: number): Point {
  const steps = 2 * Math.ceil(groundDistance(from, to) / radius);
  let [bend, most] = [floor.under(between(from, to, 0.5)), (FIT.tolerance * radius) / 2];
  for (let step = Math.ceil(steps * CUT_MARGIN); step <= steps * (1 - CUT_MARGIN); step++) {
    const straight = between(from, to, step / steps);
    const gap = gapOf(straight, floor);
    if (gap > most) [bend, most] = [floor.under(straight), gap];
  }
  return bend;
}

/** The ways to cut a polygon in two that have at most four corners each. */
function cutsOf(polygon: Polygon, pointOn: (edge: readonly Point[]) => Point): Polygon[][] {
  const points = edgesOf(polygon).map(pointOn);
  return polygon.flatMap((_, first) => {
    const [a, b, c, d] = polygon.map((_, at) => polygon[(first + at) % polygon.length]);
    const [ab, bc, cd] = polygon.map((_, at) => points[(first + at) % polygon.length]);
    // biome-ignore format: one cut a line
    return polygon.length === 3 ? [
      [[a, ab, c], [ab, b, c]],
      [[a, ab, bc, c], [ab, b, bc]],
    ] : first < 2 ? [
      [[a, ab, cd, d], [ab, b, c, cd]],
      [[a, b, c], [c, d, a]],
    ] : [];
  });
}

const longestEdgeOf = (polygon: Polygon): number =>
  Math.max(...edgesOf(polygon).map(([from, to]) => groundDistance(from, to)));

/** Puts a polygon's corners on the level's own surface, and cuts it until each piece's plane follows that surface. */
export function fitToFloor(rough: RoughPolygon, grid: TriangleGrid, settings: BakeSettings): Polygon[] {
  const { radius } = settings;
  const floor = new Floor(grid, settings, rough);
  const least = (cuts: Polygon[][], cost: (halves: Polygon[]) => number): Polygon[] => {
    const costs = cuts.map(cost);
    return cuts[costs.indexOf(Math.min(...costs))];
  };
  const sprawlOf = (halves: Polygon[]): number =>
    halves.flatMap(edgesOf).reduce((sum, [from, to]) => sum + groundDistance(from, to) * groundDistance(from, to), 0);
  const isSound = (whole: Polygon) => (halves: Polygon[]) => halves.every((half) => areaOf(half) > areaOf(whole) / 50);

  const shrink = (polygon: Polygon): Polygon[] => {
    if (longestEdgeOf(polygon) <= LARGEST.edge || areaOf(polygon) <= LARGEST.area) return [polygon];
    const cuts = cutsOf(polygon, ([from, to]) => floor.under(between(from, to, 0.5))).filter(isSound(polygon));
    return least(cuts, sprawlOf).flatMap(shrink);
  };
  const liesOnFloor = (polygon: Polygon): boolean => {
    for (const point of pointsOver(polygon, FIT.spacing * radius)) if (!floor.bears(point)) return false;
    return true;
  };
  const refine = (polygon: Polygon): Polygon[] => {
    const isTiny =
      longestEdgeOf(polygon) < FIT.shortestCut * radius * (areaOf(polygon) < (radius * radius) / 4 ? 2 : 1);
    if (isTiny || liesOnFloor(polygon)) return [polygon];
    const cuts = cutsOf(polygon, (edge) => bendOf(edge, floor, radius)).filter(isSound(polygon));
    // Among cuts that fit about as well, the one with the fatter halves wins.
    const slack = areaOf(polygon) * radius * FIT.slack;
    const cost = (halves: Polygon[]): number =>
      Math.sqrt(halves.reduce((sum, half) => sum + misfitOf(half, floor, radius), slack)) * sprawlOf(halves);
    return least(cuts, cost).flatMap(refine);
  };
  return shrink(rough.corners.map((corner) => floor.under(corner))).flatMap(refine);
}
