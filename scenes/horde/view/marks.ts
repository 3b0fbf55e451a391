import type { Footprint, Point } from 'nightloop';
import {
  AdditiveBlending,
  type Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';

const SHAPES = { glow: 0, ring: 1, gaze: 2, arrow: 3, target: 4 } as const;
const MOST_MARKS = 1024;
const ATTRIBUTES = ['place', 'paint', 'facing', 'bounds'];
const WIDTH = ATTRIBUTES.length * 4;
const EVERYWHERE: Footprint = { x: -1e5, z: -1e5, width: 2e5, depth: 2e5 };

export interface MarkDetail {
  readonly towardX?: number;
  readonly towardZ?: number;
  /** For a gaze: the cosine of half its angle. */
  readonly spread?: number;
  /** The room whose walls cut it off. */
  readonly within?: Footprint;
}

const vertexShader = /* glsl */ `
  attribute vec4 place, paint, facing, bounds;
  varying vec2 vLocal;
  flat varying vec4 vPaint, vFacing;
  flat varying float vRadius;
  void main() {
    vec2 ground = clamp(place.xz + position.xz * place.w, bounds.xy, bounds.zw);
    vLocal = (ground - place.xz) / place.w;
    vPaint = paint;
    vFacing = facing;
    vRadius = place.w;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, place.y + .03, ground.y, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vLocal;
  flat varying vec4 vPaint, vFacing;
  flat varying float vRadius;
  void main() {
    float far = length(vLocal), inside = max(0., 1. - far), ahead = dot(vLocal, vFacing.xy);
    float aside = abs(vLocal.x * vFacing.y - vLocal.y * vFacing.x), amount;
    int shape = int(vPaint.w);
    if (shape == ${SHAPES.glow}) amount = inside * inside * inside;
    else if (shape == ${SHAPES.ring}) amount = smoothstep(0., .03, inside * vRadius) * (exp(-inside * vRadius * 14.) + .05 * exp(-inside * 7.));
    else if (shape == ${SHAPES.gaze}) amount = smoothstep(0., .05, ahead / max(far, .001) - vFacing.z) * inside * inside * smoothstep(.2, .8, far * vRadius);
    else if (shape == ${SHAPES.arrow}) amount = smoothstep(.24, .16, abs(ahead + aside - .45)) * smoothstep(.7, .6, aside);
    else amount = smoothstep(.1, .04, abs(far - .8)) * smoothstep(.12, .2, min(abs(vLocal.x), abs(vLocal.y))) + smoothstep(.16, .1, far);
    gl_FragColor = vec4(vPaint.rgb * amount, 1.);
  }`;

/** Light painted on the floor, in one draw call: noise rings, gazes, candle glow and the way out. */
export class Marks {
  readonly mesh: Mesh;
  readonly #geometry = new InstancedBufferGeometry();
  readonly #buffer = new InstancedInterleavedBuffer(new Float32Array(MOST_MARKS * WIDTH), WIDTH);

  /** Guides show through walls; the rest lie under whatever stands on the floor. */
  constructor(use: 'guides' | 'light') {
    const quad = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
    this.#geometry.setIndex(quad.index).setAttribute('position', quad.getAttribute('position'));
    this.#buffer.setUsage(DynamicDrawUsage);
    ATTRIBUTES.forEach((name, at) =>
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, at * 4)),
    );
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      depthTest: use === 'light',
    });
    this.mesh = new Mesh(this.#geometry, material);
    this.mesh.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.#geometry.instanceCount = 0;
    this.#buffer.needsUpdate = true;
  }

  add(
    shape: keyof typeof SHAPES,
    { x, y, z }: Point,
    radius: number,
    { r, g, b }: Color,
    strength: number,
    detail: MarkDetail = {},
  ): void {
    if (this.#geometry.instanceCount === MOST_MARKS || strength <= 0) return;
    const { towardX = 0, towardZ = 1, spread = 0, within = EVERYWHERE } = detail;
    const start = this.#geometry.instanceCount++ * WIDTH;
    const { array } = this.#buffer;
    array.set([x, y, z, radius, r * strength, g * strength, b * strength, SHAPES[shape]], start);
    array.set(
      [towardX, towardZ, spread, 0, within.x, within.z, within.x + within.width, within.z + within.depth],
      start + 8,
    );
  }
}
