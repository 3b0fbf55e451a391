import { Resume, RunEnded } from 'nightloop';
import type { Records } from 'nightloop/browser';
import { keysOf } from '../../../components/common/tables';
import { Remember } from '../../../components/house/actions';
import { FloorCleared, ObjectiveDone } from '../../../components/house/events';
import {
  blankMemory,
  HouseMemory,
  habitsOf,
  learnedOver,
  type Memory,
  parseMemory,
} from '../../../components/house/memory';
import { Progress } from '../../../components/house/progress';
import { ENDINGS, type EndingId } from '../../../components/house/rules/clues';
import { countIn } from '../../common/figures';
import type { Stage } from './stage';

/** A memory that cannot be read is as good as wiped. */
export function storedMemory(records: Records): Memory {
  try {
    return parseMemory(records.get('memory'));
  } catch {
    return blankMemory();
  }
}

export const wipeMemory = (records: Records): void => records.update('memory', blankMemory);

export const bestFloor = (records: Records): number => countIn(records.get('bestFloor'));

const endingsIn = (stored: unknown): EndingId[] =>
  keysOf(ENDINGS).filter((id) => Array.isArray(stored) && stored.includes(id));
export const endingsSeen = (records: Records): EndingId[] => endingsIn(records.get('endings'));

/** Keeps what outlives a run: the house's memory, the endings reached and the best floor. */
export function keepRecords({ view, endless }: Stage): void {
  const { world, records } = view;
  view.on(FloorCleared, ({ floor }) => records.update('bestFloor', (best) => Math.max(floor, countIn(best))));
  if (endless) return;
  // A shared house has its host's memory, which must not replace a guest's own.
  // A room may also be older than what its host's house has learned since.
  const before = storedMemory(records);
  const remember = (): void => {
    if (view.isHost) records.update('memory', () => learnedOver(before, world.read(HouseMemory)));
  };
  view.on(ObjectiveDone, remember);
  view.on(RunEnded, () => {
    remember();
    const { ending } = world.read(Progress);
    if (ending) records.update('endings', (seen) => [...new Set([...endingsIn(seen), ending])]);
  });
  // Going back to a checkpoint does not make the house forget.
  view.on(Resume, () => {
    if (!view.isHost) return;
    for (const habit of habitsOf(storedMemory(records))) view.cmd(Remember, habit);
  });
}
