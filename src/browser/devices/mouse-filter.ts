interface Movement {
  readonly x: number;
  readonly y: number;
}

/** A movement is doubted if it is this long, and this far from what the hand was doing. */
const WILD = { pixels: 300, surprisePixels: 250 } as const;
/** The share of a sudden change that the next movement must keep, for the change to be the hand's. */
const FOLLOW_THROUGH = 1 / 8;
/** After a slow frame, one event holds the movement of several. */
const FRAME = { ms: 17, mostInOneEvent: 8 } as const;
const STILL: Movement = { x: 0, y: 0 };

/**
 * Browsers now and then report one huge, false movement of a locked pointer, at rest or in mid-turn. One that breaks
 * from the last is held back until the next: a real flick follows through, and then both count.
 */
export class MouseFilter {
  #last = STILL;
  #lastMs = 0;
  #held: Movement | undefined;
  #skipNext = false;

  /** The first movement after locking is the jump to the centre. */
  relock(): void {
    [this.#skipNext, this.#held, this.#last] = [true, undefined, STILL];
  }

  pass(x: number, y: number, nowMs = 0): Movement {
    const [last, held, skipped] = [this.#last, this.#held, this.#skipNext];
    const frames = Math.min(Math.max(1, (nowMs - this.#lastMs) / FRAME.ms), FRAME.mostInOneEvent);
    [this.#skipNext, this.#held, this.#lastMs] = [false, undefined, nowMs];
    if (skipped) return STILL;
    if (held && followsThrough(last, held, { x, y })) {
      this.#last = { x, y };
      return { x: x + held.x, y: y + held.y };
    }
    if (Math.hypot(x, y) > WILD.pixels && surprise(last, frames, { x, y }) > WILD.surprisePixels) {
      this.#held = { x, y };
      return STILL;
    }
    this.#last = { x, y };
    return { x, y };
  }
}

/** How far a movement is from going on as the last did, for anything up to that many frames. */
function surprise(last: Movement, frames: number, { x, y }: Movement): number {
  const along = (x * last.x + y * last.y) / (last.x * last.x + last.y * last.y) || 0;
  const times = Math.min(Math.max(0, along), frames);
  return Math.hypot(x - last.x * times, y - last.y * times);
}

function followsThrough(before: Movement, sudden: Movement, after: Movement): boolean {
  const [changeX, changeY] = [sudden.x - before.x, sudden.y - before.y];
  const kept = (after.x - before.x) * changeX + (after.y - before.y) * changeY;
  return kept > (changeX * changeX + changeY * changeY) * FOLLOW_THROUGH;
}
