/** In jobs. */
const PACE = { trial: 96, shortestRest: 192, longestRest: 12_288 } as const;

/**
 * Rests the workers while they cost more than they save. With too few free cores, the system takes a worker off its
 * core in the middle of a chunk, and the main thread waits longer than it would have worked.
 */
export class Governor {
  /** How many jobs it has kept from the workers. */
  refused = 0;
  #jobs = 0;
  #gainMs = 0;
  #restLeft = 0;
  #nextRest: number = PACE.shortestRest;

  get isResting(): boolean {
    return this.#restLeft > 0;
  }

  /** Whether to share the next job. */
  allows(): boolean {
    if (this.#restLeft === 0) return true;
    this.#restLeft--;
    this.refused++;
    return false;
  }

  /** `savedMs` is what the workers' items would have taken the main thread, and `lostMs` its waking and waiting. */
  note(savedMs: number, lostMs: number): void {
    this.#gainMs += savedMs - lostMs;
    if (++this.#jobs < PACE.trial) return;
    if (this.#gainMs < 0) this.#restLeft = this.#nextRest;
    this.#nextRest = this.#gainMs < 0 ? Math.min(PACE.longestRest, this.#nextRest * 4) : PACE.shortestRest;
    this.#jobs = this.#gainMs = 0;
  }
}
