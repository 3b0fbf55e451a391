// One thread's queue for a flood over cells or rooms, which lists each at most once.
import { setWord, wordAt } from './maths';

/** A word for each cell or room, in both. The first mark counts the floods, so marks need no clearing. */
export let visitMarks: usize = 0;
export let visitQueue: usize = 0;
export let visitCount: i32 = 0;

export function beginVisits(): void {
  setWord(visitMarks, 0, wordAt(visitMarks, 0) + 1);
  visitCount = 0;
}

/** Lists it if it is wanted and new. Arithmetic stands in for a branch that would be wrongly predicted half the time. */
export function visit(index: i32, wanted: bool): void {
  const flood = wordAt(visitMarks, 0);
  const mark = wordAt(visitMarks, index + 1);
  setWord(visitQueue, visitCount, index);
  visitCount += i32(wanted) & i32(mark !== flood);
  setWord(visitMarks, index + 1, select<i32>(flood, mark, wanted));
}

export function visited(place: i32): i32 {
  return wordAt(visitQueue, place);
}

export function wasVisited(index: i32): bool {
  return wordAt(visitMarks, index + 1) === wordAt(visitMarks, 0);
}
