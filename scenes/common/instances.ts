import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** Many copies of one shape in one draw call, listed anew for each frame. Each has a `vec4` for each name. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  readonly #buffer: InstancedInterleavedBuffer;
  #filled = 0;

  constructor(shape: BufferGeometry, material: Material, names: readonly string[], most: number) {
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    Object.assign(geometry.attributes, shape.attributes);
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(most * names.length * 4), names.length * 4);
    this.#buffer.setUsage(DynamicDrawUsage);
    names.forEach((name, index) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, index * 4)),
    );
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** Writes the next `vec4`. Copies beyond the most are left out. */
  put(x: number, y: number, z: number, w: number): void {
    const { array } = this.#buffer;
    if (this.#filled === array.length) return;
    array[this.#filled++] = x;
    array[this.#filled++] = y;
    array[this.#filled++] = z;
    array[this.#filled++] = w;
  }

  /** Hands this frame's copies to the GPU, and starts the next list. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.#filled / this.#buffer.stride;
    if (this.#filled > 0) {
      this.#buffer.clearUpdateRanges();
      this.#buffer.addUpdateRange(0, this.#filled);
      this.#buffer.needsUpdate = true;
    }
    this.#filled = 0;
  }
}
