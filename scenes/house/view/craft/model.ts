import { lerp, TAU } from 'nightloop';
import { BufferGeometry, Euler, Float32BufferAttribute, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Triple } from '../../../common/shapes';
import type { Finish } from './finishes';
import { LAYER_NAMES, LAYERS } from './layers';

interface Placing {
  readonly at?: Triple;
  /** Radians about y, x and z. */
  readonly turn?: number;
  readonly tilt?: number;
  readonly roll?: number;
  readonly scale?: Triple;
}

/** A point of a surface, for `u` and `v` from 0 to 1. A fourth number darkens it. */
type Shape = (u: number, v: number) => readonly [x: number, y: number, z: number, shade?: number];

export const SIGNS = [-1, 1] as const;
const ORIGIN: Triple = [0, 0, 0];
const UP = new Vector3(0, 1, 0);
const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];

/** Gathers shapes of any finish into one geometry. Sizes are metres, and fronts face +z. */
export class Model {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #surfaces: number[] = [];
  readonly #indices: number[] = [];
  #matrix = new Matrix4();
  readonly #normalMatrix = new Matrix3();

  within({ at = ORIGIN, turn = 0, tilt = 0, roll = 0, scale = [1, 1, 1] }: Placing, build: () => void): void {
    const rotation = new Quaternion().setFromEuler(new Euler(tilt, turn, roll, 'YXZ'));
    this.#under(new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...scale)), build);
  }

