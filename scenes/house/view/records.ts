import { type ReadWorld, Resume, RunEnded } from 'nightloop';
import type { Records } from 'nightloop/browser';
import { keysOf } from '../../../components/common/tables';
import { Forget, Remember } from '../../../components/house/actions';
import { FloorCleared, ObjectiveDone } from '../../../components/house/events';
import {
  blankMemory,
  HouseMemory,
  habitsOf,
  learnedOver,
  type Memory,
  parseMemory,
} from '../../../components/house/memory';
import { floorOf, HouseOptions, type HouseSettings } from '../../../components/house/options';
import { Progress } from '../../../components/house/progress';
import { ENDINGS, type EndingId } from '../../../components/house/rules/clues';
import { OBJECTIVES } from '../../../components/house/rules/story';
import { countIn } from '../../common/figures';
import type { Stage } from './stage';

/** A memory that cannot be read is as good as wiped. */
function memoryIn(stored: unknown): Memory {
  try {
    return parseMemory(stored);
  } catch {
    return blankMemory();
  }
}

export const storedMemory = (records: Records): Memory => memoryIn(records.get('memory'));

function strongestOf(one: Memory, other: Memory): Memory {
  const joined = blankMemory();
  for (const { of, name, strength } of [...habitsOf(one), ...habitsOf(other)])
    joined[of][name] = Math.max(strength, joined[of][name] ?? 0);
  return joined;
}

export function wipeMemory(records: Records): void {
  records.update('memory', blankMemory);
  records.update('hasForgotten', () => true);
}

/** Only a run from the first floor, with the monsters in, sets records. */
export const isRanked = ({ mode, monsters, floor }: Partial<HouseSettings>): boolean =>
  monsters === true && (mode === 'story' || floor === 1);

export const bestFloor = (records: Records): number => countIn(records.get('bestFloor'));

const endingsIn = (stored: unknown): EndingId[] =>
  keysOf(ENDINGS).filter((id) => Array.isArray(stored) && stored.includes(id));
export const endingsSeen = (records: Records): EndingId[] => endingsIn(records.get('endings'));

export function mergeRecord(name: string, own: unknown, imported: unknown): unknown {
  if (name === 'bestFloor') return Math.max(countIn(own), countIn(imported));
  if (name === 'endings') return [...new Set([...endingsIn(own), ...endingsIn(imported)])];
  if (name === 'memory') return strongestOf(memoryIn(own), memoryIn(imported));
  return own;
}

export function describeRun(world: ReadWorld): string {
  const options = world.read(HouseOptions);
  const steps = `objective ${Math.min(world.read(Progress).objective + 1, OBJECTIVES.length)} of ${OBJECTIVES.length}`;
  const [mode, far] =
    options.mode === 'story' ? ['Story', steps] : ['Endless', `floor ${floorOf(options, world.level)}`];
  return `${mode}, ${options.monsters ? options.difficulty : 'no monsters'}: ${far}`;
}

/** Keeps what outlives a run: the house's memory, the endings reached and the best floor. */
export function keepRecords({ view, endless }: Stage): void {
  const { world, records } = view;
  const ranked = isRanked(world.read(HouseOptions));
  if (ranked)
    view.on(FloorCleared, ({ floor }) => records.update('bestFloor', (best) => Math.max(floor, countIn(best))));
  if (endless) return;
  // Going back to a checkpoint does not make the house forget, nor bring back what it was made to forget.
  view.on(Resume, () => {
    if (!view.isHost) return;
    if (records.get('hasForgotten')) view.cmd(Forget, {});
    for (const habit of habitsOf(storedMemory(records))) view.cmd(Remember, habit);
  });
  if (!ranked) return;
  // A shared house has its host's memory, which must not replace a guest's own.
  // A room may also be older than what its host's house has learned since.
  const before = storedMemory(records);
  const remember = (): void => {
    if (view.isHost) records.update('memory', () => learnedOver(before, world.read(HouseMemory)));
  };
  view.on(ObjectiveDone, remember);
  // A run is saved by hand, or left, from the pause menu. Until a continued one has heard `Remember`, it knows too little.
  const settledAt = world.tick + 2;
  const addToMemory = (screen: string): void => {
    if (screen !== 'paused' || world.tick < settledAt || !view.isHost) return;
    const learned = parseMemory(world.read(HouseMemory));
    records.update('memory', (stored) => strongestOf(memoryIn(stored), learned));
  };
  view.onDispose(view.screen.subscribe(addToMemory));
  view.on(RunEnded, () => {
    remember();
    const { ending } = world.read(Progress);
    if (ending) records.update('endings', (seen) => [...new Set([...endingsIn(seen), ending])]);
  });
}
