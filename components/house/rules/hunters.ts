import type { Senses } from 'nightloop/monsters';
import { keysOf } from '../../common/tables';

export interface Hunter extends Senses {
  readonly name: string;
  readonly height: number;
  /** The radius of the body that a player cannot walk through. */
  readonly girth: number;
  readonly damage: number;
  /** Whether it opens wardrobes and looks under beds. */
  readonly checksHidingPlaces: boolean;
}

export const MONSTER_IDS = ['resident', 'broodmother'] as const;
export type MonsterId = (typeof MONSTER_IDS)[number];

export const MONSTERS: Readonly<Record<MonsterId, Hunter>> = {
  resident: {
    name: 'THE RESIDENT',
    height: 2.3,
    girth: 0.3,
    damage: 55,
    checksHidingPlaces: true,
    sightRange: 14,
    fieldOfView: 2,
    touchRange: 0.9,
    eyeHeight: 2.1,
    noticeSeconds: 1.4,
    hearing: 1,
    speed: { patrol: 1.15, investigate: 2.1, chase: 2.85, search: 1.5 },
    attackRange: 1.2,
    strikeRange: 2.4,
    windUpSeconds: 0.5,
    recoverSeconds: 2,
    pursuitSeconds: 5,
    searchSeconds: 16,
    pauseSeconds: 2.5,
    roamDoorways: 3,
    staysHome: false,
    doorSeconds: 0.9,
  },
  broodmother: {
    name: 'THE BROODMOTHER',
    height: 0.9,
    girth: 0.4,
    damage: 35,
    checksHidingPlaces: false,
    sightRange: 2.6,
    fieldOfView: 2.4,
    touchRange: 0.9,
    eyeHeight: 0.6,
    noticeSeconds: 0.9,
    hearing: 2.2,
    speed: { patrol: 1.1, investigate: 3.2, chase: 4, search: 1.8 },
    attackRange: 1.1,
    strikeRange: 2.1,
    windUpSeconds: 0.5,
    recoverSeconds: 2.4,
    pursuitSeconds: 3,
    searchSeconds: 7,
    pauseSeconds: 4,
    roamDoorways: 1,
    staysHome: true,
    doorSeconds: Infinity,
  },
};

/** The row of a `Monster.kind`. */
export const hunterOf = (kind: number): Hunter => MONSTERS[MONSTER_IDS[kind]];

/** How many metres along the plan each noise carries. Nothing else in the game holds a noise's reach. */
export const NOISE = {
  crouch: 0.6,
  walk: 5.5,
  sprint: 17,
  breath: 1.8,
  pant: 4,
  gasp: 7,
  cry: 10,
  scream: 20,
  click: 1.5,
  pickUp: 2,
  hide: 2.5,
  door: 8,
  easeDoor: 1.5,
  rattle: 7,
  slam: 14,
  brush: 3,
  clatter: 15,
  tear: 6,
  chime: 34,
  tune: 40,
  power: 70,
} as const;
export type NoiseId = keyof typeof NOISE;
export const NOISE_IDS = keysOf(NOISE);

export const TENSION = {
  lullSeconds: { least: 30, most: 45 },
  /** After this long with no peak, patrols favour the objective's area. */
  quietSeconds: 90,
  /** The share of patrols that do so. */
  favour: 0.75,
  /** How long he lets the house's warning be read, before he starts down the stairs. */
  entranceSeconds: 2.5,
  /** How long the Resident stands at the stair gate, the first time that he is seen. */
  stareSeconds: 6,
  /** On continuing from a checkpoint, monsters this near are sent away. */
  resumeRange: 14,
} as const;

export const MEMORY = {
  /** What one lesson adds to a hiding place or an area. */
  lesson: { found: 1.5, seen: 1, heard: 0.15 },
  most: 3,
  /** What is left of each habit at the start of the next run, and the least that is kept. */
  fade: 0.7,
  least: 0.2,
  /** The chance that a habit of full strength turns a patrol aside. */
  patrolPull: 0.5,
  /** How far from where it lost the trail a searcher thinks of a hiding place. */
  searchRange: 12,
  /** Multiplies scratches into the chance that it then goes there. */
  searchPull: 3,
  /** The chance that a searcher tries a hiding place in the room that it knows nothing about. */
  idleCheck: 0.12,
  /** How near it stands to open one, and how long that takes. */
  checkRange: 0.7,
  checkSeconds: 1.2,
  /** It does not try one place again within this time. */
  recheckSeconds: 40,
} as const;
