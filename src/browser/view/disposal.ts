import { BufferGeometry, InstancedMesh, Material, Object3D, SkinnedMesh, Texture } from 'three';
import { isPlainObject } from '../../ecs/plain';

export interface GpuResource {
  dispose(): void;
}

/** Every geometry, material, texture and instance buffer that a value holds, however deep. */
export function gpuResourcesOf(
  value: unknown,
  found = new Set<GpuResource>(),
  seen = new Set<unknown>(),
): Set<GpuResource> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return found;
  seen.add(value);
  let parts: unknown[] = [];
  if (value instanceof Texture || value instanceof BufferGeometry) found.add(value);
  else if (value instanceof Material) {
    found.add(value);
    parts = Object.values(value).filter((part) => part instanceof Texture || isPlainObject(part));
  } else if (value instanceof Object3D) {
    if (value instanceof InstancedMesh) found.add(value);
    if (value instanceof SkinnedMesh) found.add(value.skeleton);
    parts = [
      ...value.children,
      ...['geometry', 'material', 'customDepthMaterial'].map((key) => Reflect.get(value, key)),
    ];
  } else if (value instanceof Map || value instanceof Set) parts = [...value.values()];
  else if (!(value instanceof EventTarget)) parts = Object.values(value);
  for (const part of parts) gpuResourcesOf(part, found, seen);
  return found;
}
