import type { Spot } from './spots';

export interface Plate {
  readonly name: string;
  readonly riser: Spot;
  /** Rings of bubble caps, as how many and how far out. */
  readonly capRings: readonly (readonly [count: number, radius: number])[];
  readonly roots: number;
  /** The roots that the clog puts out when it is half burnt. */
  readonly regrowth: number;
  /** Multiplies the health of roots and of the clog. */
  readonly toughness: number;
  /** Crawlers: those there on arrival, and those budded each second at first. */
  readonly herd: number;
  readonly budding: number;
  /** The most of each at once. */
  readonly spitters: number;
  readonly cysts: number;
  readonly puddles: number;
  readonly dripsPerSecond: number;
  readonly vents: number;
  readonly crystals: number;
  readonly flood: boolean;
  readonly baffle: boolean;
  readonly dark: boolean;
  readonly heart: boolean;
}

const BARE = {
  regrowth: 0,
  spitters: 0,
  cysts: 0,
  puddles: 3,
  dripsPerSecond: 0,
  vents: 0,
  crystals: 0,
  flood: false,
  baffle: false,
  dark: false,
  heart: false,
} as const;

/** Where the ketyl forms, on the first plate. */
export const POT: Spot = { x: 0, z: 7 };

// biome-ignore format: a table reads best as rows
export const PLATES: readonly Plate[] = [
  { ...BARE, name: 'The Pot', riser: { x: 0, z: -8 }, capRings: [[6, 9.6]],
    roots: 2, toughness: 0.6, herd: 26, budding: 2.2 },
  { ...BARE, name: 'Reflux', riser: { x: 6, z: 5.5 }, capRings: [[3, 3.4], [6, 9.6]],
    roots: 3, toughness: 1, herd: 45, budding: 5, dripsPerSecond: 1.1, puddles: 2 },
  { ...BARE, name: 'The Hot Plate', riser: { x: -7, z: -4.5 }, capRings: [[4, 4.6], [4, 9.6]],
    roots: 3, regrowth: 2, toughness: 1.1, herd: 60, budding: 6.5, vents: 3, spitters: 3, dripsPerSecond: 0.3 },
  { ...BARE, name: 'The Flood', riser: { x: 7.5, z: -3 }, capRings: [[5, 4]],
    roots: 3, regrowth: 2, toughness: 1.25, herd: 70, budding: 7.5, flood: true, vents: 2, spitters: 2, cysts: 1, puddles: 0 },
  { ...BARE, name: 'Peroxide', riser: { x: -6, z: 5.5 }, capRings: [[1, 0], [6, 9.6]],
    roots: 4, regrowth: 3, toughness: 1.5, herd: 130, budding: 11, crystals: 18, vents: 1, spitters: 3, cysts: 2 },
  { ...BARE, name: 'The Baffle', riser: { x: 4, z: -8 }, capRings: [[1, 0], [5, 10]],
    roots: 5, regrowth: 2, toughness: 1.4, herd: 150, budding: 11.5, baffle: true, vents: 2, spitters: 4, cysts: 2, dripsPerSecond: 0.4 },
  { ...BARE, name: 'Lights Out', riser: { x: 0, z: 8.5 }, capRings: [[3, 3.6], [6, 9.6]],
    roots: 5, regrowth: 3, toughness: 1.5, herd: 170, budding: 12, dark: true, vents: 1, spitters: 4, cysts: 3, crystals: 6 },
  { ...BARE, name: 'The Heart', riser: { x: 0, z: 0 }, capRings: [[6, 8.2]],
    roots: 4, toughness: 1.4, herd: 120, budding: 10, heart: true, vents: 4, spitters: 1, cysts: 1, puddles: 2 },
];

/** Plates count from 1. */
export function plateOf(n: number): Plate {
  const plate = PLATES[n - 1];
  if (!plate) throw new RangeError(`The plates are numbered 1 to ${PLATES.length}; there is no plate ${n}.`);
  return plate;
}
