import { type Doorways, OPEN } from './doorways';
import type { Locus } from './locus';
import type { Rooms } from './rooms';
import type { Leg } from './search';

/** Whether a straight line stays in the open from one room to the other. Only doorways let it out of a room. */
export function lineIsClear(rooms: Rooms, doorways: Doorways, fromRoom: number, toRoom: number, leg: Leg): boolean {
  const { fromX, fromZ } = leg;
  // Never quite 0, so that a line along one axis leaves by the other only far past its end.
  const runX = leg.toX - fromX + 1e-30;
  const runZ = leg.toZ - fromZ + 1e-30;
  const { exits, box, axis, state } = doorways;
  let room = fromRoom;
  while (room !== toRoom) {
    const outX = (rooms.box[room * 4 + (runX > 0 ? 2 : 0)] - fromX) / runX;
    const outZ = (rooms.box[room * 4 + (runZ > 0 ? 3 : 1)] - fromZ) / runZ;
    if (Math.min(outX, outZ) > 1 + 1e-6) return false;
    let next = -1;
    for (let index = exits.start[room]; index < exits.start[room + 1] && next < 0; index++) {
      const side = exits.items[index];
      const doorway = side >> 1;
      const alongZ = axis[doorway];
      if (state[doorway] !== OPEN || (alongZ ? outZ > outX : outX > outZ)) continue;
      if ((alongZ ? runZ : runX) > 0 !== ((side & 1) === 1)) continue;
      const crossing = alongZ ? fromX + runX * outZ : fromZ + runZ * outX;
      const low = doorway * 4 + 1 - alongZ;
      if (crossing >= box[low] - 1e-9 && crossing <= box[low + 2] + 1e-9) next = doorways.rooms[side];
    }
    if (next < 0) return false;
    room = next;
  }
  return true;
}

/** On open ground the windows multiply; past this many, far rooms go unseen. */
const MAX_WINDOWS = 4096;

/** Finds the rooms that can be seen into from a point, by narrowing the view at each doorway. */
export class Viewshed {
  /** The result. A room seen through two doorways is listed twice. */
  readonly rooms = new Int32Array(MAX_WINDOWS);
  /** Per room found, the window that it is seen through: its left and right edge, relative to the eye. */
  readonly #windows = new Float64Array(MAX_WINDOWS * 4);

  constructor(private readonly doorways: Doorways) {}

  /** Returns how many of `rooms` it found. */
  from(room: number, { x, z, reach }: Locus): number {
    const { exits, box, axis, state, rooms: beyond } = this.doorways;
    const windows = this.#windows;
    this.rooms[0] = room;
    windows.fill(0, 0, 4);
    let count = 1;
    for (let at = 0; at < count; at++) {
      const here = this.rooms[at];
      for (let index = exits.start[here]; index < exits.start[here + 1] && count < MAX_WINDOWS; index++) {
        const side = exits.items[index];
        const doorway = side >> 1;
        const alongZ = axis[doorway];
        const ahead = (alongZ ? box[doorway * 4 + 1] - z : box[doorway * 4] - x) * (side & 1 ? 1 : -1);
        if (state[doorway] !== OPEN || ahead < 0 || ahead > reach) continue;

        const right = doorway * 4 + ((side & 1) !== alongZ ? 2 : 0);
        const leftX = box[right ^ 2] - x;
        const leftZ = box[(right ^ 2) + 1] - z;
        const spanX = box[right] - x - leftX;
        const spanZ = box[right + 1] - z - leftZ;
        // The share of the opening, left to right, that lies inside both edges of the window before it.
        let from = 0;
        let to = 1;
        for (let edge = 0; edge < 2; edge++) {
          const edgeX = windows[at * 4 + edge * 2] * (edge ? -1 : 1);
          const edgeZ = windows[at * 4 + edge * 2 + 1] * (edge ? -1 : 1);
          const inside = edgeX * leftZ - edgeZ * leftX;
          const gain = edgeX * spanZ - edgeZ * spanX;
          if (gain > 0) from = Math.max(from, -inside / gain);
          else if (gain < 0) to = Math.min(to, -inside / gain);
          else if (inside < 0) to = -1;
        }
        if (from > to) continue;
        const start = alongZ ? leftX + spanX * from : leftZ + spanZ * from;
        const end = alongZ ? leftX + spanX * to : leftZ + spanZ * to;
        const aside = start * end <= 0 ? 0 : Math.min(Math.abs(start), Math.abs(end));
        if (ahead * ahead + aside * aside > reach * reach) continue;

        windows[count * 4] = leftX + spanX * from;
        windows[count * 4 + 1] = leftZ + spanZ * from;
        windows[count * 4 + 2] = leftX + spanX * to;
        windows[count * 4 + 3] = leftZ + spanZ * to;
        this.rooms[count++] = beyond[side];
      }
    }
    return count;
  }
}
