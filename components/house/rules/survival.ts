/** Metres and seconds. Stamina and battery run from 0 to 1. */
export const SURVIVAL = {
  speed: { crouch: 1.1, walk: 1.75, sprint: 4.2 },
  /** The share of the gap to the wished-for velocity that is closed in a second. */
  agility: 12,
  crouchSeconds: 0.25,
  gravity: 9.81,
  strideMetres: { crouch: 0.7, walk: 1, sprint: 1.4 },
  stamina: { sprintSeconds: 6, breathSeconds: 9, recoverSeconds: 11, secondWind: 0.35 },
  breathEverySeconds: 2.5,
  health: 100,
  medicineHeals: 50,
  batterySeconds: 210,
  /** The view lets the torch flicker below this charge. */
  lowBattery: 0.2,
  carries: { battery: 4, medicine: 3 },
  /** What multiplies the distance that a player is seen from. */
  visibility: { dark: 0.6, torch: 1, crouched: 0.7, peeking: 0.2 },
  /** How far a hand reaches, and the cosine of how far off the line of sight. */
  reach: 1.9,
  reachCone: 0.8,
  /** How far from its middle a look still lands on a door. */
  doorHalfWidth: 0.6,
  /** How far from the safe its dial can be turned. */
  dialRange: 3,
  /** Looking up or down only chooses between things; nobody has to look at their feet to pick one up. */
  reachPitchWeight: 0.4,
  /** How far forward the stick goes to peek. */
  peekFrom: 0.5,
  doorSwingSeconds: 0.7,
  /** The openness from which a door lets bodies, sight and sound through. */
  doorAjar: 0.35,
  /** How far clear of a swinging leaf's edge a player stands back. */
  doorGap: 0.06,
  /** How fast a player is moved out of the way of each. */
  shove: { door: 4, monster: 1.5 },
  secretDoorSeconds: 2,
  throwing: { speed: 8, lift: 1.8, spin: 7, size: 0.12, loudSpeed: 2, restSeconds: 3 },
  revive: { seconds: 3, health: 40 },
  /** The least that a run is continued with. */
  resume: { health: 70, battery: 0.5 },
  /** By slot: how far east and south of the team's place each player arrives, so that they see each other. */
  arrival: [
    [0, 0],
    [-0.8, -1],
    [0.8, -1],
    [1.5, -0.4],
  ],
  pointing: { range: 20, seconds: 6 },
} as const;

export const SPIDERS = {
  presses: 5,
  seconds: 6,
  count: 15,
  damagePerSecond: 3,
  cooldownSeconds: 25,
  /** Use does nothing for this long after a swarm, so that one press too many opens no door. */
  graceSeconds: 0.5,
  tutorial: { timeScale: 0.2, seconds: 12, damageShare: 0.25, leastHealth: 1 },
  /** `{key}` is whatever Use is bound to. */
  prompts: { tutorial: 'Spiders! Press {key} again and again to brush them off', usual: 'Get them off! Press {key}' },
  /** A web catches whoever walks upright under it, and a sac bursts at any footfall but a crouched one. */
  triggerRange: { web: 0.8, sac: 1.2 },
} as const;

export const DIFFICULTY = {
  easy: { sight: 0.75, hearing: 0.75, persistence: 0.6, supplies: 1.5 },
  normal: { sight: 1, hearing: 1, persistence: 1, supplies: 1 },
  nightmare: { sight: 1.35, hearing: 1.4, persistence: 1.6, supplies: 0.5 },
} as const;

/** How many of each a story run has on normal. */
export const SUPPLIES = { battery: 6, medicine: 4, throwable: 12, webs: 3 } as const;

export const ENDLESS = {
  squareMetres: { first: 420, perFloor: 90, most: 9000 },
  hunters: { first: 1, perFloor: 0.48, perFloorSquared: 0.012, most: 1500 },
  /** What each floor adds to sight, hearing and persistence. */
  keennessPerFloor: 0.01,
  /** The health that the stairs give back. One who took a blow on this floor can then survive one on the next. */
  stairsHeal: 30,
  /** One hunter in this many is a Broodmother. */
  broodmotherEvery: 4,
  /** No hunter starts nearer to the players than this. */
  headStart: 12,
  /** The key lies at least this share of the longest detour from the start and the stairs. */
  keyDetour: 0.7,
  /** This many rooms hold as many supplies as the story house. */
  roomsPerStock: 60,
  roomsPerWeb: 8,
  /** The share of doorways that have a door. */
  doorShare: 0.4,
  gateWidth: 1.6,
  stairsWidth: 2,
} as const;

export interface EndlessDifficulty {
  readonly hunters: number;
  readonly squareMetres: number;
  /** Multiplies the sight, hearing and persistence of the chosen difficulty. */
  readonly keenness: number;
}

/** Floors count from 1. A floor holds at most `ENDLESS.hunters.most` of its hunters; keenness has no limit. */
export function endlessDifficultyFor(floor: number): EndlessDifficulty {
  const { hunters, squareMetres, keennessPerFloor } = ENDLESS;
  const climbed = floor - 1;
  return {
    hunters: Math.floor(hunters.first + climbed * (hunters.perFloor + climbed * hunters.perFloorSquared)),
    squareMetres: Math.min(squareMetres.most, squareMetres.first + climbed * squareMetres.perFloor),
    keenness: 1 + climbed * keennessPerFloor,
  };
}
