/** How long a thing must have been in sight before a press can be meant for it: longer than a double click. */
export const GLANCE_SECONDS = 0.55;

/**
 * Keeps a second press from spending what the first has only just put under the pointer or the focus. The table as a
 * whole, or one part of it, is shut until it has been in sight for a glance.
 */
export class PressGuard<Part> {
  readonly #opensAt = new Map<Part | 'table', number>();

  /** `now` is in seconds. */
  constructor(private readonly now: () => number) {}

  /** Says that a part comes into sight so many seconds from now. */
  appears(part: Part | 'table', inSeconds = 0): void {
    this.#opensAt.set(part, Math.max(this.#opensAt.get(part) ?? 0, this.now() + inSeconds + GLANCE_SECONDS));
  }

  /** Whether the table, and each of these parts, has been seen. */
  allows(...parts: Part[]): boolean {
    return ['table' as const, ...parts].every((part) => this.now() >= (this.#opensAt.get(part) ?? 0));
  }
}
