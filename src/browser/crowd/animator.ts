import { randomAt } from '../../math/random';
import { BLEND_SECONDS } from '../view/clips';
import type { CrowdOptions } from './api';
import { Near } from './layout';
import type { BakedClip, PoseAtlas } from './pose-atlas';

/** A figure's speed follows the ground over about this long, so that a jostle does not change its clip. */
const SPEED_SECONDS = 0.15;
/** Metres a second. Faster than this is a teleport, which takes no steps. */
const FASTEST = 60;

// A figure's state lies together, since those in view are scattered among the ids.
enum Field {
  clip = 0,
  /** The share of the clip that has been played. */
  phase = 1,
  /** The frame of the atlas that it is blending away from, and how much of that is left. */
  lastFrame = 2,
  blend = 3,
  speed = 4,
  /** When and where it was last looked at. */
  seenAt = 5,
  seenX = 6,
  seenZ = 7,
  floats = 8,
}

interface Playable extends BakedClip {
  readonly loops: boolean;
}

const playable = ({ first, frames, seconds }: BakedClip, stride: number, loops: boolean): Playable => ({
  first,
  frames,
  seconds,
  stride,
  loops,
});

/** What each figure of a crowd is playing. A figure catches up when it is looked at, so those unseen cost nothing. */
export class Animator {
  /** Seconds of play. */
  time = 0;
  /** Clip 0 stands for none yet, so that a figure's first clip does not blend in. */
  readonly #clips: Playable[];
  readonly #indices = new Map<string | undefined, number>([[undefined, 0]]);
  readonly #state: Float32Array;

  constructor(
    private readonly atlas: PoseAtlas,
    private readonly options: CrowdOptions,
    slots: number,
  ) {
    this.#state = new Float32Array(slots * Field.floats);
    this.#clips = [playable(atlas.rest, 0, true)];
    const { lastClip, once = [], strides = {} } = options;
    for (const name of [lastClip, ...once, ...Object.keys(strides)]) this.#indexOf(name);
  }

  secondsOf(name: string | undefined): number {
    return this.#clips[this.#indexOf(name)].seconds;
  }

  speedOf(slot: number): number {
    return this.#state[slot * Field.floats + Field.speed];
  }

  /** `age` is how long the figure is taken to have been there. */
  start(slot: number, x: number, z: number, age: number): void {
    const at = slot * Field.floats;
    this.#state.fill(0, at, at + Field.floats);
    this.#state[at + Field.seenAt] = this.time - age;
    this.#state[at + Field.seenX] = x;
    this.#state[at + Field.seenZ] = z;
  }

  /** Carries a figure on in another slot, from now. */
  copy(from: number, to: number): void {
    this.#state.copyWithin(to * Field.floats, from * Field.floats, (from + 1) * Field.floats);
    this.#state[to * Field.floats + Field.seenAt] = this.time;
  }

  /** A change is taken to have come just after the figure was last looked at. */
  play(slot: number, name: string | undefined): void {
    const state = this.#state;
    const at = slot * Field.floats;
    const index = this.#indexOf(name);
    const current = state[at + Field.clip];
    if (index === current) return;
    const [from, to] = [this.#clips[current], this.#clips[index]];
    state[at + Field.lastFrame] = from.first + state[at + Field.phase] * from.frames;
    state[at + Field.blend] = current === 0 ? 0 : 1;
    state[at + Field.clip] = index;
    // From one walk to another, the feet stay in their rhythm.
    if (!to.loops) state[at + Field.phase] = 0;
    else if (from.stride === 0 || to.stride === 0) state[at + Field.phase] = randomAt(index, slot);
  }

  /** Brings figures up to now, and writes the frames of their near instances, whose place is written already. */
  advance(slots: Uint32Array, data: Float32Array): void {
    const state = this.#state;
    const clips = this.#clips;
    const now = Math.fround(this.time);
    const [fastest, blendRate, speedSeconds] = [FASTEST, 1 / BLEND_SECONDS, SPEED_SECONDS];
    for (let index = 0, to = 0; index < slots.length; index++, to += Near.floats) {
      const at = slots[index] * Field.floats;
      const clip = clips[state[at + Field.clip] | 0];
      const seconds = now - state[at + Field.seenAt];
      if (seconds > 0) {
        const dx = data[to] - state[at + Field.seenX];
        const dz = data[to + 2] - state[at + Field.seenZ];
        const moved = Math.sqrt(dx * dx + dz * dz);
        const metres = moved < fastest * seconds + 0.5 ? moved : 0;
        const stride = clip.stride * data[to + Near.scale];
        const phase = state[at + Field.phase] + (stride > 0 ? metres / stride : seconds / clip.seconds);
        const lastSpeed = state[at + Field.speed];
        const speed = lastSpeed + (metres - lastSpeed * seconds) / Math.max(seconds, speedSeconds);
        const blend = state[at + Field.blend] - seconds * blendRate;
        state[at + Field.phase] = clip.loops ? phase - Math.floor(phase) : Math.min(phase, 1);
        state[at + Field.blend] = Math.max(blend, 0);
        state[at + Field.speed] = speed > 1e-3 ? speed : 0;
        state[at + Field.seenAt] = now;
        state[at + Field.seenX] = data[to];
        state[at + Field.seenZ] = data[to + 2];
      }
      data[to + Near.frames] = clip.first + state[at + Field.phase] * clip.frames;
      data[to + Near.frames + 1] = state[at + Field.lastFrame];
      data[to + Near.frames + 2] = state[at + Field.blend];
    }
  }

  #indexOf(name: string | undefined): number {
    const known = this.#indices.get(name);
    if (known !== undefined || name === undefined) return known ?? 0;
    const { once = [], strides = {}, lastClip } = this.options;
    const baked = this.atlas.clip(name);
    const loops = name !== lastClip && !once.includes(name);
    const stride = Object.hasOwn(strides, name) ? strides[name] : loops ? baked.stride : 0;
    this.#indices.set(name, this.#clips.length);
    return this.#clips.push(playable(baked, stride, loops)) - 1;
  }
}
