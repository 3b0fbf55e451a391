import { init } from 'recast-navigation';
import { generateSoloNavMesh, generateTiledNavMesh } from 'recast-navigation/generators';
import type { BakedMesh } from '../../src/nav/baked-mesh';

/** Above this many triangles, one piece would not fit Recast's limits. */
const MOST_IN_ONE_PIECE = 20_000;

/** Detour's own mesh of a level's triangles, for the same walker, with Recast's usual settings otherwise. */
export async function detourMeshOf({ solid, radius, height, step }: BakedMesh, voxel = radius / 3) {
  await init();
  const settings = {
    ...{ cs: voxel, ch: voxel / 2, walkableSlopeAngle: 45, walkableRadius: Math.round(radius / voxel) },
    ...{ walkableHeight: Math.round((2 * height) / voxel), walkableClimb: Math.floor((2 * step) / voxel + 1e-6) },
    maxEdgeLen: Math.round(12 / voxel),
  };
  const built =
    solid.indices.length / 3 > MOST_IN_ONE_PIECE
      ? generateTiledNavMesh(solid.positions, solid.indices, { ...settings, tileSize: 256 })
      : generateSoloNavMesh(solid.positions, solid.indices, settings);
  if (!built.success) throw new Error(`Recast could not build its mesh: ${built.error}`);
  return built.navMesh;
}
