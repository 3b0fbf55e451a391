import { type Entity, Position, type ReadWorld } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Aim, Dash, Discharge, Move } from '../../../../components/ketyl/controls';
import {
  Clog,
  COVERS,
  Cyst,
  Flesh,
  Heart,
  KIND,
  Pulse,
  Root,
  Shell,
  Spitter,
} from '../../../../components/ketyl/creatures';
import { plateOf } from '../../../../components/ketyl/plates';
import { nearestTo, type Spot, spotOf } from '../../../../components/ketyl/spots';
import { Bead, Drip, Gauges, hotVents, Puddle, sleepingHusks, Tally } from '../../../../components/ketyl/still';

/** A note in the margin, with an arrow to what it is about. */
export interface Lesson {
  readonly plates: readonly number[];
  readonly seconds: number;
  /** A control is taught again and again, until it is learned. */
  readonly control?: { readonly name: string; learned(world: ReadWorld): boolean };
  text(input: View['input']): string;
  subject(world: ReadWorld): Spot | undefined;
}

function nearest(world: ReadWorld, among: Iterable<Entity>, keep = (_: Entity): boolean => true): Spot | undefined {
  const position = world.read(Position);
  const found = nearestTo(position, spotOf(position, world.player()), [...among].filter(keep));
  return found === undefined ? undefined : spotOf(position, found);
}

const ketylIf = (world: ReadWorld, wanted: boolean): Spot | undefined =>
  wanted ? spotOf(world.read(Position), world.player()) : undefined;
const clearRiser = (world: ReadWorld): Spot | undefined =>
  world.read(Gauges).riserClear ? plateOf(world.level).riser : undefined;
const covered = (world: ReadWorld, covers: number): Spot | undefined =>
  nearest(world, world.query(Clog), (clog) => world.read(Shell).covers[clog] === covers);

const readyToDash = (world: ReadWorld): boolean => world.level > 1 || world.query(Root).length < 2;
const dashPrompt = ({ prompt, device }: View['input']): string =>
  device.peek() === 'touch' ? 'The button' : prompt(Dash);
const EVERY_PLATE = [1, 2, 3, 4, 5, 6, 7, 8];

function lesson(
  plates: readonly number[],
  seconds: number,
  text: string | Lesson['text'],
  subject: Lesson['subject'],
): Lesson {
  return { plates, seconds, subject, text: typeof text === 'string' ? () => text : text };
}

/** Most pressing first. */
export const LESSONS: readonly Lesson[] = [
  {
    ...lesson(
      EVERY_PLATE,
      Infinity,
      ({ prompt, device }) =>
        `${prompt(Move)} to move\n${device.peek() === 'keyboard' ? 'Mouse' : prompt(Aim)} to aim\n${device.peek() === 'touch' ? 'Hold it' : prompt(Discharge)} to discharge`,
      (world) => ketylIf(world, true),
    ),
    control: {
      name: 'discharge',
      learned: (world) => world.read(Gauges).hasFired && world.read(Gauges).plateSeconds >= 4,
    },
  },
  lesson([1, 2], Infinity, 'Hold here to rise', clearRiser),
  lesson([8], Infinity, 'The way out', clearRiser),
  lesson([1], 7, 'Wet ground carries your arc,\nand wets you', (world) => nearest(world, world.query(Puddle))),
  lesson([1], 6, 'Sodium recharges you', (world) =>
    world.read(Gauges).charge < 4 ? nearest(world, world.query(Bead)) : undefined,
  ),
  lesson([1], Infinity, 'Roots feed the clog.\nBurn them', (world) =>
    world.read(Tally).kills > 0 ? nearest(world, world.query(Root)) : undefined,
  ),
  lesson([1], Infinity, 'Unsealed.\nBurn it clear', (world) => covered(world, COVERS.nothing)),
  {
    ...lesson(
      EVERY_PLATE,
      5,
      (input) => `${dashPrompt(input)} to dash\nthrough danger, dry`,
      (world) => ketylIf(world, readyToDash(world)),
    ),
    control: {
      name: 'dash',
      learned: (world) => readyToDash(world) && world.read(Gauges).dashing,
    },
  },
  lesson([1, 2], 8, 'One who went before.\nIt has a gift', (world) =>
    world.read(Tally).kills > 0 ? nearest(world, sleepingHusks(world)) : undefined,
  ),
  lesson([1, 8], 6, 'Sealed while\na root lives', (world) => covered(world, COVERS.all)),
  lesson([3, 4], 5, 'Sealed again.\nIt has put out new roots', (world) =>
    nearest(world, world.query(Clog), (clog) => world.read(Clog).regrown[clog] === 1 && world.query(Root).length > 0),
  ),
  lesson([2], 4, 'A drip. Mind its shadow', (world) => nearest(world, world.query(Drip))),
  lesson([3], 8, 'A hot vent dries you,\nuntil it is spent', (world) => nearest(world, hotVents(world))),
  lesson([3], 4, 'It swells, then spits', (world) => nearest(world, world.query(Spitter))),
  lesson([4, 5], 6, 'Armoured.\nStrike its back', (world) => nearest(world, world.query(Cyst))),
  lesson([5], 7, 'Peroxide. Strike it\nfrom well away', (world) =>
    nearest(world, world.query(Flesh), (entity) => world.read(Flesh).kind[entity] === KIND.crystal),
  ),
  lesson([8], 7, 'Get behind the shell', (world) => covered(world, COVERS.front)),
  lesson(
    [8],
    4,
    (input) => `${dashPrompt(input)} to dash\nthrough the ring`,
    (world) => ketylIf(world, world.query(Pulse).length > 0 && world.query(Heart).length > 0),
  ),
];
