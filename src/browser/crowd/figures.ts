import { Color, type ColorRepresentation } from 'three';
import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import { Animator } from './animator';
import type { CrowdOptions, PerEntity } from './api';
import { packGlow, packPose, packTint } from './layout';
import { Placement } from './placement';
import type { PoseAtlas } from './pose-atlas';

export const MOST_REMAINS = 4096;
const FADE_SECONDS = 0.8;
const FLASH = { seconds: 0.18, strength: 0.85, leastGap: 1 / 3 } as const;
/** Seconds. One that is found after a load or a rewind has finished any clip that plays once. */
const LONG_AGO = 600;
const MOST_KNOWN_COLOURS = 4096;

/** One colour for each figure. */
class Colours {
  readonly values: Float32Array;
  /** Parsing a colour costs more than all the rest of a figure. */
  readonly #known = new Map<string | number, Color>();
  readonly #read = new Color();

  constructor(
    private readonly given: PerEntity<ColorRepresentation> = 0xffffff,
    slots: number,
  ) {
    this.values = new Float32Array(slots * 3);
  }

  ask(entity: Entity): void {
    const given = typeof this.given === 'function' ? this.given(entity) : this.given;
    const { r, g, b } = typeof given === 'object' ? given : (this.#known.get(given) ?? this.#parse(given));
    this.values[entity * 3] = r;
    this.values[entity * 3 + 1] = g;
    this.values[entity * 3 + 2] = b;
  }

  /** In a colour that the next call reuses. */
  of(slot: number): Color {
    return this.#read.fromArray(this.values, slot * 3);
  }

  write(slot: number, data: Float32Array, at: number): void {
    for (let channel = 0; channel < 3; channel++) data[at + channel] = this.values[slot * 3 + channel];
  }

  #parse(given: string | number): Color {
    if (this.#known.size >= MOST_KNOWN_COLOURS) this.#known.clear();
    const colour = new Color(given);
    this.#known.set(given, colour);
    return colour;
  }
}

/** How each figure of a crowd looks, by slot, and the numbers that its shaders are given for it. */
export class Figures {
  readonly placement: Placement;
  readonly animator: Animator;
  readonly scale: Float32Array;
  /** The slots of despawned entities that are still shown, oldest first. */
  readonly remains: number[] = [];
  readonly #tint: Colours;
  readonly #glow: Colours;
  readonly #flashedAt: Float64Array;
  /** When each of the remains will have faded. */
  readonly #goneAt = new Float64Array(MOST_REMAINS);
  /** The frame on which the game is next asked about a figure. */
  readonly #due: Int32Array;
  /** What a far figure is drawn with until it is next due. */
  readonly #packed: Float32Array;
  readonly #turn = new Float32Array(4);
  readonly #clip: CrowdOptions['clip'];
  #frame = 0;
  #despawns = 0;

