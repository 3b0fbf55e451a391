import { clamp } from '../math/scalar';
import { type Groups, groupBy, groupOf } from './groups';
import type { Locus } from './locus';
import { type Footprint, impossiblePlan, PLAN_DEFAULTS, type Plan, type Room } from './plan';

export const NO_ROOM = -1;
/** Edges this close count as the same, which forgives the rounding in a plan's arithmetic. */
export const TOLERANCE = 1e-4;
const MAX_BUCKETS_A_SIDE = 1024;

export function describeRoom(plan: Plan, room: number): string {
  return `room ${plan.rooms[room].id ?? room}`;
}

/** A plan's rooms, indexed by place. Boxes here and in the mesh are four numbers: min x, min z, max x, max z. */
export class Rooms {
  readonly count: number;
  readonly box: Float64Array;
  readonly bounds: { minX: number; minZ: number; maxX: number; maxZ: number };
  readonly storeyHeight: number;
  /** False when every floor is level and on one storey, so that heights never change. */
  readonly hasHeights: boolean;

  /** A room's floor is at y = base + slopeX × x + slopeZ × z. */
  readonly #floor: Float64Array;
  readonly #buckets: Groups;
  readonly #bucketSize: number;
  readonly #side: number;

  constructor(readonly plan: Plan) {
    const { rooms } = plan;
    if (rooms.length === 0) throw impossiblePlan('it has no rooms');
    this.count = rooms.length;
    this.storeyHeight = plan.storeyHeight ?? PLAN_DEFAULTS.storeyHeight;
    this.hasHeights = rooms.some((room) => room.stairs || (room.storey ?? 0) !== (rooms[0].storey ?? 0));
    this.box = new Float64Array(rooms.length * 4);
    this.#floor = new Float64Array(rooms.length * 3);
    this.bounds = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
    rooms.forEach((room, index) => this.#measure(room, index));

    const extent = Math.max(this.bounds.maxX - this.bounds.minX, this.bounds.maxZ - this.bounds.minZ);
    this.#side = Math.min(MAX_BUCKETS_A_SIDE, Math.ceil(Math.sqrt(rooms.length) * 1.5));
    this.#bucketSize = extent / this.#side;
    this.#buckets = groupBy(this.#side * this.#side, (put) => {
      rooms.forEach((room, index) => this.#eachBucket(room, (bucket) => put(bucket, index)));
    });
    this.#refuseOverlaps();
  }

  heightAt(room: number, x: number, z: number): number {
    const floor = this.#floor;
    const { box } = this;
    return (
      floor[room * 3] +
      floor[room * 3 + 1] * clamp(x, box[room * 4], box[room * 4 + 2]) +
      floor[room * 3 + 2] * clamp(z, box[room * 4 + 1], box[room * 4 + 3])
    );
  }

  /** The room that holds a point: the one with the highest floor that is not above it. */
  at({ x, y, z }: Locus): number {
    const { start, items } = this.#buckets;
    const { box } = this;
    // #row and #column, written out: a fraction handed to a call that is not inlined gets boxed.
    const row = Math.min(Math.max(Math.floor((z - this.bounds.minZ) / this.#bucketSize), 0), this.#side - 1) | 0;
    const column = Math.min(Math.max(Math.floor((x - this.bounds.minX) / this.#bucketSize), 0), this.#side - 1) | 0;
    const bucket = row * this.#side + column;
    let found = NO_ROOM;
    let nearest = Infinity;
    for (let index = start[bucket]; index < start[bucket + 1]; index++) {
      const room = items[index];
      if (x < box[room * 4] || z < box[room * 4 + 1] || x >= box[room * 4 + 2] || z >= box[room * 4 + 3]) continue;
      if (!this.hasHeights) return room;
      // Feet may sink a little below a stair's slope; a point under every floor belongs to the lowest.
      const above = y + 0.3 - this.heightAt(room, x, z);
      const distance = above >= 0 ? above : 1e6 - above;
      if (distance < nearest) {
        nearest = distance;
        found = room;
      }
    }
    return found;
  }

  /** The rooms, on any storey, that may touch a rectangle. */
  around(area: Footprint): number[] {
    const found = new Set<number>();
    this.#eachBucket(area, (bucket) => {
      for (const room of groupOf(this.#buckets, bucket)) found.add(room);
    });
    return [...found];
  }

  #measure(room: Room, index: number): void {
    const { x, z, width, depth, storey = 0, stairs } = room;
    if (!(width > 0 && depth > 0 && Number.isFinite(x + z + width + depth + storey))) {
      throw impossiblePlan(`${describeRoom(this.plan, index)} needs a finite place and a size above 0`);
    }
    const { bounds, storeyHeight } = this;
    this.box.set([x, z, x + width, z + depth], index * 4);
    bounds.minX = Math.min(bounds.minX, x);
    bounds.minZ = Math.min(bounds.minZ, z);
    bounds.maxX = Math.max(bounds.maxX, x + width);
    bounds.maxZ = Math.max(bounds.maxZ, z + depth);
    const slopeX = stairs === '+x' ? storeyHeight / width : stairs === '-x' ? -storeyHeight / width : 0;
    const slopeZ = stairs === '+z' ? storeyHeight / depth : stairs === '-z' ? -storeyHeight / depth : 0;
    const footX = slopeX < 0 ? x + width : x;
    const footZ = slopeZ < 0 ? z + depth : z;
    this.#floor.set([storey * storeyHeight - slopeX * footX - slopeZ * footZ, slopeX, slopeZ], index * 3);
  }

  #column(x: number): number {
    return clamp(Math.floor((x - this.bounds.minX) / this.#bucketSize), 0, this.#side - 1) | 0;
  }

  #row(z: number): number {
    return clamp(Math.floor((z - this.bounds.minZ) / this.#bucketSize), 0, this.#side - 1) | 0;
  }

  #eachBucket({ x, z, width, depth }: Footprint, visit: (bucket: number) => void): void {
    for (let row = this.#row(z - TOLERANCE); row <= this.#row(z + depth + TOLERANCE); row++) {
      for (let column = this.#column(x - TOLERANCE); column <= this.#column(x + width + TOLERANCE); column++) {
        visit(row * this.#side + column);
      }
    }
  }

  #refuseOverlaps(): void {
    const { box, plan } = this;
    const { start, items } = this.#buckets;
    const lowest = (room: number): number => plan.rooms[room].storey ?? 0;
    const highest = (room: number): number => lowest(room) + (plan.rooms[room].stairs ? 1 : 0);
    const crosses = (a: number, b: number, axis: number): boolean =>
      Math.min(box[a * 4 + 2 + axis], box[b * 4 + 2 + axis]) - Math.max(box[a * 4 + axis], box[b * 4 + axis]) >
      TOLERANCE;
    for (let bucket = 0; bucket + 1 < start.length; bucket++) {
      for (let first = start[bucket]; first < start[bucket + 1]; first++) {
        for (let second = first + 1; second < start[bucket + 1]; second++) {
          const a = items[first];
          const b = items[second];
          if (crosses(a, b, 0) && crosses(a, b, 1) && lowest(a) <= highest(b) && lowest(b) <= highest(a)) {
            throw impossiblePlan(`${describeRoom(plan, a)} overlaps ${describeRoom(plan, b)}`);
          }
        }
      }
    }
  }
}
