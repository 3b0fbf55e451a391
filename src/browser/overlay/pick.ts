import { type Camera, type Object3D, Raycaster, Vector2, Vector3 } from 'three';
import { Position } from '../../ecs/builtin';
import { type Entity, NO_ENTITY } from '../../ecs/fields';
import type { MountedView } from '../view/mounted';

const PICK_PIXELS = 40;
/** Positions are at the feet, and people click on bodies. */
const BODY_HEIGHT = 0.5;

function boundEntityAt(root: Object3D, camera: Camera, pointer: Vector2): Entity | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(pointer, camera);
  const bound = root.children.filter(({ userData, visible }) => visible && userData.entity);
  let object: Object3D | null | undefined = caster.intersectObjects(bound)[0]?.object;
  while (object && !object.userData.entity) object = object.parent;
  return object?.userData.entity;
}

/** The entity whose bound object is under a pixel; failing that, as in an instanced crowd, the one nearest to it. */
export function pickEntity({ root, camera, world }: MountedView, pixelX: number, pixelY: number): Entity {
  const pointer = new Vector2((2 * pixelX) / innerWidth - 1, 1 - (2 * pixelY) / innerHeight);
  const hit = boundEntityAt(root, camera, pointer);
  if (hit) return hit;
  const { x, y, z } = world.read(Position);
  const spot = new Vector3();
  let [found, nearest] = [NO_ENTITY, PICK_PIXELS];
  for (const entity of world.query(Position)) {
    spot.set(x[entity], y[entity] + BODY_HEIGHT, z[entity]).project(camera);
    const pixels = Math.hypot((spot.x - pointer.x) * innerWidth, (spot.y - pointer.y) * innerHeight) / 2;
    if (Math.abs(spot.z) < 1 && pixels < nearest) [found, nearest] = [entity, pixels];
  }
  return found;
}
