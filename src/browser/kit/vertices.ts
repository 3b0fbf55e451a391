import { BufferGeometry, Float32BufferAttribute, type Material, Matrix3, Matrix4, Vector3 } from 'three';
import type { ResolvedFinish } from './finish';

const WHOLE = [0, 0, 1, 1] as const;
const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];

/** The vertices and triangles of a mesh that is being built, and the transform that new ones pass through. */
export class Vertices {
  /** The triangles of each material. `undefined` stands for the mesh's own. */
  readonly indices = new Map<Material | undefined, number[]>();
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #uvs: number[] = [];
  /** One float a vertex. A list stops short where later finishes did not name it. */
  readonly #floats = new Map<string, number[]>([['glow', []]]);
  #matrix = new Matrix4();
  readonly #normalMatrix = new Matrix3();
  #mirrored = false;

  get count(): number {
    return this.#positions.length / 3;
  }

  under(matrix: Matrix4, build: () => void): void {
    const outer = this.#matrix;
    this.#transformBy(matrix.premultiply(outer));
    build();
    this.#transformBy(outer);
  }

  vertex(finish: ResolvedFinish, point: Vector3, normal: Vector3, u: number, v: number, shade = 1): void {
    const { colour, glow, attributes, region = WHOLE } = finish;
    if (glow) this.#setFloat('glow', this.count, glow);
    for (const name in attributes) {
      const value = attributes[name];
      this.#setFloat(name, this.count, typeof value === 'number' ? value : value(point.x, point.y, point.z));
    }
    this.#colours.push(colour.r * shade, colour.g * shade, colour.b * shade);
    this.#uvs.push(region[0] + u * region[2], region[1] + v * region[3]);
    this.#place(a.copy(point), b.copy(normal));
  }

  /** Its corners run anticlockwise, seen from the front. */
  triangle(material: Material | undefined, first: number, second: number, third: number): void {
    if (this.#mirrored) this.#indicesOf(material).push(first, third, second);
    else this.#indicesOf(material).push(first, second, third);
  }

  /** A convex face, wound to look the way that its first corner's normal does. */
  face(material: Material | undefined, first: number, ...rest: number[]): void {
    for (let corner = 1; corner < rest.length; corner++) {
      const [second, third] = [rest[corner - 1], rest[corner]];
      a.fromArray(this.#positions, first * 3);
      b.fromArray(this.#positions, second * 3).sub(a);
      b.cross(c.fromArray(this.#positions, third * 3).sub(a));
      if (b.dot(a.fromArray(this.#normals, first * 3)) > 0) this.#indicesOf(material).push(first, second, third);
      else this.#indicesOf(material).push(first, third, second);
    }
  }

  append(other: Vertices): void {
    const [first, count] = [this.count, other.count];
    for (let at = 0; at < count * 3; at += 3) {
      this.#place(a.fromArray(other.#positions, at), b.fromArray(other.#normals, at));
    }
    other.#colours.forEach((value) => this.#colours.push(value));
    other.#uvs.forEach((value) => this.#uvs.push(value));
    for (const [name, values] of other.#floats) values.forEach((value, at) => this.#setFloat(name, first + at, value));
    for (const [material, indices] of other.indices) {
      for (let at = 0, { length } = indices; at < length; at += 3) {
        this.triangle(material, first + indices[at], first + indices[at + 1], first + indices[at + 2]);
      }
    }
  }

  /** It has a group for each entry of `indices`, in order. */
  geometry(): BufferGeometry {
    if (!this.#positions.every(Number.isFinite)) throw new Error('A shape has a size or a place that is no number.');
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.#uvs, 2));
    for (const [name, values] of this.#floats) {
      const attribute = new Float32BufferAttribute(this.count, 1);
      geometry.setAttribute(name, attribute.set(values));
    }
    let indices: number[] = [];
    for (const group of this.indices.values()) {
      geometry.addGroup(indices.length, group.length, geometry.groups.length);
      indices = indices.concat(group);
    }
    return geometry.setIndex(indices);
  }

  #transformBy(matrix: Matrix4): void {
    this.#matrix = matrix;
    this.#normalMatrix.getNormalMatrix(matrix);
    this.#mirrored = matrix.determinant() < 0;
  }

  #place(point: Vector3, normal: Vector3): void {
    point.applyMatrix4(this.#matrix);
    normal.applyNormalMatrix(this.#normalMatrix);
    this.#positions.push(point.x, point.y, point.z);
    this.#normals.push(normal.x, normal.y, normal.z);
  }

  #setFloat(name: string, vertex: number, value: number): void {
    const values = this.#floats.get(name) ?? [];
    if (values.length === 0) this.#floats.set(name, values);
    while (values.length < vertex) values.push(0);
    values.push(value);
  }

  #indicesOf(material: Material | undefined): number[] {
    const indices = this.indices.get(material) ?? [];
    if (indices.length === 0) this.indices.set(material, indices);
    return indices;
  }
}
