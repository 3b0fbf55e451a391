import {
  AdditiveBlending,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  NormalBlending,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { RandomStream } from '../../math/random';
import { type Point, TAU } from '../../math/scalar';
import type { Triple } from './finish';

/**
 * What one burst throws. Each particle's speed, size and life differ by chance.
 * @example const SPARKS: Burst = { count: 20, colour: '#ffb040', speed: 8, size: 0.08, seconds: 0.5, glow: 4 };
 */
export interface Burst {
  /** A fraction is a chance of one more, so `rate * dt` on each frame is a steady stream. */
  readonly count: number;
  /** Of several, each particle takes one. */
  readonly colour: Color | string | readonly (Color | string)[];
  /** The most metres a second that one is thrown at. */
  readonly speed: number;
  /** Its radius in metres. */
  readonly size: number;
  readonly seconds: number;
  /** Multiplies the throw along x, y and z: `[1, 0, 1]` is a level ring. */
  readonly spread?: Triple;
  /** Metres a second that all of them have besides. */
  readonly velocity?: Triple;
  /** Metres a second squared, downward. 9.8 unless given; a negative one rises. */
  readonly gravity?: number;
  /** How fast the air slows it: to a third in 1 / `drag` seconds. 2 unless given. */
  readonly drag?: number;
  /** Multiplies its colour. Above 1 it blooms. */
  readonly glow?: number;
  /** The height that it comes to rest at. None unless given. */
  readonly floor?: number;
  /** Seconds before it appears. */
  readonly delay?: number;
}

export interface ParticleOptions {
  /** A `spark` is light, and streaks; a `flake` is solid, and tumbles; `smoke` is soft, and swells. A spark unless given. */
  readonly look?: 'spark' | 'flake' | 'smoke';
  /** How many can be alive. Past it, a new one takes the place of the oldest. 8,192 unless given. */
  readonly capacity?: number;
}

const ATTRIBUTES = ['origin', 'launch', 'tint', 'air'] as const;
const STRIDE = ATTRIBUTES.length * 4;
/** The path divides by the drag. */
const LEAST_DRAG = 0.01;
const NO_FLOOR = -1e9;

// A particle's whole path follows from its start, so nothing is worked out or uploaded for it after its burst.
const vertexShader = /* glsl */ `
attribute vec4 origin, launch, tint, air;
uniform float time;
varying vec4 vTint;
varying vec3 vShape;
vec4 seenAfter(float seconds) {
  float coast = (1.0 - exp(-air.y * seconds)) / air.y;
  vec3 place = origin.xyz + launch.xyz * coast;
  place.y = max(air.z, place.y - air.x * (seconds - coast) / air.y);
  return modelViewMatrix * vec4(place, 1.0);
}
void main() {
  float seconds = time - origin.w, age = seconds / launch.w, size = tint.w;
  if (age < 0.0 || age >= 1.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
  vec4 corner = seenAfter(seconds);
  vShape = vec3(position.xy, 0.0);
  vTint = vec4(tint.rgb, 1.0 - age);
  #if defined(SPARK)
    vec4 tail = seenAfter(max(0.0, seconds - 0.035));
    vec2 span = corner.xy - tail.xy, along = length(span) > 1e-4 ? normalize(span) : vec2(1.0, 0.0);
    vShape.z = length(span) / size;
    if (position.x < 0.0) corner = tail; else vShape.x += vShape.z;
    corner.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * size;
  #elif defined(FLAKE)
    vec2 tumbled = position.xy * vec2(1.0, cos(air.w * 3.0 + seconds * 7.0)) * min(1.0, (launch.w - seconds) * 4.0);
    corner.xy += mat2(cos(air.w), sin(air.w), -sin(air.w), cos(air.w)) * tumbled * size;
  #else
    vTint.a *= min(1.0, age * 8.0);
    corner.xy += position.xy * size * (0.6 + age);
  #endif
  // Drawn a little nearer, so that the ground does not cut it in half.
  corner.xyz -= normalize(corner.xyz) * size;
  gl_Position = projectionMatrix * corner;
}`;

const fragmentShader = /* glsl */ `
varying vec4 vTint;
varying vec3 vShape;
void main() {
  float near = 1.0 - length(vec2(vShape.x - clamp(vShape.x, 0.0, vShape.z), vShape.y));
  if (near <= 0.0) discard;
  #if defined(SPARK)
    gl_FragColor = vec4(vTint.rgb * vTint.a * near * near, 1.0);
  #elif defined(FLAKE)
    gl_FragColor = vec4(vTint.rgb, 1.0);
  #else
    gl_FragColor = vec4(vTint.rgb, vTint.a * 0.6 * smoothstep(0.0, 1.0, near));
  #endif
}`;

/** Sparks, flakes or smoke in one draw call. `view.particles` makes one. */
export class Particles {
  /** Bursts are placed in its frame, which is the world's unless you move it. */
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly #buffer: InstancedInterleavedBuffer;
  readonly #time = { value: 0 };
  #next = 0;
  #lastDeath = 0;

  constructor(
    private readonly random: RandomStream,
    { look = 'spark', capacity = 8192 }: ParticleOptions = {},
  ) {
    if (!['spark', 'flake', 'smoke'].includes(look)) throw new Error(`A look is spark, flake or smoke, not "${look}".`);
    if (!Number.isInteger(capacity) || capacity < 1) throw new Error('A capacity is a whole number from 1 up.');
    const square = new PlaneGeometry(2, 2);
    const geometry = new InstancedBufferGeometry().setIndex(square.index);
    geometry.setAttribute('position', square.attributes.position);
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    this.#buffer.setUsage(DynamicDrawUsage);
    ATTRIBUTES.forEach((name, at) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, at * 4)),
    );
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { time: this.#time },
      defines: { [look.toUpperCase()]: '' },
      side: DoubleSide,
      forceSinglePass: true,
      transparent: look !== 'flake',
      depthWrite: look === 'flake',
      blending: look === 'spark' ? AdditiveBlending : NormalBlending,
    });
    this.mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder: 3 });
    this.clear();
  }

  /** Throws particles from a point. */
  burst({ x, y, z }: Point, burst: Burst): void {
    const { speed, size, seconds, spread = [1, 1, 1], velocity = [0, 0, 0] } = burst;
    const { gravity = 9.8, drag = 2, glow = 1, floor = NO_FLOOR, delay = 0 } = burst;
    const { between, pick } = this.random;
    const buffer = this.#buffer;
    const count = Math.min(buffer.count, Math.floor(burst.count + between(0, 1)));
    if (!(count > 0)) return;
    const colours = [burst.colour].flat().map((colour) => new Color(colour).multiplyScalar(glow));
    const born = this.#time.value + delay;
    const thrown = new Vector3();
    for (let made = 0; made < count; made++) {
      const { r, g, b } = pick(colours);
      thrown.setFromSphericalCoords(speed * between(0.3, 1), Math.acos(between(-1, 1)), between(0, TAU));
      const launch = (axis: number): number => thrown.getComponent(axis) * spread[axis] + velocity[axis];
      // biome-ignore format: a line for each attribute
      buffer.set([
        x, y, z, born,
        launch(0), launch(1), launch(2), seconds * between(0.6, 1),
        r, g, b, size * between(0.6, 1.3),
        gravity, Math.max(LEAST_DRAG, drag), floor, between(0, TAU),
      ], ((this.#next + made) % buffer.count) * STRIDE);
    }
    this.#changed(count);
    this.#lastDeath = Math.max(this.#lastDeath, born + seconds);
  }

  /** Ends them all at once. */
  clear(): void {
    this.mesh.geometry.instanceCount = this.#next = this.#lastDeath = this.#time.value = 0;
    this.mesh.visible = false;
  }

  /** The view calls this on each frame. */
  advance(seconds: number): void {
    this.#time.value += seconds;
    if (this.#time.value > this.#lastDeath) this.clear();
  }

  #changed(count: number): void {
    const [buffer, { geometry }] = [this.#buffer, this.mesh];
    const end = this.#next + count;
    // Ranges pile up until a frame is drawn, which with `?render=off` is never.
    const whole = end > buffer.count || buffer.updateRanges.length > buffer.count;
    if (whole) buffer.clearUpdateRanges();
    buffer.addUpdateRange(whole ? 0 : this.#next * STRIDE, (whole ? buffer.count : count) * STRIDE);
    buffer.needsUpdate = true;
    geometry.instanceCount = Math.min(buffer.count, Math.max(geometry.instanceCount, end));
    this.#next = end % buffer.count;
    this.mesh.visible = true;
  }
}
