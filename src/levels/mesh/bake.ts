import { InputError } from '../../errors';
import { cos } from '../../math/portable';
import { type Point, TAU } from '../../math/scalar';
import type { BakedMesh, MeshDoor, OffMeshLink, TriangleMesh } from '../../nav/baked-mesh';
import { type BakeOptions, WALKER_DEFAULTS } from '../level-options';
import { fitToFloor } from './fit-floor';
import { footOf } from './foot';
import { islandsOf, joinedTo, usefulIslands } from './islands';
import { areaOf, type Polygon } from './polygon';
import { type BakeSettings, bakeTile, loadRecast, type RoughPolygon, TILE_VOXELS } from './recast-tile';
import { type Bounds, boundsOf, TriangleGrid } from './triangle-grid';

/** A level's triangles, and what its maker marked on them. */
export interface Unbaked {
  readonly solid: TriangleMesh;
  readonly links?: readonly OffMeshLink[];
  readonly doors?: readonly MeshDoor[];
  /** Points whose floor is kept, however small. */
  readonly marks?: readonly Point[];
  /** Keeps only the floor that is joined to this point. */
  readonly start?: Point;
}

export const MOST_TRIANGLES = 5_000_000;
/** Positions are 32-bit floats, which still resolve a millimetre this far out. */
const FARTHEST = 8192;
/** A square kilometre at the default voxel, which bakes in a few minutes. */
const MOST_COLUMNS = 100_000_000;
/** Degrees. A ramp of just the limit is walked, whatever its vertices were rounded to. */
const SLOPE_SLACK = 0.1;
/** Recast's share of the time; fitting takes the rest. */
const RECAST_SHARE = 0.8;
const POLYGONS_A_REPORT = 500;

const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 9 });
const sizeOf = ({ min, max }: Bounds): string => {
  const [width, height, depth] = max.map((high, axis) => figure(high - min[axis]));
  return `${width} by ${depth} m, and ${height} m high`;
};
const UNITS_HINT = 'If its units are not metres, export it in metres or give a "scale"';

export function checkTriangleCount(triangles: number): void {
  if (triangles > MOST_TRIANGLES)
    throw new InputError(`it is past the limit of ${MOST_TRIANGLES.toLocaleString('en')} triangles`);
}

function gridOf(solid: TriangleMesh, voxel: number): TriangleGrid {
  if (solid.indices.length === 0) throw new InputError('it has no solid triangles');
  checkTriangleCount(solid.indices.length / 3);
  const bounds = boundsOf(solid);
  const farthest = Math.max(...[...bounds.min, ...bounds.max].map(Math.abs));
  if (!Number.isFinite(farthest)) throw new InputError('one of its vertices is missing, or is not a number');
  if (farthest > FARTHEST) {
    throw new InputError(
      `it measures ${sizeOf(bounds)}, and reaches ${figure(farthest)} m from the origin, past the limit of ${FARTHEST.toLocaleString('en')} m. ${UNITS_HINT}`,
    );
  }
  const grid = new TriangleGrid(solid, bounds, voxel * 10);
  // The squares along two edges of the grid are only partly covered.
  if (grid.covered > MOST_COLUMNS * voxel * voxel * 1.01) {
    throw new InputError(
      `it measures ${sizeOf(bounds)}, past the limit of ${figure(MOST_COLUMNS * voxel * voxel)} m² of ground. ${UNITS_HINT}; if they are, give a larger "voxel"`,
    );
  }
  return grid;
}

function noFloor({ bounds, normals }: TriangleGrid, { radius, height, flatness }: BakeSettings): InputError {
  const facesUp = normals.some((part, at) => at % 3 === 1 && part >= flatness);
  const hint = facesUp
    ? UNITS_HINT
    : 'None of its faces looks up: check that y is up, and that its normals are not flipped';
  return new InputError(
    `it has no floor for a walker of radius ${radius} m and height ${height} m. It measures ${sizeOf(bounds)}. ${hint}`,
  );
}

/** Finds where a walker can stand on a mesh. It gives way to the event loop between tiles, so a page can show progress. */
export async function bakeMesh(
  { solid, links = [], doors = [], marks = [], start }: Unbaked,
  options: BakeOptions = {},
): Promise<BakedMesh> {
  const { radius = WALKER_DEFAULTS.radius, height = WALKER_DEFAULTS.height, onProgress } = options;
  const { step = WALKER_DEFAULTS.step, slope = WALKER_DEFAULTS.slope, voxel = radius / 3 } = options;
  const settings = { radius, height, step, voxel, flatness: cos(((slope + SLOPE_SLACK) * TAU) / 360) };
  const grid = gridOf(solid, voxel);
  await loadRecast();
  const report = async (share: number): Promise<void> => {
    if (!onProgress) return;
    onProgress(share);
    await new Promise((resolve) => setTimeout(resolve));
  };

  // Round coordinates fall in the middle of a voxel, so that a doorway's width does not hang on rounding.
  const [across, down] = [0, 2].map((axis) => {
    const first = Math.floor(grid.bounds.min[axis] / voxel) - 0.5;
    const voxels = Math.ceil(grid.bounds.max[axis] / voxel - first);
    const tiles = Math.ceil(voxels / TILE_VOXELS);
    const each = Math.ceil(voxels / tiles);
    return Array.from({ length: tiles }, (_, tile) => ({ from: (first + tile * each) * voxel, voxels: each }));
  });
  const tiles: RoughPolygon[][] = [];
  for (const { from: z, voxels: rows } of down) {
    for (const { from: x, voxels: columns } of across) {
      tiles.push(bakeTile(grid, settings, { x, z, columns, rows }));
      if (tiles.at(-1)?.length) await report((RECAST_SHARE * tiles.length) / (across.length * down.length));
    }
  }

  const ends = links.flatMap(({ from, to }) => [from, to]);
  const islands = usefulIslands(islandsOf(tiles, settings), [...marks, ...ends], grid, settings);
  if (islands.length === 0) throw noFloor(grid, settings);
  const joined = start ? joinedTo(start, islands, links, settings) : { islands, links };
  const kept = new Set(joined.islands.flat());
  const rough = tiles.flat().filter((polygon) => kept.has(polygon) && areaOf(polygon.corners) > (voxel * voxel) / 4);
  const polygons: Polygon[] = [];
  for (const [index, polygon] of rough.entries()) {
    polygons.push(...fitToFloor(polygon, grid, settings));
    if (index % POLYGONS_A_REPORT === 0) await report(RECAST_SHARE + ((1 - RECAST_SHARE) * index) / rough.length);
  }
  onProgress?.(1);
  // Short numbers keep a packed level small.
  const rounded = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;
  return {
    polygons: polygons.map((polygon) => polygon.flatMap(({ x, y, z }) => [x, y, z].map(rounded))),
    links: joined.links.map((link) => ({
      ...link,
      from: footOf(link.from, polygons, settings).foot,
      to: footOf(link.to, polygons, settings).foot,
    })),
    ...{ solid, doors, radius, height, step },
  };
}
