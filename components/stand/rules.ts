// Every tuning number, in metres and seconds.
import { TAU } from 'nightloop';
import { defineSenses, type Senses } from 'nightloop/monsters';

export const KIND = { shambler: 0, skitter: 1, brute: 2, warden: 3 } as const;

/** By kind. `siege` is what each push does to a barricade, and `embers` multiplies the chance of leaving one. */
// biome-ignore format: a table
export const KINDS = [
  { health: 10, damage: 5, siege: 1, embers: 1, speed: 2.9, reach: 1, solid: { radius: 0.3, mass: 1, height: 1.7 } },
  { health: 5, damage: 3, siege: 0.4, embers: 0.6, speed: 4.8, reach: 0.9, solid: { radius: 0.28, mass: 0.5, height: 0.8 } },
  { health: 140, damage: 12, siege: 9, embers: 20, speed: 2.6, reach: 2, solid: { radius: 0.75, mass: 8, height: 1.8 } },
  { health: 70, damage: 10, siege: 0, embers: 0, speed: 2.6, reach: 1.7, solid: { radius: 0.3, mass: 2, height: 1.8 } },
] as const;

/** They look only a few steps ahead. From further off, the way to the living is shared by all who follow it. */
export const SENSES: readonly Senses[] = KINDS.map(({ speed, reach }, kind) =>
  defineSenses({
    sightRange: reach + 1.5,
    attackRange: reach,
    strikeRange: reach + 0.4,
    windUpSeconds: kind === KIND.brute ? 0.6 : 0.4,
    ...{ fieldOfView: TAU, noticeSeconds: 0, pursuitSeconds: 0.3, searchSeconds: 1, pauseSeconds: 0.6 },
    speed: { patrol: speed, investigate: speed, chase: speed, search: speed },
  }),
);

export interface Wave {
  readonly name: string;
  readonly seconds: number;
  /** So many rise, over the first `risingSeconds`. */
  readonly count: number;
  readonly risingSeconds: number;
  readonly ways: readonly string[];
  /** The share of each graveyard's width and depth that they rise from. */
  readonly spread: number;
  /** The share of them that are skitters. */
  readonly skitters: number;
  /** How many. They shoulder their way to the front, so they rise one by one through the first half of the wave. */
  readonly brutes: number;
  /** Multiplies their health and their blows. */
  readonly vigour: number;
  readonly emberChance: number;
}

const ALL = ['gate', 'breach', 'bridge'];

// biome-ignore format: a table
export const WAVES: readonly Wave[] = [
  { name: 'The First Stirring', seconds: 36, count: 380, risingSeconds: 28, ways: ['gate'], spread: 0.25, skitters: 0, brutes: 0, vigour: 1, emberChance: 0.06 },
  { name: 'The Quick', seconds: 45, count: 620, risingSeconds: 34, ways: ['gate', 'breach'], spread: 0.25, skitters: 0.35, brutes: 0, vigour: 1, emberChance: 0.06 },
  { name: 'The Heavy Tread', seconds: 52, count: 1100, risingSeconds: 25, ways: ['gate', 'bridge'], spread: 0.3, skitters: 0.15, brutes: 4, vigour: 1, emberChance: 0.03 },
  { name: 'The Parish', seconds: 56, count: 1800, risingSeconds: 18, ways: ALL, spread: 0.4, skitters: 0.2, brutes: 7, vigour: 1.6, emberChance: 0.03 },
  { name: 'The Plague Year', seconds: 60, count: 4000, risingSeconds: 14, ways: ALL, spread: 0.55, skitters: 0.15, brutes: 10, vigour: 2.6, emberChance: 0.03 },
  { name: 'All Who Ever Died', seconds: 70, count: 20_000, risingSeconds: 12, ways: ALL, spread: 1, skitters: 0.1, brutes: 19, vigour: 3.9, emberChance: 0.03 },
];

export const RULES = {
  night: { duskSeconds: 4, lullSeconds: 8, tollSeconds: 3, dawnSeconds: 9, tollReach: 80, bruteSpread: 0.3 },
  /** So many stand before the gate at dusk, within this share of its graveyard. */
  vanguard: { count: 60, spread: 0.3 },
  bearer: { health: 100, speed: 5.2, solid: { radius: 0.35, mass: 2 }, graceSeconds: 0.35, lullHealing: 40 },
  /** Further than this from the keep, the bearer loses so much health a second. Else one could run all night in the fields. */
  dark: { beyond: 32, damage: 15 },
  bolt: { seconds: 0.4, range: 22, damage: 12, pierce: 4, radius: 0.45, fan: 0.16, height: 1.3, shove: 2 },
  blast: { seconds: 7, radius: 7, damage: 6, shove: 18 },
  fire: { seconds: 7, lasts: 4, range: 14, least: 3, radius: 1.8, damage: 3, everyTicks: 20, cost: 4 },
  barricade: {
    price: 5,
    health: 480,
    width: 3.4,
    depth: 0.7,
    height: 1,
    breakCost: 12,
    ahead: 1.4,
    snap: 3.6,
    seconds: 3,
    /** The share of its health that one has outside a gap. */
    unbraced: 0.25,
  },
  embers: { first: 12, eachBell: 44, eachSkippedWave: 60, pull: 16, speed: 14, seconds: 14, most: 300 },
  wardens: { each: 2, leash: 2.5, spacing: 0.9, watch: 6, watchEveryTicks: 20 },
  boons: { price: 4, rise: 4, mostRanks: 4 },
} as const;

/** What each rank of a boon adds. A forked bolt has that share of the first one's damage and pierce. */
export const BOONS = {
  nail: { pierce: 2, damage: 8 },
  wick: { rate: 0.5 },
  fork: { bolts: 1, strength: 0.6 },
  thunder: { damage: 16, radius: 0.5, rate: 0.2 },
  pitch: { damage: 4, radius: 0.3, lasts: 1 },
  oak: { health: 70, thorns: 2 },
  muster: { wardens: 1, health: 40, damage: 8, ralliesAMinute: 1 },
  heart: { health: 60, healing: 3 },
} as const;

export type Boon = keyof typeof BOONS;
export const BOON_NAMES: readonly Boon[] = ['nail', 'wick', 'fork', 'thunder', 'pitch', 'oak', 'muster', 'heart'];
export type Ranks = Readonly<Record<Boon, number>>;

export const boonPrice = (ranks: Ranks): number =>
  BOON_NAMES.reduce<number>((price, boon) => price + ranks[boon] * RULES.boons.rise, RULES.boons.price);
export const fullHealth = ({ heart }: Ranks): number => RULES.bearer.health + heart * BOONS.heart.health;
export const barricadeHealth = ({ oak }: Ranks, isBraced: boolean): number =>
  (RULES.barricade.health + oak * BOONS.oak.health) * (isBraced ? 1 : RULES.barricade.unbraced);
export const blastSeconds = ({ thunder }: Ranks): number => RULES.blast.seconds / (1 + thunder * BOONS.thunder.rate);
