import type { Point } from '../../math/scalar';
import type { OffMeshLink } from '../../nav/baked-mesh';
import { footOf } from './foot';
import { areaOf, between, edgesOf, groundDistance, middleOf, nearestIn } from './polygon';
import type { BakeSettings, RoughPolygon } from './recast-tile';
import type { TriangleGrid } from './triangle-grid';

/** In squares of the walker's radius: half a square metre by default, which leaves out the tops of crates. */
const SMALLEST_ISLAND = 5.5;
/** Keeps test lines off the edges that triangles share, where they would count twice. */
const NUDGE = [0.001_37, 0.002_11, 0.000_73];

/** The polygons of all tiles, in groups that can be walked between. */
export function islandsOf(
  tiles: readonly (readonly RoughPolygon[])[],
  { voxel, step }: BakeSettings,
): RoughPolygon[][] {
  const all = tiles.flat();
  const leaders = all.map((_, polygon) => polygon);
  const leaderOf = (polygon: number): number => {
    let at = polygon;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  const join = (one: number, other: number): void => {
    leaders[leaderOf(one)] = leaderOf(other);
  };
  /** Who touches each voxel's side along the tiles' borders, and at what height. */
  const borders = new Map<string, { polygon: number; y: number }[]>();
  const meetAlong = (polygon: number, from: Point, to: Point): void => {
    const sides = Math.round(groundDistance(from, to) / voxel);
    for (let side = 0; side < sides; side++) {
      const { x, y, z } = between(from, to, (side + 0.5) / sides);
      const key = `${Math.round((x * 2) / voxel)} ${Math.round((z * 2) / voxel)}`;
      const met = borders.get(key) ?? [];
      for (const other of met) if (Math.abs(other.y - y) <= 2 * (step + voxel)) join(polygon, other.polygon);
      borders.set(key, [...met, { polygon, y }]);
    }
  };
  let first = 0;
  for (const tile of tiles) {
    for (const [index, { corners, neighbours }] of tile.entries()) {
      for (const [edge, [from, to]] of edgesOf(corners).entries()) {
        const beyond = neighbours[edge];
        if (beyond === 'next tile') meetAlong(first + index, from, to);
        else if (beyond !== 'wall') join(first + index, first + beyond);
      }
    }
    first += tile.length;
  }
  const islands = new Map<number, RoughPolygon[]>();
  for (const [index, polygon] of all.entries()) {
    const island = islands.get(leaderOf(index)) ?? [];
    islands.set(leaderOf(index), island);
    island.push(polygon);
  }
  return [...islands.values()];
}

/** Whether a line from a point, one way along an axis, leaves a solid that it has not entered. */
function leavesSolid(grid: TriangleGrid, { x, y, z }: Point, axis: number, way: number): boolean {
  const start = [x + NUDGE[0], y + NUDGE[1], z + NUDGE[2]];
  const end = start.with(axis, (way > 0 ? grid.bounds.max : grid.bounds.min)[axis]);
  const [xs, zs] = [0, 2].map((along) => [start[along], end[along]].sort((a, b) => a - b));
  const faces = Array.from(grid.within(xs[0], zs[0], xs[1], zs[1]), (triangle) => ({
    distance: (grid.crossing(triangle, start, axis) - start[axis]) * way,
    outward: Math.sign(grid.normals[triangle * 3 + axis] * way),
  }));
  let depth = 0;
  return faces
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance || a.outward - b.outward)
    .some(({ outward }) => {
      depth += outward;
      return depth > 0;
    });
}

/** Recast sees only surfaces, so it finds floor inside a block that stands on the ground. */
function isSealed(island: readonly RoughPolygon[], grid: TriangleGrid, { height }: BakeSettings): boolean {
  const points = island.map(({ corners }) => middleOf(corners)).map((point) => ({ ...point, y: point.y + height / 2 }));
  // An upper floor with no underside looks the same from below, so the sides must agree.
  return (
    points.every((point) => leavesSolid(grid, point, 1, 1)) &&
    [0, 2].every((axis) => [1, -1].every((way) => leavesSolid(grid, points[0], axis, way)))
  );
}

/** Leaves out scraps of floor, and floor inside solids, but never an island that has one of `marks` on it. */
export function usefulIslands(
  islands: readonly RoughPolygon[][],
  marks: readonly Point[],
  grid: TriangleGrid,
  settings: BakeSettings,
): RoughPolygon[][] {
  const { radius, height } = settings;
  const isMarked = (island: readonly RoughPolygon[], within: number): boolean => {
    const corners = island.flatMap((polygon) => polygon.corners);
    const reach = corners.reduce((most, corner) => Math.max(most, groundDistance(corner, corners[0])), 0) + within;
    return marks.some(
      (mark) =>
        groundDistance(mark, corners[0]) <= reach &&
        island.some((polygon) => {
          const near = nearestIn(polygon.corners, mark);
          return groundDistance(near, mark) <= within && Math.abs(near.y - mark.y) <= height / 2;
        }),
    );
  };
  const isScrap = (island: readonly RoughPolygon[]): boolean =>
    island.reduce((sum, { corners }) => sum + areaOf(corners), 0) < SMALLEST_ISLAND * radius * radius;
  // A mark may be on the lip of a ledge, but one against a block's side is not inside it.
  return islands
    .filter((island) => !isScrap(island) || isMarked(island, 2 * radius))
    .filter((island) => !isSealed(island, grid, settings) || isMarked(island, radius / 2));
}

/** The islands that links join to the one under `start`, whichever way they lead, and those links. */
export function joinedTo(
  start: Point,
  islands: readonly RoughPolygon[][],
  links: readonly OffMeshLink[],
  settings: BakeSettings,
): { islands: RoughPolygon[][]; links: OffMeshLink[] } {
  const owners = new Map(islands.flatMap((island) => island.map(({ corners }) => [corners, island])));
  const polygons = [...owners.keys()];
  const islandAt = (point: Point): RoughPolygon[] => owners.get(footOf(point, polygons, settings).polygon) ?? [];
  const ends = links.map(({ from, to }) => [from, to].map(islandAt));
  const reached = new Set([islandAt(start)]);
  for (const island of reached) {
    for (const pair of ends) if (pair.includes(island)) reached.add(pair[0]).add(pair[1]);
  }
  return { islands: [...reached], links: links.filter((_, link) => reached.has(ends[link][0])) };
}
