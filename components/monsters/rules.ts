import { checkKeys } from '../../src/ecs/keys';
import { defineService } from '../../src/loop/service';

/** What sets one kind of monster apart. Metres, seconds and radians. */
export interface Senses {
  readonly sightRange: number;
  /** The whole angle of the cone. */
  readonly fieldOfView: number;
  /** Prey this near is noticed outside the cone too. */
  readonly touchRange: number;
  readonly eyeHeight: number;
  /** How long prey at the edge of sight must stay in view. Nearer prey is noticed up to four times sooner. */
  readonly noticeSeconds: number;
  /** Multiplies the reach of every noise. */
  readonly hearing: number;
  readonly speed: {
    readonly patrol: number;
    readonly investigate: number;
    readonly chase: number;
    readonly search: number;
  };
  readonly attackRange: number;
  /** How far the blow reaches when the wind-up is over. */
  readonly strikeRange: number;
  readonly windUpSeconds: number;
  readonly recoverSeconds: number;
  /** How long a chase goes on with the prey out of sight. */
  readonly pursuitSeconds: number;
  readonly searchSeconds: number;
  /** How long it stands at the end of each walk, while it patrols or searches. */
  readonly pauseSeconds: number;
  /** Patrols go to rooms up to this many doorways away. */
  readonly roamDoorways: number;
  /** Count those doorways from its home, and not from where it is. */
  readonly staysHome: boolean;
  /** How long a shut door holds it up; Infinity if it cannot open one. */
  readonly doorSeconds: number;
}

/** The only things that difficulty changes about a monster. Each multiplies what its kind has. */
export interface Difficulty {
  readonly sight: number;
  readonly hearing: number;
  readonly persistence: number;
}

export interface MonsterTables {
  /** Indexed by `Monster.kind`. */
  readonly kinds: readonly Senses[];
  /** How many metres along the plan each noise id carries. */
  readonly noise?: Readonly<Record<string, number>>;
  readonly difficulty?: Difficulty;
}

/** The tables with the difficulty worked in. */
export interface Bestiary {
  readonly kinds: readonly Senses[];
  /** `Percept.noise` is an index into these. */
  readonly noiseIds: readonly string[];
  readonly noiseReach: readonly number[];
}

export const CROWD = {
  /** Each prey is looked for on every fourth tick, which keeps the delay in noticing it under 100 ms. */
  lookEveryTicks: 4,
  /** A glimpse that built this much notice is worth a look. */
  suspicion: 0.4,
  forgetSeconds: 3,
  /** A searcher checks this many rooms, nearest first, and then starts over. */
  searchRooms: 4,
  /** How near counts as there: for a wander, for a noise that many may come to, and for prey. */
  arrival: { wander: 0.5, noise: 1.2, prey: 0.4 },
  /** Weights A*'s estimate: routes come out a few percent longer than the shortest, for a third of the work. */
  routeGreed: 1.3,
  /** Every walker moves on every tick; the push of its neighbours is worked out on one tick in this many. */
  pushEveryTicks: 6,
  /** Walkers push each other within this many radii. */
  spacing: 3,
  /** Scales the push, in metres a second, between two that are too near. */
  shove: 3.5,
  /** The share of a push that is added at right angles, so that two who meet pass on the same side. */
  sidestep: 0.9,
  /** One held against the edge of a cell for this long stops giving way there. */
  patienceSeconds: 1.5,
  /** Time spent being pushed back from a link counts toward that, by this share. */
  queueingShare: 0.6,
  /** How quickly, per second, velocity and heading follow the wish. */
  agility: 12,
  turnRate: 9,
  /** In an opening, this many radii on the left are kept free for oncoming traffic. */
  oncomingLane: 1.7,
} as const;

/** A watchful animal of about a person's size and pace. */
const ORDINARY: Senses = {
  sightRange: 8,
  fieldOfView: 2,
  touchRange: 1,
  eyeHeight: 1.5,
  noticeSeconds: 0.5,
  hearing: 1,
  speed: { patrol: 1.4, investigate: 2.4, chase: 3.6, search: 2 },
  attackRange: 1,
  strikeRange: 1.3,
  windUpSeconds: 0.4,
  recoverSeconds: 0.8,
  pursuitSeconds: 2,
  searchSeconds: 4,
  pauseSeconds: 1,
  roamDoorways: 2,
  staysHome: false,
  doorSeconds: 0.5,
};

const noneNeeded = (table: object): Record<string, boolean> =>
  Object.fromEntries(Object.keys(table).map((key) => [key, false]));

type GivenSenses = Partial<Omit<Senses, 'speed'>> & { readonly speed?: Partial<Senses['speed']> };

function withDefaults(given: GivenSenses): Senses {
  return { ...ORDINARY, ...given, speed: { ...ORDINARY.speed, ...given.speed } };
}

/** A kind of monster, given by how it differs from an ordinary one. */
export function defineSenses(given: GivenSenses): Senses {
  checkKeys<Record<string, unknown>>('A kind of monster', given, noneNeeded(ORDINARY));
  checkKeys<Record<string, unknown>>("A monster's speed", given.speed ?? {}, noneNeeded(ORDINARY.speed));
  return withDefaults(given);
}

function bestiaryOf({
  kinds,
  noise = {},
  difficulty = { sight: 1, hearing: 1, persistence: 1 },
}: MonsterTables): Bestiary {
  return {
    kinds: kinds.map(withDefaults).map((kind) => ({
      ...kind,
      sightRange: kind.sightRange * difficulty.sight,
      hearing: kind.hearing * difficulty.hearing,
      pursuitSeconds: kind.pursuitSeconds * difficulty.persistence,
      searchSeconds: kind.searchSeconds * difficulty.persistence,
    })),
    noiseIds: Object.keys(noise),
    noiseReach: Object.values(noise),
  };
}

/** A game's monster tables. A scene supplies them with `MonsterRules.from(...)`. */
export const MonsterRules = defineService<Bestiary, Bestiary, MonsterTables>({
  name: 'MonsterRules',
  create: (host) => ({ api: bestiaryOf(host.source()) }),
});
