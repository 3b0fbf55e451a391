import {
  bool,
  defineComponent,
  defineResource,
  type Entity,
  enumOf,
  f32,
  type PayloadOf,
  type ReadWorld,
} from 'nightloop';
import type { DashRead, RunRead } from './events';
import { GIFT_NAMES, type GiftName } from './gifts';
import type { Phase } from './rules';
import { BEADS, CHARGE, PEROXIDE, STILL, WATER } from './tuning';

interface StillState {
  phase: Phase;
  growing: boolean;
  /** Simulated seconds since the grace ended on this plate. */
  grownSeconds: number;
  gifts: GiftName[];
}

/** What has been announced on the bus, kept for the systems that need it on every tick. */
export const Still = defineResource(
  'Still',
  (): StillState => ({ phase: 'title', growing: false, grownSeconds: 0, gifts: [] }),
  { writer: 'Bulletin' },
);

type GaugeState = { -readonly [Key in keyof Readings]: Readings[Key] };
type Readings = PayloadOf<typeof RunRead> & PayloadOf<typeof DashRead>;

/** The latest that the core has said of itself, for bots and views. */
export const Gauges = defineResource(
  'Gauges',
  (): GaugeState => ({
    phaseSeconds: 0,
    runSeconds: 0,
    plateSeconds: 0,
    charge: CHARGE.full,
    wetness: 0,
    lastWetBy: 'water',
    safe: false,
    hasFired: false,
    riserClear: false,
    held: 0,
    dashing: false,
    cooling: 0,
  }),
  { writer: 'Bulletin' },
);

/** Water covers the plate from `edge` out to the rim. */
export const Tide = defineResource('Tide', (): { edge: number } => ({ edge: STILL.radius }), { writer: 'Flood' });

export const Tally = defineResource('Tally', () => ({ score: 0, kills: 0, longestChain: 0, hits: 0 }), {
  writer: 'Scoring',
});

export const Cap = defineComponent('Cap');
export const Baffle = defineComponent('Baffle', { angle: f32() });
/** Its radius is in `Wet`. One that `dries` is gone when its life is. */
export const Puddle = defineComponent('Puddle', { dries: bool(), life: f32(WATER.drip.puddleSeconds) });
export const Drip = defineComponent('Drip', { landsIn: f32(WATER.drip.fallSeconds) });
export const Vent = defineComponent('Vent', { cycle: f32(), hot: bool(), heat: f32(WATER.vent.heat) });
export const Fuse = defineComponent('Fuse', { left: f32(PEROXIDE.fuseSeconds) });
export const Bead = defineComponent('Bead', { velocityX: f32(), velocityZ: f32(), life: f32(BEADS.lifeSeconds) });
export const Husk = defineComponent('Husk', { state: enumOf(['asleep', 'offering', 'spent']) });
export const Gift = defineComponent('Gift', { name: enumOf(GIFT_NAMES), ripe: bool() });

export const HUSK_STATE = Husk.fields.state.is;

/** For bots and views. */
export function sleepingHusks(world: ReadWorld): Entity[] {
  return [...world.query(Husk)].filter((husk) => world.read(Husk).state[husk] === HUSK_STATE.asleep);
}

export function hotVents(world: ReadWorld): Entity[] {
  return [...world.query(Vent)].filter((vent) => world.read(Vent).hot[vent]);
}
