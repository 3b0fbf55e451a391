import type { ReadonlySignal } from '@preact/signals';
import { FloorPlan, type Point } from 'nightloop';
import type { Lesson, View } from 'nightloop/browser';
import { Move, Sneak, Sprint, Throw, UseDoor } from '../../../components/horde/actions';
import { doorInReach } from '../../../components/horde/doorways';
import { Exit, NO_DOOR, Runner } from '../../../components/horde/state';
import { Survey } from './camera';
import type { Threats } from './threats';

export interface Hint extends Lesson {
  readonly action: NonNullable<Lesson['action']>;
  readonly text: string;
}

/** After this many seconds, the last stretch is left clear. */
const COURSE_SECONDS = 60;
const LINGER_SECONDS = 2.5;

/** Teaches each control when it would help, the most urgent first. */
export function teach(view: View, at: Point, threats: () => Threats): ReadonlySignal<readonly Hint[]> {
  const { world } = view;
  const exit = world.read(Exit);
  const nearlyOut = (): boolean =>
    world.time > COURSE_SECONDS && Math.hypot(exit.x - at.x, exit.z - at.z) < exit.metres / 3;
  const hint = (action: Hint['action'], text: string, due: (now: Threats) => boolean): Hint => ({
    ...{ name: action.name, action, text, linger: LINGER_SECONDS },
    due: () => !nearlyOut() && due(threats()),
  });
  const atDoor = (): boolean => doorInReach(world.read(FloorPlan), at) !== NO_DOOR;
  return view.teach([
    hint(Sprint, 'Seen! Sprint out of their sight, then sneak', ({ hunted }) => hunted),
    {
      ...hint(Move, 'Follow the arrows to the way out', () => true),
      seconds: Infinity,
      learned: () => world.read(Runner).gait[view.player] !== Runner.fields.gait.is.still,
    },
    hint(Sneak, 'Hold to sneak: their sight shrinks, and your feet are silent', (now) => now.metres < 8 && !now.hunted),
    hint(UseDoor, 'Open a door, or shut it to hold them back', atDoor),
    hint(Throw, 'Throw a bell over the walls to draw them off', (now) => now.metres < 9 && !now.hunted),
    hint(
      Survey,
      'Rise above the maze and see the whole horde',
      (now) => world.time > 15 && now.metres > 6 && !now.hunted,
    ),
  ]);
}
