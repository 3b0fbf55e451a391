import { type AnimationClip, type Object3D, PropertyBinding } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { BakedModel, DetailLevel } from './baked-model';
import { farForm } from './far-form';
import { PoseAtlas } from './pose-atlas';
import { simplify, trianglesOf } from './simplify';
import { Skin, visibleMeshes } from './skin';

/** The most triangles that a figure has while it is at least so many pixels long on the screen. Then comes the far form. */
const DETAIL = [
  { triangles: Infinity, pixels: 170 },
  { triangles: 1600, pixels: 70 },
  { triangles: 480, pixels: 28 },
  { triangles: 140, pixels: 9 },
] as const;
/** A level that would keep more than this share of the last one's triangles is not worth its draw calls. */
const WORTHWHILE_SHARE = 0.7;

function levelsOf(skin: Skin): DetailLevel[] {
  const pose = skin.pose();
  const levels: DetailLevel[] = [];
  for (const { triangles, pixels } of DETAIL) {
    const last = levels.at(-1);
    if (last && triangles > last.triangles * WORTHWHILE_SHARE) levels[levels.length - 1] = { ...last, pixels };
    else {
      const parts = last ? simplify(skin.parts, pose, triangles) : skin.parts;
      levels.push({ parts, triangles: trianglesOf(parts), pixels });
    }
  }
  return levels;
}

function hideNodes(root: Object3D, names: readonly string[]): void {
  for (const name of names) {
    // The loader takes spaces and dots out of the names that an editor shows.
    const node = root.getObjectByName(name) ?? root.getObjectByName(PropertyBinding.sanitizeNodeName(name));
    const known = visibleMeshes(root).map((mesh) => mesh.name);
    if (!node) throw new Error(`The model has no node "${name}" to hide. Its meshes are: ${known.join(', ')}.`);
    node.visible = false;
  }
}

/** Bakes a model for crowds, once for each way that it is shown. */
export function bakerOf(
  scene: Object3D,
  animations: readonly AnimationClip[],
): (hide: readonly string[]) => BakedModel {
  const baked = new Map<string, BakedModel>();
  const bake = (root: Object3D): BakedModel => {
    const skin = new Skin(root);
    if (trianglesOf(skin.parts) === 0) throw new Error('The model has no triangles for a crowd to draw.');
    const parts = farForm(skin.parts, skin.pose());
    const far = { parts, triangles: trianglesOf(parts), pixels: 0 };
    return { levels: levelsOf(skin), far, atlas: new PoseAtlas(skin, animations), joints: skin.joints.length };
  };
  return (hide) => {
    const root = clone(scene);
    hideNodes(root, hide);
    root.updateMatrixWorld(true);
    const shown = visibleMeshes(root).map(({ geometry, material, matrixWorld }) => [
      [geometry, material].flat().map(({ uuid }) => uuid),
      matrixWorld.elements,
    ]);
    const model = baked.get(shown.join()) ?? bake(root);
    baked.set(shown.join(), model);
    return model;
  };
}
