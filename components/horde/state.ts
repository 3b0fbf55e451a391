import { bool, defineComponent, defineEvent, defineResource, entity, enumOf, f32, i32, u8, u32 } from 'nightloop';
import { RULES } from './rules';

export const NO_DOOR = -1;

export const Runner = defineComponent(
  'Runner',
  {
    gait: enumOf(['still', 'sneak', 'walk', 'sprint']),
    velocityX: f32(),
    velocityZ: f32(),
    /** Metres since the last footfall. */
    stride: f32(),
    /** From 0 to 1. Once it runs out, the runner is winded and cannot sprint for a while. */
    breath: f32(1),
    winded: bool(),
  },
  { writer: 'Run' },
);

export const Health = defineComponent('Health', { hearts: u8(RULES.hearts), grace: f32() }, { writer: 'Wounds' });

/** The fraction is the next bell on its way. */
export const Pouch = defineComponent('Pouch', { bells: f32(RULES.bells.most) }, { writer: 'Bells' });

/** The door that the player is pulling shut, and the seconds until they let go. */
export const Grip = defineComponent('Grip', { doorway: i32(NO_DOOR), patience: f32() }, { writer: 'Doors' });

/** A thrown bell. It flies over the walls, and rings where it lands. */
export const Bell = defineComponent(
  'Bell',
  { fromX: f32(), fromZ: f32(), toX: f32(), toZ: f32(), floor: f32(), age: f32(), rung: u8() },
  { writer: 'Bells' },
);

/** Where the exit is, and the metres from the start to it. All zero in the benchmarks. */
export const Exit = defineResource('Exit', () => ({ x: 0, y: 0, z: 0, metres: 0 }));

export const Tally = defineResource('Tally', () => ({ spotted: 0, bellsThrown: 0, doorsShut: 0 }), { writer: 'Score' });

export const BellThrown = defineEvent('bellThrown', { player: entity() });
export const DoorUsed = defineEvent('doorUsed', { doorway: u32(), result: enumOf(['opened', 'shut', 'blocked']) });
export const Wounded = defineEvent('wounded', { player: entity(), hearts: u8() });
