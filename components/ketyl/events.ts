import { bool, defineEvent, entity, enumOf, f32, f64, u8, u32 } from 'nightloop';
import { KINDS } from './bestiary';
import { GIFT_NAMES } from './gifts';
import { PHASES } from './rules';

const at = { x: f32(), z: f32() };
const toward = { dirX: f32(), dirZ: f32() };
const HITS = ['crawler', 'gob', 'drip', 'cyst', 'peroxide', 'pulse'] as const;
const hit = enumOf(HITS);

// From the Conductor and the Pilot.
export const PhaseChanged = defineEvent('phaseChanged', { phase: enumOf(PHASES) });
/** From the Conductor on every tick, and before each change of phase. */
export const RunRead = defineEvent('runRead', {
  /** Real seconds in this phase and in the run, and simulated seconds of play on this plate. */
  phaseSeconds: f64(),
  runSeconds: f64(),
  plateSeconds: f64(),
  charge: f64(),
  wetness: f64(),
  lastWetBy: enumOf([...HITS, 'water', 'slime']),
  /** Whether a hit would pass through, and whether the ketyl has ever discharged. */
  safe: bool(),
  hasFired: bool(),
  riserClear: bool(),
  /** Seconds of `ASCEND_TIME` held so far. */
  held: f64(),
});
/** From the Pilot on every tick. `cooling` is the share of the dash's cooldown that is left. */
export const DashRead = defineEvent('dashRead', { dashing: bool(), cooling: f64() });
export const GrowthBegan = defineEvent('growthBegan');
export const PlateLeft = defineEvent('plateLeft', { plate: u8(), seconds: f32(), wetness: f32() });
export const Discharged = defineEvent('discharged', { ...at, ...toward, power: f32() });
export const Fizzled = defineEvent('fizzled');
export const Dashed = defineEvent('dashed', { ...at, ...toward });
/** On every tick of a dash. */
export const Streaked = defineEvent('streaked', at);
export const Hurt = defineEvent('hurt', { ...at, ...toward, by: hit });
export const ChargeLow = defineEvent('chargeLow');
export const WetnessHigh = defineEvent('wetnessHigh');

// To them. The Conductor decides whether a splash lands.
export const Splashed = defineEvent('splashed', { ...at, by: hit });
export const Soaked = defineEvent('soaked', { amount: f32(), by: enumOf(['water', 'slime']) });
export const Dried = defineEvent('dried', { amount: f32() });
export const Shoved = defineEvent('shoved', { ...toward, speed: f32() });
export const BeadTaken = defineEvent('beadTaken', at);
export const RiserCleared = defineEvent('riserCleared', at);
export const HuskWoke = defineEvent('huskWoke', at);
export const GiftTaken = defineEvent('giftTaken', { ...at, name: enumOf(GIFT_NAMES) });
export const ChainEnded = defineEvent('chainEnded', { ...at, kills: u32(), discharge: bool() });
export const StageBroken = defineEvent('stageBroken', { stage: u8() });

// Among the blennoma and the still.
/** The fan of a discharge as it fell. `reach` multiplies its range. */
export const Fanned = defineEvent('fanned', { ...at, ...toward, reach: f32() });
/** One link of a chain. The fan's own have a `depth` of 0. */
export const Jumped = defineEvent('jumped', { ...at, fromX: f32(), fromZ: f32(), depth: u8() });
export const Wounded = defineEvent('wounded', { ...at, kind: enumOf(KINDS) });
export const Deflected = defineEvent('deflected', { ...at, kind: enumOf(KINDS) });
export const Killed = defineEvent('killed', { ...at, kind: enumOf(KINDS), depth: u8() });
export const Primed = defineEvent('primed', { crystal: entity() });
/** Burns all within a circle. */
export const Burst = defineEvent('burst', {
  ...at,
  radius: f32(),
  damage: f32(),
  cause: enumOf(['peroxide', 'husk', 'flash', 'wire', 'recoil', 'death']),
});
export const Splatted = defineEvent('splatted', { ...at, radius: f32() });
export const Unsealed = defineEvent('unsealed', at);
export const Resealed = defineEvent('resealed', at);
export const Budded = defineEvent('budded', { ...at, kind: enumOf(KINDS) });
export const WoundUp = defineEvent('woundUp', { ...at, kind: enumOf(KINDS) });
export const Spat = defineEvent('spat', at);
export const GobTurned = defineEvent('gobTurned', at);
export const DripLanded = defineEvent('dripLanded', at);
export const HeartBeat = defineEvent('heartBeat', { pulse: bool() });
export const Scored = defineEvent('scored', { ...at, points: u32(), chain: u32() });