  /** A box with eased edges, standing on `at`. */
  box(finish: Finish, size: Triple, at: Triple = ORIGIN, bevel = 0.008): void {
    const ease = Math.min(bevel, Math.min(...size) * 0.45);
    const first = this.#positions.length / 3;
    // Grain runs along a rail, and up everything else.
    const lengthways = finish.layer === 'wood' && size[1] < 0.25 && Math.max(size[0], size[2]) > size[1];
    const vertexOf = (corner: number, axis: number): number => first + corner * 3 + axis;
    for (let corner = 0; corner < 8; corner++) {
      for (let axis = 0; axis < 3; axis++) {
        const [x, y, z] = size.map(
          (side, k) => SIGNS[(corner >> k) & 1] * (side / 2 - (k === axis ? 0 : ease)) + at[k],
        );
        b.set(0, 0, 0).setComponent(axis, SIGNS[(corner >> axis) & 1]);
        const up = y + size[1] / 2;
        const [u, v] = [axis === 2 ? x : z, axis === 1 ? x : up];
        this.#vertex(finish, a.set(x, up, z), b, lengthways && axis !== 1 ? v : u, lengthways && axis !== 1 ? u : v, 1);
      }
    }
    for (let corner = 0; corner < 8; corner++) {
      if (ease > 0) this.#triangle(vertexOf(corner, 0), vertexOf(corner, 1), vertexOf(corner, 2));
      for (let axis = 0; axis < 3; axis++) {
        const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
        const [along, across] = [corner | (1 << next), corner | (1 << last)];
        if (along === corner) continue;
        if (ease > 0)
          this.#quad(vertexOf(corner, axis), vertexOf(along, axis), vertexOf(along, last), vertexOf(corner, last));
        if (across === corner) continue;
        this.#quad(
          vertexOf(corner, axis),
          vertexOf(along, axis),
          vertexOf(along | across, axis),
          vertexOf(across, axis),
        );
      }
    }
  }

  /** A flat rectangle that faces +z, with its lower edge centred on `at`. Neighbours' patterns line up. */
  sheet(finish: Finish, width: number, height: number, [x, y, z]: Triple = ORIGIN): void {
    const first = this.#positions.length / 3;
    const tiled = LAYERS[finish.layer].metres !== undefined;
    for (let corner = 0; corner < 4; corner++) {
      const [u, v] = [corner & 1, corner >> 1];
      a.set(x + (u - 0.5) * width, y + v * height, z);
      this.#vertex(finish, a, b.set(0, 0, 1), tiled ? a.x : u, tiled ? a.y : v, 1);
    }
    this.#quad(first, first + 1, first + 3, first + 2);
  }

  surface(finish: Finish, columns: number, rows: number, shape: Shape): void {
    const first = this.#positions.length / 3;
    const stride = columns + 1;
    const samples = Array.from({ length: stride * (rows + 1) }, (_, index) =>
      shape((index % stride) / columns, Math.floor(index / stride) / rows),
    );
    const points = samples.map(([x, y, z]) => new Vector3(x, y, z));
    const at = (column: number, row: number): Vector3 => points[row * stride + column];
    const [midColumn, midRow] = [columns >> 1, rows >> 1];
    const closed = at(0, midRow).distanceTo(at(columns, midRow)) < 1e-6;
    const tiled = LAYERS[finish.layer].metres !== undefined;
    const width = tiled ? at(midColumn, midRow).distanceTo(at(midColumn + 1, midRow)) : 1 / columns;
    const height = tiled ? at(midColumn, midRow).distanceTo(at(midColumn, midRow + 1)) : 1 / rows;
    points.forEach((point, index) => {
      const [column, row] = [index % stride, Math.floor(index / stride)];
      const left = column > 0 ? column - 1 : closed ? columns - 1 : 0;
      const right = column < columns ? column + 1 : closed ? 1 : columns;
      const [below, above] = [Math.max(0, row - 1), Math.min(rows, row + 1)];
      b.subVectors(at(right, row), at(left, row));
      // At a pole, the next row gives the direction round it.
      if (b.lengthSq() < 1e-12) b.subVectors(at(right, row ? below : above), at(left, row ? below : above));
      b.cross(c.subVectors(at(column, above), at(column, below)));
      if (b.lengthSq() === 0) b.copy(UP);
      this.#vertex(finish, a.copy(point), b, column * width, row * height, samples[index][3] ?? 1);
      if (column === 0 || row === 0) return;
      const corner = first + index;
      this.#indices.push(corner - stride - 1, corner - stride, corner, corner - stride - 1, corner, corner - 1);
    });
  }

  /** Turns a profile, of radius and height in turn from the bottom up, about the upright through `at`. */
  lathe(finish: Finish, profile: readonly number[], [x, y, z]: Triple = ORIGIN, sides = 10): void {
    const rows = profile.length / 2 - 1;
    this.surface(finish, sides, rows, (u, v) => {
      const row = Math.round(v * rows) * 2;
      return [x + Math.sin(u * TAU) * profile[row], y + profile[row + 1], z + Math.cos(u * TAU) * profile[row]];
    });
  }

  rod(finish: Finish, from: Triple, to: Triple, radius: number, endRadius = radius, sides = 6): void {
    const span = new Vector3(...to).sub(a.set(...from));
    const length = span.length();
    const matrix = new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()));
    this.#under(matrix.setPosition(...from), () => this.lathe(finish, [radius, 0, endRadius, length], ORIGIN, sides));
  }

  /** A tapering rod that follows a curve. */
  wire(finish: Finish, steps: number, radius: number, endRadius: number, curve: (along: number) => Triple): void {
    for (let step = 0; step < steps; step++) {
      const [from, to] = [step / steps, (step + 1) / steps];
      this.rod(
        finish,
        curve(from),
        curve(to + 0.1 / steps),
        lerp(radius, endRadius, from),
        lerp(radius, endRadius, to),
        5,
      );
    }
  }

  /** An ellipsoid, centred on `at`. */
  ball(finish: Finish, radii: Triple | number, [x, y, z]: Triple = ORIGIN, sides = 8): void {
    const [wide, tall, deep] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    this.surface(finish, sides, Math.ceil(sides * 0.7), (u, v) => {
      const ring = Math.sin(v * Math.PI);
      return [
        x + Math.sin(u * TAU) * ring * wide,
        y - Math.cos(v * Math.PI) * tall,
        z + Math.cos(u * TAU) * ring * deep,
      ];
    });
  }

  /** Copies another model in. */
  add(other: Model): void {
    const first = this.#positions.length / 3;
    for (let index = 0; index < other.#positions.length; index += 3) {
      this.#place(a.fromArray(other.#positions, index), b.fromArray(other.#normals, index));
    }
    for (const value of other.#colours) this.#colours.push(value);
    for (const value of other.#surfaces) this.#surfaces.push(value);
    for (const index of other.#indices) this.#indices.push(first + index);
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 3))
      .setAttribute('surface', new Float32BufferAttribute(this.#surfaces, 3))
      .setIndex(this.#indices);
  }

  #under(matrix: Matrix4, build: () => void): void {
    const outer = this.#matrix;
    this.#matrix = matrix.premultiply(outer);
    this.#normalMatrix.getNormalMatrix(this.#matrix);
    build();
    this.#matrix = outer;
    this.#normalMatrix.getNormalMatrix(outer);
  }

  #place(point: Vector3, normal: Vector3): void {
    point.applyMatrix4(this.#matrix);
    normal.applyNormalMatrix(this.#normalMatrix);
    this.#positions.push(point.x, point.y, point.z);
    this.#normals.push(normal.x, normal.y, normal.z);
  }

  #vertex(
    { layer, colour, quarter }: Finish,
    point: Vector3,
    normal: Vector3,
    u: number,
    v: number,
    shade: number,
  ): void {
    const { metres = 1 } = LAYERS[layer];
    this.#place(point, normal);
    this.#colours.push(colour.r * shade, colour.g * shade, colour.b * shade);
    if (quarter === undefined) this.#surfaces.push(u / metres, v / metres);
    else this.#surfaces.push((u + (quarter & 1)) / 2, (v + (quarter >> 1)) / 2);
    this.#surfaces.push(LAYER_NAMES.indexOf(layer));
  }

  /** Winds it to face the way that its first corner does. */
  #triangle(first: number, second: number, third: number): void {
    a.fromArray(this.#positions, first * 3);
    b.fromArray(this.#positions, second * 3).sub(a);
    b.cross(c.fromArray(this.#positions, third * 3).sub(a));
    if (b.dot(a.fromArray(this.#normals, first * 3)) > 0) this.#indices.push(first, second, third);
    else this.#indices.push(first, third, second);
  }

  #quad(first: number, second: number, third: number, fourth: number): void {
    this.#triangle(first, second, third);
    this.#triangle(first, third, fourth);
  }
}

export function shaped(build: (model: Model) => void): BufferGeometry {
  const model = new Model();
  build(model);
  return model.geometry();
}

/** Calls `place` at `count` even steps across a span that is centred on 0. */
export function spread(count: number, span: number, place: (offset: number, index: number) => void): void {
  for (let index = 0; index < count; index++) place(count > 1 ? (index / (count - 1) - 0.5) * span : 0, index);
}

export function corners(width: number, depth: number, place: (x: number, z: number) => void): void {
  for (const x of SIGNS) for (const z of SIGNS) place((x * width) / 2, (z * depth) / 2);
}
