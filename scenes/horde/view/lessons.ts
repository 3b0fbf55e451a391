import { FloorPlan, type Point } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Move, Sneak, Sprint, Throw, UseDoor } from '../../../components/horde/actions';
import { doorInReach, RoomDoorways } from '../../../components/horde/doorways';
import { Exit, NO_DOOR, Runner, Tally } from '../../../components/horde/state';
import { Survey } from './camera';
import type { Threats } from './threats';

interface Moment extends Threats {
  readonly seconds: number;
  readonly gait: string;
  readonly atDoor: boolean;
  readonly surveying: boolean;
  readonly bellsThrown: number;
  readonly doorsShut: number;
}

interface Lesson {
  readonly action: Parameters<View['input']['prompt']>[0];
  readonly text: string;
  due(moment: Moment): boolean;
  learnt(moment: Moment): boolean;
}

/** The most urgent first. Each is shown when it would help, until the player has done it. */
export const LESSONS: readonly Lesson[] = [
  {
    action: Sprint,
    text: 'Seen! Sprint out of their sight, then sneak',
    due: (now) => now.hunted,
    learnt: (now) => now.gait === 'sprint',
  },
  { action: Move, text: 'Follow the arrows to the way out', due: () => true, learnt: (now) => now.gait !== 'still' },
  {
    action: Sneak,
    text: 'Hold to sneak: their sight shrinks, and your feet are silent',
    due: (now) => now.metres < 8 && !now.hunted,
    learnt: (now) => now.gait === 'sneak',
  },
  {
    action: UseDoor,
    text: 'Open a door, or shut it to hold them back',
    due: (now) => now.atDoor,
    learnt: (now) => now.doorsShut > 0,
  },
  {
    action: Throw,
    text: 'Throw a bell over the walls to draw them off',
    due: (now) => now.metres < 9 && !now.hunted,
    learnt: (now) => now.bellsThrown > 0,
  },
  {
    action: Survey,
    text: 'Rise above the maze and see the whole horde',
    due: (now) => now.seconds > 15 && now.metres > 6 && !now.hunted,
    learnt: (now) => now.surveying,
  },
];

export const NO_LESSON = -1;
/** A lesson stays long enough to be read, and does not nag. After the `course`, the last stretch is left clear. */
const SECONDS = { least: 2.5, most: 9, course: 60 } as const;

/** Returns the function that says which lesson to show. */
export function teach({ world, player }: View, at: Point): (threats: Threats, surveying: boolean) => number {
  const done = new Set<Lesson>();
  let [shown, since] = [NO_LESSON, 0];
  return (threats, surveying) => {
    const exit = world.read(Exit);
    if (world.time > SECONDS.course && Math.hypot(exit.x - at.x, exit.z - at.z) < exit.metres / 3) return NO_LESSON;
    const moment: Moment = {
      ...threats,
      ...world.read(Tally),
      surveying,
      seconds: world.time,
      gait: Runner.fields.gait.names[world.read(Runner).gait[player]],
      atDoor: doorInReach(world.read(FloorPlan), world.read(RoomDoorways), at) !== NO_DOOR,
    };
    for (const lesson of LESSONS) if (lesson.learnt(moment)) done.add(lesson);
    if (shown !== NO_LESSON && world.time - since > SECONDS.most && moment.gait !== 'still') done.add(LESSONS[shown]);
    const due = LESSONS.findIndex((lesson) => !done.has(lesson) && lesson.due(moment));
    const free = shown === NO_LESSON || due === 0 || Math.abs(world.time - since) > SECONDS.least;
    if (due !== shown && free) [shown, since] = [due, world.time];
    return shown;
  };
}
