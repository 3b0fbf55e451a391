import { clamp } from '../../math/scalar';
import type { Figures } from './figures';
import type { InstanceBatch } from './instance-batch';
import { Far, Near, packFar } from './layout';

/** So many far figures are moved in a frame. More take turns, at most so many frames apart. */
const MOVES = { figures: 25_000, frames: 4 } as const;
/** The same, for working out all else about them. */
const RENEWALS = { figures: 500, frames: 90 } as const;
/** If a larger share than this has left, as at a cut, they are taken out at once and not in their turn. */
const SUDDEN_SHARE = 0.02;
const BATCH = 1024;

/**
 * The far figures of a crowd. Each keeps its place among the instances from frame to frame, so that most need no
 * writing at all: at a few pixels tall, a figure moves by less than one in a frame.
 */
export class FarField {
  #count = 0;
  #frame = 0;
  /** By slot: the last frame on which it was far, or 0 if it has no place. */
  readonly #farOn: Int32Array;
  /** By place. */
  readonly #slots: Uint32Array;
  /** The places that are to be worked out afresh in this frame. */
  readonly #stale: Uint32Array;
  #staleCount = 0;
  readonly #batchSlots = new Uint32Array(BATCH);
  readonly #batchData = new Float32Array(BATCH * Near.floats);

  constructor(
    private readonly figures: Figures,
    private readonly batch: InstanceBatch,
  ) {
    const slots = figures.due.length;
    this.#farOn = new Int32Array(slots);
    this.#slots = new Uint32Array(slots);
    this.#stale = new Uint32Array(slots);
  }

  clear(): void {
    this.#farOn.fill(0);
    this.#count = 0;
  }

  /** `far` is the slots that are far in this frame. */
  update(far: Uint32Array): void {
    this.#frame++;
    this.#staleCount = 0;
    const known = this.#count;
    this.#admit(far);
    this.batch.reserve(this.#count);
    const turns = clamp(Math.ceil(far.length / MOVES.figures), 1, MOVES.frames);
    const sudden = Math.max(this.#count - known, this.#count - far.length) > far.length * SUDDEN_SHARE;
    const [turn, of] = sudden ? [0, 1] : [this.#frame % turns, turns];
    const [start, end] = [Math.floor((known * turn) / of), Math.floor((known * (turn + 1)) / of)];
    this.#move(start, end);
    for (let place = known; place < this.#count; place++) this.#stale[this.#staleCount++] = place;
    const period = clamp(Math.ceil(far.length / RENEWALS.figures), 1, RENEWALS.frames);
    for (let first = 0; first < this.#staleCount; first += BATCH) {
      this.#renew(this.#stale.subarray(first, Math.min(first + BATCH, this.#staleCount)), period);
    }
    this.#dismiss(start, end);
    this.batch.begin(this.#count, 0);
  }

  #admit(far: Uint32Array): void {
    const farOn = this.#farOn;
    const frame = this.#frame;
    for (let index = 0; index < far.length; index++) {
      const slot = far[index];
      if (farOn[slot] === 0) this.#slots[this.#count++] = slot;
      farOn[slot] = frame;
    }
  }

  #move(start: number, end: number): void {
    const { placement, due, frame } = this.figures;
    const { firstRemains } = placement;
    const { x, y, z } = placement.position.now;
    const { data } = this.batch;
    const slots = this.#slots;
    for (let place = start; place < end; place++) {
      const slot = slots[place];
      if (due[slot] <= frame) {
        // One that has left may be despawned, and then the game must not be asked about it.
        if (this.#farOn[slot] === this.#frame) this.#stale[this.#staleCount++] = place;
      } else if (slot < firstRemains) {
        data[place * Far.floats] = x[slot];
        data[place * Far.floats + 1] = y[slot];
        data[place * Far.floats + 2] = z[slot];
      }
    }
  }

  #renew(places: Uint32Array, period: number): void {
    const slots = this.#batchSlots.subarray(0, places.length);
    const near = this.#batchData;
    const { data } = this.batch;
    for (let index = 0; index < places.length; index++) slots[index] = this.#slots[places[index]];
    this.figures.write(slots, period, near);
    for (let index = 0, from = 0; index < places.length; index++, from += Near.floats) {
      const at = places[index] * Far.floats;
      for (let axis = 0; axis < 3; axis++) data[at + axis] = near[from + axis];
      // So small a figure fades by shrinking.
      data[at + Far.scale] = near[from + Near.scale] * near[from + Near.solidity];
      packFar(near, from, data, at + Far.packed);
      if (near[from + Near.flash] > 0) this.figures.due[slots[index]] = 0;
    }
  }

  /** From the back, so that the last place, which fills a gap, is never one that is still to be looked at. */
  #dismiss(start: number, end: number): void {
    const farOn = this.#farOn;
    const slots = this.#slots;
    const frame = this.#frame;
    for (let place = end - 1; place >= start; place--) {
      if (farOn[slots[place]] === frame) continue;
      const last = --this.#count;
      farOn[slots[place]] = 0;
      slots[place] = slots[last];
      this.batch.data.copyWithin(place * Far.floats, last * Far.floats, (last + 1) * Far.floats);
    }
  }
}
