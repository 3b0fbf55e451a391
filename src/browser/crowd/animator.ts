import { randomAt } from '../../math/random';
import { BLEND_SECONDS } from '../view/clips';
import type { CrowdOptions } from './api';
import type { BakedClip, PoseAtlas } from './pose-atlas';

/** A figure's speed follows the ground over about this long, so that a jostle does not change its clip. */
const SPEED_SECONDS = 0.15;
/** Metres a second. Faster than this is a teleport, which takes no steps. */
const FASTEST = 60;

interface Playable extends BakedClip {
  readonly loops: boolean;
}

/** What each figure of a crowd is playing. A figure catches up when it is looked at, so those unseen cost nothing. */
export class Animator {
  /** Seconds of play. */
  time = 0;
  readonly speed: Float32Array;
  readonly #clips: Playable[] = [];
  readonly #indices = new Map<string | undefined, number>();
  readonly #clip: Uint16Array;
  /** The share of the clip that has been played. */
  readonly #phase: Float32Array;
  /** The frame of the atlas that a figure is blending away from, and how much of that is left. */
  readonly #lastFrame: Float32Array;
  readonly #blend: Float32Array;
  /** When and where a figure was last looked at. */
  readonly #seenAt: Float64Array;
  readonly #seenX: Float32Array;
  readonly #seenZ: Float32Array;

  constructor(
    private readonly atlas: PoseAtlas,
    private readonly options: CrowdOptions,
    slots: number,
  ) {
    const floats = (): Float32Array => new Float32Array(slots);
    [this.speed, this.#phase, this.#lastFrame, this.#blend] = [floats(), floats(), floats(), floats()];
    [this.#seenX, this.#seenZ] = [floats(), floats()];
    this.#clip = new Uint16Array(slots);
    this.#seenAt = new Float64Array(slots);
    // Clip 0 stands for none yet, so that a figure's first clip does not blend in.
    this.#clips.push({ ...atlas.rest, loops: true });
    this.#indices.set(undefined, 0);
    for (const name of [options.lastClip, ...(options.once ?? []), ...Object.keys(options.strides ?? {})]) {
      this.#indexOf(name);
    }
  }

  secondsOf(name: string | undefined): number {
    return this.#clips[this.#indexOf(name)].seconds;
  }

  /** `age` is how long the figure is taken to have been there. */
  start(slot: number, x: number, z: number, age: number): void {
    this.#clip[slot] = this.speed[slot] = this.#blend[slot] = 0;
    this.#seenAt[slot] = this.time - age;
    this.#seenX[slot] = x;
    this.#seenZ[slot] = z;
  }

  /** Carries a figure on in another slot. */
  copy(from: number, to: number): void {
    this.start(to, this.#seenX[from], this.#seenZ[from], 0);
    this.#clip[to] = this.#clip[from];
    this.#phase[to] = this.#phase[from];
  }

  /** A change is taken to have come just after the figure was last looked at. */
  play(slot: number, name: string | undefined): void {
    const index = this.#indexOf(name);
    const current = this.#clip[slot];
    if (index === current) return;
    const [from, to] = [this.#clips[current], this.#clips[index]];
    this.#lastFrame[slot] = this.frameOf(slot);
    this.#blend[slot] = current === 0 ? 0 : 1;
    this.#clip[slot] = index;
    // From one walk to another, the feet stay in their rhythm.
    if (!to.loops) this.#phase[slot] = 0;
    else if (from.stride === 0 || to.stride === 0) this.#phase[slot] = randomAt(index, slot);
  }

  /** Brings a figure up to now, given its x, y, z and scale. */
  advance(slot: number, place: Float32Array, at: number): void {
    const seconds = this.time - this.#seenAt[slot];
    if (seconds <= 0) return;
    const dx = place[at] - this.#seenX[slot];
    const dz = place[at + 2] - this.#seenZ[slot];
    const moved = Math.sqrt(dx * dx + dz * dz);
    const metres = moved < FASTEST * seconds + 0.5 ? moved : 0;
    this.#seenAt[slot] = this.time;
    this.#seenX[slot] = place[at];
    this.#seenZ[slot] = place[at + 2];
    this.speed[slot] += (metres / seconds - this.speed[slot]) * Math.min(1, seconds / SPEED_SECONDS);
    this.#blend[slot] = Math.max(0, this.#blend[slot] - seconds / BLEND_SECONDS);
    const clip = this.#clips[this.#clip[slot]];
    const stride = clip.stride * place[at + 3];
    const phase = this.#phase[slot] + (stride > 0 ? metres / stride : seconds / clip.seconds);
    this.#phase[slot] = clip.loops ? phase - Math.floor(phase) : Math.min(1, phase);
  }

  frameOf(slot: number): number {
    const { first, frames } = this.#clips[this.#clip[slot]];
    return first + this.#phase[slot] * frames;
  }

  writeFrames(slot: number, data: Float32Array, at: number): void {
    data[at] = this.frameOf(slot);
    data[at + 1] = this.#lastFrame[slot];
    data[at + 2] = this.#blend[slot];
  }

  #indexOf(name: string | undefined): number {
    const known = this.#indices.get(name);
    if (known !== undefined || name === undefined) return known ?? 0;
    const { once = [], strides = {}, lastClip } = this.options;
    const baked = this.atlas.clip(name);
    const loops = name !== lastClip && !once.includes(name);
    const stride = Object.hasOwn(strides, name) ? strides[name] : loops ? baked.stride : 0;
    this.#indices.set(name, this.#clips.length);
    return this.#clips.push({ ...baked, loops, stride }) - 1;
  }
}
