import { bool, defineComponent, entity, enumOf, f32, f64, i32, u32 } from 'nightloop';
import { CLUE_IDS } from './rules/clues';
import { NOISE_IDS } from './rules/hunters';
import { DATA } from './rules/sharing';
import { FIXTURE_IDS, ITEM_IDS } from './rules/story';

/** Something that Use works on, at its `Position`. The fields are a spot on the floor that it is in reach from. */
export const Usable = defineComponent(
  'Usable',
  { standX: f32(), standY: f32(), standZ: f32() },
  { shared: DATA.usables },
);

/** Its `Position` is the middle of the opening, at hand height. */
export const Door = defineComponent(
  'Door',
  {
    /** Its index in the plan's doorways, and in the layout's. */
    doorway: u32(),
    locked: bool(),
    /** Where it is going. `openness` follows, from 0 to 1. */
    opening: bool(),
    openness: f32(),
    /** It swings to the high (1) or the low (-1) side of the opening's axis: away from whoever opened it. */
    swing: i32(1),
    openedBy: entity(),
  },
  { shared: DATA.doors },
);

/** It lies at its `Position`. One that was thrown has a `Rotation` too, and is centred there. */
export const Item = defineComponent('Item', { id: enumOf(ITEM_IDS) }, { shared: DATA.items });

/** On an item in flight. */
export const Thrown = defineComponent('Thrown', { by: entity(), seconds: f32(), landed: bool() });

/** It stays where it lies, and is copied into the journal. */
export const Note = defineComponent('Note', { clue: enumOf(CLUE_IDS), read: bool() }, { shared: DATA.notes });

/** A piece of furniture with a part in the story. `piece` is its index in the layout's furniture. */
export const Fixture = defineComponent(
  'Fixture',
  { id: enumOf(FIXTURE_IDS), piece: u32(), done: bool() },
  { shared: DATA.fixtures },
);

export const HidingPlace = defineComponent(
  'HidingPlace',
  {
    piece: u32(),
    occupant: entity(),
    /** From 0 to 1: how well the house knows it. */
    scratches: f32(),
    /** The time from which a monster may think of it again. */
    checkAfter: f64(),
  },
  { shared: DATA.hidingPlaces },
);

/** Its `Position` is on the floor: a web hangs above that at head height, and a sac stands on it. */
export const Web = defineComponent('Web', { kind: enumOf(['web', 'sac']), burst: bool() }, { shared: DATA.webs });

/** A place that a player pointed out. */
export const Mark = defineComponent('Mark', { by: entity(), secondsLeft: f32() }, { shared: DATA.marks });

export const TELLS = ['seen', 'torch', 'seenHiding', 'habit', 'chance', 'spiders', ...NOISE_IDS] as const;
export type Tell = (typeof TELLS)[number];

/** What the house has a monster doing, beside what its Brain decides. */
export const Errand = defineComponent(
  'Errand',
  {
    /** The first four are the Resident's first appearance. `opening` is a hiding place being opened. */
    task: enumOf(['none', 'waiting', 'descending', 'staring', 'withdrawing', 'checking', 'opening']),
    place: entity(),
    seconds: f32(),
    /** What put it on the trail. */
    tell: enumOf(TELLS),
  },
  { shared: DATA.errands },
);
export const TASK = Errand.fields.task.is;
export const TELL = Errand.fields.tell.is;
