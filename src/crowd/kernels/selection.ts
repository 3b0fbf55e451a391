// Finds the few entities that need attention, many at a time. `marks` has a bit for each, and is clear between uses.
import { setWord } from '../../nav/kernels/maths';

/** This thread's own. */
export let marks: usize = 0;

export function mark(base: i32, lanes: i32): void {
  store<u16>(marks + usize(base >> 3), load<u16>(marks + usize(base >> 3)) | u16(lanes));
}

function outsideAmongSixteen(at: usize, lowest: v128, span: v128): u64 {
  const above = i8x16.sub(v128.load(at), lowest);
  return u64(i8x16.bitmask(i8x16.eq(i8x16.min_u(above, span), above)) ^ 0xffff);
}

/** Marks the entities whose byte in `column` lies outside `low` to `high`. */
export function markOutside(first: i32, end: i32, column: usize, low: i32, high: i32): void {
  const lowest = i8x16.splat(i8(low));
  const span = i8x16.splat(i8(high - low));
  let word = marks + usize((first >> 6) << 3);
  for (let at = column + usize(first & ~63); at < column + usize(end); at += 64, word += 8) {
    const front = outsideAmongSixteen(at, lowest, span) | (outsideAmongSixteen(at + 16, lowest, span) << 16);
    const back = outsideAmongSixteen(at + 32, lowest, span) | (outsideAmongSixteen(at + 48, lowest, span) << 16);
    store<u64>(word, load<u64>(word) | front | (back << 32));
  }
}

/** Lists the marked ids from `first` up to `end`, in order, and clears the marks. */
export function collectMarked(first: i32, end: i32, ids: usize): i32 {
  let count = 0;
  for (let base = first & ~63; base < end; base += 64) {
    const word = marks + (usize(base) >> 3);
    for (let rest = load<u64>(word); rest !== 0; rest &= rest - 1) {
      const id = base + i32(ctz(rest));
      setWord(ids, count, id);
      count += i32(id >= first) & i32(id < end);
    }
    store<u64>(word, 0);
  }
  return count;
}
