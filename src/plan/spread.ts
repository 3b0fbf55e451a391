import { clamp } from '../math/scalar';
import { type Doorways, OPEN } from './doorways';
import { Heap } from './heap';
import type { Locus } from './locus';

/** A shut door takes as much from a sound as this many metres. */
const SHUT_DOOR_METRES = 6;

/** Spreads from a point through doorways, nearest first: the way that sound travels. */
export class Spread {
  /** The result: each way into a room, the starting point first. */
  readonly rooms: Int32Array;
  /** Per way in: its x, its z, and the metres travelled to it. */
  readonly ways: Float64Array;

  readonly #heap = new Heap();
  /** Per side of a doorway: x, z and metres so far. */
  readonly #best: Float64Array;
  /** Per side: the spread that reached it, negated once it is finished. */
  readonly #reached: Int32Array;
  #stamp = 0;

  constructor(private readonly doorways: Doorways) {
    const sides = doorways.count * 2;
    this.rooms = new Int32Array(sides + 1);
    this.ways = new Float64Array((sides + 1) * 3);
    this.#best = new Float64Array(sides * 3);
    this.#reached = new Int32Array(sides);
  }

  /** Returns how many ways it found, at most `limit`. Doors worse than `passable` stop it. */
  from(room: number, source: Locus, passable: number, limit: number): number {
    const { exits, box, state, rooms: beyond } = this.doorways;
    const { rooms, ways } = this;
    const heap = this.#heap;
    const best = this.#best;
    const reached = this.#reached;
    this.#stamp = (this.#stamp % 0x7fff_ffff) + 1;
    const stamp = this.#stamp;
    heap.size = 0;
    rooms[0] = room;
    ways[0] = source.x;
    ways[1] = source.z;
    ways[2] = 0;

    for (let at = 0; ; at++) {
      if (at + 1 === limit) return limit;
      for (let index = exits.start[rooms[at]]; index < exits.start[rooms[at] + 1]; index++) {
        const side = exits.items[index];
        const doorway = side >> 1;
        if (state[doorway] > passable || reached[side] === -stamp || reached[side ^ 1] === -stamp) continue;
        const x = clamp(ways[at * 3], box[doorway * 4], box[doorway * 4 + 2]);
        const z = clamp(ways[at * 3 + 1], box[doorway * 4 + 1], box[doorway * 4 + 3]);
        const stepX = x - ways[at * 3];
        const stepZ = z - ways[at * 3 + 1];
        const muffling = state[doorway] === OPEN ? 0 : SHUT_DOOR_METRES;
        const metres = ways[at * 3 + 2] + Math.sqrt(stepX * stepX + stepZ * stepZ) + muffling;
        if (metres > source.reach || (reached[side] === stamp && metres >= best[side * 3 + 2])) continue;
        reached[side] = stamp;
        best[side * 3] = x;
        best[side * 3 + 1] = z;
        best[side * 3 + 2] = metres;
        heap.push(side, metres);
      }
      let side = -1;
      while (heap.size > 0 && side < 0) {
        side = heap.pop();
        if (reached[side] === -stamp) side = -1;
      }
      if (side < 0) return at + 1;
      reached[side] = -stamp;
      rooms[at + 1] = beyond[side];
      for (let part = 0; part < 3; part++) ways[(at + 1) * 3 + part] = best[side * 3 + part];
    }
  }
}
