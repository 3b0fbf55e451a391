import { type BufferGeometry, Vector3 } from 'three';
import type { ResolvedFinish, Triple } from './finish';
import type { Vertices } from './vertices';

/** A point of a surface, for `u` and `v` from 0 to 1. A fourth number multiplies its colour. */
export type Surface = (u: number, v: number) => readonly [x: number, y: number, z: number, shade?: number];

/** A box lower than this, and longer than it is high, is a rail. */
const RAIL_METRES = 0.25;
const [point, normal, upward] = [new Vector3(), new Vector3(), new Vector3()];

/** Each corner has a vertex on each of its three faces, drawn back from the edges by the bevel. */
export function addBox(into: Vertices, finish: ResolvedFinish, size: Triple, at: Triple, bevel: number): void {
  const { material, grain, tile = 1 } = finish;
  const ease = Math.min(bevel, Math.min(...size) * 0.45);
  const first = into.count;
  const lengthways = grain && size[1] < RAIL_METRES && Math.max(size[0], size[2]) > size[1];
  const vertexOf = (corner: number, axis: number): number => first + corner * 3 + axis;
  for (let corner = 0; corner < 8; corner++) {
    const sign = (axis: number): number => ((corner >> axis) & 1) * 2 - 1;
    for (let axis = 0; axis < 3; axis++) {
      const [x, y, z] = size.map((side, k) => sign(k) * (side / 2 - (k === axis ? 0 : ease)) + at[k]);
      point.set(x, y + size[1] / 2, z);
      normal.set(0, 0, 0).setComponent(axis, sign(axis));
      const [u, v] = [(axis === 2 ? x : z) / tile, (axis === 1 ? x : point.y) / tile];
      if (lengthways && axis !== 1) into.vertex(finish, point, normal, v, u);
      else into.vertex(finish, point, normal, u, v);
    }
  }
  for (let corner = 0; corner < 8; corner++) {
    if (ease > 0) into.face(material, vertexOf(corner, 0), vertexOf(corner, 1), vertexOf(corner, 2));
    for (let axis = 0; axis < 3; axis++) {
      const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
      const [along, across] = [corner | (1 << next), corner | (1 << last)];
      if (along === corner) continue;
      const edge = [vertexOf(corner, axis), vertexOf(along, axis)] as const;
      if (ease > 0) into.face(material, ...edge, vertexOf(along, last), vertexOf(corner, last));
      if (across !== corner) into.face(material, ...edge, vertexOf(along | across, axis), vertexOf(across, axis));
    }
  }
}

export function addSheet(into: Vertices, finish: ResolvedFinish, width: number, height: number, at: Triple): void {
  const { material, tile } = finish;
  const first = into.count;
  for (let corner = 0; corner < 4; corner++) {
    const [u, v] = [corner & 1, corner >> 1];
    point.set(at[0] + (u - 0.5) * width, at[1] + v * height, at[2]);
    into.vertex(finish, point, normal.set(0, 0, 1), tile ? point.x / tile : u, tile ? point.y / tile : v);
  }
  into.face(material, first, first + 1, first + 3, first + 2);
}

export function addSurface(
  into: Vertices,
  finish: ResolvedFinish,
  columns: number,
  rows: number,
  shape: Surface,
): void {
  if (![columns, rows].every((count) => Number.isInteger(count) && count > 0))
    throw new Error(`A shape needs a whole number of sides and of steps, from 1 up, and has ${columns} by ${rows}.`);
  const { material, tile } = finish;
  const first = into.count;
  const stride = columns + 1;
  const samples = Array.from({ length: stride * (rows + 1) }, (_, index) =>
    shape((index % stride) / columns, Math.floor(index / stride) / rows),
  );
  const points = samples.map(([x, y, z]) => new Vector3(x, y, z));
  const at = (column: number, row: number): Vector3 => points[row * stride + column];
  const [midColumn, midRow] = [columns >> 1, rows >> 1];
  const closed = at(0, midRow).distanceTo(at(columns, midRow)) < 1e-6;
  const width = tile ? at(midColumn, midRow).distanceTo(at(midColumn + 1, midRow)) / tile : 1 / columns;
  const height = tile ? at(midColumn, midRow).distanceTo(at(midColumn, midRow + 1)) / tile : 1 / rows;
  // At a pole, half of each quad has no area.
  const join = (a: number, b: number, c: number): void => {
    const apart = (from: number, to: number): boolean => points[from].distanceToSquared(points[to]) > 1e-14;
    if (apart(a, b) && apart(b, c)) into.triangle(material, first + a, first + b, first + c);
  };
  points.forEach((here, index) => {
    const [column, row] = [index % stride, Math.floor(index / stride)];
    const left = column > 0 ? column - 1 : closed ? columns - 1 : 0;
    const right = column < columns ? column + 1 : closed ? 1 : columns;
    const [below, above] = [Math.max(0, row - 1), Math.min(rows, row + 1)];
    normal.subVectors(at(right, row), at(left, row));
    // At a pole, the next row gives the direction round it.
    if (normal.lengthSq() < 1e-12) normal.subVectors(at(right, row ? below : above), at(left, row ? below : above));
    normal.cross(upward.subVectors(at(column, above), at(column, below)));
    if (normal.lengthSq() === 0) normal.set(0, 1, 0);
    into.vertex(finish, here, normal, column * width, row * height, samples[index][3]);
    if (column === 0 || row === 0) return;
    join(index - stride - 1, index - stride, index);
    join(index, index - 1, index - stride - 1);
  });
}

export function addGeometry(into: Vertices, finish: ResolvedFinish, shape: BufferGeometry): void {
  if (!shape.hasAttribute('normal')) shape.computeVertexNormals();
  const { position, normal: normals, uv } = shape.attributes;
  const first = into.count;
  for (let at = 0; at < position.count; at++) {
    point.fromBufferAttribute(position, at);
    into.vertex(finish, point, normal.fromBufferAttribute(normals, at), uv?.getX(at) ?? 0, uv?.getY(at) ?? 0);
  }
  const corner = (at: number): number => first + (shape.index?.getX(at) ?? at);
  for (let at = 0; at < (shape.index ?? position).count; at += 3) {
    into.triangle(finish.material, corner(at), corner(at + 1), corner(at + 2));
  }
}
