import { clamp } from '../../math/scalar';
import { Buckets } from '../buckets';
import { ROOM_WIDTH } from '../geometry';
import { impossiblePlan, MAX_EXTENT, PLAN_DEFAULTS, type Plan, type Room } from '../plan';
import { Rows } from '../rows';

/** Edges this close count as the same, which forgives the rounding in a plan's arithmetic. */
export const TOLERANCE = 1e-4;
/** Covers the rounding of a room's box to 32 bits. */
const BOX_MARGIN = 0.002;

export function describeRoom(plan: Plan, room: number): string {
  return `room ${plan.rooms[room].id ?? room}`;
}

export const lowestStoreyOf = (room: Room): number => room.storey ?? 0;
export const highestStoreyOf = (room: Room): number => lowestStoreyOf(room) + (room.stairs ? 1 : 0);

/** A plan's rectangles, listed by place. A side of a box is its index: -x, -z, +x, +z. */
export class Rooms {
  readonly count: number;
  readonly box: Float64Array;
  readonly rows: Rows;
  readonly buckets: Buckets;
  readonly storeyHeight: number;

  constructor(readonly plan: Plan) {
    const { rooms } = plan;
    if (rooms.length === 0) throw impossiblePlan('it has no rooms');
    this.count = rooms.length;
    this.storeyHeight = plan.storeyHeight ?? PLAN_DEFAULTS.storeyHeight;
    this.box = new Float64Array(rooms.length * 4);
    this.rows = new Rows(ROOM_WIDTH, rooms.length);
    rooms.forEach((room, index) => this.#measure(room, index));
    this.buckets = new Buckets(
      this.box.map((edge, at) => edge + (at & 2 ? BOX_MARGIN : -BOX_MARGIN)),
      this.count,
      0.7,
    );
    this.#refuseOverlaps();
  }

  heightAt(room: number, x: number, z: number): number {
    const { values } = this.rows;
    const at = room * ROOM_WIDTH;
    const across = clamp(x, values[at], values[at + 2]) - values[at];
    return (
      values[at + 4] +
      values[at + 5] * across +
      values[at + 6] * (clamp(z, values[at + 1], values[at + 3]) - values[at + 1])
    );
  }

  /** The rooms, on any storey, that touch a box. */
  around(minX: number, minZ: number, maxX: number, maxZ: number): number[] {
    return this.buckets.touching(minX, minZ, maxX, maxZ);
  }

  #measure(room: Room, index: number): void {
    const { x, z, width, depth, storey = 0, stairs } = room;
    if (!(width > 0 && depth > 0 && Number.isFinite(x + z + width + depth + storey))) {
      throw impossiblePlan(`${describeRoom(this.plan, index)} needs a finite place and a size above 0`);
    }
    if (Math.max(-x, -z, x + width, z + depth) > 2 * MAX_EXTENT) {
      throw impossiblePlan(`${describeRoom(this.plan, index)} reaches more than ${2 * MAX_EXTENT} m from the origin`);
    }
    const { storeyHeight, rows } = this;
    const slopeX = stairs === '+x' ? storeyHeight / width : stairs === '-x' ? -storeyHeight / width : 0;
    const slopeZ = stairs === '+z' ? storeyHeight / depth : stairs === '-z' ? -storeyHeight / depth : 0;
    rows.add(x, z, x + width, z + depth, (storey + (slopeX + slopeZ < 0 ? 1 : 0)) * storeyHeight, slopeX, slopeZ);
    for (let side = 0; side < 4; side++) this.box[index * 4 + side] = rows.get(index, side);
  }

  #refuseOverlaps(): void {
    const { box, plan } = this;
    const crosses = (a: number, b: number, axis: number): boolean =>
      Math.min(box[a * 4 + 2 + axis], box[b * 4 + 2 + axis]) - Math.max(box[a * 4 + axis], box[b * 4 + axis]) >
      TOLERANCE;
    for (let a = 0; a < this.count; a++) {
      for (const b of this.around(box[a * 4], box[a * 4 + 1], box[a * 4 + 2], box[a * 4 + 3])) {
        if (b <= a || !crosses(a, b, 0) || !crosses(a, b, 1)) continue;
        const [one, other] = [plan.rooms[a], plan.rooms[b]];
        if (lowestStoreyOf(one) <= highestStoreyOf(other) && lowestStoreyOf(other) <= highestStoreyOf(one)) {
          throw impossiblePlan(`${describeRoom(plan, a)} overlaps ${describeRoom(plan, b)}`);
        }
      }
    }
  }
}
