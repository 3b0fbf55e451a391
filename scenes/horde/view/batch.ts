import {
  type BufferGeometry,
  type Color,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MeshStandardMaterial,
} from 'three';
import type { Triple } from './shapes';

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

const WEATHERING = /* glsl */ `
  float speck(vec2 at) { return fract(sin(dot(mod(at, 289.), vec2(12.9898, 78.233))) * 43758.5453); }
  float blotch(vec2 at) {
    vec2 cell = floor(at), within = smoothstep(0., 1., fract(at));
    return mix(mix(speck(cell), speck(cell + vec2(1, 0)), within.x),
               mix(speck(cell + vec2(0, 1)), speck(cell + 1.), within.x), within.y);
  }`;

/** For models from `painted`. Weathered ones get grain, moss, and grime toward the ground. */
export function paintedMaterial(weathered = false): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, flatShading: true, roughness: 0.82 });
  material.defines = { ...material.defines, ...(weathered && { WEATHERED: '' }) };
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute float glow; varying float vGlow; varying vec3 vPlace;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        /* glsl */ `#include <begin_vertex>
      vGlow = glow;
      #ifdef WEATHERED
        vPlace = (instanceMatrix * vec4(position, 1.)).xyz;
      #endif`,
      );
    shader.fragmentShader = `varying float vGlow; varying vec3 vPlace;${WEATHERING}\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      /* glsl */ `totalEmissiveRadiance += diffuseColor.rgb * vGlow;
      #ifdef WEATHERED
        vec2 at = vPlace.xz + vPlace.y * vec2(.8, .6);
        float grain = blotch(at * 11.), stain = blotch(at * 2.3);
        float moss = smoothstep(.8, 1., blotch(at * .42) + stain * .22 + grain * .12 - .12);
        diffuseColor.rgb *= .72 + .2 * grain + .32 * stain;
        diffuseColor.rgb *= mix(vec3(1.), vec3(.5, .78, .36), moss);
        roughnessFactor -= .35 * stain * (1. - moss);
      #endif`,
    );
  };
  return material;
}
