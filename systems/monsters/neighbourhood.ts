import { defineService } from '../../src/loop/service';
import type { BuiltPlan } from '../../src/plan/nav-graph';
import { FloorPlan } from '../../src/plan/service';
import { builtPlanOf } from './built-plan';

/** Lists the rooms round a room, by the number of doorways to them. */
export class Neighbourhood {
  /** The result, nearest first, starting with the room itself. */
  readonly rooms: Int32Array;
  readonly #listed: Uint8Array;
  /** Per doorway: 1 if a walker fits through. */
  readonly #walkable: Uint8Array;

  constructor(private readonly plan: BuiltPlan) {
    this.rooms = new Int32Array(plan.rooms.count);
    this.#listed = new Uint8Array(plan.rooms.count);
    this.#walkable = new Uint8Array(plan.doorways.count);
    for (const doorway of plan.mesh.cellDoorway) if (doorway >= 0) this.#walkable[doorway] = 1;
  }

  /** Returns how many of `rooms` it found. It goes no further out once it has `enough`. */
  around(room: number, doorways: number, passable: number, enough: number): number {
    const { exits, state, rooms: beyond } = this.plan.doorways;
    const { rooms } = this;
    const listed = this.#listed;
    let count = 1;
    rooms[0] = room;
    listed[room] = 1;
    for (let depth = 0, at = 0; depth < doorways && count < enough; depth++) {
      for (const end = count; at < end; at++) {
        for (let index = exits.start[rooms[at]], last = exits.start[rooms[at] + 1]; index < last; index++) {
          const side = exits.items[index];
          if (listed[beyond[side]] || state[side >> 1] > passable || !this.#walkable[side >> 1]) continue;
          listed[beyond[side]] = 1;
          rooms[count++] = beyond[side];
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
