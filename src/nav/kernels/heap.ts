/** What a search knows of one link, or of one side of a doorway. */
@unmanaged
export class Label {
  /** The last corner of the way here, and the cost of the way to that corner. */
  cornerX: f32;
  cornerZ: f32;
  walked: f32;
  /** The stretch of the portal that can be seen from the corner, out of 65,535. */
  from: u16;
  to: u16;
  /** The address of the link before. */
  parent: usize;
  /** Which of the search's starting points the way leads from. */
  source: i32;
  /** The search that wrote it. */
  stamp: i32;
  /** Its place in the heap, or `SETTLED`. */
  place: i32;
}

export const LABEL_BYTES: usize = 32;
export const SETTLED = -1;

/** A binary heap of labels, least key first, and the labels themselves, which follow it in memory. */
@unmanaged
export class Frontier {
  stamp: i32;
  size: i32;
  /** A key and a label's address each. */
  entries: usize;
  labels: usize;

  @inline label(index: i32): Label {
    return changetype<Label>(this.labels + usize(index) * LABEL_BYTES);
  }

  @inline keyAt(place: i32): f32 {
    return load<f32>(this.entries + (usize(place) << 3));
  }

  begin(): void {
    this.stamp++;
    this.size = 0;
  }

  @inline isSettled(label: Label): bool {
    return (i32(label.stamp === this.stamp) & i32(label.place === SETTLED)) !== 0;
  }

  /** Lists a label that is not settled, or moves it up. False if it is listed with as good a key already. */
  @inline offer(label: Label, key: f32): bool {
    let place = this.size;
    if (label.stamp !== this.stamp) this.size++;
    else if (key < this.keyAt(label.place)) place = label.place;
    else return false;
    label.stamp = this.stamp;
    for (let above = (place - 1) >> 1; place > 0 && this.keyAt(above) > key; above = (place - 1) >> 1) {
      this.put(place, this.keyAt(above), this.labelAt(above));
      place = above;
    }
    this.put(place, key, label);
    return true;
  }

  /** Settles the least label, and returns its index. */
  @inline take(): i32 {
    const first = this.labelAt(0);
    const size = --this.size;
    const key = this.keyAt(size);
    const last = this.labelAt(size);
    let place = 0;
    for (let below = 1; below < size; below = place * 2 + 1) {
      // The entry just past the end is the one being placed, so it can be compared without harm.
      below += i32(this.keyAt(below + 1) < this.keyAt(below));
      if (!(this.keyAt(below) < key)) break;
      this.put(place, this.keyAt(below), this.labelAt(below));
      place = below;
    }
    this.put(place, key, last);
    first.place = SETTLED;
    return i32((changetype<usize>(first) - this.labels) / LABEL_BYTES);
  }

  @inline private labelAt(place: i32): Label {
    return load<Label>(this.entries + (usize(place) << 3), 4);
  }

  @inline private put(place: i32, key: f32, label: Label): void {
    store<f32>(this.entries + (usize(place) << 3), key);
    store<Label>(this.entries + (usize(place) << 3), label, 4);
    label.place = place;
  }
}

/** Lays a frontier out in memory that is all zeroes. */
export function setFrontier(frontier: Frontier, labels: usize, entries: usize): void {
  frontier.labels = labels;
  frontier.entries = entries;
}
