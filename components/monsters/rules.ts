import {
  defineService,
  type Entity,
  type Eyes,
  type HabitBook,
  type HabitHost,
  type Habits,
  WalkerHabits,
} from 'nightloop';
import { MONSTER_PARTS, Monster } from './components';

/**
 * What sets one kind of monster apart. Metres, seconds and radians.
 *
 * @example
 * const BLIND: Senses = defineSenses({ sightRange: 0, hearing: 3 });
 */
export interface Senses extends Eyes, Habits {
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
}

/**
 * The only things that difficulty changes about a monster. Each multiplies what its kind has.
 *
 * @example
 * const HARD: Difficulty = { sight: 1.3, hearing: 1.2, persistence: 2 };
 */
export interface Difficulty {
  readonly sight: number;
  readonly hearing: number;
  readonly persistence: number;
}

/**
 * What a scene gives to `MonsterRules.from`.
 *
 * @example
 * const TABLES: MonsterTables = { kinds: [GHOUL], noise: { footstep: 6 } };
 */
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
  /** The best that any kind has. */
  readonly keenestHearing: number;
}

export const HUNTING = {
  /** Each monster looks on every fifth tick, which keeps the delay in noticing prey under 100 ms. */
  lookEveryTicks: 5,
  /** A glimpse that built this much notice is worth a look. */
  suspicion: 0.4,
  forgetSeconds: 3,
  /** A searcher checks this many rooms, nearest first, and then starts over. */
  searchRooms: 4,
  /** How near counts as there: for a wander, for a noise that many may come to, and for prey. */
  arrival: { wander: 0.5, noise: 1.2, prey: 0.4 },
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

function checkKeys(what: string, given: object, ordinary: object): void {
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(ordinary, key))
      throw new Error(`${what} has no key "${key}". It takes: ${Object.keys(ordinary).join(', ')}.`);
    const wanted = typeof Reflect.get(ordinary, key);
    const isRight = typeof value === wanted && (wanted !== 'number' || value >= 0);
    if (!isRight)
      throw new Error(
        `${what} takes ${wanted === 'number' ? 'a number from 0 up' : `a ${wanted}`} as "${key}", not ${value}.`,
      );
  }
}

type GivenSenses = Partial<Omit<Senses, 'speed'>> & { readonly speed?: Partial<Senses['speed']> };

function withDefaults(given: GivenSenses): Senses {
  return { ...ORDINARY, ...given, speed: { ...ORDINARY.speed, ...given.speed } };
}

/**
 * A kind of monster, given by how it differs from an ordinary one. That sees 8 m in a cone of 2 radians, patrols at 1.4
 * m/s, chases at 3.6, and attacks from 1 m after a wind-up of 0.4 s. Throws on a key that it does not know, or a value
 * of the wrong type.
 *
 * @example
 * const GHOUL = defineSenses({ sightRange: 12, speed: { chase: 5 } });
 */
export function defineSenses(given: GivenSenses): Senses {
  checkKeys('A kind of monster', given, ORDINARY);
  checkKeys("A monster's speed", given.speed ?? {}, ORDINARY.speed);
  return withDefaults(given);
}

function bestiaryOf({
  kinds,
  noise = {},
  difficulty = { sight: 1, hearing: 1, persistence: 1 },
}: MonsterTables): Bestiary {
  const senses = kinds.map(withDefaults).map((kind) => ({
    ...kind,
    sightRange: kind.sightRange * difficulty.sight,
    hearing: kind.hearing * difficulty.hearing,
    pursuitSeconds: kind.pursuitSeconds * difficulty.persistence,
    searchSeconds: kind.searchSeconds * difficulty.persistence,
  }));
  return {
    kinds: senses,
    noiseIds: Object.keys(noise),
    noiseReach: Object.values(noise),
    keenestHearing: Math.max(0, ...senses.map(({ hearing }) => hearing)),
  };
}

/** A monster's senses. Throws if the scene has no such kind. */
export function sensesOf({ kinds }: Bestiary, kind: number, monster: Entity): Senses {
  if (kind < kinds.length) return kinds[kind];
  throw new Error(`Monster ${monster} is of kind ${kind}, but MonsterRules has ${kinds.length}, counted from 0.`);
}

function habitsOfMonsters({ world, membersOf }: HabitHost): HabitBook {
  const isMonster = membersOf(Monster);
  const rules = world.read(MonsterRules);
  const { kind, homeX, homeY, homeZ } = world.read(Monster);
  return {
    habitsOf: (walker) => (isMonster[walker] ? sensesOf(rules, kind[walker], walker) : undefined),
    homeOf: (walker) => ({ x: homeX[walker], y: homeY[walker], z: homeZ[walker] }),
  };
}

/**
 * A game's monster tables: each kind's `Senses`, the reach of each noise, and the difficulty. A scene that has only walkers
 * needs none.
 *
 * @example
 * uses: [MonsterRules.from(() => ({ kinds: [GHOUL], noise: { footstep: 6 } }))]
 */
export const MonsterRules = defineService<Bestiary, Bestiary, MonsterTables>({
  name: 'MonsterRules',
  uses: [...MONSTER_PARTS, WalkerHabits.from(() => habitsOfMonsters)],
  create({ world, source }) {
    const rules = bestiaryOf(source());
    const { kind } = world.read(Monster);
    return {
      api: rules,
      settle() {
        for (const monster of world.query(Monster)) sensesOf(rules, kind[monster], monster);
      },
    };
  },
});
