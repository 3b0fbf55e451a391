import { InputError } from '../errors';
import type { MeshDoor, OffMeshLink } from '../nav/baked-mesh';
import type { Plan } from '../nav/plan';
import { type BakeOptions, checkLevelOptions, type LevelOptions } from './level-options';
import { levelOf } from './packed-level';
import { namingFile } from './read-file';
import { MAX_GRID_SIDE, planOfGrid } from './tiles/grid-rooms';

/**
 * A plan from rows of cells, each true where one can walk. Row r, column c covers z from r to r + 1 tiles, and x from
 * c to c + 1. It throws an `InputError` if the rows differ in length, have no floor, or pass 2,048 a side.
 * @example
 * planFromGrid(['#####', '#...#', '#####'].map((row) => [...row].map((cell) => cell === '.')), { tileSize: 2 });
 */
export function planFromGrid(
  walkable: readonly (readonly boolean[])[],
  options: Pick<LevelOptions, 'tileSize' | 'radius'> = {},
): Plan {
  const { tileSize = 1, radius } = checkLevelOptions(options);
  const [width, height] = [walkable[0]?.length ?? 0, walkable.length];
  if (width > MAX_GRID_SIDE || height > MAX_GRID_SIDE)
    throw new InputError(`The grid is ${width} by ${height} cells, past the limit of ${MAX_GRID_SIDE} a side.`);
  const open = new Uint8Array(width * height);
  for (const [row, cells] of walkable.entries()) {
    if (cells.length !== width)
      throw new InputError(`Row ${row} of the grid has ${cells.length} cells, but row 0 has ${width}.`);
    for (let column = 0; column < width; column++) {
      if (typeof cells[column] !== 'boolean')
        throw new InputError(`Row ${row}, column ${column} of the grid is neither true nor false.`);
      open[row * width + column] = Number(cells[column]);
    }
  }
  if (!open.includes(1)) throw new InputError('The grid has no floor: a cell is true where one can walk.');
  return planOfGrid({ width, height, open }, tileSize, { radius });
}

/**
 * Triangles in metres with y up, wound anticlockwise as seen from outside, and the doors and links among them.
 *
 * @example
 * const floor: Triangles = { positions: [0, 0, 0, 0, 0, 9, 9, 0, 0] };
 */
export interface Triangles {
  /** x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without them, the vertices are taken in threes. */
  readonly indices?: ArrayLike<number>;
  readonly doors?: readonly MeshDoor[];
  readonly links?: readonly OffMeshLink[];
}

/**
 * Bakes triangles into a plan, as `readLevel` does a mesh. It loads Recast, and rejects with an `InputError` if
 * they have no floor or are past a limit.
 * @example
 * const plan = await planFromTriangles({ positions: [0, 0, 0, 0, 0, 9, 9, 0, 0] }, { radius: 0.5 });
 */
export function planFromTriangles(
  { positions, indices, doors, links }: Triangles,
  options: BakeOptions = {},
): Promise<Plan> {
  return namingFile('the triangles', async () => {
    const checked = checkLevelOptions(options);
    const order = Array.from(indices ?? { length: positions.length / 3 }, (_, at) => indices?.[at] ?? at);
    if (positions.length % 3 !== 0 || order.length % 3 !== 0)
      throw new InputError('their positions and indices must come in threes');
    const stray = order.find((vertex) => !Number.isInteger(vertex) || vertex < 0 || vertex * 3 >= positions.length);
    if (stray !== undefined) throw new InputError(`they have no vertex ${stray}`);
    const solid = { positions: Float32Array.from(positions), indices: Uint32Array.from(order) };
    const floor = await (await import('./mesh/bake')).bakeMesh({ solid, doors, links }, checked);
    return levelOf(() => ({ floor, objects: [] })).plan;
  });
}
