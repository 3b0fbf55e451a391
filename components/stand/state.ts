import {
  defineButton,
  defineCommand,
  defineComponent,
  defineEvent,
  defineOptions,
  defineResource,
  defineStick,
  entity,
  f32,
  i32,
  option,
  u8,
  u32,
} from 'nightloop';
import { type Boon, RULES, WAVES } from './rules';

export const StandOptions = defineOptions({
  wave: option.whole('The wave to begin at, with embers for those left out', { initial: 1, min: 1, max: WAVES.length }),
});

export const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd', 'arrows'] });
export const Blast = defineButton('blast', { label: 'Blast', bindings: ['Space', 'Mouse0', 'PadA'] });
export const Build = defineButton('build', { label: 'Build', bindings: ['KeyE', 'Mouse2', 'PadX'] });
/** An index into the offer. Any other number declines it. */
export const Choose = defineCommand('choose', { card: i32() });

export type Phase = 'lull' | 'wave' | 'toll' | 'dawn';

/** `wave` counts from 0, and in a lull is the one to come. `left` is the seconds left of the phase. */
export const Night = defineResource(
  'Night',
  (): { phase: Phase; wave: number; left: number; risen: number; brutes: number } => ({
    phase: 'lull',
    wave: 0,
    left: RULES.night.duskSeconds,
    risen: 0,
    brutes: 0,
  }),
);

/** How far from the keep the bell, or the sun, has laid the dead. */
export function laidWithin({ phase, left }: { readonly phase: Phase; readonly left: number }): number {
  const { tollSeconds, dawnSeconds, tollReach } = RULES.night;
  if (phase === 'lull' || phase === 'wave') return 0;
  return tollReach * (1 - left / (phase === 'toll' ? tollSeconds : dawnSeconds));
}

/** What the lantern-bearer has, and when each of their acts is next ready. */
export const Bearer = defineResource('Bearer', () => {
  const offer: Boon[] = [];
  return {
    embers: Number(RULES.embers.first),
    ranks: { nail: 0, wick: 0, fork: 0, thunder: 0, pitch: 0, oak: 0, muster: 0, heart: 0 },
    offer,
    readyAt: { bolt: 0, blast: 0, fire: 0, build: 0, hurt: 0 },
    slain: 0,
    built: 0,
  };
});

export const Health = defineComponent('Health', { points: f32(), full: f32() });
export const Dead = defineComponent('Dead', { roseAt: f32() });
/** Whom the dead follow: the bearer and the wardens. */
export const Living = defineComponent('Living');
export const Barricade = defineComponent('Barricade');
export const Fire = defineComponent('Fire', { radius: f32(), until: f32() });
export const Ember = defineComponent('Ember', { until: f32() });

export const healthOf = (points: number): ReturnType<typeof Health.with> => Health.with({ points, full: points });

const place = { x: f32(), y: f32(), z: f32() };
export const Hit = defineEvent('hit', { victim: entity(), damage: f32() });
export const Hurt = defineEvent('hurt', { damage: f32() });
export const Fell = defineEvent('fell', { ...place, kind: u8() });
export const Shot = defineEvent('shot', { ...place, toX: f32(), toY: f32(), toZ: f32() });
export const Blasted = defineEvent('blasted', { ...place, radius: f32() });
export const Kindled = defineEvent('kindled', place);
export const Built = defineEvent('built', place);
export const Broke = defineEvent('broke', place);
export const Refused = defineEvent('refused');
export const Gathered = defineEvent('gathered');
export const Blessed = defineEvent('blessed');
export const WaveBegan = defineEvent('waveBegan', { wave: u32() });
export const Tolled = defineEvent('tolled');
export const LullBegan = defineEvent('lullBegan');
