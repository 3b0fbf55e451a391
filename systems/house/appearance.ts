import { defineSystem, type Entity, type SystemContext } from 'nightloop';
import { Commandeered, Goal, STATUS, walkTo } from 'nightloop/monsters';
import { ResidentAppeared } from '../../components/house/events';
import { STAIR_GATE, STAIR_HEAD } from '../../components/house/layout/story-house';
import { holds, Progress } from '../../components/house/progress';
import { MONSTERS, TENSION } from '../../components/house/rules/hunters';
import { Errand, TASK } from '../../components/house/things';

const declared = {
  reads: { progress: Progress },
  writes: { errand: Errand, goal: Goal },
  spawns: [Commandeered],
  queries: { actors: [Errand, Commandeered] },
  emits: [ResidentAppeared],
};
type Context = SystemContext<typeof declared>;

function perform({ progress, errand, goal, remove, emit, dt }: Context, monster: Entity): void {
  const { task, seconds } = errand;
  const { speed } = MONSTERS.resident;
  const arrived = goal.status[monster] === STATUS.arrived;
  const summoned = holds(progress, 'torch') || holds(progress, 'studyKey');
  seconds[monster] = summoned ? Math.max(0, seconds[monster] - dt) : TENSION.entranceSeconds;
  if (task[monster] === TASK.waiting && seconds[monster] === 0) {
    task[monster] = TASK.descending;
    walkTo(goal, monster, STAIR_GATE, speed.investigate);
  } else if (task[monster] === TASK.descending && arrived) {
    task[monster] = TASK.staring;
    seconds[monster] = TENSION.stareSeconds;
    emit(ResidentAppeared, { monster });
  } else if (task[monster] === TASK.staring && seconds[monster] === 0) {
    task[monster] = TASK.withdrawing;
    walkTo(goal, monster, STAIR_HEAD, speed.patrol);
  } else if (task[monster] === TASK.withdrawing && arrived) {
    task[monster] = TASK.none;
    remove(monster, Commandeered);
  }
}

/** The Resident is first seen from safety: he comes down to the locked stair gate, looks, and goes back up. */
export const Appearance = defineSystem({
  name: 'Appearance',
  ...declared,
  run(context) {
    for (const monster of context.actors) perform(context, monster);
  },
});
