import { createRandom, hypot, type Plan, type RandomStream, TAU } from 'nightloop';
import { CRAWLER, REGROWTH } from './bestiary';
import { type Plate, plateOf } from './plates';
import { arrivalPoint } from './rules';
import { apart, around, CENTRE, type Disc, type Spot, scatter } from './spots';
import { BAFFLE, HUSK, PEROXIDE, STILL, WATER } from './tuning';

/** Where everything on a plate starts, and where its `sprouts` will: the roots that the clog puts out later. */
export type Layout = Readonly<
  Record<'caps' | 'roots' | 'sprouts' | 'husks' | 'vents' | 'puddles' | 'crystals', readonly Disc[]>
>;

/** The room that each thing is given, and how far out it may lie. */
const ROOM = {
  riser: 2.6,
  arrival: 2.4,
  root: 1.5,
  husk: HUSK.giftOffset + 0.6,
  puddle: 1.4,
  crystal: 0.5,
  outermost: 10.2,
  vents: 5.2,
} as const;
/** No root starts this near to the ketyl. */
const ROOTS_KEEP_OFF = 4;
const CRYSTALS_IN_A_SEAM = 6;
/** Spots that are tried for each thing. */
const CANDIDATES = 60;

/** The first plate teaches, so it is always the same: a puddle lies between the ketyl and its first crawlers. */
const LESSON = {
  roots: [
    { x: -5.5, z: -1.5, radius: ROOM.root },
    { x: 5.5, z: -3, radius: ROOM.root },
  ],
  husks: [{ x: 5.2, z: 4.4, radius: HUSK.giftOffset }],
  puddles: [
    { x: 0, z: 1.2, radius: 1.7 },
    { x: -5.4, z: 4.6, radius: 1.2 },
    { x: -3.6, z: -6.4, radius: 1.1 },
  ],
} as const;

function roomAt(spot: Spot, taken: readonly Disc[]): number {
  return Math.min(...taken.map((other) => apart(spot, other) - other.radius));
}

function capsOf({ capRings }: Plate, n: number, taken: readonly Disc[]): Disc[] {
  return capRings
    .flatMap(([count, radius], ring) =>
      Array.from({ length: count }, (_, index) =>
        around(CENTRE, (TAU * (index + 0.5)) / count + (n - 1) * ring, radius),
      ),
    )
    .filter((spot) => roomAt(spot, taken) > STILL.capRadius)
    .map((spot) => ({ ...spot, radius: STILL.capRadius }));
}

/** Crystals lie in seams, each within a burst of the last. */
function seamsOf(count: number, taken: Disc[], random: RandomStream): Disc[] {
  const crystals: Disc[] = [];
  for (let tries = 0; crystals.length < count && tries < count * CANDIDATES; tries++) {
    const last = crystals.length % CRYSTALS_IN_A_SEAM === 0 || tries % CANDIDATES === 0 ? undefined : crystals.at(-1);
    const spot = last
      ? around(last, random.random() * TAU, PEROXIDE.radius * 0.8)
      : scatter(CENTRE, ROOM.outermost, random);
    if (hypot(spot.x, spot.z) > ROOM.outermost || roomAt(spot, taken) < 0 || roomAt(spot, crystals) < 1) continue;
    crystals.push({ ...spot, radius: ROOM.crystal });
  }
  return crystals;
}

export function layoutOf(seed: number, n: number): Layout {
  const plate = plateOf(n);
  const random = createRandom(seed, `plate ${n}`);
  const arrival = { ...arrivalPoint(n), radius: ROOM.arrival };
  let taken: Disc[] = [arrival, { ...plate.riser, radius: ROOM.riser }];
  const caps = capsOf(plate, n, taken);
  if (n === 1) return { ...LESSON, caps, sprouts: [], vents: [], crystals: [] };
  taken.push(...caps);

  // The roomiest of many candidates always exists, where drawing until one fits might never end.
  const place = (count: number, radius: number, outermost: number, avoid: readonly Disc[] = []): Disc[] =>
    Array.from({ length: count }, () => {
      const spots = Array.from({ length: CANDIDATES }, () => scatter(CENTRE, outermost, random));
      const rooms = spots.map((spot) => Math.min(roomAt(spot, [...taken, ...avoid]), radius * 2));
      const disc = { ...spots[rooms.indexOf(Math.max(...rooms))], radius };
      taken.push(disc);
      return disc;
    });
  const sweep = plate.baffle ? [{ ...CENTRE, radius: BAFFLE.length / 2 }] : [];
  const husks = place(plate.heart ? 0 : 1, ROOM.husk, ROOM.outermost - HUSK.giftOffset);
  const roots = place(plate.roots, ROOM.root, ROOM.outermost, [...sweep, { ...arrival, radius: ROOTS_KEEP_OFF }]);
  const vents = place(plate.vents, WATER.vent.radius, plate.flood ? ROOM.vents : ROOM.outermost);
  const crystals = seamsOf(plate.crystals, taken, random);
  const puddles = place(plate.puddles, ROOM.puddle, ROOM.outermost);
  // The first roots are gone by the time that these come, so their room is free again.
  taken = taken.filter((disc) => disc !== arrival && !roots.includes(disc));
  const nearClog = { ...plate.riser, radius: REGROWTH.keepOff };
  const sprouts = place(plate.regrowth, ROOM.root, ROOM.outermost, [...sweep, nearClog]);
  return { caps, husks, roots, sprouts, vents, crystals, puddles };
}

/** The crawlers' floor plan: one square room round the plate, with the bubble caps as furniture. */
export function planOf(seed: number, n: number): Plan {
  const half = STILL.radius + 1;
  const storey = n - 1;
  return {
    rooms: [{ x: -half, z: -half, width: half * 2, depth: half * 2, storey }],
    doorways: [],
    furniture: layoutOf(seed, n).caps.map(({ x, z, radius }) => ({
      x: x - radius,
      z: z - radius,
      width: radius * 2,
      depth: radius * 2,
      storey,
    })),
    storeyHeight: STILL.plateGap,
    clearance: CRAWLER.clearance,
  };
}
