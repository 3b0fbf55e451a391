import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { floatsIn, type InstanceLayout } from './layout';
import type { SkinPart } from './skin';

const LEAST_CAPACITY = 64;

/** The figures at one level of detail: one draw call for each part, and one more in each shadow. */
export class InstanceBatch {
  readonly meshes: readonly Mesh<InstancedBufferGeometry>[];
  data = new Float32Array(0);
  readonly #stride: number;
  #buffer = new InstancedInterleavedBuffer(this.data, 1);
  #seen = 0;
  #casting = 0;

  constructor(
    parts: readonly SkinPart[],
    private readonly layout: InstanceLayout,
    materialsOf: (part: SkinPart) => { body: Material; shadow?: Material },
  ) {
    this.#stride = floatsIn(layout);
    this.meshes = parts.map((part) => {
      // Its own copy, because freeing a geometry frees its buffers, even those that the next view's would share.
      const { index, attributes, morphAttributes, morphTargetsRelative } = part.geometry.clone();
      const geometry = new InstancedBufferGeometry();
      Object.assign(geometry, { index, attributes, morphAttributes, morphTargetsRelative });
      const { body, shadow } = materialsOf(part);
      const mesh = new Mesh(geometry, body);
      mesh.frustumCulled = false;
      mesh.receiveShadow = mesh.castShadow = shadow !== undefined;
      mesh.customDepthMaterial = shadow;
      // Its geometry alone is nowhere in the world.
      mesh.raycast = () => undefined;
      mesh.onBeforeRender = () => {
        // An empty batch is drawn only to warm up, and a driver finishes a shader at its first real draw.
        geometry.instanceCount = this.#seen + this.#casting === 0 ? 1 : this.#seen;
      };
      mesh.onBeforeShadow = () => {
        geometry.instanceCount = this.#casting;
      };
      return mesh;
    });
    this.#grow(LEAST_CAPACITY);
  }

  /** Makes room in `data`, keeping what is there. */
  reserve(count: number): void {
    if (count > this.#buffer.count) this.#grow(count * 2);
  }

  /** Of this frame's instances, the camera sees the first `seen`, and the first `casting` have shadows. */
  begin(seen: number, casting: number): void {
    const count = Math.max(seen, casting);
    this.reserve(count);
    this.#seen = seen;
    this.#casting = casting;
    for (const mesh of this.meshes) mesh.visible = count > 0;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, count * this.#stride);
    this.#buffer.needsUpdate = count > 0;
  }

  #grow(capacity: number): void {
    const old = this.data;
    this.data = new Float32Array(capacity * this.#stride);
    this.data.set(old);
    this.#buffer = new InstancedInterleavedBuffer(this.data, this.#stride).setUsage(DynamicDrawUsage);
    for (const { geometry } of this.meshes) {
      geometry.dispose();
      let offset = 0;
      for (const [name, size] of Object.entries(this.layout)) {
        geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
        offset += size;
      }
    }
  }
}
