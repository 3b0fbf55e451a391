import type { ReadOf } from '../ecs/access';
import { Position } from '../ecs/builtin';
import type { Component, Entities } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import type { Kernels } from '../kernels/instance';
import type { ServiceHost } from '../loop/service';
import type { ReadWorld } from '../loop/world';
import { FlowFields, SOURCE_WIDTH } from '../nav/flow-fields';
import type { LivePlan } from '../nav/live-plan';
import { NO_ROOM } from '../nav/nav-graph';
import { CHUNK_IDS, chunkOf } from '../threads/chunks';
import { Goal } from './components';
import { type HabitBook, PLAIN_HABITS } from './habits';
import type { CrowdLayout } from './memory';
import { kindOf } from './orders';
import { endOf, firstOf } from './workspace';

const PLANNING = {
  /** The links that the main thread may settle in a tick: this many, and one more for each eight entities of the capacity. */
  effort: 4096,
  /** A kind's field takes its sources anew this often, and after this many ticks if one has gone. */
  sourceEveryTicks: 24,
  resourceAfterTicks: 4,
  /** On a large level it waits longer, so that flooding it again takes no more than this share of the ticks. */
  floodShare: 0.25,
  /** So many long searches for one cell in a tick earn it a field, even one that others were using. */
  popularSearches: 4,
} as const;

/** `Need` in kernels/routing.ts. */
const NEED = { nothing: 0, fieldOfKind: 1, search: 2 } as const;

/** Turns goals into routes: what it can in each chunk, and the rest, afterwards, on the main thread. */
export class Planner {
  readonly fields: FlowFields;
  readonly #kernels: Kernels;
  readonly #world: ReadWorld;
  readonly #goal: ReadOf<typeof Goal>;
  readonly #kinds: ReadonlyMap<number, Component>;
  readonly #effort: number;
  readonly #listed: Int32Array;
  readonly #putOff: Int32Array;
  readonly #endCell: Int32Array;
  readonly #searches = new Map<number, number>();

  constructor(
    private readonly plan: LivePlan,
    { world, memory, components, capacity, thread }: ServiceHost<undefined>,
    layout: CrowdLayout,
  ) {
    this.fields = new FlowFields(plan);
    this.#kernels = plan.mesh.kernels;
    this.#world = world;
    this.#goal = world.read(Goal);
    this.#kinds = new Map(components.map((component) => [kindOf(component), component]));
    this.#effort = PLANNING.effort + (capacity >> 3);
    this.#listed = new Int32Array(memory.buffer, layout.threads[thread].listed, CHUNK_IDS);
    this.#putOff = new Int32Array(memory.buffer, layout.putOff, layout.chunks * (CHUNK_IDS + 1));
    this.#endCell = new Int32Array(memory.buffer, plan.mesh.own.answer + 12, 1);
  }

  prepare(walkers: Entities, tick: number): void {
    for (let chunk = chunkOf(firstOf(walkers)); chunk <= chunkOf(endOf(walkers) - 1); chunk++)
      this.#putOff[chunk * (CHUNK_IDS + 1)] = 0;
    this.fields.refresh(tick, this.#effort, this.#newSources);
  }

  answerChunk(walkers: Entities, seed: number, tick: number, book: HabitBook | undefined): void {
    const kernels = this.#kernels;
    const listed = this.#listed;
    const putOff = this.#putOff;
    const head = chunkOf(walkers[0]) * (CHUNK_IDS + 1);
    const count = kernels.listRequests(walkers[0], endOf(walkers), seed, tick, listed.byteOffset);
    // A chunk's effort can run out, so each tick starts at another place in the list.
    for (
      let left = count, index = count > 0 ? (tick * 67) % count : 0;
      left > 0;
      left--, index = index + 1 < count ? index + 1 : 0
    ) {
      const walker = listed[index];
      const { doorSeconds, roamDoorways, staysHome } = book?.habitsOf(walker) ?? PLAIN_HABITS;
      const home = staysHome && book ? this.plan.roomAt(book.homeOf(walker)) : NO_ROOM;
      if (!kernels.answerRequest(walker, doorSeconds, Math.min(roamDoorways, 1e9), home))
        putOff[head + ++putOff[head]] = walker;
    }
  }

  answerRest(walkers: Entities, tick: number): void {
    const first = chunkOf(firstOf(walkers));
    const chunks = chunkOf(endOf(walkers) - 1) - first + 1;
    this.#kernels.beginAnsweringAlone();
    if (this.#searches.size > 0) this.#searches.clear();
    let [mobility, islands] = [-1, 0];
    for (let turn = 0; turn < chunks; turn++) {
      const head = (first + ((turn + tick) % chunks)) * (CHUNK_IDS + 1);
      for (let index = 1; index <= this.#putOff[head]; index++) {
        const walker = this.#putOff[head + index];
        if (this.#kernels.mobilityFor(walker) !== mobility) {
          mobility = this.#kernels.mobilityFor(walker);
          islands = this.fields.islandsFor(mobility);
        }
        this.#answerAlone(walker, mobility, islands, tick);
      }
    }
    this.fields.finish(tick);
  }

  #answerAlone(walker: Entity, mobility: number, islands: number, tick: number): void {
    const kernels = this.#kernels;
    const { fields } = this;
    const { answer, layout } = this.plan.mesh;
    let need = kernels.answerAlone(walker, islands, layout.islandQueue);
    if (need === NEED.fieldOfKind) {
      const kind = this.#goal.kind[walker];
      const isFresh = tick - (fields.sourcedAt(kind, mobility) ?? -Infinity) < PLANNING.resourceAfterTicks;
      if (isFresh || !fields.start(kind, mobility, () => this.#sourcesOf(kind), tick, true)) return;
      need = kernels.answerAlone(walker, islands, layout.islandQueue);
    }
    if (need !== NEED.search) return;
    const searches = (this.#searches.get(this.#endCell[0]) ?? 0) + 1;
    this.#searches.set(this.#endCell[0], searches);
    const isShared = fields.start(
      0,
      mobility,
      () => Float32Array.of(answer[0], answer[1], answer[2], 0),
      tick,
      searches === PLANNING.popularSearches,
    );
    if (!isShared || kernels.answerAlone(walker, islands, layout.islandQueue) === NEED.search)
      kernels.searchAlone(walker);
  }

  readonly #newSources = (kind: number, age: number, effort: number): Float32Array | undefined =>
    age < Math.max(PLANNING.sourceEveryTicks, effort / this.#effort / PLANNING.floodShare)
      ? undefined
      : this.#sourcesOf(kind);

  #sourcesOf(kind: number): Float32Array {
    const world = this.#world;
    const component = this.#kinds.get(kind);
    const { x, y, z } = world.read(Position);
    const sources = component
      ? Array.from(world.query(component, Position)).filter((entity) => this.#goal.kind[entity] !== kind)
      : [];
    const values = new Float32Array(sources.length * SOURCE_WIDTH);
    sources.forEach((entity, index) => values.set([x[entity], y[entity], z[entity], entity], index * SOURCE_WIDTH));
    return values;
  }
}
