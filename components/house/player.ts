import { bool, defineComponent, defineResource, entity, enumOf, f32, f64, u8 } from 'nightloop';
import { DATA } from './rules/sharing';
import { FIXTURE_IDS, ITEM_IDS } from './rules/story';
import { SURVIVAL } from './rules/survival';

export const Survivor = defineComponent(
  'Survivor',
  {
    health: f32(SURVIVAL.health),
    /** On the floor until a friend revives them. */
    downed: bool(),
    /** Real seconds until spiders may drop on them again. */
    swarmCooldown: f32(),
  },
  { shared: DATA.survivors },
);

/** All that the player's move reads and writes, beside `Position`. */
export const Mover = defineComponent(
  'Mover',
  {
    velocityX: f32(),
    velocityY: f32(),
    velocityZ: f32(),
    gait: enumOf(['still', 'crouch', 'walk', 'sprint']),
    crouching: bool(),
    /** From 0, upright, to 1. */
    stoop: f32(),
    stamina: f32(1),
    /** Out of stamina, and not yet recovered enough to run. */
    winded: bool(),
    /** Counts footfalls: one at each whole number. */
    strides: f64(),
    /** What keeps the player from walking. */
    restraint: enumOf(['free', 'hiding', 'downed']),
    holdingBreath: bool(),
  },
  { shared: DATA.movers },
);
export const GAIT = Mover.fields.gait.is;
export const RESTRAINT = Mover.fields.restraint.is;

/** What the Footsteps and Stamina systems last sounded. */
export const Rhythm = defineComponent('Rhythm', { footfalls: f64(), breathIn: f32(), wasWinded: bool() });

/** A player's torch, which works once the team has found one. */
export const Battery = defineComponent('Battery', { charge: f32(1), lit: bool() }, { shared: DATA.torches });

export const Pack = defineComponent(
  'Pack',
  { battery: u8(), medicine: u8(), holding: enumOf(['nothing', ...ITEM_IDS]) },
  { shared: DATA.packs },
);

export const VERBS = [
  'none',
  'take',
  'full',
  'read',
  'open',
  'shut',
  'unlock',
  'locked',
  'push',
  'hide',
  'leave',
  'work',
  'lacking',
  'dial',
  'revive',
] as const;
export type Verb = (typeof VERBS)[number];
export const SUBJECTS = ['nothing', ...ITEM_IDS, ...FIXTURE_IDS] as const;
export type Subject = (typeof SUBJECTS)[number];

/** What Use would do now. `promptFor` puts it in words. */
export const Focus = defineComponent(
  'Focus',
  {
    target: entity(),
    verb: enumOf(VERBS),
    /** The item to take, the key that is wanted, or the fixture to work. */
    subject: enumOf(SUBJECTS),
    /** From 0 to 1, for what needs Use held down. */
    progress: f32(),
  },
  { shared: DATA.focus },
);

/** On a player who is in a hiding place. Their `Position` stays at its mouth. */
export const Hider = defineComponent('Hider', { place: entity(), peeking: bool() }, { shared: DATA.hiders });

/** On a player who has spiders on them: the fields of a `SwarmState`. */
export const Swarmed = defineComponent(
  'Swarmed',
  { startedAt: f64(), tutorial: bool(), presses: u8(), elapsed: f64() },
  { shared: DATA.swarms },
);

/** By slot, the health that its player had on leaving a co-op run. */
export const Absent = defineResource('Absent', (): { health: Record<string, number> } => ({ health: {} }));
