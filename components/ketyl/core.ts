// What the Conductor and the Pilot share. Nothing else reads any of it: systems, bots and views go by what the bus tells.
import { defineComponent, defineResource, f32, type Point } from 'nightloop';
import type { GiftName } from './gifts';
import type { Phase } from './rules';
import { CHARGE, KETYL, type WETTING } from './tuning';

interface RunState {
  phase: Phase;
  /** Real seconds in this phase, and in the run up to its ending. */
  phaseSeconds: number;
  runSeconds: number;
  /** Simulated seconds of play on this plate. */
  plateSeconds: number;
  riserClear: boolean;
  /** Seconds of `ASCEND_TIME` held so far. */
  held: number;
  charge: number;
  wetness: number;
  /** What wet the ketyl last, for the ending to name. */
  lastWetBy: keyof typeof WETTING.hits | keyof typeof WETTING.perSecond;
  warnedOfCharge: boolean;
  warnedOfWetness: boolean;
  /** Times on the simulation's clock. */
  safeUntil: number;
  dischargedAt: number;
  pressedUntil: number;
  /** Real seconds of slow motion left, and how slow it is. */
  slowFor: number;
  slowScale: number;
  gifts: GiftName[];
}

export const Run = defineResource(
  'Run',
  (): RunState => ({
    phase: 'title',
    phaseSeconds: 0,
    runSeconds: 0,
    plateSeconds: 0,
    riserClear: false,
    held: 0,
    charge: CHARGE.full,
    wetness: 0,
    lastWetBy: 'water',
    warnedOfCharge: false,
    warnedOfWetness: false,
    safeUntil: 0,
    dischargedAt: -1,
    pressedUntil: 0,
    slowFor: 0,
    slowScale: 1,
    gifts: [],
  }),
  { writer: 'Conductor' },
);

export const KetylBody = defineComponent(
  'KetylBody',
  {
    x: f32(),
    z: f32(),
    velocityX: f32(),
    velocityZ: f32(),
    /** It faces (sin, cos) of this, so π is up the screen. */
    facing: f32(Math.PI),
    /** Seconds left: of the dash, until the next, and for which a press of the button is remembered. */
    dashing: f32(),
    cooling: f32(),
    buffered: f32(),
    cooldown: f32(KETYL.dash.cooldown),
  },
  { writer: 'Pilot' },
);

/** The one thing that both write: the Conductor asks for a teleport, and the Pilot performs and clears it. */
export const Placement = defineResource('Placement', (): { placeAt: Point | null } => ({ placeAt: null }));
