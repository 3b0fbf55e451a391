export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall, time beyond this many ticks is given up, or a slow machine would never catch up. */
const MAX_CATCH_UP = 5;

/** Turns the times of frames into whole ticks and a remainder to interpolate by. */
export class FrameClock {
  dropped = 0;
  #last: number | undefined;
  #owed = 0;

  /** How far the picture is from the previous tick to the latest, from 0 to 1. */
  get alpha(): number {
    return this.#owed / TICK_MS;
  }

  /** How many ticks to run for a frame at this time. */
  ticksDue(nowMs: number): number {
    this.#owed += Math.max(0, nowMs - (this.#last ?? nowMs));
    this.#last = nowMs;
    const due = Math.floor(this.#owed / TICK_MS);
    this.#owed -= due * TICK_MS;
    this.dropped += Math.max(0, due - MAX_CATCH_UP);
    return Math.min(due, MAX_CATCH_UP);
  }

  /** Time until the next frame does not count. */
  suspend(): void {
    this.#last = undefined;
  }
}
