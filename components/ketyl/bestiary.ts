// The numbers of all that lives, in metres, seconds and radians.

export const KINDS = ['crawler', 'spitter', 'cyst', 'root', 'clog', 'heart', 'crystal'] as const;
export type Kind = (typeof KINDS)[number];

/** Health counts discharges at full strength. */
export const BODIES: Readonly<Record<Kind, { readonly health: number; readonly radius: number }>> = {
  crawler: { health: 0.01, radius: 0.22 },
  spitter: { health: 1.6, radius: 0.55 },
  cyst: { health: 1.3, radius: 0.75 },
  root: { health: 10, radius: 0.85 },
  clog: { health: 17, radius: 1.4 },
  heart: { health: 125, radius: 2 },
  crystal: { health: 0.01, radius: 0.4 },
};

export const CRAWLER = {
  speed: { graze: 0.9, least: 2.8, most: 4.7 },
  /** It grazes until the ketyl is this near, or until its patience runs out. */
  notices: 5.5,
  noticesInGrace: 2,
  patience: { least: 5, most: 40 },
  grazeRange: 1.6,
  /** A new one cannot bite until it has hatched. */
  hatchSeconds: 0.7,
  /** Each picks its way anew on one tick in so many. */
  thinkTicks: 16,
  /** A hit throws off the crawlers this near, so that one mistake is not several. */
  thrownOff: 1.5,
  /** How near to a bubble cap it may walk. */
  clearance: 0.17,
} as const;

export const BUDDING = {
  clutch: 9,
  clutchRadius: 0.6,
  /** The herd that is there on arrival lies this far round each root. */
  herdRadius: 2.2,
  most: 420,
  /** Nothing buds this near to the ketyl. */
  keepOff: 4.5,
  rimMargin: 1.4,
  /** The rate grows by its first value in this time, and by this many times that on a plate all covered. */
  doublingSeconds: 70,
  coverBonus: 1.5,
  spitterSeconds: 5,
  cystSeconds: 9,
} as const;

/** A clog that is burnt down to this share of its health seals itself behind new roots, once. */
export const REGROWTH = { atHealth: 0.5, keepOff: 6, slimeRadius: 2.4, brood: 14 } as const;

export const SPITTER = { range: 11, turnRate: 4, restSeconds: 2.8, windUpSeconds: 0.8 } as const;
export const GOB = { speed: 6, radius: 0.24, lifeSeconds: 3.2, splat: 0.8 } as const;

export const CYST = {
  speed: 1.3,
  turnRate: 1.1,
  /** It lunges at a ketyl this near and this straight ahead. */
  lungeRange: 6,
  lungeCosine: 0.94,
  lungeSpeed: 10,
  seconds: { stalk: 1.2, windUp: 0.8, lunge: 0.7, spent: 2 },
} as const;

export const HEART = {
  /** Each beat spits a ring of `gobs` and hatches a `brood`; one in `pulseEvery`, unless that is 0, pulses instead. */
  stages: [
    { shell: 'all', beatSeconds: 2.6, gobs: 10, pulseEvery: 0, brood: 0 },
    { shell: 'front', beatSeconds: 1.7, gobs: 7, pulseEvery: 0, brood: 5 },
    { shell: 'nothing', beatSeconds: 1.2, gobs: 6, pulseEvery: 3, brood: 10 },
  ],
  shellTurnRate: 0.6,
  /** It rests this long after a stage is broken. */
  reelSeconds: 3,
  gobSpeed: 4.4,
  pulse: { speed: 6, width: 0.35 },
  /** Its death sweeps the plate at this speed. */
  deathSpeed: 9,
} as const;
