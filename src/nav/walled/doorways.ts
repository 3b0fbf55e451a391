import { type Groups, groupBy } from '../groups';
import { type Doorway, impossiblePlan, type Room } from '../plan';
import { describeRoom, type Rooms, TOLERANCE } from './rooms';

/** The storey that a room offers at one of its four edges. Stairs can only be entered at their ends. */
function storeyAtEdge({ storey = 0, stairs }: Room, axis: number, high: boolean): number | undefined {
  if (!stairs) return storey;
  if (stairs[1] !== 'xz'[axis]) return undefined;
  return (stairs[0] === '+') === high ? storey + 1 : storey;
}

/** A plan's doorways, each with the two rooms that it joins. */
export class Doorways {
  readonly count: number;
  /** The axis that one walks along to go through: 0 for x, 1 for z. */
  readonly axis: Uint8Array;
  /** The opening, as a box with no thickness. */
  readonly box: Float64Array;
  /** Two per doorway: the room on the low side, then the one on the high side. */
  readonly rooms: Int32Array;
  /** A room's ways out, each as an index into `rooms` that names the room beyond. */
  readonly exits: Groups;

  constructor(rooms: Rooms) {
    const { doorways } = rooms.plan;
    this.count = doorways.length;
    this.axis = new Uint8Array(this.count);
    this.box = new Float64Array(this.count * 4);
    this.rooms = new Int32Array(this.count * 2);
    doorways.forEach((doorway, index) => this.#join(rooms, doorway, index));
    this.exits = groupBy(rooms.count, (put) => this.rooms.forEach((room, side) => put(room, side ^ 1)));
  }

  #join(rooms: Rooms, { id, x, z, width, storey = 0 }: Doorway, index: number): void {
    const { box, plan } = rooms;
    const name = (): string => `doorway ${id ?? index} at (${x}, ${z})`;
    if (!(width > 0)) throw impossiblePlan(`${name()} needs a width above 0`);
    const near = rooms.around(x, z, x, z);
    for (const axis of [0, 1]) {
      const [plane, centre] = axis === 0 ? [x, z] : [z, x];
      const sideways = 1 - axis;
      const touching = (high: boolean): number | undefined =>
        near.find(
          (room) =>
            Math.abs(box[room * 4 + axis + (high ? 2 : 0)] - plane) < TOLERANCE &&
            centre > box[room * 4 + sideways] &&
            centre < box[room * 4 + sideways + 2] &&
            storeyAtEdge(plan.rooms[room], axis, high) === storey,
        );
      const [low, high] = [touching(true), touching(false)];
      if (low === undefined || high === undefined) continue;
      const [from, to] = [centre - width / 2, centre + width / 2];
      for (const room of [low, high]) {
        if (from < box[room * 4 + sideways] - TOLERANCE || to > box[room * 4 + sideways + 2] + TOLERANCE) {
          throw impossiblePlan(`${name()} runs past the corner of ${describeRoom(plan, room)}`);
        }
      }
      this.axis[index] = axis;
      this.rooms[index * 2] = low;
      this.rooms[index * 2 + 1] = high;
      this.box[index * 4 + axis] = this.box[index * 4 + axis + 2] = plane;
      this.box[index * 4 + sideways] = from;
      this.box[index * 4 + sideways + 2] = to;
      return;
    }
    throw impossiblePlan(
      `${name()} is not in a wall between two rooms on storey ${storey} (stairs open only at their ends)`,
    );
  }
}
