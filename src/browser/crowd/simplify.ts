import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Box3, BufferAttribute, BufferGeometry, type Matrix4, Vector3 } from 'three';
import { posedVertices, type SkinPart, skinMatrix } from './skin';

export const simplifierReady: Promise<void> = MeshoptSimplifier.ready;

/**
 * How much a change in each attribute counts, against a change of shape by the model's own size. Many kits colour their
 * models from a palette, where a small slip of the texture is another colour altogether.
 */
const WEIGHTS: Readonly<Record<string, number>> = { normal: 0.03, uv: 1, color: 0.5 };

const WELD_SHARE = 1e-5;
/** The cosine between a vertex's normal and its new faces', below which theirs is taken. */
const LEAST_AGREEMENT = 0.85;

export const trianglesOf = (parts: readonly SkinPart[]): number =>
  parts.reduce((sum, { geometry }) => sum + (geometry.index?.count ?? 0) / 3, 0);

/** A geometry of just these vertices, in this order. */
export function pickVertices(source: BufferGeometry, vertices: readonly number[]): BufferGeometry {
  const pick = (attribute: BufferGeometry['attributes'][string]): BufferAttribute => {
    const { itemSize } = attribute;
    const component = (_: unknown, at: number): number =>
      attribute.getComponent(vertices[Math.floor(at / itemSize)], at % itemSize);
    return new BufferAttribute(Float32Array.from({ length: vertices.length * itemSize }, component), itemSize);
  };
  const geometry = new BufferGeometry();
  for (const [name, attribute] of Object.entries(source.attributes)) geometry.setAttribute(name, pick(attribute));
  const targets = Object.entries(source.morphAttributes).map(([name, list]) => [name, list.map(pick)]);
  return Object.assign(geometry, {
    morphAttributes: Object.fromEntries(targets),
    morphTargetsRelative: source.morphTargetsRelative,
  });
}

/** Positions that differ only by rounding are made equal, or the simplifier would spend its triangles on such seams. */
function weldedPositions(geometry: BufferGeometry, pose: readonly Matrix4[]): Float32Array {
  const points = posedVertices(geometry, pose);
  const step = new Box3().setFromPoints(points).getSize(new Vector3()).length() * WELD_SHARE || 1;
  return Float32Array.from(
    points.flatMap((point) => point.toArray()),
    (value) => Math.round(value / step) * step + 0,
  );
}

/** The triangles that are left. It also moves `positions`, without which limbs would waste away. */
function collapse(geometry: BufferGeometry, positions: Float32Array, triangles: number): Uint32Array {
  const columns = Object.entries(WEIGHTS).flatMap(([name, weight]) => {
    const attribute = geometry.attributes[name];
    return Array.from({ length: attribute?.itemSize ?? 0 }, (_, component) => ({ attribute, component, weight }));
  });
  const values = Float32Array.from({ length: (positions.length / 3) * columns.length }, (_, at) => {
    const { attribute, component } = columns[at % columns.length];
    return attribute.getComponent(Math.floor(at / columns.length), component);
  });
  const weights = columns.map(({ weight }) => weight);
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const indices = Uint32Array.from(geometry.index?.array ?? []).filter((_, at, all) => {
    const [a, b, c] = [0, 1, 2].map((corner) => welded[all[at - (at % 3) + corner]]);
    return a !== b && b !== c && c !== a;
  });
  const target = Math.min(indices.length, triangles * 3);
  const [count] = MeshoptSimplifier.simplifyWithUpdate(
    ...([indices, positions, 3, values, columns.length, weights, null, target, 1] as const),
    ['Permissive'],
  );
  const kept = indices.slice(0, count);
  // A model of many small closed pieces cannot get there by collapsing edges.
  return count > target * 1.5 ? MeshoptSimplifier.simplifySloppy(kept, positions, 3, null, target, 1)[0] : kept;
}

function simplified(geometry: BufferGeometry, pose: readonly Matrix4[], triangles: number): BufferGeometry {
  const positions = weldedPositions(geometry, pose);
  const kept = collapse(geometry, positions, triangles);
  const posed = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex([...kept]);
  posed.computeVertexNormals();
  const vertices = [...new Set(kept)];
  const places = new Map(vertices.map((vertex, place) => [vertex, place]));
  const result = pickVertices(geometry, vertices).setIndex(Array.from(kept, (vertex) => places.get(vertex) ?? 0));
  const { position, normal } = result.attributes;
  const read = (name: string, vertex: number): Vector3 =>
    new Vector3().fromBufferAttribute(posed.attributes[name], vertex);
  vertices.forEach((vertex, place) => {
    const matrix = skinMatrix(geometry, vertex, pose);
    if (matrix.determinant() === 0) return;
    position.setXYZ(place, ...read('position', vertex).applyMatrix4(matrix.clone().invert()).toArray());
    // A vertex from under a fringe may now be the corner of a whole face, which its old normal would leave black.
    const facing = read('normal', vertex).transformDirection(matrix.transpose());
    const agreement = normal ? facing.dot(new Vector3().fromBufferAttribute(normal, place)) : 1;
    if (agreement < LEAST_AGREEMENT && facing.lengthSq() > 0) normal.setXYZ(place, ...facing.toArray());
  });
  return result;
}

/** The parts with about so many triangles in all. `pose` puts them together, as each has a space of its own. */
export function simplify(parts: readonly SkinPart[], pose: readonly Matrix4[], triangles: number): SkinPart[] {
  const share = triangles / trianglesOf(parts);
  return parts
    .map((part) => ({ ...part, geometry: simplified(part.geometry, pose, Math.ceil(trianglesOf([part]) * share)) }))
    .filter((part) => trianglesOf([part]) > 0);
}
