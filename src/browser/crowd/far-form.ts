import { Box3, BufferAttribute, type Matrix4, Triangle, Vector3 } from 'three';
import { pickVertices } from './simplify';
import { JOINTS_PER_VERTEX, posedVertices, type SkinPart } from './skin';

const SPLATS = 3;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const QUAD = [0, 1, 2, 0, 2, 3];
/** Texture coordinates and colours are taken as the same within one part in so many. */
const SHADES = 16;

interface Patch {
  readonly part: SkinPart;
  readonly vertex: number;
  readonly centre: Vector3;
  readonly area: number;
}

function patchesOf(part: SkinPart, pose: readonly Matrix4[]): Patch[] {
  const points = posedVertices(part.geometry, pose);
  const index = part.geometry.index?.array ?? [];
  const triangle = new Triangle();
  return Array.from({ length: index.length / 3 }, (_, at) => {
    triangle.setFromPointsAndIndices(points, index[at * 3], index[at * 3 + 1], index[at * 3 + 2]);
    return { part, vertex: index[at * 3], centre: triangle.getMidpoint(new Vector3()), area: triangle.getArea() };
  });
}

const areaOf = (patches: readonly Patch[]): number => patches.reduce((sum, { area }) => sum + area, 0);

/** The patches that share the key with the most area. */
function commonest(patches: readonly Patch[], keyOf: (patch: Patch) => unknown): Patch[] {
  const groups = new Map<unknown, Patch[]>();
  for (const patch of patches) groups.get(keyOf(patch))?.push(patch) ?? groups.set(keyOf(patch), [patch]);
  return [...groups.values()].reduce((most, group) => (areaOf(group) > areaOf(most) ? group : most));
}

function shadeOf({ part, vertex }: Patch): string {
  const { uv, color } = part.geometry.attributes;
  const values = [uv?.getX(vertex), uv?.getY(vertex), color?.getX(vertex), color?.getY(vertex), color?.getZ(vertex)];
  return part.geometry.id + values.map((value) => Math.floor((value ?? 0) * SHADES)).join();
}

function mainJoint({ part, vertex }: Patch): number {
  const { joints, weights } = part.geometry.attributes;
  const shares = Array.from({ length: JOINTS_PER_VERTEX }, (_, at) => weights.getComponent(vertex, at));
  return joints.getComponent(vertex, shares.indexOf(Math.max(...shares)));
}

/** A square that stands for some patches: at their centre, on their main joint, in their commonest colour. */
function splatOf(patches: readonly Patch[], pose: readonly Matrix4[]) {
  const area = areaOf(patches);
  const centre = patches.reduce((sum, patch) => sum.addScaledVector(patch.centre, patch.area / area), new Vector3());
  const spread = Math.sqrt(
    patches.reduce((sum, each) => sum + each.centre.distanceToSquared(centre) * each.area, 0) / area,
  );
  const joint = mainJoint(commonest(patches, mainJoint)[0]);
  // A convex body's outline is a quarter of its surface, on average. Layers add surface, but no spread.
  const half = Math.min(Math.sqrt(area / 4) / 2, spread * 0.7);
  const { part, vertex } = commonest(patches, shadeOf)[0];
  return { part, vertex, joint, half, centre: centre.applyMatrix4(pose[joint].clone().invert()) };
}

/**
 * A model for when it is a few pixels tall: three squares along its length, which the shader turns to the camera. They
 * keep its materials and joints, so they are lit as it is, and fall when it does.
 */
export function farForm(parts: readonly SkinPart[], pose: readonly Matrix4[]): SkinPart[] {
  const patches = parts.flatMap((part) => patchesOf(part, pose)).filter(({ area }) => area > 0);
  const box = new Box3().setFromPoints(patches.map(({ centre }) => centre));
  const size = box.getSize(new Vector3());
  // Never across: a model at rest has its arms out.
  const axis = size.z > size.y * 1.3 ? 'z' : 'y';
  const bandOf = ({ centre }: Patch): number =>
    Math.min(SPLATS - 1, Math.floor(((centre[axis] - box.min[axis]) / (size[axis] || 1)) * SPLATS));
  const splats = Array.from({ length: SPLATS }, (_, band) => patches.filter((patch) => bandOf(patch) === band))
    .filter((band) => band.length > 0)
    .map((band) => splatOf(band, pose));

  return [...new Set(splats.map(({ part }) => part))].map((part) => {
    const own = splats.filter((splat) => splat.part === part);
    const corners = own.flatMap((splat) =>
      [0, 2, 4, 6].map((at) => ({ ...splat, x: CORNERS[at], y: CORNERS[at + 1] })),
    );
    const attribute = (size: number, values: (corner: (typeof corners)[number]) => number[]): BufferAttribute =>
      new BufferAttribute(Float32Array.from(corners.flatMap(values)), size);
    const geometry = pickVertices(
      part.geometry,
      corners.map(({ vertex }) => vertex),
    )
      .setAttribute(
        'position',
        attribute(3, ({ centre }) => centre.toArray()),
      )
      .setAttribute(
        'joints',
        attribute(4, ({ joint }) => [joint, 0, 0, 0]),
      )
      .setAttribute(
        'corner',
        attribute(3, ({ x, y, half }) => [x, y, half]),
      )
      .setIndex(own.flatMap((_, at) => QUAD.map((corner) => at * 4 + corner)));
    geometry.morphAttributes = {};
    return { ...part, geometry };
  });
}
