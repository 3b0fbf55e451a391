import type { ReadonlySignal } from '@preact/signals';
import type { Lesson } from 'nightloop/browser';
import { Crouch, Heal, Light, Look, PointOut, Sprint, Throw, Walk } from '../../../../components/house/actions';
import { LeftHiding } from '../../../../components/house/events';
import { Battery, Hider, Mover, Pack, Survivor, Swarmed } from '../../../../components/house/player';
import { holds, Progress } from '../../../../components/house/progress';
import { SURVIVAL } from '../../../../components/house/rules/survival';
import { Errand, TASK } from '../../../../components/house/things';
import type { Mood } from '../mood';
import type { Stage } from '../stage';
import { friendsOf } from '../team';
import { OpenJournal } from './actions';

export type Control = Parameters<Stage['view']['input']['prompt']>[0];

interface Hint extends Lesson {
  readonly keys: readonly (readonly [Control, string])[];
}

/** Teaches each control when it is first of use, the most urgent first. */
export function teach(stage: Stage, mood: Mood): ReadonlySignal<readonly Hint[]> {
  const { view } = stage;
  const { world } = view;
  const [mover, pack] = [world.read(Mover), world.read(Pack)];
  const hasTorch = (): boolean => holds(world.read(Progress), 'torch');
  const staredAt = (): boolean =>
    mood.nearest.some(
      (monster) =>
        world.read(Errand).task[monster] === TASK.descending || world.read(Errand).task[monster] === TASK.staring,
    );
  let hasHidden = false;
  view.on(LeftHiding, ({ player }) => {
    hasHidden ||= player === view.player;
  });
  const able = (): boolean => !world.has(view.player, Swarmed) && !world.read(Survivor).downed[view.player];
  const atLeisure = (): boolean => hasTorch() && !staredAt();
  const note = (keys: Hint['keys'], due: () => boolean, seconds = 7): Hint => ({
    keys,
    seconds,
    due: () => able() && due(),
  });
  const control = (action: NonNullable<Lesson['action']>, text: string, due: () => boolean): Hint => ({
    ...note([[action, text]], due),
    name: action.name,
    action,
  });
  const hurt = (): boolean => world.read(Survivor).health[view.player] <= SURVIVAL.health - SURVIVAL.medicineHeals;
  // biome-ignore format: a table reads best as rows
  return view.teach([
    note([[Walk, 'Forward, to peek'], [Sprint, 'Hold your breath when it is near']], () => world.has(view.player, Hider), Infinity),
    note([[Sprint, 'Run. Get out of its sight, then hide']], () => mood.panic > 0.8),
    note([[Light, 'Light your torch again, when it is safe']], () => hasHidden && hasTorch() && !world.read(Battery).lit[view.player]),
    control(Heal, 'Take medicine', () => pack.medicine[view.player] > 0 && hurt()),
    { ...note([[Walk, 'Walk'], [Look, 'Look']], () => true, Infinity), name: 'walk', learned: () => mover.strides[view.player] > 2 },
    control(Throw, 'Throw it, to make a noise somewhere else', () => pack.holding[view.player] !== Pack.fields.holding.is.nothing),
    control(Light, 'Torch. Its light can be seen, and it runs down', hasTorch),
    control(OpenJournal, 'Journal: what to do next, and a map', atLeisure),
    control(Crouch, 'Crouch, to move quietly and pass under webs', atLeisure),
    control(Sprint, 'Run. It is loud', atLeisure),
    control(PointOut, 'Point something out to your friends', () => friendsOf(stage).length > 0),
  ]);
}
