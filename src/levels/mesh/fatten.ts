import type { Point } from '../../math/scalar';
import { groundDistance } from './polygon';

/** A polygon by the numbers of its corners, wound as Recast winds them. */
export interface Face {
  readonly vertices: readonly number[];
  /** Triangles that follow the floor under it. */
  readonly relief: readonly (readonly Point[])[];
}

/** Recast numbers a tile's vertices in 16 bits. */
export const edgeKey = (from: number, to: number): number => from * 0x10000 + to;
export const endsOf = (key: number): [number, number] => [Math.floor(key / 0x10000), key % 0x10000];

export const keysOf = ({ vertices }: Face): number[] =>
  vertices.map((from, at) => edgeKey(from, vertices[(at + 1) % vertices.length]));

/** Metres to some power. Less than this is rounding, on a grid of voxels. */
const ROUNDING = 1e-7;

/** Positive for three corners in Recast's winding. */
const turnOf = (a: Point, b: Point, c: Point): number => (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);

function isInCircle(corners: readonly Point[], { x, z }: Point): boolean {
  const lifted = corners.map((corner, at) => {
    const squared = (corner.x - x) * (corner.x - x) + (corner.z - z) * (corner.z - z);
    return squared * turnOf({ x, y: 0, z }, corners[(at + 1) % 3], corners[(at + 2) % 3]);
  });
  return lifted[0] + lifted[1] + lifted[2] > ROUNDING;
}

/** Whether no edge of a triangle has all of another beyond it. */
const meets = (corners: readonly Point[], other: readonly Point[]): boolean =>
  corners.every((from, at) => other.some((point) => turnOf(from, corners[(at + 1) % 3], point) > -ROUNDING));

/**
 * Recast's triangles, joined in pairs where that is convex. It cuts ears, which leaves long slivers that walkers
 * are slow to cross, so their edges are first flipped to Delaunay's.
 */
export function fatten(triangles: readonly Face[], points: readonly Point[]): Face[] {
  const faces = new Set<Face>();
  const owners = new Map<number, Face>();
  const replace = (old: readonly Face[], made: readonly Face[]): void => {
    for (const face of old) faces.delete(face);
    for (const key of old.flatMap(keysOf)) owners.delete(key);
    for (const face of made) for (const key of keysOf(face)) owners.set(key, face);
    for (const face of made) faces.add(face);
  };
  const pointsOf = (vertices: readonly number[]): Point[] => vertices.map((vertex) => points[vertex]);
  /** The two triangles on an edge from a to b, as the quadrilateral a, d, b, c, if that is convex. */
  const pairOn = (key: number): (Face & { readonly halves: Face[] }) | undefined => {
    const [a, b] = endsOf(key);
    const [one, other] = [owners.get(key), owners.get(edgeKey(b, a))];
    if (one?.vertices.length !== 3 || other?.vertices.length !== 3) return undefined;
    const [c, d] = [one, other].map(({ vertices }) => vertices[0] + vertices[1] + vertices[2] - a - b);
    const isConvex =
      turnOf(points[c], points[a], points[d]) > ROUNDING && turnOf(points[d], points[b], points[c]) > ROUNDING;
    if (!isConvex) return undefined;
    return { vertices: [a, d, b, c], relief: [...new Set([...one.relief, ...other.relief])], halves: [one, other] };
  };

  replace([], triangles);
  for (const unchecked = [...owners.keys()]; unchecked.length > 0; ) {
    const pair = pairOn(unchecked.pop() ?? 0);
    if (!pair) continue;
    const [a, d, b, c] = pair.vertices;
    if (owners.has(edgeKey(c, d)) || owners.has(edgeKey(d, c)) || !isInCircle(pointsOf([a, b, c]), points[d])) continue;
    const faceOf = (vertices: number[]): Face => ({
      vertices,
      relief: pair.relief.filter((piece) => meets(pointsOf(vertices), piece)),
    });
    replace(pair.halves, [faceOf([c, a, d]), faceOf([d, b, c])]);
    unchecked.push(...keysOf(pair));
  }

  const lengthOf = (key: number): number => {
    const [from, to] = pointsOf(endsOf(key));
    return groundDistance(from, to);
  };
  for (const key of [...owners.keys()].sort((one, other) => lengthOf(other) - lengthOf(one))) {
    const pair = pairOn(key);
    if (pair) replace(pair.halves, [pair]);
  }
  return [...faces];
}
