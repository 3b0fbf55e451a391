import { setWord, wordAt } from './maths';
import { Cell, cellAt, cellCapacity, slotOf } from './mesh';
import { admits } from './search';

export function forgetIslands(labels: usize): void {
  memory.fill(labels, 0, usize(cellCapacity) << 2);
}

/**
 * The label that all cells have which a walker could get between, one-way leaps aside. Each island is flooded when it
 * is first asked for. `queue` has a word for each cell, since measuring walls uses the thread's own.
 */
export function islandOf(labels: usize, queue: usize, start: Cell, mobility: i32): i32 {
  const island = slotOf(start);
  if (wordAt(labels, island) !== 0) return wordAt(labels, island);
  setWord(labels, island, island);
  setWord(queue, 0, island);
  for (let place = 0, count = 1; place < count; place++) {
    const cell = cellAt(wordAt(queue, place));
    for (let ordinal = 0; ordinal < cell.linkCount; ordinal++) {
      const link = cell.link(ordinal);
      const slot = slotOf(link.to);
      if (wordAt(labels, slot) !== 0 || !admits(link, mobility)) continue;
      setWord(labels, slot, island);
      setWord(queue, count++, slot);
    }
  }
  return island;
}
