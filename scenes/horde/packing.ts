// How tightly a crowd stands, from positions alone. It shares no code with the crowd, so that it can check it.
import { type Entities, type Entity, hypot, type Position, type ReadOf } from 'nightloop';

type Positions = ReadOf<typeof Position>;

/** Two centres this near overlap, and two this far apart in height are on different floors. */
const OVERLAP = 0.3;
const FLOOR = 1.5;

export interface Packing {
  /** How many have another's centre within 0.3 m. */
  readonly overlapping: number;
  /** The most centres in a square metre of one floor, of all the squares on a half-metre grid. */
  readonly peakDensity: number;
}

export function packingOf(crowd: Entities, { x, y, z }: Positions): Packing {
  const buckets = crowd.length * 4 + 1;
  const columnOf = (entity: Entity): number => Math.floor(x[entity] * 2);
  const rowOf = (entity: Entity): number => Math.floor(z[entity] * 2);
  const bucketOf = (column: number, row: number): number => ((column + Math.imul(row, 7919)) >>> 0) % buckets;
  // Each bucket has its last member, and each member the one before it.
  const last = new Int32Array(buckets).fill(-1);
  const earlier = Int32Array.from(crowd, (entity, index) => {
    const bucket = bucketOf(columnOf(entity), rowOf(entity));
    const before = last[bucket];
    last[bucket] = index;
    return before;
  });

  let [overlapping, peakDensity] = [0, 0];
  const counts = new Int32Array(9);
  for (const entity of crowd) {
    let overlaps = false;
    for (let square = 0; square < 9; square++) {
      const [column, row] = [columnOf(entity) + (square % 3) - 1, rowOf(entity) + Math.floor(square / 3) - 1];
      counts[square] = 0;
      for (let index = last[bucketOf(column, row)]; index >= 0; index = earlier[index]) {
        const other = crowd[index];
        if (columnOf(other) !== column || rowOf(other) !== row || Math.abs(y[other] - y[entity]) > FLOOR) continue;
        counts[square]++;
        overlaps ||= other !== entity && hypot(x[other] - x[entity], z[other] - z[entity]) < OVERLAP;
      }
    }
    for (const first of [0, 1, 3, 4])
      peakDensity = Math.max(peakDensity, counts[first] + counts[first + 1] + counts[first + 3] + counts[first + 4]);
    overlapping += Number(overlaps);
  }
  return { overlapping, peakDensity };
}
