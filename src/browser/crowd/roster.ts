import type { Entities, QueryTerm } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import type { LiveWorld } from '../../loop/world';

const NOBODY: Entities = new Uint32Array(0);

export interface RosterListener {
  /** An entity has begun to match. Returns whether it is taken in. */
  joins(entity: Entity): boolean;
  despawned(entity: Entity): void;
}

/** Who is in a crowd, kept in step with a query. */
export class Roster {
  /** In ascending order. */
  members = new Uint32Array(0);
  #buffer = new Uint32Array(0);
  #matches: Entities | undefined;
  /** By entity, as of the last match: an id that is used again has another generation. */
  readonly #generation: Uint32Array;
  readonly #taken: Uint8Array;

  constructor(
    private readonly world: LiveWorld,
    private readonly terms: readonly QueryTerm[],
    private readonly listener: RosterListener,
  ) {
    this.#generation = new Uint32Array(world.store.generation.length);
    this.#taken = new Uint8Array(world.store.generation.length);
  }

  has(entity: Entity): boolean {
    return this.#taken[entity] === 1;
  }

  /** After a restore, the same id and generation may belong to something else. */
  forget(): void {
    this.#matches = undefined;
    this.#taken.fill(0);
  }

  /** Walks the old matches and the new side by side, since both ascend. */
  sync(): void {
    const [old, matches] = [this.#matches ?? NOBODY, this.world.query(...this.terms)];
    if (matches === old) return;
    if (matches.length > this.#buffer.length) this.#buffer = new Uint32Array(matches.length * 2);
    const { generation } = this.world.store;
    const [known, taken, buffer] = [this.#generation, this.#taken, this.#buffer];
    let [passed, count] = [0, 0];
    for (let index = 0; index < matches.length; index++) {
      const entity = matches[index];
      while (passed < old.length && old[passed] < entity) this.#leave(old[passed++]);
      if (passed < old.length && old[passed] === entity && known[entity] === generation[entity]) passed++;
      else {
        if (passed < old.length && old[passed] === entity) this.#leave(old[passed++]);
        known[entity] = generation[entity];
        taken[entity] = this.listener.joins(entity) ? 1 : 0;
      }
      if (taken[entity]) buffer[count++] = entity;
    }
    while (passed < old.length) this.#leave(old[passed++]);
    this.#matches = matches;
    this.members = buffer.subarray(0, count);
  }

  #leave(entity: Entity): void {
    const gone = !this.world.alive(entity) || this.#generation[entity] !== this.world.store.generation[entity];
    if (this.#taken[entity] && gone) this.listener.despawned(entity);
    this.#taken[entity] = 0;
  }
}
