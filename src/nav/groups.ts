/** Lists of numbers by key, packed flat: key `k` owns `items[start[k]]` up to `items[start[k + 1]]`. */
export interface Groups {
  readonly start: Int32Array;
  readonly items: Int32Array;
}

/** `visit` is called twice, to count and then to fill, and must report the same pairs both times. */
export function groupBy(keys: number, visit: (put: (key: number, item: number) => void) => void): Groups {
  const start = new Int32Array(keys + 1);
  visit((key) => start[key + 1]++);
  for (let key = 0; key < keys; key++) start[key + 1] += start[key];
  const next = start.slice();
  const items = new Int32Array(start[keys]);
  visit((key, item) => {
    items[next[key]++] = item;
  });
  return { start, items };
}

export function groupOf({ start, items }: Groups, key: number): Int32Array {
  return items.subarray(start[key], start[key + 1]);
}
