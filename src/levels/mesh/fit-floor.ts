import type { Point } from '../../math/scalar';
import { areaOf, between, edgesOf, groundDistance, type Polygon, planeOf, sweep } from './polygon';
import type { BakeSettings, RoughPolygon } from './recast-tile';
import type { TriangleGrid } from './triangle-grid';

/** In walkers' radii: how far a plane may be from the floor, how far apart that is tested, and how far a foot reaches. */
const FIT = { tolerance: 0.5, spacing: 1.2, foot: 0.7, shortestCut: 2 } as const;
/** Metres. Small cells keep rooms small, and with them perception and wandering. */
const LARGEST = { edge: 12, area: 40 } as const;
/** A cut starts at least this share of an edge from its ends, so that it leaves no sliver. */
const CUT_MARGIN = 0.15;
/** The least upward part of the normal of anything that can be underfoot. */
const LEAST_FLATNESS = 0.05;
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

interface Piece {
  readonly polygon: Polygon;
  /** How far its plane is from the floor, at worst. */
  readonly worst: number;
  /** The volume between them, beyond what is tolerated. */
  readonly excess: number;
}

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
    return { ...point, y: this.#heightAt(point.x, point.z, point, near) ?? near };
  }

  /** How far a point is from the floor. On stairs, anywhere between the treads that a foot reaches is on it. */
  gap(point: Point): number {
    const { radius } = this.settings;
    const near = this.#roughHeight(point);
    const own = this.#heightAt(point.x, point.z, point, near) ?? near;
    if (Math.abs(point.y - own) <= (FIT.tolerance * radius) / 2) return Math.abs(point.y - own);
    const reach = FIT.foot * radius;
    const treads = AROUND.map(([x, z]) => this.#heightAt(point.x + x * reach, point.z + z * reach, point, near) ?? own);
    const beyond = Math.max(point.y - Math.max(own, ...treads), Math.min(own, ...treads) - point.y, 0);
    return Math.max(beyond, Math.abs(point.y - own) / 2);
  }

  /** The height at `point` of the plane of the top surface at `x`, `z`. The rough height tells which storey is meant. */
  #heightAt(x: number, z: number, point: Point, near: number): number | undefined {
    const { grid, settings } = this;
    const line = [x, 0, z];
    let [top, found] = [near - settings.height / 2, -1];
    for (const triangle of grid.at(x, z)) {
      if (Math.abs(grid.normals[triangle * 3 + 1]) < LEAST_FLATNESS) continue;
      const y = grid.crossing(triangle, line, 1);
      if (y > top && y < near + settings.height / 2) [top, found] = [y, triangle];
    }
    if (found < 0) return undefined;
    const [normalX, normalY, normalZ] = grid.normals.subarray(found * 3, found * 3 + 3);
    if (Math.abs(normalY) < settings.flatness) return top;
    return top - (normalX * (point.x - x) + normalZ * (point.z - z)) / normalY;
  }

  #roughHeight(point: Point): number {
    const { relief, corners } = this.rough;
    let [depth, height] = [-Infinity, corners[0].y];
    for (let first = 0; first < relief.length && depth < 0; first += 3) {
      const [a, b, c] = [relief[first], relief[first + 1], relief[first + 2]];
      const whole = sweep(a, b, c);
      const [atA, atB] = [sweep(b, c, point) / whole, sweep(c, a, point) / whole];
      const inside = Math.min(atA, atB, 1 - atA - atB);
      if (inside > depth) [depth, height] = [inside, atA * a.y + atB * b.y + (1 - atA - atB) * c.y];
    }
    return height;
  }
}

function measure(polygon: Polygon, floor: Floor, radius: number): Piece {
  const [a, b, c, d = a] = polygon;
  const plane = planeOf(polygon);
  const stepsAlong = (...lengths: number[]): number => Math.ceil(Math.max(...lengths) / (FIT.spacing * radius));
  const rows = stepsAlong(groundDistance(a, d), groundDistance(b, c));
  let [worst, excess, samples] = [0, 0, 0];
  for (let row = 0; row <= rows; row++) {
    const [from, to] = [between(a, d, row / rows), between(b, c, row / rows)];
    const columns = stepsAlong(groundDistance(from, to));
    for (let column = 0; column <= columns; column++, samples++) {
      const { x, z } = between(from, to, column / columns);
      const gap = floor.gap({ x, y: plane(x, z), z });
      worst = Math.max(worst, gap);
      excess += Math.max(0, gap - FIT.tolerance * radius);
    }
  }
  return { polygon, worst, excess: (excess / samples) * areaOf(polygon) };
}

/** Where the floor under an edge bends most, or its middle if the floor is straight. */
function bendOf([from, to]: readonly Point[], floor: Floor, radius: number): Point {
  const steps = 2 * Math.ceil(groundDistance(from, to) / radius);
  let [bend, most] = [floor.under(between(from, to, 0.5)), (FIT.tolerance * radius) / 2];
  for (let step = Math.ceil(steps * CUT_MARGIN); step <= steps * (1 - CUT_MARGIN); step++) {
    const straight = between(from, to, step / steps);
    const gap = floor.gap(straight);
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
  const least = <Each>(all: Each[], cost: (each: Each) => number): Each =>
    all.reduce((best, each) => (cost(each) < cost(best) ? each : best));
  const sprawlOf = (halves: Polygon[]): number =>
    halves.flatMap(edgesOf).reduce((sum, [from, to]) => sum + groundDistance(from, to) * groundDistance(from, to), 0);
  const isSound = (whole: Polygon) => (halves: Polygon[]) => halves.every((half) => areaOf(half) > areaOf(whole) / 50);

  const shrink = (polygon: Polygon): Polygon[] => {
    if (longestEdgeOf(polygon) <= LARGEST.edge || areaOf(polygon) <= LARGEST.area) return [polygon];
    const cuts = cutsOf(polygon, ([from, to]) => floor.under(between(from, to, 0.5))).filter(isSound(polygon));
    return least(cuts, sprawlOf).flatMap(shrink);
  };
  const refine = ({ polygon, worst }: Piece): Polygon[] => {
    const isTiny = longestEdgeOf(polygon) < FIT.shortestCut * radius || areaOf(polygon) < (radius * radius) / 4;
    if (worst <= FIT.tolerance * radius || isTiny) return [polygon];
    const cuts = cutsOf(polygon, (edge) => bendOf(edge, floor, radius)).filter(isSound(polygon));
    const measured = cuts.map((halves) => ({ halves, pieces: halves.map((half) => measure(half, floor, radius)) }));
    // Among cuts that fit about as well, the one with the fatter halves wins.
    const cost = ({ halves, pieces: [one, other] }: (typeof measured)[number]): number =>
      Math.sqrt(one.excess + other.excess + areaOf(polygon) * radius * 1e-3) * sprawlOf(halves);
    return least(measured, cost).pieces.flatMap(refine);
  };
  return shrink(rough.corners.map((corner) => floor.under(corner))).flatMap((polygon) =>
    refine(measure(polygon, floor, radius)),
  );
}
