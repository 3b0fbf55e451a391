import { Color, type ColorRepresentation } from 'three';
import type { Entity } from '../../ecs/fields';
import type { CrowdOptions, PerEntity } from './api';
import { Near } from './layout';

export const FADE_SECONDS = 0.8;
const FLASH = { seconds: 0.18, strength: 0.85, leastGap: 1 / 3 } as const;
const MOST_KNOWN_COLOURS = 4096;
const WHITE = new Color();

enum Field {
  tint = 0,
  glow = 3,
  flashedAt = 6,
  /** When it will have faded. */
  goneAt = 7,
  floats = 8,
}

/** The scale, colours, flash and fading of each figure of a crowd. Times are the animator's. */
export class Appearance {
  readonly scale: Float32Array;
  readonly #state: Float32Array;
  /** Parsing a colour costs more than all the rest of a figure. */
  readonly #colours = new Map<string | number, Color>();
  readonly #given: Required<Pick<CrowdOptions, 'scale' | 'tint' | 'glow'>>;

  constructor({ scale = 1, tint = WHITE, glow = WHITE }: CrowdOptions, slots: number) {
    this.#given = { scale, tint, glow };
    this.scale = new Float32Array(slots);
    this.#state = new Float32Array(slots * Field.floats);
  }

  start(entity: Entity): void {
    this.#state[entity * Field.floats + Field.flashedAt] = -Infinity;
    this.#state[entity * Field.floats + Field.goneAt] = Infinity;
    this.ask(entity);
  }

  ask(entity: Entity): void {
    const { scale, tint, glow } = this.#given;
    const size = typeof scale === 'function' ? scale(entity) : scale;
    if (!(size >= 0))
      throw new Error(`A crowd's "scale" is a number from 0 up, but for entity ${entity} it is ${size}.`);
    this.scale[entity] = size;
    this.#askColour(tint, entity, Field.tint);
    this.#askColour(glow, entity, Field.glow);
  }

  /** Carries a figure on in another slot, until it has faded. */
  copy(from: number, to: number, goneAt: number): void {
    this.scale[to] = this.scale[from];
    this.#state.copyWithin(to * Field.floats, from * Field.floats, (from + 1) * Field.floats);
    this.#state[to * Field.floats + Field.goneAt] = goneAt;
  }

  isGone(slot: number, time: number): boolean {
    return this.#state[slot * Field.floats + Field.goneAt] <= time;
  }

  flash(entity: Entity, time: number): void {
    const at = entity * Field.floats + Field.flashedAt;
    if (time - this.#state[at] >= FLASH.leastGap) this.#state[at] = time;
  }

  /** Writes all of near instances but their position, turn and frames. */
  write(slots: Uint32Array, time: number, data: Float32Array): void {
    const state = this.#state;
    const { scale } = this;
    for (let index = 0, to = 0; index < slots.length; index++, to += Near.floats) {
      const at = slots[index] * Field.floats;
      const left = state[at + Field.goneAt] - time;
      const since = time - state[at + Field.flashedAt];
      data[to + Near.scale] = scale[slots[index]];
      data[to + Near.tint] = state[at + Field.tint];
      data[to + Near.tint + 1] = state[at + Field.tint + 1];
      data[to + Near.tint + 2] = state[at + Field.tint + 2];
      data[to + Near.solidity] = left < FADE_SECONDS ? left / FADE_SECONDS : 1;
      data[to + Near.glow] = state[at + Field.glow];
      data[to + Near.glow + 1] = state[at + Field.glow + 1];
      data[to + Near.glow + 2] = state[at + Field.glow + 2];
      data[to + Near.flash] = since < FLASH.seconds ? (1 - since / FLASH.seconds) * FLASH.strength : 0;
    }
  }

  #askColour(option: PerEntity<ColorRepresentation>, entity: Entity, field: number): void {
    const given = typeof option === 'function' ? option(entity) : option;
    const { r, g, b } = typeof given === 'object' ? given : (this.#colours.get(given) ?? this.#parse(given));
    const at = entity * Field.floats + field;
    this.#state[at] = r;
    this.#state[at + 1] = g;
    this.#state[at + 2] = b;
  }

  #parse(given: string | number): Color {
    if (this.#colours.size >= MOST_KNOWN_COLOURS) this.#colours.clear();
    const colour = new Color(given);
    this.#colours.set(given, colour);
    return colour;
  }
}
