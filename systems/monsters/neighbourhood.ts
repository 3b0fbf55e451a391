import { defineService } from '../../src/loop/service';
import type { BuiltPlan } from '../../src/plan/nav-graph';
import { FloorPlan } from '../../src/plan/service';
import { builtPlanOf } from './built-plan';

/** Lists the rooms round a room, by the number of doorways to them. */
export class Neighbourhood {
  /** The result, nearest first, starting with the room itself. */
  readonly rooms: Int32Array;
  readonly #listed: Uint8Array;
  /** Per exit of a room: the room beyond, or the room itself where no walker fits through. */
  readonly #beyond: Int32Array;

  constructor(private readonly plan: BuiltPlan) {
    this.rooms = new Int32Array(plan.rooms.count + 1);
    this.#listed = new Uint8Array(plan.rooms.count);
    const walkable = new Set(plan.mesh.cellDoorway);
    const { exits, rooms } = plan.doorways;
    this.#beyond = exits.items.map((side) => rooms[walkable.has(side >> 1) ? side : side ^ 1]);
  }

  /** Returns how many of `rooms` it found. It goes no further out once it has `enough`. */
  around(room: number, doorways: number, passable: number, enough: number): number {
    const { state } = this.plan.doorways;
    const { start, items } = this.plan.doorways.exits;
    const beyond = this.#beyond;
    const { rooms } = this;
    const listed = this.#listed;
    let count = 1;
    rooms[0] = room;
    listed[room] = 1;
    for (let depth = 0, at = 0; depth < doorways && count < enough; depth++) {
      for (const end = count; at < end; at++) {
        for (let index = start[rooms[at]], last = start[rooms[at] + 1]; index < last; index++) {
          // Arithmetic in place of a branch, which here would be wrongly predicted every other time.
          const next = beyond[index];
          const isNew = (listed[next] ^ 1) & ((state[items[index] >> 1] - passable - 1) >>> 31);
          listed[next] |= isNew;
          rooms[count] = next;
          count += isNew;
        }
      }
    }
    for (let index = 0; index < count; index++) listed[rooms[index]] = 0;
    return count;
  }
}

/** Scratch space. */
export const Neighbourhoods = defineService<Neighbourhood>({
  name: 'Neighbourhoods',
  uses: [FloorPlan],
  create: ({ world }) => ({ api: new Neighbourhood(builtPlanOf(world)) }),
});
