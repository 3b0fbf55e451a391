// Metres, seconds and radians. Charge counts discharges, and wetness runs from 0 to 1.

export const INTRO_SECONDS = 1.8;
/** Nothing grows for this long after the ketyl arrives on a plate. */
export const GROWTH_GRACE = 4;
/** To rise, the ketyl holds this near to a clear riser, for this long. */
export const ASCEND_RADIUS = 1.7;
export const ASCEND_TIME = 1.5;
export const PLATE_MARGIN = 0.7;
/** Radians a second. */
export const FACE_TURN = 22;
export const HOVER_BOB = { height: 0.08, rate: 3.4 } as const;
/** An ending ignores input for this long. */
export const ENDING_LOCKOUT = 2.5;
/** The two warnings. Each is given once, until its `rearmsWarning` is passed on the way back. */
export const LOW_CHARGE = 2;
export const HIGH_WETNESS = 0.7;

export const STILL = {
  plates: 8,
  radius: 12,
  plateGap: 10,
  hoverHeight: 0.8,
  capRadius: 0.7,
  riseSeconds: 1.5,
  /** The hot vapour of a riser dries this much. */
  riseDries: 0.25,
  /** How quickly, per second, a riser draws the ketyl to its middle. */
  draught: 6,
} as const;

export const KETYL = {
  radius: 0.36,
  speed: 7,
  acceleration: 46,
  braking: 30,
  /** A stick nearer its centre than this gives no direction. */
  deadZone: 0.2,
  recoil: 2.2,
  knockBack: 6,
  dash: { speed: 19, seconds: 0.19, cooldown: 1.2, safeSeconds: 0.3 },
  /** A press this long before it can be acted on still counts. */
  bufferSeconds: 0.15,
  hitSafeSeconds: 0.9,
} as const;

/** The interval keeps discharges under three flashes a second. */
export const CHARGE = { full: 8, trickle: 0.95, interval: 0.34, rearmsWarning: 3 } as const;

export const WETTING = {
  hits: { crawler: 0.09, gob: 0.1, drip: 0.12, cyst: 0.16, peroxide: 0.1, pulse: 0.12 },
  perSecond: { water: 0.05, slime: 0.035 },
  rearmsWarning: 0.6,
  mostInPractice: 0.99,
} as const;

export const ARC = {
  range: 5,
  /** The cosine of half the fan's angle. */
  edgeCosine: 0.72,
  /** From over wet ground, the fan is this much longer. */
  wetReach: 1.45,
  /** The gap that a jump can cross, from dry ground and from wet. */
  jump: { dry: 1.3, wet: 2.6 },
  /** What a discharge has to spend on jumps. One from dry ground costs 1. */
  jumps: 6,
  wetJumpCost: 0.4,
  forks: { creature: 2, puddle: 8 },
  jumpPower: 0.5,
  /** Even its fringe burns through this much slime. */
  burn: { fringe: 110, full: 520 },
} as const;

export const BEADS = {
  charge: 1,
  pullRadius: 2.6,
  pullSpeed: 13,
  takeRadius: 0.6,
  lifeSeconds: 14,
  /** Metres a second that a dropped bead rolls at, and how quickly, per second, it takes up a pull. */
  rollSpeed: 6,
  grip: 7,
  /** A chain drops one for every so many kills, and a large creature drops its own. */
  killsEach: 4,
  mostPerChain: 5,
  fromLarge: 2,
  /** Enough to set out for the new roots with. */
  fromResealing: 6,
  /** The still sheds one this often, while fewer than `least` lie about. */
  shedSeconds: 2.5,
  shedMargin: 2,
  least: 4,
  most: 60,
} as const;

export const WATER = {
  drip: { fallSeconds: 1.3, radius: 1.15, scatter: 3.5, puddleSeconds: 9 },
  /** A drip's puddle shrinks over its last seconds. */
  dryingSeconds: 2.5,
  flood: { period: 17, innermost: 6.2 },
  /** A vent can dry `heat` in all, so there is no waiting out a plate on one. */
  vent: { radius: 1.25, period: 9, hotSeconds: 4, dries: 0.05, heat: 0.4 },
} as const;

export const PEROXIDE = { fuseSeconds: 0.55, radius: 3, damage: 2.5, harmRadius: 2.2 } as const;
/** The baffle shoves the ketyl from `cushion` away, before the two can overlap. */
export const BAFFLE = { length: 13, thickness: 0.4, turnRate: 0.5, shove: 5, cushion: 0.12 } as const;
export const HUSK = { wakeRadius: 1.5, clearRadius: 4.5, giftOffset: 2.4, takeRadius: 0.85 } as const;

/** Time slows for a moment, in real seconds, to let these be seen. */
export const SLOW = {
  chain: { kills: 14, scale: 0.3, seconds: 0.1 },
  hurt: { scale: 0.25, seconds: 0.12 },
  husk: { scale: 0.3, seconds: 4 },
  stage: { scale: 0.25, seconds: 0.9 },
} as const;

export const SCORE = {
  /** Each kill of a chain is worth `link`. A large creature is worth its own points too. */
  link: 10,
  kill: { spitter: 80, cyst: 150, root: 200, clog: 400, heart: 5000 },
  /** Every so many kills in one chain add one to its multiplier. */
  killsPerMultiple: 5,
  plate: 1000,
  /** For each second under par. */
  haste: 25,
  parSeconds: 90,
  dryFinish: 5000,
} as const;
