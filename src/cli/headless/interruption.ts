import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LISTEN_EVERY_MS = 50;

/** Lets a long loop hear Ctrl-C and finish its work, where the process would otherwise just end. */
export class Interruption {
  happened = false;
  #listenedAt = 0;

  constructor() {
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        this.happened = true;
        process.exitCode = 128 + constants.signals[signal];
      });
    }
  }

  get isDue(): boolean {
    return performance.now() - this.#listenedAt >= LISTEN_EVERY_MS;
  }

  /** Signals arrive only while the loop gives way. */
  async listen(): Promise<void> {
    await setImmediate();
    this.#listenedAt = performance.now();
  }
}
