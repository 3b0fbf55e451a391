const WILD = { pixels: 300, timesTheLast: 8 } as const;

/**
 * Browsers now and then report one huge, false movement of a locked pointer. A huge one is held back until
 * the next: in a real flick that is large too, and then both count.
 */
export class MouseFilter {
  #lastLength = 0;
  #held: { x: number; y: number } | undefined;
  #skipNext = false;

  /** The first movement after locking is the jump to the centre. */
  relock(): void {
    this.#skipNext = true;
    this.#held = undefined;
    this.#lastLength = 0;
  }

  pass(x: number, y: number): { x: number; y: number } {
    const length = Math.hypot(x, y);
    const held = this.#held;
    const sudden = length > WILD.pixels && length > this.#lastLength * WILD.timesTheLast;
    const skipped = this.#skipNext;
    this.#skipNext = false;
    this.#held = undefined;
    if (skipped) return { x: 0, y: 0 };
    if (held && length * WILD.timesTheLast > Math.hypot(held.x, held.y) && x * held.x + y * held.y > 0) {
      this.#lastLength = length;
      return { x: x + held.x, y: y + held.y };
    }
    if (sudden) this.#held = { x, y };
    else this.#lastLength = length;
    return sudden ? { x: 0, y: 0 } : { x, y };
  }
}
