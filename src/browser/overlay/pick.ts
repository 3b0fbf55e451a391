import { type Object3D, Raycaster, Vector2, Vector3 } from 'three';
import { Position } from '../../ecs/builtin';
import { type Entity, NO_ENTITY } from '../../ecs/fields';
import type { MountedView } from '../view/mounted';

const PICK_PIXELS = 40;
/** Positions are at the feet, and people click on bodies. */
const BODY_HEIGHT = 0.5;

function drawnEntityAt({ root, camera, crowds }: MountedView, pointer: Vector2): Entity | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(pointer, camera);
  const bound = root.children.filter(({ userData, visible }) => visible && userData.entity);
  const hit = caster.intersectObjects(bound).at(0);
  let object: Object3D | null | undefined = hit?.object;
  while (object && !object.userData.entity) object = object.parent;
  const hits = [
    { entity: object?.userData.entity, distance: hit?.distance ?? Infinity },
    ...crowds.map((crowd) => crowd.pick(caster.ray)),
  ];
  return hits.reduce((nearest, each) => (each.distance < nearest.distance ? each : nearest)).entity;
}

/** The entity whose bound object or crowd figure is under a pixel; failing that, the one nearest to it. */
export function pickEntity(view: MountedView, pixelX: number, pixelY: number): Entity {
  const { camera, world } = view;
  const pointer = new Vector2((2 * pixelX) / innerWidth - 1, 1 - (2 * pixelY) / innerHeight);
  const hit = drawnEntityAt(view, pointer);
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
