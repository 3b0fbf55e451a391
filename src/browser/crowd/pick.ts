import { Matrix4, Quaternion, type Ray, Vector3 } from 'three';
import type { BakedModel } from './baked-model';
import { Near } from './layout';
import { posedVertices } from './skin';

/** How far along a ray it first meets a figure, given as an instance of `NEAR_LAYOUT`. Infinity if it does not. */
export function distanceToFigure(ray: Ray, { atlas, levels }: BakedModel, instance: Float32Array): number {
  const [position, scale] = [new Vector3().fromArray(instance), instance[Near.scale]];
  if (scale === 0 || ray.distanceToPoint(position) > atlas.radius * scale) return Infinity;
  const turn = new Quaternion().fromArray(instance, Near.turn).normalize();
  const local = ray
    .clone()
    .applyMatrix4(new Matrix4().compose(position, turn, new Vector3().setScalar(scale)).invert());
  const pose = atlas.poseAt(instance[Near.frames]);
  const hit = new Vector3();
  let nearest = Infinity;
  for (const { geometry } of levels[Math.min(1, levels.length - 1)].parts) {
    const [points, index] = [posedVertices(geometry, pose), geometry.index?.array ?? []];
    for (let at = 0; at < index.length; at += 3) {
      if (!local.intersectTriangle(points[index[at]], points[index[at + 1]], points[index[at + 2]], false, hit))
        continue;
      nearest = Math.min(nearest, hit.distanceTo(local.origin) * scale);
    }
  }
  return nearest;
}
