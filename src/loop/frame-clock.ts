/**
 * How many ticks make a second of play, on any screen.
 *
 * @example
 * runtime.step(10 * TICKS_PER_SECOND);
 */
export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Turns the times of frames into whole ticks and a remainder to interpolate by. */
export class FrameClock {
  dropped = 0;
  #last: number | undefined;
  #owed = 0;

  /** After a stall, time beyond `mostTicks` is given up, or a slow machine would never catch up. */
  constructor(private readonly mostTicks = 5) {}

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
    this.dropped += Math.max(0, due - this.mostTicks);
    return Math.min(due, this.mostTicks);
  }

  /** Time until the next frame does not count. */
  suspend(): void {
    this.#last = undefined;
  }
}
