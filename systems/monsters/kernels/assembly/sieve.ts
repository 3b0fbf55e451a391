// AssemblyScript. `marks` holds one bit per entity, and is all clear between uses.

/** Marks the entities whose byte in `column` lies outside `low` to `high`, sixteen at a time. */
export function markOutside(first: i32, end: i32, marks: usize, column: usize, low: i32, high: i32): void {
  const least = i8x16.splat(i8(low));
  const span = i8x16.splat(i8(high - low));
  for (let at = usize(first & ~15); at < usize(end); at += 16) {
    const above = i8x16.sub(v128.load(column + at), least);
    const inside = i8x16.bitmask(i8x16.eq(i8x16.min_u(above, span), above));
    store<u16>(marks + (at >> 3), load<u16>(marks + (at >> 3)) | u16(~inside));
  }
}

/** Marks the entities whose word in `column`, masked, is the index of a 1 in `table`. */
export function markListed(first: i32, end: i32, marks: usize, column: usize, table: usize, mask: i32): void {
  for (let at = usize(first & ~7); at < usize(end); at += 8) {
    const words = column + (at << 2);
    const low =
      listed(words, table, mask) |
      (listed(words + 4, table, mask) << 1) |
      (listed(words + 8, table, mask) << 2) |
      (listed(words + 12, table, mask) << 3);
    const high =
      listed(words + 16, table, mask) |
      (listed(words + 20, table, mask) << 1) |
      (listed(words + 24, table, mask) << 2) |
      (listed(words + 28, table, mask) << 3);
    store<u8>(marks + (at >> 3), load<u8>(marks + (at >> 3)) | u8(low | (high << 4)));
  }
}

function listed(word: usize, table: usize, mask: i32): i32 {
  return i32(load<u8>(table + usize(load<i32>(word) & mask)));
}

/** Lists the marked ids from `first` up to `end`, in order, and clears the marks. */
export function collect(first: i32, end: i32, marks: usize, ids: usize): i32 {
  let count = 0;
  for (let base = first & ~63; base < end; base += 64) {
    const word = marks + (usize(base) >> 3);
    for (let rest = load<u64>(word); rest !== 0; rest &= rest - 1) {
      const id = base + i32(ctz(rest));
      store<i32>(ids + (usize(count) << 2), id);
      count += i32(id >= first) & i32(id < end);
    }
    store<u64>(word, 0);
  }
  return count;
}
