import {
  bool,
  defineComponent,
  type Entities,
  type Entity,
  enumOf,
  f32,
  Heading,
  type Part,
  type Point,
  Position,
  type RandomStream,
  type SpatialIndex,
  u8,
} from 'nightloop';
import { walkerAt } from 'nightloop/monsters';
import { BODIES, CRAWLER, CYST, GOB, HEART, KINDS, type Kind, SPITTER } from './bestiary';
import { plateY } from './rules';
import type { Spot } from './spots';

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
export const Root = defineComponent('Root', { sproutedAt: f32(-1) });
export const Clog = defineComponent('Clog', { regrown: bool() });
export const Heart = defineComponent('Heart', { stage: u8(1), beatsIn: f32(HEART.reelSeconds), beats: u8() });
export const Gob = defineComponent('Gob', { velocityX: f32(), velocityZ: f32(), life: f32(GOB.lifeSeconds) });
/** A ring that spreads from the heart: its attack, or, when `dying`, its end. */
export const Pulse = defineComponent('Pulse', { radius: f32(BODIES.heart.radius), dying: bool() });

export const KIND = Flesh.fields.kind.is;
export const COVERS = Shell.fields.covers.is;
export const CYST_STATE = Cyst.fields.state.is;

/** What it takes to find crawlers. A system's context fits. */
export interface Swarm {
  readonly nearby: SpatialIndex;
  readonly crawlers: Entities;
  readonly level: number;
}

/** The crawlers whose middles are within `radius` of a spot, nearest first. */
export function crawlersWithin({ nearby, crawlers, level }: Swarm, { x, z }: Spot, radius: number): Entity[] {
  const found: Entity[] = [];
  const count = nearby.within(crawlers, { x, y: plateY(level), z }, radius);
  for (let index = 0; index < count; index++) found.push(nearby.found[index]);
  return found;
}

function fleshOf(kind: Kind, toughness = 1): Part<'Wet' | 'Flesh'>[] {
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
