import { type BufferGeometry, type Color, InstancedBufferAttribute, InstancedMesh, type Material } from 'three';
import type { Triple } from '../../common/shapes';

/** Copies of one model, as the numbers that an instanced draw takes. */
export class Copies {
  readonly matrices: number[] = [];
  readonly tints: number[] = [];

  /** `turn` is about the vertical. */
  add([x, y, z]: Triple, [width, height, depth]: Triple, turn = 0, tint?: Color): void {
    const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
    this.matrices.push(cos * width, 0, -sin * width, 0, 0, height, 0, 0, sin * depth, 0, cos * depth, 0, x, y, z, 1);
    this.tints.push(tint?.r ?? 1, tint?.g ?? 1, tint?.b ?? 1);
  }
}

/** One draw call that is refilled with whatever is near. */
export class Batch extends InstancedMesh {
  readonly #tints: InstancedBufferAttribute;

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.#tints = this.instanceColor = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    this.count = 0;
    this.frustumCulled = false;
    this.receiveShadow = true;
  }

  /** Lists that no longer fit are left out, so the nearest should come first. */
  fill(lists: readonly Copies[]): void {
    this.count = 0;
    for (const { matrices, tints } of lists) {
      if (this.count + tints.length / 3 > this.#tints.count) break;
      this.instanceMatrix.array.set(matrices, this.count * 16);
      this.#tints.array.set(tints, this.count * 3);
      this.count += tints.length / 3;
    }
    this.instanceMatrix.needsUpdate = this.#tints.needsUpdate = true;
  }
}
