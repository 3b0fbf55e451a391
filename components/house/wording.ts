import { type Entity, Player, type ReadWorld } from 'nightloop';
import { HouseLayout, type HouseRoom } from './layout/layout';
import { roomsToTry } from './leads';
import { HouseOptions } from './options';
import { Focus, SUBJECTS, type Subject, VERBS, type Verb } from './player';
import { countOf, type Death, holds, Progress } from './progress';
import { CLUE_IDS } from './rules/clues';
import { MONSTERS } from './rules/hunters';
import {
  AREA_BY_ID,
  DIRECTIONS,
  FIXTURE_IDS,
  FIXTURES,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  OBJECTIVES,
  type Objective,
  ROOM_NAMES,
} from './rules/story';
import type { Tell } from './things';

interface Prompt {
  readonly text: string;
  /** How Use acts on it. With `none`, the text only says what is in the way. */
  readonly input: 'press' | 'hold' | 'none';
}

function lockText(needs: ItemId): string {
  return needs === 'power' ? 'Bolted. It needs the power on' : `Locked. It needs the ${ITEMS[needs].name}`;
}

function wordsFor(verb: Exclude<Verb, 'none' | 'revive'>, subject: Subject, notesLeft: number): Prompt {
  const item = ITEM_IDS.find((id) => id === subject) ?? 'torch';
  const fixture = FIXTURES[FIXTURE_IDS.find((id) => id === subject) ?? 'safe'];
  const warning = subject === 'frontDoor' && notesLeft > 0 ? ` (${unread(notesLeft)})` : '';
  const prompts: Record<typeof verb, Prompt> = {
    take: { text: `Take the ${ITEMS[item].name}`, input: 'press' },
    full: { text: `No room for the ${ITEMS[item].name}`, input: 'none' },
    read: { text: 'Read', input: 'press' },
    open: { text: 'Open', input: 'press' },
    shut: { text: 'Shut', input: 'press' },
    unlock: { text: `Unlock with the ${ITEMS[item].name}`, input: 'press' },
    locked: { text: lockText(item), input: 'none' },
    push: { text: 'Press where it clicks', input: 'hold' },
    hide: { text: 'Hide', input: 'press' },
    leave: { text: 'Come out', input: 'press' },
    work: { text: fixture.act + warning, input: 'hold' },
    lacking: { text: fixture.lacks, input: 'none' },
    dial: { text: fixture.act, input: 'press' },
  };
  return prompts[verb];
}

const unread = (notes: number): string => `${notes} ${notes === 1 ? 'note is' : 'notes are'} still unread`;
const notesLeftIn = (world: ReadWorld): number => CLUE_IDS.length - world.read(Progress).clues.length;

export function nameOf(world: ReadWorld, player: Entity): string {
  const slot = world.read(Player).slot[player];
  return world.read(Progress).names[slot] || `Player ${slot + 1}`;
}

/** What Use would do for a player now. */
export function promptFor(world: ReadWorld, player: Entity): Prompt | undefined {
  const focus = world.read(Focus);
  const verb = VERBS[focus.verb[player]];
  if (verb === 'revive') return { text: `Help ${nameOf(world, focus.target[player])} up`, input: 'hold' };
  return verb === 'none' ? undefined : wordsFor(verb, SUBJECTS[focus.subject[player]], notesLeftIn(world));
}

export const roomName = ({ id, area }: HouseRoom): string => ROOM_NAMES[id] ?? AREA_BY_ID[area].name;

/** A hint that speaks only of what is still to be done. */
function hintFor(world: ReadWorld, { hint, hintWithout, needs, deed }: Objective): string {
  const progress = world.read(Progress);
  if (hintWithout && needs && !holds(progress, needs)) return hintWithout;
  const { rooms } = world.read(HouseLayout);
  const toTry = roomsToTry(world);
  const rest = `Still to try: ${toTry.map((room) => `the ${roomName(rooms[room])}`).join(', ')}.`;
  const directions = toTry.flatMap((room) =>
    progress.roomsSeen.includes(room) ? [] : (DIRECTIONS[rooms[room].id] ?? []),
  );
  return [countOf(progress, deed) > 0 && toTry.length > 0 ? rest : hint, ...directions].join(' ');
}

/** What the team should try next, in either mode. */
export function currentObjective(world: ReadWorld): { readonly text: string; readonly hint: string } {
  const progress = world.read(Progress);
  if (world.read(HouseOptions).mode === 'endless') {
    return holds(progress, 'stairKey')
      ? { text: 'Reach the stairs', hint: 'They are behind a gate in the north wall. Follow the compass.' }
      : { text: 'Find the stair key', hint: 'It lies a long way from the stairs.' };
  }
  const objective = OBJECTIVES[Math.min(progress.objective, OBJECTIVES.length - 1)];
  const { text, deed, count } = objective;
  const [hint, notesLeft] = [hintFor(world, objective), notesLeftIn(world)];
  if (count > 1) return { text: `${text} (${countOf(progress, deed)} of ${count})`, hint };
  if (deed !== 'frontDoor' || notesLeft === 0) return { text, hint };
  return { text, hint: `${hint} There is no coming back, and ${unread(notesLeft)}.` };
}

const GIVEAWAYS: Readonly<Record<Tell, string>> = {
  seen: 'You were in plain sight.',
  torch: 'Your torch gave you away.',
  seenHiding: 'It watched you hide.',
  habit: 'You have hidden there before.',
  chance: 'It looks everywhere, in the end.',
  spiders: 'You did not brush them off in time.',
  crouch: 'It was near enough to hear you creep.',
  walk: 'It heard your footsteps.',
  sprint: 'It heard you running.',
  breath: 'It heard you breathing.',
  pant: 'It heard you panting.',
  gasp: 'You could not hold your breath for ever.',
  cry: 'It heard you cry out.',
  scream: 'It heard you scream.',
  click: 'It heard the click of your torch.',
  pickUp: 'It heard you pick something up.',
  hide: 'It heard you climb in.',
  door: 'It heard the door.',
  easeDoor: 'It was just behind the door.',
  rattle: 'It heard you try the lock.',
  slam: 'It heard the door slam.',
  brush: 'It heard you beating at the spiders.',
  clatter: 'You stayed too near to what you threw.',
  tear: 'It heard the nest tear.',
  chime: 'It came when the clock struck.',
  tune: 'It came for the music box.',
  power: 'It heard the switch thrown.',
};

/** For the death screen: who it was, and what gave the player away. */
export function epitaph({ by, tell }: Readonly<Death>): { readonly title: string; readonly cause: string } {
  return { title: by === 'spiders' ? 'The brood had you' : `${MONSTERS[by].name} found you`, cause: GIVEAWAYS[tell] };
}
