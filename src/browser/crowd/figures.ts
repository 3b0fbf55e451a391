import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import { clamp } from '../../math/scalar';
import { Animator } from './animator';
import type { CrowdOptions } from './api';
import { Appearance, FADE_SECONDS } from './appearance';
import {Far, Near, packFar} from './layout';
import { Placement } from './placement';
import type { PoseAtlas } from './pose-atlas';

export const MOST_REMAINS = 4096;
/** Seconds. One that is found after a load or a rewind has finished any clip that plays once. */
const LONG_AGO = 600;
/** The game is asked about so many figures of a level in a frame. More take turns, at most so many frames apart. */
const TURNS = { figures: 500, nearFrames: 8, farFrames: 90 } as const;
/** Far figures are worked out so many at a time. */
const FAR_BATCH = 2048;

const periodOf = (count: number, most: number): number => clamp(Math.ceil(count / TURNS.figures), 1, most);

/**
 * The figures of a crowd, and the instances that its shaders are given for them. Each step is one loop over a list of
 * slots, which is several times quicker than a call for each figure.
 */
export class Figures {
  readonly placement: Placement;
  readonly appearance: Appearance;
  /** The slots of despawned entities that are still shown, oldest first. */
  readonly remains: number[] = [];
  readonly #animator: Animator;
  readonly #clip: CrowdOptions['clip'];
  /** The frame on which the game is next asked about a figure. */
  readonly #due: Int32Array;
  /** The last frame on which a figure was far. If that was the one before, its `packed` is good until it is due. */
  readonly #farOn: Int32Array;
  readonly #packed: Float32Array;
  readonly #stale = { slots: new Uint32Array(FAR_BATCH), places: new Uint32Array(FAR_BATCH), data: new Float32Array(FAR_BATCH * Near.floats) };
  #frame = 0;
  #alpha = 1;
  #despawns = 0;

  constructor(
    store: Store,
    atlas: PoseAtlas,
    private readonly options: CrowdOptions,
  ) {
    const slots = store.generation.length + MOST_REMAINS;
    this.placement = new Placement(store, store.generation.length, slots);
    this.appearance = new Appearance(options, slots);
    this.#animator = new Animator(atlas, options, slots);
    this.#due = new Int32Array(slots);
    this.#farOn = new Int32Array(slots);
    this.#packed = new Float32Array(slots * 3);
    this.#clip = options.clip ?? options.model.animations[0]?.name;
    if (typeof this.#clip === 'string') atlas.clip(this.#clip);
  }

  beginFrame(seconds: number, alpha: number): void {
    this.#frame++;
    this.#alpha = alpha;
    this.#animator.time += seconds;
    const kept = this.remains.findIndex((slot) => !this.appearance.isGone(slot, this.#animator.time));
    this.remains.splice(0, kept < 0 ? this.remains.length : kept);
  }

  add(entity: Entity, isNew: boolean): void {
    const { x, z } = this.placement.position.now;
    this.placement.settle(entity);
    this.appearance.start(entity);
    this.#animator.start(entity, x[entity], z[entity], isNew ? 0 : LONG_AGO);
    this.#due[entity] = 0;
  }

  /** Leaves a despawned entity's figure behind, to play the last clip. */
  leaveRemains(entity: Entity): void {
    const { lastClip, linger = 1 } = this.options;
    if (lastClip === undefined) return;
    const animator = this.#animator;
    const slot = this.placement.firstRemains + (this.#despawns++ % MOST_REMAINS);
    if (this.remains.push(slot) > MOST_REMAINS) this.remains.shift();
    this.placement.copy(entity, slot);
    this.appearance.copy(entity, slot, animator.time + animator.secondsOf(lastClip) + linger + FADE_SECONDS);
    animator.copy(entity, slot);
    animator.play(slot, lastClip);
    this.#due[slot] = 0;
  }

  flash(entity: Entity): void {
    this.appearance.flash(entity, this.#animator.time);
    this.#due[entity] = 0;
  }

  /** Writes instances of `NEAR_LAYOUT`. */
  writeNear(slots: Uint32Array, data: Float32Array): void {
    const period = periodOf(slots.length, TURNS.nearFrames);
    const due = this.#due;
    const frame = this.#frame;
    for (let index = 0; index < slots.length; index++) {
      // One that has just come near may be waiting for a far figure's longer turn.
      const wait = due[slots[index]] - frame;
      if (wait <= 0 || wait >= period) this.#ask(slots[index], period);
    }
    this.#write(slots, data);
  }

  /** Writes instances of `FAR_LAYOUT`. Each follows its position on every frame, and all else by turns. */
  writeFar(slots: Uint32Array, data: Float32Array): void {
    const period = periodOf(slots.length, TURNS.farFrames);
    for (let start = 0; start < slots.length; start += FAR_BATCH) {
      const batch = data.subarray(start * Far.floats);
      this.#renewFar(this.#repeatFar(slots.subarray(start, start + FAR_BATCH), batch), period, batch);
    }
  }

  /** Writes those whose packed numbers are still good, lists the rest as stale, and returns how many those are. */
  #repeatFar(slots: Uint32Array, data: Float32Array): number {
    const { firstRemains, position } = this.placement;
    const { x, y, z } = position.now;
    const { scale } = this.appearance;
    const { slots: staleSlots, places } = this.#stale;
    const due = this.#due;
    const farOn = this.#farOn;
    const packed = this.#packed;
    const frame = this.#frame;
    let count = 0;
    for (let index = 0, at = 0; index < slots.length; index++, at += Far.floats) {
      const slot = slots[index];
      if (due[slot] > frame && farOn[slot] === frame - 1 && slot < firstRemains) {
        data[at] = x[slot];
        data[at + 1] = y[slot];
        data[at + 2] = z[slot];
        data[at + Far.scale] = scale[slot];
        data[at + Far.packed] = packed[slot * 3];
        data[at + Far.packed + 1] = packed[slot * 3 + 1];
        data[at + Far.packed + 2] = packed[slot * 3 + 2];
      } else {
        staleSlots[count] = slot;
        places[count++] = at;
      }
      farOn[slot] = frame;
    }
    return count;
  }

  #renewFar(count: number, period: number, data: Float32Array): void {
    const { places, data: near } = this.#stale;
    const slots = this.#stale.slots.subarray(0, count);
    const packed = this.#packed;
    for (let index = 0; index < count; index++) this.#ask(slots[index], period);
    this.#write(slots, near);
    for (let index = 0, from = 0; index < count; index++, from += Near.floats) {
      const slot = slots[index];
      const at = places[index];
      packFar(near, from, packed, slot * 3);
      for (let part = 0; part < 3; part++) {
        data[at + part] = near[from + part];
        data[at + Far.packed + part] = packed[slot * 3 + part];
      }
      // So small a figure fades by shrinking.
      data[at + Far.scale] = near[from + Near.scale] * near[from + Near.solidity];
      if (near[from + Near.flash] > 0) this.#due[slot] = 0;
    }
  }

  #write(slots: Uint32Array, data: Float32Array): void {
    this.placement.write(slots, this.#alpha, data);
    this.appearance.write(slots, this.#animator.time, data);
    this.#animator.advance(slots, data);
  }

  #ask(slot: number, period: number): void {
    // Neighbours in memory take their turns together.
    this.#due[slot] = this.#frame + period - ((this.#frame + (slot >> 4)) % period);
    if (slot >= this.placement.firstRemains) return;
    const clip = this.#clip;
    this.#animator.play(slot, typeof clip === 'function' ? clip(slot, this.#animator.speedOf(slot)) : clip);
    this.appearance.ask(slot);
  }
}
