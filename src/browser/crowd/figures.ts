import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import { Animator } from './animator';
import type { CrowdOptions } from './api';
import { Appearance, FADE_SECONDS } from './appearance';
import { Placement } from './placement';
import type { PoseAtlas } from './pose-atlas';

export const MOST_REMAINS = 4096;
/** Seconds. One that is found after a load or a rewind has finished any clip that plays once. */
const LONG_AGO = 600;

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
  readonly due: Int32Array;
  frame = 0;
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
    this.due = new Int32Array(slots);
    this.#clip = options.clip ?? options.model.animations[0]?.name;
    if (typeof this.#clip === 'string') atlas.clip(this.#clip);
  }

  beginFrame(seconds: number, alpha: number): void {
    this.frame++;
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
    this.due[entity] = 0;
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
    this.due[slot] = 0;
  }

  flash(entity: Entity): void {
    this.appearance.flash(entity, this.#animator.time);
    this.due[entity] = 0;
  }

  /** Writes instances of `NEAR_LAYOUT`. The game is asked about each once in `period` frames. */
  write(slots: Uint32Array, period: number, data: Float32Array): void {
    this.#askThoseDue(slots, period);
    this.placement.write(slots, this.#alpha, data);
    this.appearance.write(slots, this.#animator.time, data);
    this.#animator.advance(slots, data);
  }

  #askThoseDue(slots: Uint32Array, period: number): void {
    const { due, frame } = this;
    for (let index = 0; index < slots.length; index++) {
      // One that has just come near may be waiting for a far figure's longer turn.
      const wait = due[slots[index]] - frame;
      if (wait <= 0 || wait >= period) this.#ask(slots[index], period);
    }
  }

  #ask(slot: number, period: number): void {
    // Neighbours in memory take their turns together.
    this.due[slot] = this.frame + period - ((this.frame + (slot >> 4)) % period);
    if (slot >= this.placement.firstRemains) return;
    const clip = this.#clip;
    this.#animator.play(slot, typeof clip === 'function' ? clip(slot, this.#animator.speedOf(slot)) : clip);
    this.appearance.ask(slot);
  }
}
