import type { Entity } from '../ecs/fields';
import { lowerBound } from '../ecs/id-set';

/**
 * A parallel system's `run` is called once for each run of this many entity ids that its query has a match in. The cut
 * is the same on any number of threads.
 *
 * @example
 * const firstId = chunk * CHUNK_IDS;
 */
export const CHUNK_IDS = 4096;

export const chunkOf = (entity: Entity): number => Math.floor(entity / CHUNK_IDS);

/** Cuts a query's matches into chunks, and allocates only when they have changed. */
export class ChunkCutter {
  #ids: Uint32Array | undefined;
  readonly #cuts: (Uint32Array | undefined)[] = [];

  /** `ids` ascend, and are another array whenever they have changed. */
  cut(ids: Uint32Array, chunk: number): Uint32Array {
    if (ids !== this.#ids) this.#cuts.fill(undefined);
    this.#ids = ids;
    while (this.#cuts.length <= chunk) this.#cuts.push(undefined);
    this.#cuts[chunk] ??= ids.subarray(lowerBound(ids, chunk * CHUNK_IDS), lowerBound(ids, (chunk + 1) * CHUNK_IDS));
    return this.#cuts[chunk];
  }
}
