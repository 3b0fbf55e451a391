import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
} from 'three';
import type { Point } from '../../math/scalar';
import type { Triple } from './finish';

const FIRST_CAPACITY = 16;
const WHITE = new Color();

function resized(old: InstancedBufferAttribute | undefined, itemSize: number, count: number): InstancedBufferAttribute {
  const array = new Float32Array(count * itemSize);
  array.set(old?.array ?? []);
  return new InstancedBufferAttribute(array, itemSize).setUsage(DynamicDrawUsage);
}

/**
 * Any number of copies of one shape, in one draw call. List them with `add` and show the list with `flush`: once for
 * scenery, or on every frame for what moves. For the matches of a query, `view.instances` does this for you.
 * @example
 * const stones = new Instances(geometry, material);
 * view.root.add(stones.mesh);
 * for (let x = 0; x < 100; x++) stones.add({ x, y: 0, z: 0 });
 * stones.flush();
 */
export class Instances {
  /** It is not culled, and has no shadows until you give it them. */
  readonly mesh: InstancedMesh;
  readonly #names: readonly string[];
  #tints = resized(undefined, 3, 0);
  #extras: InstancedBufferAttribute[] = [];
  #listed = 0;
  #nextExtra = 0;

  /** `attributes` names a `vec4` for a shader of your own, which `put` gives each copy. */
  constructor(geometry: BufferGeometry, material: Material | Material[], attributes: readonly string[] = []) {
    this.#names = attributes;
    this.mesh = new InstancedMesh(attributes.length > 0 ? geometry.clone() : geometry, material, 0);
    this.mesh.frustumCulled = false;
    this.#grow(FIRST_CAPACITY);
  }

  /** Lists a copy. `turn` is radians about the upright, and `tint` multiplies its colour. */
  add({ x, y, z }: Point, turn = 0, scale: Triple | number = 1, tint: Color = WHITE): void {
    const at = this.#next(tint) * 16;
    const { array } = this.mesh.instanceMatrix;
    const uniform = typeof scale === 'number';
    const width = uniform ? scale : scale[0];
    const depth = uniform ? scale : scale[2];
    const sin = turn === 0 ? 0 : Math.sin(turn);
    const cos = turn === 0 ? 1 : Math.cos(turn);
    array[at] = cos * width;
    array[at + 2] = -sin * width;
    array[at + 5] = uniform ? scale : scale[1];
    array[at + 8] = sin * depth;
    array[at + 10] = cos * depth;
    array[at + 12] = x;
    array[at + 13] = y;
    array[at + 14] = z;
    array[at + 15] = 1;
    array[at + 1] = array[at + 3] = array[at + 4] = array[at + 6] = array[at + 7] = array[at + 9] = array[at + 11] = 0;
  }

  /** Lists a copy in any pose. */
  addMatrix(matrix: Matrix4, tint: Color = WHITE): void {
    this.mesh.setMatrixAt(this.#next(tint), matrix);
  }

  /** Gives the latest copy its next attribute, in the order of their names. Throws if it has them all. */
  put(x: number, y: number, z: number, w: number): void {
    const array = this.#extras[this.#nextExtra++]?.array;
    if (!array || this.#listed === 0) throw new Error('After each add, call put once for each named attribute.');
    const at = (this.#listed - 1) * 4;
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = w;
  }

  /** Draws the copies listed since the last flush, from now until the next. */
  flush(): void {
    const count = this.#listed;
    this.#listed = 0;
    this.mesh.count = count;
    this.mesh.visible = count > 0;
    this.mesh.boundingSphere = null;
    if (count === 0) return;
    for (const attribute of [this.mesh.instanceMatrix, this.#tints, ...this.#extras]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  #next({ r, g, b }: Color): number {
    if (this.#listed === this.#tints.count) this.#grow(this.#listed * 2);
    this.#tints.setXYZ(this.#listed, r, g, b);
    this.#nextExtra = 0;
    return this.#listed++;
  }

  /** A buffer on the GPU cannot be resized, so the old ones are freed and three.js uploads the new. */
  #grow(capacity: number): void {
    const { mesh } = this;
    mesh.dispose();
    if (this.#names.length > 0) mesh.geometry.dispose();
    mesh.instanceMatrix = resized(mesh.instanceMatrix, 16, capacity);
    mesh.instanceColor = this.#tints = resized(this.#tints, 3, capacity);
    this.#extras = this.#names.map((_, index) => resized(this.#extras[index], 4, capacity));
    this.#names.forEach((name, index) => mesh.geometry.setAttribute(name, this.#extras[index]));
  }
}
