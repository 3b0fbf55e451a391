import earcut from 'earcut';
import { InputError } from '../../errors';
import type { TriangleMesh } from '../../nav/baked-mesh';
import { quoted } from '../source-file';
import { checkTriangleCount } from './bake';
import type { MeshNode } from './mesh-level';

/** A face's triangles, wound as it is. A face of more than three corners may be concave. */
function triangulate(face: readonly number[], vertices: readonly number[]): readonly number[] {
  if (face.length === 3) return face;
  const flatten = (corners: readonly number[], axis: number): number[] =>
    corners.flatMap((vertex) => [vertices[vertex * 3 + ((axis + 1) % 3)], vertices[vertex * 3 + ((axis + 2) % 3)]]);
  const areaAcross = (corners: readonly number[], axis: number): number =>
    flatten(corners, axis).reduce(
      (sum, value, at, flat) => (at % 2 ? sum : sum + value * (flat[(at + 3) % flat.length] - (flat.at(at - 1) ?? 0))),
      0,
    );
  const areas = [0, 1, 2].map((axis) => areaAcross(face, axis));
  const axis = areas.reduce((best, area, each) => (Math.abs(area) > Math.abs(areas[best]) ? each : best), 0);
  const corners = earcut(flatten(face, axis)).map((corner) => face[corner]);
  return areaAcross(corners.slice(0, 3), axis) * areas[axis] < 0 ? corners.reverse() : corners;
}

/** Keeps only the vertices that the faces use. */
function meshOf(faces: readonly (readonly number[])[], vertices: readonly number[]): TriangleMesh {
  const used = new Map<number, number>();
  const indices = Uint32Array.from(
    faces.flatMap((face) => triangulate(face, vertices)),
    (vertex) => used.get(vertex) ?? used.set(vertex, used.size).size - 1,
  );
  const positions = Float32Array.from([...used.keys()].flatMap((vertex) => vertices.slice(vertex * 3, vertex * 3 + 3)));
  return { positions, indices };
}

/** The objects of a Wavefront OBJ file, or its groups if it has none. Materials and normals play no part. */
export function readObj(text: string): MeshNode[] {
  const vertices: number[] = [];
  const parts = new Map<string, number[][]>();
  const naming = /^[ \t]*o[ \t]/m.test(text) ? 'o' : 'g';
  const lines = text.split(/\r*\n|\r/);
  let [name, triangles] = ['', 0];
  let highest = { vertex: -1, line: 0 };
  for (let line = 0; line < lines.length; line++) {
    const refuse = (cause: string): never => {
      throw new InputError(`line ${line + 1} ${cause}`);
    };
    const pieces = [lines[line].trim()];
    while (/^[vf]\s/.test(pieces[0]) && pieces[pieces.length - 1].endsWith('\\') && line + 1 < lines.length)
      pieces.push(lines[++line].trim());
    const [key, ...words] = pieces
      .join(' ')
      .split(/(?:^|\s)#/)[0]
      .trim()
      .split(/[\s\\]+/);
    if (key === naming) name = words.join(' ');
    else if (key === 'v') {
      const point = words.slice(0, 3).map(Number);
      if (point.length < 3 || !point.every(Number.isFinite))
        refuse(`must give a vertex as three numbers with decimal points, not ${quoted(words.join(' '))}`);
      vertices.push(...point);
    } else if (key === 'f') {
      const face = words.map((word) => {
        const number = Number(word.split('/')[0]);
        const vertex = number < 0 ? vertices.length / 3 + number : number - 1;
        if (!Number.isInteger(vertex) || vertex < 0) refuse(`has a face with ${quoted(word)}, which is no vertex`);
        if (vertex > highest.vertex) highest = { vertex, line };
        return vertex;
      });
      if (face.length < 3) refuse('has a face with fewer than three corners');
      triangles += face.length - 2;
      checkTriangleCount(triangles);
      const faces = parts.get(name) ?? [];
      parts.set(name, faces);
      faces.push(face);
    }
  }
  if (highest.vertex >= vertices.length / 3)
    throw new InputError(
      `line ${highest.line + 1} uses vertex ${highest.vertex + 1}, but there are only ${vertices.length / 3}`,
    );
  return [...parts].map(([name, faces]) => ({ name, properties: {}, meshes: [meshOf(faces, vertices)], children: [] }));
}
