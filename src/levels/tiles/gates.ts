import { InputError } from '../../errors';
import type { DoorState } from '../../nav/plan';
import { quoted } from '../source-file';
import { fill, type Gate, type Grid, type Rectangle } from './grid-rooms';

/** The cells that a door object covers. */
export interface DoorCells extends Rectangle {
  readonly id: string;
  readonly door: DoorState;
}

/** A grid seen so that a door runs `along` it, and is passed `through`. */
interface Axes {
  readonly from: number;
  readonly length: number;
  readonly front: number;
  readonly thickness: number;
  /** The index of a cell, or -1 off the grid. */
  cell(along: number, through: number): number;
  strip(along: number, length: number, through: number): Rectangle;
}

function axesOf({ width, height }: Grid, { column, row, columns, rows }: Rectangle): Axes[] {
  const cell = (x: number, z: number): number => (x >= 0 && z >= 0 && x < width && z < height ? z * width + x : -1);
  return [
    {
      ...{ from: column, length: columns, front: row, thickness: rows, cell },
      strip: (along, length, through) => ({ column: along, row: through, columns: length, rows: 1 }),
    },
    {
      ...{ from: row, length: rows, front: column, thickness: columns, cell: (along, through) => cell(through, along) },
      strip: (along, length, through) => ({ column: through, row: along, columns: 1, rows: length }),
    },
  ];
}

const range = (from: number, length: number): number[] => Array.from({ length }, (_, at) => from + at);

/** Opens the cells under each door, and hangs it from wall to wall on the grid line nearest its middle. */
export function hangDoors(grid: Grid, doors: readonly DoorCells[]): Gate[] {
  for (const door of doors) fill(grid, grid.open, door, 1);
  const taken = new Uint8Array(grid.open.length);
  const isOpen = (cell: number): boolean => grid.open[cell] === 1;
  const walledEnds = ({ from, length, front, thickness, cell }: Axes): number =>
    [from - 1, from + length].filter((end) => !isOpen(cell(end, front + (thickness >> 1)))).length;

  return doors.flatMap(({ id, door, ...cells }) => {
    const ranked = axesOf(grid, cells).sort((a, b) => walledEnds(b) - walledEnds(a) || b.length - a.length);
    for (const { from, length, front, thickness, cell, strip } of ranked) {
      const offMiddle = (line: number): number => Math.abs(line - front - thickness / 2);
      for (const line of range(front, thickness + 1).sort((a, b) => offMiddle(a) - offMiddle(b))) {
        const ways = range(from, length).filter((along) => isOpen(cell(along, line - 1)) && isOpen(cell(along, line)));
        if (ways.length === 0 || ways.some((along) => taken[cell(along, line - 1)] || taken[cell(along, line)]))
          continue;
        const firsts = ways.filter((along, at) => ways[at - 1] !== along - 1);
        const lasts = ways.filter((along, at) => ways[at + 1] !== along + 1);
        return firsts.map((first, run): Gate => {
          const [before, after] = [line - 1, line].map((through) => strip(first, lasts[run] - first + 1, through));
          for (const side of [before, after]) fill(grid, taken, side, 1);
          return { sides: [before, after], id: run === 0 ? id : `${id}/${run + 1}`, door };
        });
      }
    }
    throw new InputError(`the door ${quoted(id)} has no free floor beside it`);
  });
}
