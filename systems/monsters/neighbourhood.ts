import { defineService } from '../../src/loop/service';
import type { BuiltPlan } from '../../src/plan/nav-graph';
import { FloorPlan } from '../../src/plan/service';
import { builtPlanOf } from './built-plan';

/** Lists the rooms round a room, by the number of doorways to them. A threshold counts as one doorway, and no room. */
export class Neighbourhood {
  /** The result, nearest first, starting with the room itself. */
  readonly rooms: Int32Array;
  readonly #listed: Uint8Array;
  /** Per exit of a room: the room beyond, or the room itself where no walker fits through. */
  readonly #beyond: Int32Array;

  constructor(private readonly plan: BuiltPlan) {
    this.rooms = new Int32Array(plan.rooms.count + 1);
    this.#listed = new Uint8Array(plan.rooms.count);
    const { cellDoorway, cellOnward } = plan.mesh;
    const { exits, rooms } = plan.doorways;
    const leadsTo = rooms.map((_, side) => rooms[side ^ 1]);
    cellDoorway.forEach((doorway, cell) => {
      if (doorway < 0) return;
      const onward = cellOnward[cell];
      leadsTo[doorway * 2] = leadsTo[onward * 2] = rooms[doorway * 2];
      leadsTo[doorway * 2 + 1] = leadsTo[onward * 2 + 1] = rooms[onward * 2 + 1];
    });
    this.#beyond = exits.items.map((side) => leadsTo[side]);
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
