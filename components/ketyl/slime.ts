import { clamp, defineResource, hypot } from 'nightloop';
import type { Spot } from './spots';
import { STILL } from './tuning';

/** Thickness runs from 0 to 255. */
export const SLIME = {
  cell: 0.5,
  side: STILL.radius * 4,
  /** From this thickness it wets and conducts; from the next it spreads, and from the last it buds. */
  wet: 48,
  spreads: 96,
  buds: 190,
  full: 255,
  /** Each row grows on one tick in so many, by `thickens`; a bare cell has this chance for each neighbour. */
  passTicks: 12,
  thickens: 9,
  catches: 0.055,
  /** Roots and the clog keep this much ground round them alive. */
  fedRadius: 1.6,
  firstRadius: 2.5,
  /** A death burns this much ground bare: little for a crawler, and a clearing for a root. */
  scorch: { crawler: 0.4, spitter: 1, cyst: 1.2, root: 2.6, clog: 3.4, heart: 4, crystal: 0 },
} as const;

const CELLS = SLIME.side * SLIME.side;

/** The living slime, as a square grid over the plate. Nothing grows on a `barren` cell. */
export const Slime = defineResource(
  'Slime',
  () => ({ thickness: new Uint8Array(CELLS), barren: new Uint8Array(CELLS), cover: 0 }),
  { writer: 'Blennoma' },
);

/** The middle of a row or a column, in metres. */
export function middleOf(line: number): number {
  return (line + 0.5) * SLIME.cell - STILL.radius;
}

function lineAt(metres: number): number {
  return clamp(Math.floor((metres + STILL.radius) / SLIME.cell), 0, SLIME.side - 1);
}

export function cellAt(x: number, z: number): number {
  return lineAt(z) * SLIME.side + lineAt(x);
}

/** Visits each cell whose middle is within a circle, with its offset from the centre. */
export function forCellsWithin(
  { x, z }: Spot,
  radius: number,
  visit: (cell: number, offX: number, offZ: number) => void,
): void {
  for (let row = lineAt(z - radius); row <= lineAt(z + radius); row++) {
    for (let column = lineAt(x - radius); column <= lineAt(x + radius); column++) {
      const offX = middleOf(column) - x;
      const offZ = middleOf(row) - z;
      if (hypot(offX, offZ) <= radius) visit(row * SLIME.side + column, offX, offZ);
    }
  }
}

export function fillWithin(grid: Uint8Array, centre: Spot, radius: number, value: number): void {
  forCellsWithin(centre, radius, (cell) => {
    grid[cell] = value;
  });
}
