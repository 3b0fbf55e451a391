import { type Entity, FloorPlan, NO_ENTITY, type Point, Position, pointOf, type ReadWorld } from 'nightloop';
import { HouseLayout } from '../../../components/house/layout/layout';
import { leadsOf, sourcesOf, unreadNotes } from '../../../components/house/leads';
import { HouseOptions } from '../../../components/house/options';
import { lengthOf, standOf } from '../../../components/house/places';
import { Pack, Survivor } from '../../../components/house/player';
import { holds, Progress } from '../../../components/house/progress';
import { clueText, NUMBER_WORDS, NUMBERED_CLUES } from '../../../components/house/rules/clues';
import { HOUSE } from '../../../components/house/rules/look';
import { OBJECTIVES, SUPPLY_IDS } from '../../../components/house/rules/story';
import { Door, Fixture, Note, Usable } from '../../../components/house/things';
import type { Puppet } from './puppet';

/** How many of each supply it likes to carry, and how many metres it will go for one. */
const SHOPPING = { battery: 1, medicine: 2, detour: 7 } as const;

/** It reads every note before the last two steps, from which there is no coming back. */
function storyErrands(world: ReadWorld): Entity[] {
  const leftToRead = OBJECTIVES[world.read(Progress).objective].deed === 'mainSwitch' ? unreadNotes(world) : [];
  return leftToRead.length > 0 ? leftToRead : leadsOf(world);
}

function nearest({ seat: { world }, chart, here }: Puppet, things: readonly Entity[], within = Infinity): Entity {
  let [best, shortest] = [NO_ENTITY, within];
  for (const thing of things) {
    const route = chart.route(here, standOf(world.read(Usable), thing));
    if (route && lengthOf(route) < shortest) [best, shortest] = [thing, lengthOf(route)];
  }
  return best;
}

/** Unread notes and wanted supplies in the room that it is in. */
function thingsInPassing({ seat: { world }, player, here }: Puppet): { notes: Entity[]; supplies: Entity[] } {
  const [plan, position, pack] = [world.read(FloorPlan), world.read(Position), world.read(Pack)];
  const inRoom = (thing: Entity): boolean => plan.roomAt(pointOf(position, thing)) === plan.roomAt(here);
  const wanted = SUPPLY_IDS.filter((supply) => pack[supply][player] < SHOPPING[supply]);
  return {
    notes: unreadNotes(world).filter(inRoom),
    supplies: wanted.flatMap((supply) => sourcesOf(world, supply)).filter(inRoom),
  };
}

/** The next thing to use: a downed friend, then what lies in this room, then what the objective needs. */
export function nextErrand(puppet: Puppet): Entity {
  const { world } = puppet.seat;
  const downed = [...world.query(Survivor, Usable)];
  const { notes, supplies } = thingsInPassing(puppet);
  const story = world.read(HouseOptions).mode === 'story';
  return (
    nearest(puppet, downed) ||
    nearest(puppet, notes) ||
    nearest(puppet, supplies, SHOPPING.detour) ||
    nearest(puppet, story ? storyErrands(world) : sourcesOf(world, 'stairKey'))
  );
}

/** False once someone has done it. */
export function isPending(world: ReadWorld, errand: Entity): boolean {
  if (!world.has(errand, Usable) || world.has(errand, Door)) return false;
  if (world.has(errand, Note)) return !world.read(Note).read[errand];
  return !(world.has(errand, Fixture) && world.read(Fixture).done[errand]);
}

/** The top of an Endless floor's stairs, once the team has their key. */
export function wayOut(world: ReadWorld): Point | undefined {
  if (!holds(world.read(Progress), 'stairKey')) return undefined;
  const { rooms } = world.read(HouseLayout);
  const { x, z, width } = rooms[rooms.length - 1];
  return { x: x + width / 2, y: HOUSE.storeyHeight, z: z + 0.5 };
}

/** The combination, read off the journal's notes in the rhyme's order. */
export function readCombination(world: ReadWorld): number {
  const { clues } = world.read(Progress);
  return NUMBERED_CLUES.reduce((code, clue) => {
    const words = clues.includes(clue) ? clueText(clue, world.seed).split(/\W+/) : [];
    const digit = NUMBER_WORDS.findLastIndex((word) => words.includes(word));
    return code * 10 + Math.max(0, digit);
  }, 0);
}
