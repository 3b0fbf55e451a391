import { type Groups, groupBy } from './groups';

/** Min x, min z, max x, max z. */
export type Box = [number, number, number, number];

/** Long things lie in many buckets. Buckets are made wider until a thing lies in no more than this many, on average. */
const MOST_COPIES = 6;

/** A fixed grid that lists things by their bounding boxes, which are four numbers each. */
export class Buckets {
  readonly bounds: Box = [Infinity, Infinity, -Infinity, -Infinity];
  size: number;
  columns = 1;
  rows = 1;
  readonly groups: Groups;
  readonly #listedBy: Int32Array;
  #query = 0;

  constructor(
    private readonly boxes: ArrayLike<number>,
    count: number,
    thingsPerBucket: number,
  ) {
    const { bounds } = this;
    for (let at = 0; at < count * 4; at += 4) {
      for (let axis = 0; axis < 2; axis++) {
        bounds[axis] = Math.min(bounds[axis], boxes[at + axis]);
        bounds[axis + 2] = Math.max(bounds[axis + 2], boxes[at + axis + 2]);
      }
    }
    if (count === 0) bounds.fill(0);
    const [width, depth] = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
    const share = thingsPerBucket / Math.max(1, count);
    this.size = Math.max(0.25, Math.sqrt(width * depth * share), Math.max(width, depth) * share);
    for (; ; this.size *= 1.5) {
      // The kernels divide by the same 32-bit number.
      this.size = Math.fround(this.size);
      this.columns = Math.floor(width / this.size) + 1;
      this.rows = Math.floor(depth / this.size) + 1;
      let copies = 0;
      for (let at = 0; at < count * 4; at += 4) {
        copies += ((boxes[at + 2] - boxes[at]) / this.size + 1) * ((boxes[at + 3] - boxes[at + 1]) / this.size + 1);
      }
      if (copies <= MOST_COPIES * count) break;
    }
    this.groups = groupBy(this.columns * this.rows, (put) => {
      let thing = 0;
      const putThing = (bucket: number): void => put(bucket, thing);
      for (let at = 0; thing < count; thing++, at += 4)
        this.eachBucket(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], putThing);
    });
    this.#listedBy = new Int32Array(count);
  }

  eachBucket(minX: number, minZ: number, maxX: number, maxZ: number, visit: (bucket: number) => void): void {
    const { bounds, size, columns, rows } = this;
    const firstColumn = Math.min(columns - 1, Math.max(0, Math.floor((minX - bounds[0]) / size))) | 0;
    const lastColumn = Math.min(columns - 1, Math.max(0, Math.floor((maxX - bounds[0]) / size))) | 0;
    const firstRow = Math.min(rows - 1, Math.max(0, Math.floor((minZ - bounds[1]) / size))) | 0;
    const lastRow = Math.min(rows - 1, Math.max(0, Math.floor((maxZ - bounds[1]) / size))) | 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) visit(row * columns + column);
    }
  }

  /** The things whose boxes touch this one, each once. */
  touching(minX: number, minZ: number, maxX: number, maxZ: number): number[] {
    const { boxes } = this;
    const { start, items } = this.groups;
    const listedBy = this.#listedBy;
    const query = ++this.#query;
    const found: number[] = [];
    this.eachBucket(minX, minZ, maxX, maxZ, (bucket) => {
      for (let place = start[bucket]; place < start[bucket + 1]; place++) {
        const thing = items[place];
        const at = thing * 4;
        if (
          boxes[at] > maxX ||
          boxes[at + 1] > maxZ ||
          boxes[at + 2] < minX ||
          boxes[at + 3] < minZ ||
          listedBy[thing] === query
        )
          continue;
        listedBy[thing] = query;
        found.push(thing);
      }
    });
    return found;
  }
}
