import type { DirectEffects } from '../loop/effects';
import type { ChunkRunner } from './chunk-runner';
import { Outbox, OutboxReader } from './outbox';

/** Runs the chunks of parallel systems, and merges what they did in chunk order. */
export class Scheduler {
  readonly outbox: Outbox;
  readonly #reader: OutboxReader;

  constructor(effects: DirectEffects) {
    this.outbox = new Outbox(effects.world.store);
    this.#reader = new OutboxReader(effects);
  }

  runChunks(runner: ChunkRunner): void {
    this.outbox.length = 0;
    for (let chunk = runner.first, { end } = runner; chunk < end; chunk++) runner.run(chunk);
  }

  merge(): void {
    this.#reader.apply(this.outbox.words, 0, this.outbox.length);
  }
}
