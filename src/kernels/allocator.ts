import { footprint } from '../ecs/arena';

/** Lays parts out one after another, each on cache lines of its own. From 0, it measures what they need. */
export class Allocator {
  constructor(public end: number) {}

  /** Returns the part's address. */
  take(bytes: number): number {
    const address = this.end;
    this.end += footprint(bytes);
    return address;
  }
}
