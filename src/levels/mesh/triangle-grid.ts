import { InputError } from '../../errors';
import { clamp } from '../../math/scalar';
import type { TriangleMesh } from '../../nav/baked-mesh';

const MOST_SQUARES = 4_000_000;
const MOST_ENTRIES = 100_000_000;

export interface Bounds {
  readonly min: readonly number[];
  readonly max: readonly number[];
}

/** Of the vertices that triangles use. */
export function boundsOf({ positions, indices }: TriangleMesh): Bounds {
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (const vertex of indices) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[vertex * 3 + axis]);
      max[axis] = Math.max(max[axis], positions[vertex * 3 + axis]);
    }
  }
  return { min, max };
}

/** A mesh's triangles, sorted into squares on the ground by their bounding boxes. */
export class TriangleGrid {
  /** The side of a square. */
  readonly side: number;
  /** The square metres that have a triangle over them. */
  readonly covered: number;
  /** Each triangle's unit normal, or zeros if it has no area. */
  readonly normals: Float32Array;
  readonly #columns: number;
  readonly #rows: number;
  readonly #starts: Uint32Array;
  readonly #entries: Uint32Array;

  constructor(
    readonly mesh: TriangleMesh,
    readonly bounds: Bounds,
    leastSide: number,
  ) {
    const [width, depth] = [0, 2].map((axis) => bounds.max[axis] - bounds.min[axis]);
    this.side = Math.max(leastSide, Math.sqrt((width * depth) / MOST_SQUARES));
    [this.#columns, this.#rows] = [width, depth].map((length) => Math.floor(length / this.side) + 1);
    this.normals = normalsOf(mesh);
    const starts = new Uint32Array(this.#columns * this.#rows + 1);
    let total = 0;
    this.#eachEntry((square) => {
      starts[square]++;
      if (++total > MOST_ENTRIES) throw new InputError('it has too many large triangles over one another to bake');
    });
    this.covered = starts.reduce((count, held) => count + Math.sign(held), 0) * this.side * this.side;
    for (let square = 1; square < starts.length; square++) starts[square] += starts[square - 1];
    const entries = new Uint32Array(total);
    this.#eachEntry((square, triangle) => {
      entries[--starts[square]] = triangle;
    });
    [this.#starts, this.#entries] = [starts, entries];
  }

  /** The triangles that may lie over a point. */
  at(x: number, z: number): Uint32Array {
    const square = this.#rowOf(z) * this.#columns + this.#columnOf(x);
    return this.#entries.subarray(this.#starts[square], this.#starts[square + 1]);
  }

  /** The triangles that may lie over a rectangle, in the mesh's order. */
  within(fromX: number, fromZ: number, toX: number, toZ: number): Uint32Array {
    const found = new Set<number>();
    for (let row = this.#rowOf(fromZ); row <= this.#rowOf(toZ); row++) {
      const [first, last] = [fromX, toX].map((x) => row * this.#columns + this.#columnOf(x));
      for (let entry = this.#starts[first]; entry < this.#starts[last + 1]; entry++) found.add(this.#entries[entry]);
    }
    return Uint32Array.from(found).sort();
  }

  /** Where a line along `axis` through a point meets a triangle, as a place on that axis, or NaN if it passes by. */
  crossing(triangle: number, point: readonly number[], axis: number): number {
    const { positions, indices } = this.mesh;
    const u = (axis + 1) % 3;
    const w = (axis + 2) % 3;
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    const sweep = (from: number, to: number): number =>
      (positions[from + u] - point[u]) * (positions[to + w] - point[w]) -
      (positions[from + w] - point[w]) * (positions[to + u] - point[u]);
    const atA = sweep(b, c);
    const atB = sweep(c, a);
    const atC = sweep(a, b);
    if (Math.min(atA, atB, atC) < 0 && Math.max(atA, atB, atC) > 0) return NaN;
    return (atA * positions[a + axis] + atB * positions[b + axis] + atC * positions[c + axis]) / (atA + atB + atC);
  }

  #columnOf(x: number): number {
    return clamp(Math.floor((x - this.bounds.min[0]) / this.side), 0, this.#columns - 1);
  }

  #rowOf(z: number): number {
    return clamp(Math.floor((z - this.bounds.min[2]) / this.side), 0, this.#rows - 1);
  }

  #eachEntry(visit: (square: number, triangle: number) => void): void {
    const { positions: at, indices } = this.mesh;
    for (let triangle = 0; triangle * 3 < indices.length; triangle++) {
      const a = indices[triangle * 3] * 3;
      const b = indices[triangle * 3 + 1] * 3;
      const c = indices[triangle * 3 + 2] * 3;
      const firstColumn = this.#columnOf(Math.min(at[a], at[b], at[c]));
      const lastColumn = this.#columnOf(Math.max(at[a], at[b], at[c]));
      const lastRow = this.#rowOf(Math.max(at[a + 2], at[b + 2], at[c + 2]));
      for (let row = this.#rowOf(Math.min(at[a + 2], at[b + 2], at[c + 2])); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) visit(row * this.#columns + column, triangle);
      }
    }
  }
}

function normalsOf({ positions: at, indices }: TriangleMesh): Float32Array {
  const normals = new Float32Array(indices.length);
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [indices[first] * 3, indices[first + 1] * 3, indices[first + 2] * 3];
    const [ux, uy, uz] = [at[b] - at[a], at[b + 1] - at[a + 1], at[b + 2] - at[a + 2]];
    const [vx, vy, vz] = [at[c] - at[a], at[c + 1] - at[a + 1], at[c + 2] - at[a + 2]];
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    normals.set([x / length, y / length, z / length], first);
  }
  return normals;
}
