import { bool, defineEvent, entity, enumOf, f32, u8, u32 } from 'nightloop';
import { SUBJECTS, VERBS } from './player';
import { TENSION_PHASES } from './progress';
import { CLUE_IDS } from './rules/clues';
import { MONSTER_IDS } from './rules/hunters';
import { FIXTURE_IDS, ITEM_IDS } from './rules/story';
import { TELLS } from './things';

export {
  Attack,
  DoorPushed,
  GaveUp,
  LostSight,
  Noise,
  ObstaclePushed,
  Spotted,
  StateChanged,
  Struck,
} from 'nightloop/monsters';

const SHARED = { shared: true };
const player = entity();
const item = enumOf(ITEM_IDS);
const harm = { player, by: enumOf([...MONSTER_IDS, 'spiders']), tell: enumOf(TELLS) };
/** `by` is a player, a monster, or nobody. */
const atDoor = { door: entity(), by: entity() };

/** A player did what their `Focus` offered. The system that owns the target answers. */
export const Used = defineEvent('used', { player, target: entity(), verb: enumOf(VERBS), subject: enumOf(SUBJECTS) });
/** Asks the Health system to take health away, down to `least`. */
export const Harmed = defineEvent('harmed', { ...harm, amount: f32(), least: f32() });

export const DoorOpened = defineEvent('doorOpened', atDoor, SHARED);
export const DoorShut = defineEvent('doorShut', atDoor, SHARED);
export const DoorUnlocked = defineEvent('doorUnlocked', atDoor, SHARED);
export const DoorRattled = defineEvent('doorRattled', atDoor, SHARED);

/** `player` is nobody for what an objective hands to the team. */
export const ItemTaken = defineEvent('itemTaken', { player, item }, SHARED);
export const ItemThrown = defineEvent('itemThrown', { player, item }, SHARED);
export const ItemLanded = defineEvent('itemLanded', { thing: entity(), item, speed: f32() }, SHARED);
export const ClueRead = defineEvent('clueRead', { player, clue: enumOf(CLUE_IDS), first: bool() }, SHARED);
export const FixtureWorked = defineEvent(
  'fixtureWorked',
  { player, fixture: entity(), id: enumOf(FIXTURE_IDS) },
  SHARED,
);
/** Show this player the safe's dial, and answer with the `Dial` command. */
export const DialOffered = defineEvent('dialOffered', { player }, SHARED);
export const DialRefused = defineEvent('dialRefused', { player }, SHARED);
export const ObjectiveDone = defineEvent('objectiveDone', { index: u8() }, SHARED);
/** The first time that anyone enters a room. */
export const RoomFound = defineEvent('roomFound', { player, room: u32() }, SHARED);
export const SecretOpened = defineEvent('secretOpened', { player }, SHARED);
export const FloorCleared = defineEvent('floorCleared', { floor: u32() }, SHARED);

export const TorchSwitched = defineEvent('torchSwitched', { player, lit: bool() }, SHARED);
export const BatteryDied = defineEvent('batteryDied', { player, replaced: bool() }, SHARED);
export const Healed = defineEvent('healed', { player }, SHARED);
export const PlayerCaught = defineEvent('playerCaught', { player, monster: enumOf(MONSTER_IDS) }, SHARED);
export const PlayerDowned = defineEvent('playerDowned', harm, SHARED);
export const PlayerRevived = defineEvent('playerRevived', { player, by: entity() }, SHARED);
export const Pointed = defineEvent('pointed', { player, mark: entity() }, SHARED);

export const Hid = defineEvent('hid', { player, place: entity() }, SHARED);
/** `by` is the monster that pulled them out, or nobody. */
export const LeftHiding = defineEvent('leftHiding', { player, place: entity(), by: entity() }, SHARED);
/** A monster has opened a hiding place, with or without someone in it. */
export const PlaceChecked = defineEvent('placeChecked', { monster: entity(), place: entity() }, SHARED);

export const SwarmBegan = defineEvent('swarmBegan', { player, tutorial: bool() }, SHARED);
export const SwarmBrushed = defineEvent('swarmBrushed', { player }, SHARED);
export const SwarmEnded = defineEvent('swarmEnded', { player, cleared: bool() }, SHARED);

/** The Resident has reached the stair gate, and stands looking through it. */
export const ResidentAppeared = defineEvent('residentAppeared', { monster: entity() }, SHARED);
export const TensionChanged = defineEvent('tensionChanged', { phase: enumOf(TENSION_PHASES) }, SHARED);
