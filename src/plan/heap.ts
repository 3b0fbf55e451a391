/** A min-heap of whole numbers, on typed arrays so that searches allocate nothing. */
export class Heap {
  size = 0;
  #items = new Int32Array(256);
  #keys = new Float64Array(256);

  push(item: number, key: number): void {
    if (this.size === this.#items.length) this.#grow();
    const items = this.#items;
    const keys = this.#keys;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
      keys[at] = keys[(at - 1) >> 1];
    }
    items[at] = item;
    keys[at] = key;
  }

  pop(): number {
    const items = this.#items;
    const keys = this.#keys;
    const least = items[0];
    const size = --this.size;
    let at = 0;
    for (let child = 1; child < size; child = at * 2 + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[size]) break;
      items[at] = items[child];
      keys[at] = keys[child];
      at = child;
    }
    items[at] = items[size];
    keys[at] = keys[size];
    return least;
  }

  #grow(): void {
    const items = new Int32Array(this.size * 2);
    const keys = new Float64Array(this.size * 2);
    items.set(this.#items);
    keys.set(this.#keys);
    this.#items = items;
    this.#keys = keys;
  }
}
