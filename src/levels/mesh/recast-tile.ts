import * as recast from '@recast-navigation/core';
import { InputError } from '../../errors';
import type { Point } from '../../math/scalar';
import { edgeKey, endsOf, type Face, fatten, keysOf } from './fatten';
import type { TriangleGrid } from './triangle-grid';

/** The walker and the voxels, in metres. */
export interface BakeSettings {
  readonly radius: number;
  readonly height: number;
  readonly step: number;
  /** The least upward part of a floor's unit normal. */
  readonly flatness: number;
  readonly voxel: number;
}

/** A polygon as Recast leaves it: convex, with heights that are only near the floor's. */
export interface RoughPolygon {
  readonly corners: readonly Point[];
  /** For the edge that starts at each corner: the polygon beyond it in the same tile, if any. */
  readonly neighbours: readonly (number | 'wall' | 'next tile')[];
  /** Triangles that follow the floor under it, three corners each. */
  readonly relief: readonly Point[];
}

/** Wide tiles cut few polygons; narrow ones bound the memory, and let progress be shown. */
export const TILE_VOXELS = 192;

/** In voxels. */
const TUNING = { edgeError: 1.3, longestEdge: 120, mergedRegion: 1600, reliefSpacing: 10, reliefError: 3 };
/**
 * Floors are laid twice more, this many voxels to either side. Otherwise the chink where four blocks with rounded
 * corners meet could hold a whole voxel, and become a pit. Under a half, it leaves round coordinates in their voxels.
 */
const FLOOR_SPREAD = 0.45;
const CORNERS = [0, 1, 2];
const WALKABLE = 63;
const NO_INDEX = 0xffff;
const BEYOND_TILE = 0x8000;
/** Recast keeps a height in 13 bits. */
const MOST_LAYERS = 8191;
/** Keeps 0.3 / 0.1 from rounding the wrong way. */
const ROUNDING = 1e-6;

export const loadRecast = (): Promise<void> => recast.init();

function polygonsOf(
  mesh: recast.RecastPolyMesh,
  detail: recast.RecastPolyMeshDetail,
  origin: Point,
  voxel: number,
): RoughPolygon[] {
  const cornerAt = (vertex: number): Point => ({
    x: origin.x + mesh.verts(vertex * 3) * voxel,
    y: origin.y + (mesh.verts(vertex * 3 + 1) * voxel) / 2,
    z: origin.z + mesh.verts(vertex * 3 + 2) * voxel,
  });
  const reliefAt = (vertex: number): Point => ({
    x: detail.verts(vertex * 3),
    y: detail.verts(vertex * 3 + 1),
    z: detail.verts(vertex * 3 + 2),
  });
  const borders = new Set<number>();
  const triangles = Array.from({ length: mesh.npolys() }, (_, polygon): Face => {
    const [firstVertex, , firstPiece, pieces] = [0, 1, 2, 3].map((field) => detail.meshes(polygon * 4 + field));
    const face = {
      vertices: CORNERS.map((corner) => mesh.polys(polygon * 6 + corner)),
      relief: Array.from({ length: pieces }, (_, piece) =>
        CORNERS.map((corner) => reliefAt(firstVertex + detail.tris((firstPiece + piece) * 4 + corner))),
      ),
    };
    for (const [corner, key] of keysOf(face).entries()) {
      const beyond = mesh.polys(polygon * 6 + 3 + corner);
      if (beyond !== NO_INDEX && beyond & BEYOND_TILE) borders.add(key);
    }
    return face;
  });
  const points = Array.from({ length: mesh.nverts() }, (_, vertex) => cornerAt(vertex));
  const faces = fatten(triangles, points);
  const owners = new Map(faces.flatMap((face, index) => keysOf(face).map((key) => [key, index])));
  return faces.map((face) => ({
    corners: face.vertices.map((vertex) => points[vertex]),
    neighbours: keysOf(face).map((key) => {
      const [from, to] = endsOf(key);
      return borders.has(key) ? 'next tile' : (owners.get(edgeKey(to, from)) ?? 'wall');
    }),
    relief: face.relief.flat(),
  }));
}

