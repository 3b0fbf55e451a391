import { type Footprint, PLAN_DEFAULTS } from '../plan';
import { Rows } from '../rows';
import type { Doorways } from './doorways';
import { type Rooms, TOLERANCE } from './rooms';

/** What doorways leave of each room's sides. */
export class Walls {
  /** A stretch's side, and where along that side it starts and ends. */
  readonly stretches: Rows;
  /** Room `r` owns the stretches from `first[r]` up to `first[r + 1]`. */
  readonly first: Int32Array;

  constructor(
    private readonly rooms: Rooms,
    { exits, axis, box }: Doorways,
  ) {
    this.stretches = new Rows(3, rooms.count * 4 + exits.items.length);
    this.first = new Int32Array(rooms.count + 1);
    for (let room = 0; room < rooms.count; room++) {
      for (let side = 0; side < 4; side++) {
        const along = 1 - (side & 1);
        const gaps: number[] = [];
        for (let place = exits.start[room]; place < exits.start[room + 1]; place++) {
          const exit = exits.items[place];
          if (axis[exit >> 1] + (exit & 1) * 2 === side) gaps.push((exit >> 1) * 4 + along);
        }
        if (gaps.length > 1) gaps.sort((a, b) => box[a] - box[b]);
        let from = rooms.box[room * 4 + along];
        for (let gap = 0; gap <= gaps.length; gap++) {
          const to = gap < gaps.length ? box[gaps[gap]] : rooms.box[room * 4 + along + 2];
          if (to - from > TOLERANCE) this.stretches.add(side, from, to);
          if (gap < gaps.length) from = Math.max(from, box[gaps[gap] + 2]);
        }
      }
      this.first[room + 1] = this.stretches.count;
    }
  }

  /** Each room lines its own side of a wall, so one between two rooms is two pieces, back to back. */
  footprints(): Footprint[] {
    const { rooms, first } = this;
    const thickness = (rooms.plan.wall ?? PLAN_DEFAULTS.wall) / 2;
    return rooms.plan.rooms.flatMap(({ storey = 0 }, room) =>
      Array.from({ length: first[room + 1] - first[room] }, (_, index) => {
        const [side, from, to] = this.stretches.row(first[room] + index);
        const face = rooms.box[room * 4 + side] - (side < 2 ? 0 : thickness);
        return side & 1
          ? { x: from, z: face, width: to - from, depth: thickness, storey }
          : { x: face, z: from, width: thickness, depth: to - from, storey };
      }),
    );
  }
}