  constructor(
    store: Store,
    atlas: PoseAtlas,
    private readonly options: CrowdOptions,
  ) {
    const slots = store.generation.length + MOST_REMAINS;
    this.placement = new Placement(store, store.generation.length, slots);
    this.animator = new Animator(atlas, options, slots);
    this.scale = new Float32Array(slots);
    this.#tint = new Colours(options.tint, slots);
    this.#glow = new Colours(options.glow, slots);
    this.#flashedAt = new Float64Array(slots);
    this.#due = new Int32Array(slots);
    this.#packed = new Float32Array(slots * 3);
    this.#clip = options.clip ?? options.model.animations[0]?.name;
    if (typeof this.#clip === 'string') atlas.clip(this.#clip);
  }

  beginFrame(seconds: number, alpha: number): void {
    const { remains, placement, animator } = this;
    this.#frame++;
    animator.time += seconds;
    placement.alpha = alpha;
    const kept = remains.findIndex((slot) => this.#goneAt[slot - placement.firstRemains] > animator.time);
    remains.splice(0, kept < 0 ? remains.length : kept);
  }

  add(entity: Entity, isNew: boolean): void {
    const { x, z } = this.placement.position.now;
    this.placement.settle(entity);
    this.animator.start(entity, x[entity], z[entity], isNew ? 0 : LONG_AGO);
    this.#flashedAt[entity] = -Infinity;
    this.#due[entity] = 0;
    this.#askLook(entity);
  }

  /** Leaves a despawned entity's figure behind, to play the last clip. */
  leaveRemains(entity: Entity): void {
    const { lastClip, linger = 1 } = this.options;
    if (lastClip === undefined) return;
    const { placement, animator, remains } = this;
    const place = this.#despawns++ % MOST_REMAINS;
    const slot = placement.firstRemains + place;
    if (remains.push(slot) > MOST_REMAINS) remains.shift();
    placement.copy(entity, slot);
    animator.copy(entity, slot);
    animator.play(slot, lastClip);
    for (const { values } of [this.#tint, this.#glow]) values.copyWithin(slot * 3, entity * 3, entity * 3 + 3);
    this.scale[slot] = this.scale[entity];
    this.#flashedAt[slot] = this.#flashedAt[entity];
    this.#due[slot] = 0;
    this.#goneAt[place] = animator.time + animator.secondsOf(lastClip) + linger + FADE_SECONDS;
  }

  flash(entity: Entity): void {
    if (this.animator.time - this.#flashedAt[entity] < FLASH.leastGap) return;
    this.#flashedAt[entity] = this.animator.time;
    this.#due[entity] = 0;
  }

  /** Writes an instance of `NEAR_LAYOUT`. The game is asked about it once in `period` frames. */
  writeNear(slot: number, period: number, data: Float32Array, at: number): void {
    if (period === 1 || this.#due[slot] <= this.#frame) this.#ask(slot, period);
    this.placement.writePosition(slot, data, at);
    data[at + 3] = this.scale[slot];
    this.animator.advance(slot, data, at);
    this.placement.writeTurn(slot, data, at + 4);
    this.animator.writeFrames(slot, data, at + 8);
    this.#tint.write(slot, data, at + 11);
    data[at + 14] = this.#solidity(slot);
    this.#glow.write(slot, data, at + 15);
    data[at + 18] = this.#flashOf(slot);
    // No packed pose is negative. This one is out of date, should the figure go far.
    this.#packed[slot * 3] = -1;
  }

  /** Writes instances of `FAR_LAYOUT`. Each follows its position on every frame, and all else once in `period`. */
  writeFar(slots: Uint32Array, count: number, period: number, data: Float32Array): void {
    const { firstRemains, position } = this.placement;
    const { x, y, z } = position.now;
    const [due, packed, scale, frame] = [this.#due, this.#packed, this.scale, this.#frame];
    for (let index = 0, at = 0; index < count; index++, at += 7) {
      const slot = slots[index];
      if (period === 1 || due[slot] <= frame || packed[slot * 3] < 0 || slot >= firstRemains) {
        this.#refreshFar(slot, period, data, at);
      } else {
        data[at] = x[slot];
        data[at + 1] = y[slot];
        data[at + 2] = z[slot];
        data[at + 3] = scale[slot];
      }
      data[at + 4] = packed[slot * 3];
      data[at + 5] = packed[slot * 3 + 1];
      data[at + 6] = packed[slot * 3 + 2];
    }
  }

  #refreshFar(slot: number, period: number, data: Float32Array, at: number): void {
    const turn = this.#turn;
    this.#ask(slot, period);
    this.placement.writePosition(slot, data, at);
    data[at + 3] = this.scale[slot] * this.#solidity(slot);
    this.animator.advance(slot, data, at);
    this.placement.writeTurn(slot, turn, 0);
    const flash = this.#flashOf(slot);
    if (flash > 0) this.#due[slot] = 0;
    this.#packed[slot * 3] = packPose(Math.round(this.animator.frameOf(slot)), 2 * Math.atan2(turn[1], turn[3]));
    this.#packed[slot * 3 + 1] = packTint(this.#tint.of(slot));
    this.#packed[slot * 3 + 2] = packGlow(this.#glow.of(slot), flash);
  }

  #ask(slot: number, period: number): void {
    if (slot >= this.placement.firstRemains) return;
    // Neighbours in memory take their turns together.
    this.#due[slot] = this.#frame + period - ((this.#frame + (slot >> 4)) % period);
    const clip = this.#clip;
    this.animator.play(slot, typeof clip === 'function' ? clip(slot, this.animator.speed[slot]) : clip);
    this.#askLook(slot);
  }

  #askLook(entity: Entity): void {
    const { scale = 1 } = this.options;
    const given = typeof scale === 'function' ? scale(entity) : scale;
    if (!(given >= 0))
      throw new Error(`A crowd's "scale" is a number from 0 up, but for entity ${entity} it is ${given}.`);
    this.scale[entity] = given;
    this.#tint.ask(entity);
    this.#glow.ask(entity);
  }

  #solidity(slot: number): number {
    const place = slot - this.placement.firstRemains;
    return place < 0 ? 1 : Math.min(1, (this.#goneAt[place] - this.animator.time) / FADE_SECONDS);
  }

  #flashOf(slot: number): number {
    return Math.max(0, 1 - (this.animator.time - this.#flashedAt[slot]) / FLASH.seconds) * FLASH.strength;
  }
}
