import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { BufferAttribute, BufferGeometry, type Matrix4 } from 'three';
import { posedVertices, type SkinPart } from './skin';

export const simplifierReady: Promise<void> = MeshoptSimplifier.ready;

/**
 * How much a change in each attribute counts, against a change of shape by the model's own size. Many kits colour their
 * models from a palette, where a small slip of the texture is another colour altogether.
 */
const WEIGHTS: Readonly<Record<string, number>> = { normal: 0.05, uv: 1, color: 0.5 };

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

function simplified(geometry: BufferGeometry, pose: readonly Matrix4[], triangles: number): BufferGeometry {
  const indices = Uint32Array.from(geometry.index?.array ?? []);
  const positions = Float32Array.from(posedVertices(geometry, pose).flatMap((point) => point.toArray()));
  const columns = Object.entries(WEIGHTS).flatMap(([name, weight]) => {
    const attribute = geometry.attributes[name];
    return Array.from({ length: attribute?.itemSize ?? 0 }, (_, component) => ({ attribute, component, weight }));
  });
  const values = Float32Array.from({ length: (positions.length / 3) * columns.length }, (_, at) => {
    const { attribute, component } = columns[at % columns.length];
    return attribute.getComponent(Math.floor(at / columns.length), component);
  });
  const target = Math.min(indices.length, triangles * 3);
  const weights = columns.map(({ weight }) => weight);
  let [kept] = MeshoptSimplifier.simplifyWithAttributes(
    ...([indices, positions, 3, values, columns.length, weights, null, target, 1] as const),
    ['Permissive'],
  );
  // A model of many small closed pieces cannot get there by collapsing edges.
  if (kept.length > target * 1.5) [kept] = MeshoptSimplifier.simplifySloppy(kept, positions, 3, null, target, 1);
  const vertices = [...new Set(kept)];
  const places = new Map(vertices.map((vertex, place) => [vertex, place]));
  return pickVertices(geometry, vertices).setIndex(Array.from(kept, (vertex) => places.get(vertex) ?? 0));
}

/** The parts with about so many triangles in all. `pose` puts them together, as each has a space of its own. */
export function simplify(parts: readonly SkinPart[], pose: readonly Matrix4[], triangles: number): SkinPart[] {
  const share = triangles / trianglesOf(parts);
  return parts
    .map((part) => ({ ...part, geometry: simplified(part.geometry, pose, Math.ceil(trianglesOf([part]) * share)) }))
    .filter((part) => trianglesOf([part]) > 0);
}
