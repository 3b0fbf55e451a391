import { InputError } from '../../errors';
import { hypot, type Point } from '../../math/scalar';
import type { MeshDoor, OffMeshLink, TriangleMesh } from '../../nav/baked-mesh';
import type { DoorState } from '../../nav/plan';
import { checkDoorNames, doorIds, doorOf, flagOf, propertyOf, solidFlag } from '../doors';
import type { LevelData, LevelObject, ObjectShape } from '../level';
import { type LevelOptions, WALKER_DEFAULTS } from '../level-options';
import { listed, quoted } from '../source-file';
import { bakeMesh } from './bake';

/** A node of a glTF scene, or an object of an OBJ file, in the file's own units and in world space. */
export interface MeshNode {
  readonly name: string;
  readonly properties: LevelObject['properties'];
  /** The middle of its base unless given. */
  readonly origin?: Point;
  /** Where its +z side faces, at any length. */
  readonly facing?: { readonly x: number; readonly z: number };
  readonly meshes: readonly TriangleMesh[];
  readonly children: readonly MeshNode[];
}

const meshesUnder = (node: MeshNode): TriangleMesh[] => [...node.meshes, ...node.children.flatMap(meshesUnder)];

/** The upright box round a node and its children, turned to its heading. */
function shapeOf(node: MeshNode, heading: LevelObject['heading'], scale: number): ObjectShape {
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  const include = (axis: number, value: number): void => {
    min[axis] = Math.min(min[axis], value * scale);
    max[axis] = Math.max(max[axis], value * scale);
  };
  for (const { positions } of meshesUnder(node)) {
    for (let at = 0; at < positions.length; at += 3) {
      include(0, positions[at] * heading.z - positions[at + 2] * heading.x);
      include(1, positions[at + 1]);
      include(2, positions[at] * heading.x + positions[at + 2] * heading.z);
    }
  }
  if (min[0] === Infinity) return { kind: 'point' };
  const [across, along] = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2];
  const [width, height, depth] = max.map((high, axis) => high - min[axis]);
  const centre = { x: across * heading.z + along * heading.x, y: min[1], z: along * heading.z - across * heading.x };
  return { kind: 'box', centre, width, height, depth };
}

function objectOf(node: MeshNode, scale: number): LevelObject {
  const { name, properties, origin = { x: 0, y: 0, z: 0 }, facing = { x: 0, z: 1 } } = node;
  const length = hypot(facing.x, facing.z);
  const heading = length > 0 ? { x: facing.x / length, z: facing.z / length } : { x: 0, z: 1 };
  const shape = shapeOf(node, heading, scale);
  const own = { x: origin.x * scale, y: origin.y * scale, z: origin.z * scale };
  const given = propertyOf(properties, 'type');
  const type = typeof given === 'string' ? given : name.replace(/(?<=[^\d._ -])[\d._ -]*\d$/, '');
  return { name, type, place: !node.origin && 'centre' in shape ? shape.centre : own, heading, shape, properties };
}

/** A door stands along the longer side of its box. One with no mesh stands across its heading. */
function doorAt(
  { name, place, heading, shape, properties }: LevelObject,
  id: string,
  door: DoorState,
  headroom: number,
): MeshDoor {
  const marked = { centre: place, width: Number(propertyOf(properties, 'width')), depth: 0, height: 0 };
  const { centre, width, depth, height } = 'centre' in shape ? shape : marked;
  if (!(Math.max(width, depth) > 0))
    throw new InputError(`the door ${quoted(name)} needs a mesh or a "width" property`);
  const [x, z] = width >= depth ? [heading.z * width, -heading.x * width] : [heading.x * depth, heading.z * depth];
  const [from, to] = [-0.5, 0.5].map((half) => ({ x: centre.x + x * half, y: centre.y, z: centre.z + z * half }));
  return { id, from, to, height: Math.max(height, headroom), door };
}

function placeOf(objects: readonly LevelObject[], given: string | Point): Point {
  const point = typeof given === 'string' ? objects.find(({ name }) => name === given)?.place : given;
  if (point) return point;
  throw new InputError(
    `it has no object called ${quoted(String(given))}, only ${listed(objects.map(({ name }) => name))}`,
  );
}

function linksOf(objects: readonly LevelObject[], { links = [] }: LevelOptions): OffMeshLink[] {
  const marked = objects.flatMap(({ place, properties }) => {
    const link = propertyOf(properties, 'link');
    // Blender exports a property that points at an object as a record with its name.
    const to = typeof link === 'object' && link && 'name' in link ? link.name : link;
    return typeof to === 'string' && to ? [{ from: place, to, oneWay: flagOf(properties, 'oneWay') }] : [];
  });
  return [...marked, ...links].map(({ from, to, oneWay = false }) => ({
    from: placeOf(objects, from),
    to: placeOf(objects, to),
    oneWay,
  }));
}

export function joinMeshes(meshes: readonly TriangleMesh[], scale = 1): TriangleMesh {
  const positions = new Float32Array(meshes.reduce((sum, mesh) => sum + mesh.positions.length, 0));
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  let [numbers, corners] = [0, 0];
  for (const mesh of meshes) {
    for (const vertex of mesh.indices) indices[corners++] = vertex + numbers / 3;
    for (const value of mesh.positions) positions[numbers++] = value * scale;
  }
  return { positions, indices };
}

/** Bakes every node's triangles, but those of doors and of nodes marked not solid. Named nodes become objects. */
export async function meshLevel(roots: readonly MeshNode[], options: LevelOptions): Promise<LevelData> {
  const { scale = 1, height = WALKER_DEFAULTS.height, reachableFrom } = options;
  const objects: LevelObject[] = [];
  const doors: MeshDoor[] = [];
  const meshes: TriangleMesh[] = [];
  const idOf = doorIds();
  const visit = (node: MeshNode, parentIsSolid: boolean, isInDoor: boolean): void => {
    const object = node.name || Object.keys(node.properties).length > 0 ? objectOf(node, scale) : undefined;
    const door = object && !isInDoor ? doorOf(object, options) : undefined;
    const isSolid = solidFlag(node.properties) ?? parentIsSolid;
    if (object) objects.push(object);
    if (object && door) doors.push(doorAt(object, idOf(object), door, height));
    if (isSolid && !door && !isInDoor) for (const mesh of node.meshes) meshes.push(mesh);
    for (const child of node.children) visit(child, isSolid, isInDoor || door !== undefined);
  };
  for (const root of roots) visit(root, true, false);
  checkDoorNames(objects, options);
  const marks = objects.filter(({ shape }) => shape.kind === 'point').map(({ place }) => place);
  const solid = joinMeshes(meshes, scale);
  const start = reachableFrom === undefined ? undefined : placeOf(objects, reachableFrom);
  return { floor: await bakeMesh({ solid, doors, marks, start, links: linksOf(objects, options) }, options), objects };
}
