import {
  bool,
  defineComponent,
  enumOf,
  f32,
  Heading,
  type Part,
  type Point,
  Position,
  type RandomStream,
  u8,
} from 'nightloop';
import { walkerAt } from 'nightloop/monsters';

export const KINDS = ['crawler', 'spitter', 'cyst', 'root', 'clog', 'heart', 'crystal'] as const;
export type Kind = (typeof KINDS)[number];

/** Health counts discharges at full strength. */
export const BODIES: Readonly<Record<Kind, { readonly health: number; readonly radius: number }>> = {
  crawler: { health: 0.01, radius: 0.22 },
  spitter: { health: 1.6, radius: 0.55 },
  cyst: { health: 1.3, radius: 0.75 },
  root: { health: 10, radius: 0.85 },
  clog: { health: 17, radius: 1.4 },
  heart: { health: 140, radius: 2 },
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
} as const;

export const BUDDING = {
  clutch: 9,
  most: 420,
  /** Nothing buds this near to the ketyl. */
  keepOff: 4.5,
  /** The rate grows by its first value in this time, and by this many times that on a plate all covered. */
  doublingSeconds: 70,
  coverBonus: 1.5,
  spitterSeconds: 5,
  cystSeconds: 9,
} as const;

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
  /** For each stage: seconds between beats, gobs in a beat's ring, and the beats between pulses (0 for none). */
  stages: [
    { beatSeconds: 2.6, gobs: 12, pulseEvery: 0, brood: 0 },
    { beatSeconds: 1.7, gobs: 8, pulseEvery: 0, brood: 5 },
    { beatSeconds: 1.2, gobs: 7, pulseEvery: 3, brood: 10 },
  ],
  shellTurnRate: 0.6,
  /** It rests this long after a stage is broken. */
  reelSeconds: 3,
  gobSpeed: 4.4,
  pulse: { speed: 6, width: 0.35 },
  /** Its death sweeps the plate at this speed. */
  deathSpeed: 9,
} as const;

/** Something that an arc can strike and jump from. */
export const Wet = defineComponent('Wet', { radius: f32() });

export const Flesh = defineComponent(
  'Flesh',
  { kind: enumOf(KINDS), health: f32(), full: f32(), struckAt: f32(-1) },
  { writer: 'Conduction' },
);

/** A front shell turns every arc that does not come from behind. */
export const Shell = defineComponent('Shell', { covers: enumOf(['all', 'front', 'nothing']) });

export const Crawler = defineComponent('Crawler', { age: f32(), patience: f32(), speed: f32(), hunting: bool() });
export const Spitter = defineComponent('Spitter', { spitsIn: f32(SPITTER.restSeconds) });
export const Cyst = defineComponent('Cyst', {
  state: enumOf(['stalk', 'windUp', 'lunge', 'spent']),
  timer: f32(CYST.seconds.stalk),
});
export const Root = defineComponent('Root');
export const Clog = defineComponent('Clog');
export const Heart = defineComponent('Heart', { stage: u8(1), beatsIn: f32(HEART.reelSeconds), beats: u8() });
export const Gob = defineComponent('Gob', { velocityX: f32(), velocityZ: f32(), life: f32(GOB.lifeSeconds) });
/** A ring that spreads from the heart: its attack, or, when `dying`, its end. */
export const Pulse = defineComponent('Pulse', { radius: f32(BODIES.heart.radius), dying: bool() });

export const KIND = Flesh.fields.kind.is;
export const COVERS = Shell.fields.covers.is;
export const CYST_STATE = Cyst.fields.state.is;

export function fleshOf(kind: Kind, toughness = 1): Part<'Wet' | 'Flesh'>[] {
  const full = BODIES[kind].health * toughness;
  return [Wet.with({ radius: BODIES[kind].radius }), Flesh.with({ kind, health: full, full })];
}

export function standingAt(point: Point, kind: Kind, toughness = 1): Part<'Position' | 'Heading' | 'Wet' | 'Flesh'>[] {
  return [Position.with(point), Heading, ...fleshOf(kind, toughness)];
}

export function crawlerAt(
  point: Point,
  { between }: RandomStream,
  hunting = false,
): Part<'Position' | 'Heading' | 'Goal' | 'Walker' | 'Wet' | 'Flesh' | 'Crawler'>[] {
  const { speed, patience } = CRAWLER;
  const temper = { speed: between(speed.least, speed.most), patience: between(patience.least, patience.most) };
  return [...walkerAt(point), ...fleshOf('crawler'), Crawler.with({ ...temper, hunting })];
}
