import { Checkpoint, defineSystem, NO_ENTITY } from 'nightloop';
import { ItemTaken, ObjectiveDone } from '../../components/house/events';
import { HouseOptions } from '../../components/house/options';
import { countOf, Progress, record } from '../../components/house/progress';
import { selectEnding } from '../../components/house/rules/clues';
import { OBJECTIVES, type Objective } from '../../components/house/rules/story';

/** Follows the story's chain. A deed done out of turn still counts, and still gives what it gives. */
export const Objectives = defineSystem({
  name: 'Objectives',
  reads: { options: HouseOptions },
  writes: { progress: Progress },
  emits: [ItemTaken, ObjectiveDone, Checkpoint],
  run({ options, progress, emit, endRun }) {
    if (options.mode !== 'story') return;
    const isDone = ({ deed, count }: Objective): boolean => countOf(progress, deed) >= count;
    for (const objective of OBJECTIVES) {
      if (!isDone(objective) || progress.settled.includes(objective.id)) continue;
      const { id, gives, takes } = objective;
      progress.settled.push(id);
      if (takes) progress.deeds[takes] = 0;
      if (!gives) continue;
      record(progress, gives);
      emit(ItemTaken, { player: NO_ENTITY, item: gives });
    }
    if (isDone(OBJECTIVES[OBJECTIVES.length - 1])) {
      emit(ObjectiveDone, { index: OBJECTIVES.length - 1 });
      progress.objective = OBJECTIVES.length;
      progress.ending = selectEnding(progress.clues, progress.secretRoomOpened);
      endRun('won');
    } else if (isDone(OBJECTIVES[progress.objective])) {
      emit(ObjectiveDone, { index: progress.objective++ });
      emit(Checkpoint, {});
    }
  },
});
