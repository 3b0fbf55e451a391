import { InputError } from '../../errors';
import { type DoorState, type Doorway, PLAN_DEFAULTS, type Plan, type Room } from '../../nav/plan';

/** Small rooms keep perception and wandering local on open ground. */
const MAX_ROOM_METRES = 9;
export const MAX_GRID_SIDE = 2048;
/** What a cell must have beyond a walker's width, in metres. */
const LEAST_SPARE = 0.1;
const LARGEST_CELL = 4;

/** Row by row, 1 where one can walk. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly open: Uint8Array;
}

export interface Rectangle {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** A door on the line between two strips of open cells, the second of which is right of the first or below it. */
export interface Gate {
  readonly sides: readonly [Rectangle, Rectangle];
  readonly id: string;
  readonly door: DoorState;
}

interface Layout {
  readonly gates?: readonly Gate[];
  /** Where the grid's first cell lies, in cells. */
  readonly origin?: { readonly column: number; readonly row: number };
  readonly radius?: number;
}

export function fill(
  { width }: Grid,
  cells: Uint8Array | Int32Array,
  { column, row, columns, rows }: Rectangle,
  value: number,
): void {
  for (let line = row; line < row + rows; line++)
    cells.fill(value, line * width + column, line * width + column + columns);
}

/** Per cell, the side of the largest open square whose top left corner it is. */
function squareSides({ width, height }: Grid, open: Uint8Array): Uint16Array {
  const sides = new Uint16Array(width * height);
  for (let row = height - 1; row >= 0; row--) {
    for (let column = width - 1; column >= 0; column--) {
      const at = row * width + column;
      if (!open[at]) continue;
      const atEdge = row === height - 1 || column === width - 1;
      sides[at] = atEdge ? 1 : 1 + Math.min(sides[at + 1], sides[at + width], sides[at + width + 1]);
    }
  }
  return sides;
}

function allOpen({ width, height }: Grid, open: Uint8Array, { column, row, columns, rows }: Rectangle): boolean {
  if (column < 0 || row < 0 || column + columns > width || row + rows > height) return false;
  for (let line = row; line < row + rows; line++) {
    for (let at = line * width + column; at < line * width + column + columns; at++) if (!open[at]) return false;
  }
  return true;
}

function grow(grid: Grid, open: Uint8Array, seed: Rectangle): Rectangle {
  let { column, row, columns, rows } = seed;
  for (let area = 0; area < columns * rows; ) {
    area = columns * rows;
    if (allOpen(grid, open, { column: column + columns, row, columns: 1, rows })) columns++;
    if (allOpen(grid, open, { column, row: row + rows, columns, rows: 1 })) rows++;
    if (allOpen(grid, open, { column: column - 1, row, columns: 1, rows }))
      [column, columns] = [column - 1, columns + 1];
    if (allOpen(grid, open, { column, row: row - 1, columns, rows: 1 })) [row, rows] = [row - 1, rows + 1];
  }
  return { column, row, columns, rows };
}

/** Covers the open cells with rectangles, the fattest first, so that thin ones are left only along the walls. */
function coverWithRectangles(grid: Grid, taken: readonly Rectangle[]): Rectangle[] {
  const open = grid.open.slice();
  for (const rectangle of taken) fill(grid, open, rectangle, 0);
  const found: Rectangle[] = [];
  for (;;) {
    const sides = squareSides(grid, open);
    const largest = sides.reduce((most, side) => Math.max(most, side), 0);
    if (largest === 0) return found;
    const least = Math.ceil(largest * 0.8);
    for (let at = 0; at < sides.length; at++) {
      if (sides[at] < least || !open[at]) continue;
      const seed = { column: at % grid.width, row: Math.floor(at / grid.width), columns: least, rows: least };
      if (!allOpen(grid, open, seed)) continue;
      const rectangle = grow(grid, open, seed);
      fill(grid, open, rectangle, 0);
      found.push(rectangle);
    }
  }
}

function divide({ column, row, columns, rows }: Rectangle, most: number): Rectangle[] {
  const cuts = (start: number, length: number): number[] => {
    const parts = Math.ceil(length / most);
    return Array.from({ length: parts + 1 }, (_, part) => start + Math.round((length * part) / parts));
  };
  const across = cuts(column, columns);
  const down = cuts(row, rows);
  return down.slice(1).flatMap((bottom, line) =>
    across.slice(1).map((right, part) => ({
      column: across[part],
      row: down[line],
      columns: right - across[part],
      rows: bottom - down[line],
    })),
  );
}

/** Wherever two rooms touch, the whole shared edge is open. */
function openingsBetween(
  grid: Grid,
  rectangles: readonly Rectangle[],
  cell: number,
  { gates = [], origin = { column: 0, row: 0 } }: Layout,
): Doorway[] {
  const { width, height } = grid;
  const owner = new Int32Array(width * height).fill(-1);
  rectangles.forEach((rectangle, index) => fill(grid, owner, rectangle, index));
  const gateAfter = new Map(gates.map((gate) => [gate.sides[0], gate]));
  const doorways: Doorway[] = [];
  for (const rectangle of rectangles) {
    const gate = gateAfter.get(rectangle);
    const scan = (first: number, stride: number, length: number, centre: (along: number) => [number, number]): void => {
      for (let from = 0, to = 1; from < length; to++) {
        const neighbour = owner[first + from * stride];
        if (to < length && owner[first + to * stride] === neighbour) continue;
        const [x, z] = centre((from + to) / 2);
        const opening = { x: (origin.column + x) * cell, z: (origin.row + z) * cell, width: (to - from) * cell };
        if (gate && gate.sides[1] === rectangles[neighbour])
          doorways.push({ ...opening, id: gate.id, door: gate.door });
        else if (neighbour >= 0) doorways.push(opening);
        from = to;
      }
    };
    const { column, row, columns, rows } = rectangle;
    const [right, bottom] = [column + columns, row + rows];
    if (right < width) scan(row * width + right, width, rows, (along) => [right, row + along]);
    if (bottom < height) scan(bottom * width + column, 1, columns, (along) => [column + along, bottom]);
  }
  return doorways;
}

/** `cell` is the side of one, in metres. */
export function planOfGrid(grid: Grid, cell: number, layout: Layout = {}): Plan {
  const { gates = [], origin = { column: 0, row: 0 }, radius } = layout;
  const least = Number((2 * (radius ?? PLAN_DEFAULTS.clearance) + LEAST_SPARE).toFixed(3));
  if (!(cell >= least && cell <= LARGEST_CELL))
    throw new InputError(`A map's cell is ${least} to ${LARGEST_CELL} m, so that a monster fits in one, not ${cell}.`);
  const thresholds = gates.flatMap(({ sides }) => sides);
  // In reading order, rooms that are near in the list are near on the ground, and so are their monsters.
  const rectangles = coverWithRectangles(grid, thresholds)
    .flatMap((rectangle) => divide(rectangle, Math.floor(MAX_ROOM_METRES / cell)))
    .concat(thresholds)
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const rooms = rectangles.map(
    ({ column, row, columns, rows }): Room => ({
      x: (origin.column + column) * cell,
      z: (origin.row + row) * cell,
      width: columns * cell,
      depth: rows * cell,
    }),
  );
  const plan = { rooms, doorways: openingsBetween(grid, rectangles, cell, layout), wall: 0 };
  return radius === undefined ? plan : { ...plan, clearance: radius };
}
