import { Crouch, Heal, Light, Look, PointOut, Sprint, Throw, Walk } from '../../../../components/house/actions';
import { LeftHiding } from '../../../../components/house/events';
import { Battery, GAIT, Hider, Mover, Pack, Survivor, Swarmed } from '../../../../components/house/player';
import { holds, Progress } from '../../../../components/house/progress';
import { SURVIVAL } from '../../../../components/house/rules/survival';
import { Errand, TASK } from '../../../../components/house/things';
import type { Mood } from '../mood';
import type { Stage } from '../stage';
import { friendsOf } from '../team';
import { OpenJournal } from './actions';

export type Control = Parameters<Stage['view']['input']['prompt']>[0];

interface Lesson {
  readonly keys: readonly (readonly [Control, string])[];
  /** Whether this is the moment for it. */
  due(): boolean;
  /** Whether the player has just shown that they know it. */
  learned?(): boolean;
  /** It is given up after being shown for this long. */
  readonly seconds: number;
}

interface Teacher {
  readonly lessons: readonly Lesson[];
  /** The index of the one to show now, or -1. */
  showing: number;
}

/** The basics are taught until this many objectives are done. */
const OPENING_OBJECTIVES = 3;

/** Teaches each control when it is first of use, the most urgent first. */
export function teach(stage: Stage, mood: Mood): Teacher {
  const { view, endless } = stage;
  const { world } = view;
  const [mover, pack] = [world.read(Mover), world.read(Pack)];
  const opening = (): boolean => (endless ? world.level === 1 : world.read(Progress).objective < OPENING_OBJECTIVES);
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
  const lessons: Lesson[] = [
    {
      keys: [
        [Walk, 'Forward, to peek'],
        [Sprint, 'Hold your breath when it is near'],
      ],
      due: () => world.has(view.player, Hider),
      seconds: Infinity,
    },
    { keys: [[Sprint, 'Run. Get out of its sight, then hide']], due: () => mood.panic > 0.8, seconds: 6 },
    {
      keys: [[Light, 'Light your torch again, when it is safe']],
      due: () => hasHidden && hasTorch() && !world.read(Battery).lit[view.player],
      seconds: 6,
    },
    {
      keys: [[Heal, 'Take medicine']],
      due: () =>
        pack.medicine[view.player] > 0 &&
        world.read(Survivor).health[view.player] <= SURVIVAL.health - SURVIVAL.medicineHeals,
      seconds: 15,
    },
    {
      keys: [
        [Walk, 'Walk'],
        [Look, 'Look'],
      ],
      due: opening,
      learned: () => mover.strides[view.player] > 2,
      seconds: Infinity,
    },
    {
      keys: [[Throw, 'Throw it, to make a noise somewhere else']],
      due: () => pack.holding[view.player] !== Pack.fields.holding.is.nothing,
      seconds: 7,
    },
    {
      keys: [[Light, 'Torch. Its light can be seen, and it runs down']],
      due: () => opening() && hasTorch(),
      learned: () => hasTorch() && !world.read(Battery).lit[view.player],
      seconds: 5,
    },
    {
      keys: [[OpenJournal, 'Journal: what to do next, and a map']],
      due: () => opening() && hasTorch() && !staredAt(),
      learned: () => view.input.held(OpenJournal),
      seconds: 7,
    },
    {
      keys: [[Crouch, 'Crouch, to move quietly and pass under webs']],
      due: () => opening() && hasTorch() && !staredAt(),
      learned: () => mover.crouching[view.player] === 1,
      seconds: 7,
    },
    {
      keys: [[Sprint, 'Run. It is loud']],
      due: () => opening() && hasTorch() && !staredAt(),
      learned: () => mover.gait[view.player] === GAIT.sprint,
      seconds: 6,
    },
    { keys: [[PointOut, 'Point something out to your friends']], due: () => friendsOf(stage).length > 0, seconds: 8 },
  ];
  const left = lessons.map(({ seconds }) => seconds);
  const teacher: Teacher = { lessons, showing: -1 };
  view.onFrame(({ dt }) => {
    for (const [index, { learned }] of lessons.entries()) if (learned?.()) left[index] = 0;
    teacher.showing =
      world.has(view.player, Swarmed) || world.read(Survivor).downed[view.player]
        ? -1
        : lessons.findIndex(({ due }, index) => left[index] > 0 && due());
    if (teacher.showing >= 0) left[teacher.showing] -= dt;
  });
  return teacher;
}
