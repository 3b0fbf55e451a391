import { InputError } from '../../errors';
import type { Plan } from '../../nav/plan';
import { quoted } from '../source-file';
import { type Grid, MAX_GRID_SIDE, planOfGrid } from './grid-rooms';

const WALKABLE = '.GS';
const BLOCKED = '@OTW';

function refuse(lineIndex: number, cause: string): never {
  throw new InputError(`The map is not valid. Line ${lineIndex + 1}: ${cause}.`);
}

/** Returns the size, and the index of the line that says `map`. */
function readHeader(lines: readonly string[]): { width: number; height: number; end: number } {
  const size = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const [key, ...values] = line.toLowerCase().split(/\s+/);
    if (key === 'map' && values.length === 0) {
      const side = (name: string): number => size.get(name) ?? refuse(index, `the header gives no ${name}`);
      return { width: side('width'), height: side('height'), end: index };
    }
    if (key === '' || key === 'type') continue;
    if (key !== 'width' && key !== 'height') refuse(index, `expected type, height, width or map, not ${quoted(line)}`);
    const value = values.join(' ');
    if (!/^\d+$/.test(value) || Number(value) < 1)
      refuse(index, `the ${key} must be a whole number above 0, not ${quoted(value)}`);
    if (Number(value) > MAX_GRID_SIDE) refuse(index, `a ${key} of ${value} is past the limit of ${MAX_GRID_SIDE}`);
    if (size.has(key)) refuse(index, `the ${key} is given twice`);
    size.set(key, Number(value));
  }
  return refuse(
    Math.max(0, lines.length - 1),
    lines.length ? 'the file ends before the line "map"' : 'the file is empty',
  );
}

export function readGrid(text: string): Grid {
  // Trimming also removes a byte-order mark.
  const lines = text.split(/\r*\n|\r/).map((line) => line.trim());
  const { width, height, end } = readHeader(lines.slice(0, lines.findLastIndex(Boolean) + 1));
  const open = new Uint8Array(width * height);
  let row = 0;
  let last = end;
  for (let index = end + 1; index < lines.length; index++) {
    const line = lines[index];
    if (line === '') continue;
    if (row === height) refuse(index, `there are more rows than the height of ${height}`);
    for (let column = 0; column < line.length; column++) {
      if (WALKABLE.includes(line[column])) open[row * width + column] = 1;
      else if (!BLOCKED.includes(line[column])) {
        refuse(
          index,
          `column ${column + 1} holds ${quoted(line[column])}; floor is one of ${WALKABLE} and wall one of ${BLOCKED}`,
        );
      }
    }
    if (line.length !== width) refuse(index, `the row has ${line.length} cells, but the width is ${width}`);
    row++;
    last = index;
  }
  if (row < height) refuse(last, `the map ends after ${row} rows, but the height is ${height}`);
  if (!open.includes(1)) refuse(end, 'the rows that follow have no floor');
  return { width, height, open };
}

/**
 * Reads a Moving AI `.map`. Column c, row r covers x from c to c + 1 cells, and z from r to r + 1. A cell is 1 m unless
 * given. Throws an `InputError` that names the line of a fault, or a side past 2,048.
 *
 * @example
 * const plan = parseGridMap('type octile\nheight 1\nwidth 3\nmap\n..@', { cellSize: 2 });
 */
export function parseGridMap(text: string, { cellSize = 1 }: { readonly cellSize?: number } = {}): Plan {
  return planOfGrid(readGrid(text), cellSize);
}
