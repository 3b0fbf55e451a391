import { Box3, BufferAttribute, Euler, type Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { clamp, TAU } from '../../math/scalar';
import { pickVertices } from './simplify';
import { JOINTS_PER_VERTEX, posedVertices, type SkinPart } from './skin';

const SPLATS = 3;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const QUAD = [0, 1, 2, 0, 2, 3];
/** Texture coordinates and colours are taken as the same within one part in so many. */
const SHADES = 8;

/** The model is looked at from four sides, each on a grid of so many cells across. */
const GRID = 32;
const SIDES = 4;
/** Radians. From a little above, so that a flat thing is seen too. */
const PITCH = 0.35;

/** A cell's worth of the surface that is seen from some side. */
interface Patch {
  readonly part: SkinPart;
  readonly vertex: number;
  readonly centre: Vector3;
}

/** A small depth buffer, so that what lies hidden under clothes or inside a head counts for nothing. */
function patchesSeen(
  parts: readonly SkinPart[],
  points: readonly Vector3[][],
  cell: number,
  turn: Quaternion,
): Patch[] {
  const nearest = new Map<number, { depth: number; part: SkinPart; vertex: number; x: number; y: number }>();
  const [flat, probe, shares] = [new Triangle(), new Vector3(), new Vector3()];
  parts.forEach((part, at) => {
    const turned = points[at].map((point) => point.clone().applyQuaternion(turn).divideScalar(cell));
    const index = part.geometry.index?.array ?? [];
    for (let first = 0; first < index.length; first += 3) {
      const [a, b, c] = [turned[index[first]], turned[index[first + 1]], turned[index[first + 2]]];
      flat.set(a, b, c);
      flat.a.z = flat.b.z = flat.c.z = 0;
      for (let x = Math.ceil(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++) {
        for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y); y++) {
          if (!flat.getBarycoord(probe.set(x, y, 0), shares) || Math.min(shares.x, shares.y, shares.z) < 0) continue;
          const [key, depth] = [x * GRID * 2 + y, shares.x * a.z + shares.y * b.z + shares.z * c.z];
          if (depth > (nearest.get(key)?.depth ?? -Infinity))
            nearest.set(key, { depth, part, vertex: index[first], x, y });
        }
      }
    }
  });
  return Array.from(nearest.values(), ({ part, vertex, x, y, depth }) => ({
    part,
    vertex,
    centre: new Vector3(x, y, depth).multiplyScalar(cell).applyQuaternion(turn.clone().invert()),
  }));
}

/** One of the patches that share the commonest key. */
function commonest(patches: readonly Patch[], keyOf: (patch: Patch) => unknown): Patch {
  const groups = new Map<unknown, Patch[]>();
  for (const patch of patches) groups.get(keyOf(patch))?.push(patch) ?? groups.set(keyOf(patch), [patch]);
  const most = [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most));
  return most[most.length >> 1];
}

const centreOf = (patches: readonly Patch[]): Vector3 =>
  patches.reduce((sum, { centre }) => sum.add(centre), new Vector3()).divideScalar(patches.length);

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

/** A square as large as the outline of some patches. Its place, joint and colour are the trunk's, not a held prop's. */
function splatOf(patches: readonly Patch[], pose: readonly Matrix4[], cell: number, trunk: Vector3) {
  const across = ({ centre }: Patch): number => Math.abs(centre.x - trunk.x);
  const core = patches.toSorted((a, b) => across(a) - across(b)).slice(0, Math.ceil(patches.length / 2));
  const centre = centreOf(core);
  const joint = mainJoint(commonest(core, mainJoint));
  const { part, vertex } = commonest(core, shadeOf);
  const half = (Math.sqrt(patches.length / SIDES) * cell) / 2;
  return { part, vertex, joint, half, centre: centre.applyMatrix4(pose[joint].clone().invert()) };
}

/**
 * A model for when it is a few pixels tall: three squares along its length, which the shader turns to the camera. They
 * keep its materials and joints, so they are lit as it is, and fall when it does.
 */
export function farForm(parts: readonly SkinPart[], pose: readonly Matrix4[]): SkinPart[] {
  const points = parts.map(({ geometry }) => posedVertices(geometry, pose));
  const box = new Box3().setFromPoints(points.flat());
  const size = box.getSize(new Vector3());
  const cell = size.length() / GRID;
  const turns = Array.from({ length: SIDES }, (_, side) =>
    new Quaternion().setFromEuler(new Euler(PITCH, (side / SIDES) * TAU)),
  );
  const patches = turns.flatMap((turn) => patchesSeen(parts, points, cell, turn));
  // Never across: a model at rest has its arms out.
  const axis = size.z > size.y * 1.3 ? 'z' : 'y';
  const bandOf = ({ centre }: Patch): number =>
    clamp(Math.floor(((centre[axis] - box.min[axis]) / (size[axis] || 1)) * SPLATS), 0, SPLATS - 1);
  const splats = Array.from({ length: SPLATS }, (_, band) => patches.filter((patch) => bandOf(patch) === band))
    .filter((band) => band.length > 0)
    .map((band) => splatOf(band, pose, cell, centreOf(patches)));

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
