import { clamp, floorOf, wordAt } from './maths';

/** A fixed grid over the level. Bucket `b` holds items `starts[b]` up to `starts[b + 1]`. */
@unmanaged
export class Buckets {
  minX: f32;
  minZ: f32;
  size: f32;
  columns: i32;
  rows: i32;
  starts: usize;
  items: usize;

  columnOf(x: f32): i32 {
    return floorOf(clamp((x - this.minX) / this.size, 0, f32(this.columns - 1)));
  }

  rowOf(z: f32): i32 {
    return floorOf(clamp((z - this.minZ) / this.size, 0, f32(this.rows - 1)));
  }

  startOf(row: i32, column: i32): i32 {
    return wordAt(this.starts, row * this.columns + column);
  }
}

export function setBuckets(buckets: Buckets, minX: f32, minZ: f32, size: f32, columns: i32, rows: i32): void {
  buckets.minX = minX;
  buckets.minZ = minZ;
  buckets.size = size;
  buckets.columns = columns;
  buckets.rows = rows;
}

export function setBucketLists(buckets: Buckets, starts: usize, items: usize): void {
  buckets.starts = starts;
  buckets.items = items;
}
