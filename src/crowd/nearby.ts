import { Position } from '../ecs/builtin';
import type { Entities } from '../ecs/component';
import { type Entity, NO_ENTITY } from '../ecs/fields';
import { defineService, type Service } from '../loop/service';
import type { Point } from '../math/scalar';
import { gridBytes, type Lists, Workspace } from './workspace';

/**
 * Who is near a point, among the matches of any query. Distances are metres between positions, height included,
 * whatever walls lie between. Of two equally near, the lower id comes first. The despawned are left out, and nothing is
 * allocated. A system that moves entities after it has asked about them is told where they stood when it first asked.
 *
 * @example
 * const target = world.read(Nearby).nearest(world.query(Walker), muzzle, 12);
 */
export interface SpatialIndex {
  /** What the last `within` or `along` found. Any later search writes over it. */
  readonly found: ArrayLike<Entity>;
  /** Returns how many of `found` are within a radius, nearest first. */
  within(entities: Entities, point: Point, radius: number): number;
  /** The nearest within a radius, other than `except`; or `NO_ENTITY`. */
  nearest(entities: Entities, point: Point, radius?: number, except?: Entity): Entity;
  /** Returns how many of `found` are within a radius of the line between two points, in order along it. */
  along(entities: Entities, from: Point, to: Point, radius: number): number;
}

/** Sorting costs about as much as this many scans, so a query that is asked about less often is never sorted. */
const SCANS_A_SORT = 12;
const SQUARE_METRES = 2;
const MOST_GRIDS = 16;

const poolBytes = (capacity: number, thread: number): number =>
  gridBytes(capacity) * (thread === 0 ? 2 : 1) + MOST_GRIDS * gridBytes(0);

class Grids implements SpatialIndex {
  readonly found: Uint32Array;
  readonly #entities: (Entities | undefined)[] = Array.from({ length: MOST_GRIDS }, () => undefined);
  readonly #addresses = new Uint32Array(MOST_GRIDS + 1);
  readonly #searches = new Uint32Array(MOST_GRIDS);
  #count = 0;
  #revision = -1;

  constructor(
    private readonly lists: Lists,
    private readonly revision: () => number,
    start: number,
    private readonly end: number,
  ) {
    this.found = lists.found;
    this.#addresses[0] = start;
  }

  within(entities: Entities, { x, y, z }: Point, radius: number): number {
    return this.lists.kernels.listWithin(this.#gridOf(entities, x + y + z, radius), x, y, z, radius);
  }

  nearest(entities: Entities, { x, y, z }: Point, radius = Infinity, except = NO_ENTITY): Entity {
    return this.lists.kernels.findNearest(this.#gridOf(entities, x + y + z, radius), x, y, z, radius, except);
  }

  along(entities: Entities, { x, y, z }: Point, to: Point, radius: number): number {
    const grid = this.#gridOf(entities, x + y + z + to.x + to.y + to.z, radius);
    return this.lists.kernels.listAlong(grid, x, y, z, to.x, to.y, to.z, radius);
  }

  #gridOf(entities: Entities, coordinates: number, radius: number): number {
    if (!Number.isFinite(coordinates) || !(radius >= 0))
      throw new Error('A search needs a point that is three numbers, and a radius of 0 or more.');
    const revision = this.revision();
    if (revision !== this.#revision) this.#count = 0;
    this.#revision = revision;
    let index = 0;
    while (index < this.#count && this.#entities[index] !== entities) index++;
    if (index === this.#count) index = this.#fill(entities);
    if (++this.#searches[index] === SCANS_A_SORT)
      this.lists.kernels.sortGrid(this.#addresses[index], SQUARE_METRES, SQUARE_METRES);
    return this.#addresses[index];
  }

  #fill(entities: Entities): number {
    const addresses = this.#addresses;
    const bytes = gridBytes(entities.length);
    if (this.#count === MOST_GRIDS || addresses[this.#count] + bytes > this.end) this.#count = 0;
    const index = this.#count;
    this.lists.kernels.fillGrid(addresses[index], this.lists.addressOf(entities), entities.length);
    addresses[index + 1] = addresses[index] + bytes;
    this.#entities[index] = entities;
    this.#searches[index] = 0;
    // A query's matches are another array once they have changed. A game's own list could change unseen, so is not kept.
    if (entities instanceof Uint32Array) this.#count++;
    return index;
  }
}

/**
 * The spatial index, for systems, bots and views. A search throws if its point is not a number.
 *
 * @example
 * const count = nearby.within(monsters, blast, 4); // with reads: { nearby: Nearby }
 * for (let index = 0; index < count; index++) despawn(nearby.found[index]);
 */
export const Nearby: Service<SpatialIndex, SpatialIndex, undefined> = defineService<SpatialIndex>({
  name: 'Nearby',
  uses: [Workspace],
  threadSafe: true,
  keptAcrossLevels: true,
  scratchBytes: (capacity, { threads }) => poolBytes(capacity, 0) + poolBytes(capacity, 1) * (threads - 1),
  create({ world, scratch, capacity, thread, revisionOf }) {
    const start = scratch + (thread > 0 ? poolBytes(capacity, 0) + poolBytes(capacity, 1) * (thread - 1) : 0);
    return {
      api: new Grids(world.read(Workspace), () => revisionOf(Position), start, start + poolBytes(capacity, thread)),
    };
  },
});