/** Runs Recast on `columns` by `rows` voxels, whose lowest corner is at `x`, `z`. */
export function bakeTile(
  grid: TriangleGrid,
  { radius, height, step, flatness, voxel }: BakeSettings,
  { x, z, columns, rows }: { x: number; z: number; columns: number; rows: number },
): RoughPolygon[] {
  const layer = voxel / 2;
  const erosion = Math.ceil(radius / voxel - ROUNDING);
  const headroom = Math.max(3, Math.floor(height / layer + ROUNDING));
  const climb = Math.floor(step / layer + ROUNDING);
  const border = erosion + 3;
  const [fromX, fromZ] = [x - border * voxel, z - border * voxel];
  const [toX, toZ] = [x + (columns + border) * voxel, z + (rows + border) * voxel];
  const isFloor = (triangle: number): boolean => grid.normals[triangle * 3 + 1] >= flatness;
  const own = Array.from(grid.within(fromX, fromZ, toX, toZ));
  const floors = own.filter(isFloor);
  if (floors.length === 0) return [];
  const triangles = [...own, ...floors, ...floors];
  const areas = Uint8Array.from(triangles, (triangle) => (isFloor(triangle) ? WALKABLE : 0));

  const corners = new Float32Array(triangles.length * 9);
  let [lowest, highest] = [Infinity, -Infinity];
  for (let corner = 0; corner < triangles.length * 3; corner++) {
    const triangle = Math.floor(corner / 3);
    const vertex = grid.mesh.indices[triangles[triangle] * 3 + (corner % 3)] * 3;
    for (let axis = 0; axis < 3; axis++) corners[corner * 3 + axis] = grid.mesh.positions[vertex + axis];
    if (!areas[triangle]) continue;
    const spread = triangle < own.length ? 0 : triangle < own.length + floors.length ? FLOOR_SPREAD : -FLOOR_SPREAD;
    corners[corner * 3] += spread * voxel;
    corners[corner * 3 + 2] += spread * voxel;
    lowest = Math.min(lowest, corners[corner * 3 + 1]);
    highest = Math.max(highest, corners[corner * 3 + 1]);
  }
  // Round heights fall in the middle of a layer, so that a step of just the limit is always taken.
  const bottom = (Math.floor((lowest - step) / layer) - 1.5) * layer;
  const top = highest + step + height;
  if ((top - bottom) / layer > MOST_LAYERS) {
    throw new InputError(
      `near x ${Math.round(x)}, z ${Math.round(z)} its floors span ${Math.round(highest - lowest)} m in height, past the limit of ${Math.floor(MOST_LAYERS * layer - height - 3 * step)} m. Give a larger "voxel" or a smaller "scale"`,
    );
  }

  const context = new recast.RecastBuildContext(false);
  const [vertexArray, indexArray] = [new recast.FloatArray(), new recast.IntArray()];
  const areaArray = new recast.UnsignedCharArray();
  const [field, compact] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  const [contours, mesh, detail] = [recast.allocContourSet(), recast.allocPolyMesh(), recast.allocPolyMeshDetail()];
  const check = (done: boolean): void => {
    if (!done) throw new InputError(`it is too intricate to bake near x ${Math.round(x)}, z ${Math.round(z)}`);
  };
  try {
    vertexArray.copy(corners);
    indexArray.copy(Int32Array.from({ length: triangles.length * 3 }, (_, corner) => corner));
    areaArray.copy(areas);
    const [across, down] = [columns + 2 * border, rows + 2 * border];
    check(
      recast.createHeightfield(context, field, across, down, [fromX, bottom, fromZ], [toX, top, toZ], voxel, layer),
    );
    check(
      recast.rasterizeTriangles(
        context,
        vertexArray,
        areas.length * 3,
        indexArray,
        areaArray,
        areas.length,
        field,
        climb,
      ),
    );
    recast.filterLowHangingWalkableObstacles(context, climb, field);
    // Erosion keeps a walker's radius from a drop. Recast's filter for ledges would take a voxel more, and close narrow ones.
    recast.filterWalkableLowHeightSpans(context, headroom, field);
    check(recast.buildCompactHeightfield(context, headroom, climb, field, compact));
    check(recast.erodeWalkableArea(context, erosion, compact));
    check(recast.buildDistanceField(context, compact));
    check(recast.buildRegions(context, compact, border, 0, TUNING.mergedRegion));
    check(recast.buildContours(context, compact, TUNING.edgeError, TUNING.longestEdge, contours));
    if (contours.nconts() === 0) return [];
    check(recast.buildPolyMesh(context, contours, CORNERS.length, mesh));
    check(
      recast.buildPolyMeshDetail(
        context,
        mesh,
        compact,
        TUNING.reliefSpacing * voxel,
        TUNING.reliefError * voxel,
        detail,
      ),
    );
    return polygonsOf(mesh, detail, { x, y: bottom, z }, voxel);
  } finally {
    recast.freeHeightfield(field);
    recast.freeCompactHeightfield(compact);
    recast.freeContourSet(contours);
    recast.freePolyMesh(mesh);
    recast.freePolyMeshDetail(detail);
    for (const owned of [vertexArray, indexArray, areaArray, context]) owned.destroy();
  }
}
