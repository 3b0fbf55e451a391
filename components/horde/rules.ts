import { type Plan, TAU } from 'nightloop';
import { type MonsterTables, type Senses, STATE } from 'nightloop/monsters';

/** The game's tuning, in metres and seconds. The benchmarks have their own, in `workloads.ts`. */
export const RULES = {
  maze: {
    squareMetresPerMonster: 34,
    leastSquareMetres: 3000,
    /** Past this the horde grows denser instead, so that two million fit in memory. */
    mostSquareMetres: 6_000_000,
    doorwayWidth: 1.5,
    doorShare: 0.55,
    shutShare: 0.2,
    tombShare: 0.6,
  },
  course: {
    /** The longest walk to the exit, measured from room to room through the doorways. */
    metres: 190,
    leastMetres: 3,
    /** No monster starts within this walk of the player, and the horde thickens from there to `thickFrom`. */
    headStart: 24,
    thickFrom: 90,
    exitRadius: 1.1,
  },
  /**
   * `visibility` multiplies the distance that the player is seen from: sneaking shutters the lantern.
   * `mass` is what the player weighs in a collision, against a monster's 1.
   */
  gaits: {
    still: { speed: 0, visibility: 1, stride: Infinity, mass: 0 },
    sneak: { speed: 1.9, visibility: 0.3, stride: 0.9, mass: 0.11 },
    walk: { speed: 3.2, visibility: 1, stride: 1.2, mass: 0.25 },
    sprint: { speed: 5.8, visibility: 1.2, stride: 1.7, mass: 1 },
  },
  /** How quickly, per second, the player's velocity follows the stick. */
  agility: 16,
  /** A stick pushed less than this is at rest. */
  deadZone: 0.1,
  /** The player and a monster keep this far apart, middle to middle. */
  bodyRadius: 0.4,
  /** Whatever is this far above or below is on another storey. */
  headroom: 1.5,
  breath: { sprintSeconds: 4, recoverSeconds: 6, windedUntil: 0.4 },
  hearts: 3,
  /** After a blow, no other lands for this long. */
  graceSeconds: 1.6,
  bells: {
    most: 3,
    refillSeconds: 7,
    range: 10,
    leastRange: 2,
    flightSeconds: 0.6,
    rings: 3,
    ringSeconds: 1.2,
    /** The top of a throw, which clears the walls. */
    arcMetres: 3,
  },
  /** A pull waits `patienceSeconds` for everyone within `sweep` of the door's plane to step clear. */
  door: { reach: 2, patienceSeconds: 0.7, sweep: 0.42 },
  /** The share of the horde that is crawlers. */
  crawlerShare: 0.3,
} as const;

/** Sees the lantern from afar. */
const GHOUL: Senses = {
  sightRange: 7,
  fieldOfView: TAU * 0.28,
  touchRange: 0.8,
  eyeHeight: 1.5,
  noticeSeconds: 1,
  hearing: 1,
  speed: { patrol: 1.1, investigate: 2.4, chase: 4, search: 1.6 },
  attackRange: 1.1,
  strikeRange: 1.7,
  windUpSeconds: 0.35,
  recoverSeconds: 1.1,
  pursuitSeconds: 2,
  searchSeconds: 4,
  pauseSeconds: 1.5,
  roamDoorways: 2,
  staysHome: false,
  doorSeconds: 3,
};

/** Half blind, but hears every step. */
const CRAWLER: Senses = {
  ...GHOUL,
  sightRange: 3.5,
  fieldOfView: TAU * 0.4,
  eyeHeight: 0.5,
  hearing: 1.5,
  speed: { patrol: 1.4, investigate: 3.4, chase: 4.6, search: 2 },
  pursuitSeconds: 1.2,
};

export const KIND = { ghoul: 0, crawler: 1 } as const;

export const GAME_MONSTERS: MonsterTables = {
  kinds: [GHOUL, CRAWLER],
  noise: { sneak: 0, walk: 3, sprint: 9, door: 4, bell: 10 },
};

/** Whether a monster in this `Mind.state` is after the player: chasing, striking, or about to again. */
export function isHunting(state: number): boolean {
  return state === STATE.chase || state === STATE.attack || state === STATE.recover;
}

/** The most monsters that leave room to play on a player's own map. */
export function roomOn({ rooms, mesh }: Plan): number {
  // A mesh's rooms are only boxes round its floor.
  const polygonArea = (corners: readonly number[]): number =>
    Math.abs(
      corners.reduce(
        (sum, x, at) => (at % 3 ? sum : sum + x * (corners[(at + 5) % corners.length] - (corners.at(at - 1) ?? 0))),
        0,
      ),
    ) / 2;
  const areas = mesh ? mesh.baked.polygons.map(polygonArea) : rooms.map(({ width, depth }) => width * depth);
  const floor = areas.reduce((sum, area) => sum + area, 0);
  return Math.ceil(floor / RULES.maze.squareMetresPerMonster);
}
