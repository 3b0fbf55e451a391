import { Heading, Position, Rotation } from '../../ecs/builtin';
import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import { TELEPORT_METRES } from '../view/poses';

type Columns = Readonly<Record<string, Float32Array>>;

/** A component's columns now, and as they were before the latest tick. */
class History {
  readonly now: Columns;
  readonly before: Columns;
  readonly #pairs: readonly { now: Float32Array; before: Float32Array }[];

  constructor(store: Store, { name, fields }: { name: string; fields: object }, slots: number) {
    const table = store.find(name);
    const names = Object.keys(fields);
    this.#pairs = names.map((field) => {
      const column = table?.columns[field];
      const now = column instanceof Float32Array ? column : new Float32Array(0);
      return { now, before: new Float32Array(table ? slots : 0) };
    });
    this.now = Object.fromEntries(names.map((field, at) => [field, this.#pairs[at].now]));
    this.before = Object.fromEntries(names.map((field, at) => [field, this.#pairs[at].before]));
  }

  remember(first: Entity, end: Entity): void {
    for (const { now, before } of this.#pairs) if (now.length > 0) before.set(now.subarray(first, end), first);
  }

  settle(entity: Entity): void {
    for (const { now, before } of this.#pairs) before[entity] = now[entity];
  }

  copy(from: number, to: number): void {
    for (const { before } of this.#pairs) before[to] = before[from];
  }
}

/**
 * Where a crowd's figures stand between two ticks. A figure has a slot: its entity's id, or, once that is despawned, one
 * from `firstRemains` up, which has only a past.
 */
export class Placement {
  readonly position: History;
  readonly #heading: History;
  readonly #rotation: History;
  alpha = 1;

  constructor(
    store: Store,
    readonly firstRemains: number,
    slots: number,
  ) {
    this.position = new History(store, Position, slots);
    this.#heading = new History(store, Heading, slots);
    this.#rotation = new History(store, Rotation, slots);
  }

  /** Call before a tick. Copying a whole span is quicker than picking its members out. */
  remember(first: Entity, end: Entity): void {
    for (const history of [this.position, this.#heading, this.#rotation]) history.remember(first, end);
  }

  /** A newcomer has no past to come from. */
  settle(entity: Entity): void {
    this.position.settle(entity);
    this.#heading.settle(entity);
    this.#rotation.settle(entity);
  }

  copy(from: number, to: number): void {
    this.position.copy(from, to);
    this.#heading.copy(from, to);
    this.#rotation.copy(from, to);
  }

  /** Writes x, y and z. */
  writePosition(slot: number, data: Float32Array, at: number): void {
    const { before, now } = this.position;
    const latest = slot < this.firstRemains ? now : before;
    const dx = before.x[slot] - latest.x[slot];
    const dy = before.y[slot] - latest.y[slot];
    const dz = before.z[slot] - latest.z[slot];
    const lag = Math.abs(dx) + Math.abs(dy) + Math.abs(dz) > TELEPORT_METRES ? 0 : 1 - this.alpha;
    data[at] = latest.x[slot] + dx * lag;
    data[at + 1] = latest.y[slot] + dy * lag;
    data[at + 2] = latest.z[slot] + dz * lag;
  }

  /** Writes a quaternion of any length, from `Rotation` or else from `Heading`. */
  writeTurn(slot: number, data: Float32Array, at: number): void {
    if (this.#rotation.before.w.length > 0 && this.#writeRotation(slot, data, at)) return;
    const { before, now } = this.#heading;
    const latest = slot < this.firstRemains ? now : before;
    const known = before.x.length > 0;
    const x = known ? before.x[slot] + (latest.x[slot] - before.x[slot]) * this.alpha : 0;
    const z = known ? before.z[slot] + (latest.z[slot] - before.z[slot]) * this.alpha : 0;
    const length = Math.sqrt(x * x + z * z);
    // Two forms of the half angle, each used where the other comes to nothing. No heading at all faces +z.
    data[at] = data[at + 2] = 0;
    data[at + 1] = z >= 0 ? x : length - z;
    data[at + 3] = z >= 0 ? length + z || 1 : x;
  }

  /** False if the figure has no `Rotation`, and so reads 0 in all of it. */
  #writeRotation(slot: number, data: Float32Array, at: number): boolean {
    const { before, now } = this.#rotation;
    const { x, y, z, w } = slot < this.firstRemains ? now : before;
    if (x[slot] === 0 && y[slot] === 0 && z[slot] === 0 && w[slot] === 0) return false;
    const dot =
      before.x[slot] * x[slot] + before.y[slot] * y[slot] + before.z[slot] * z[slot] + before.w[slot] * w[slot];
    const share = dot === 0 ? 1 : this.alpha;
    const lag = (1 - share) * Math.sign(dot);
    data[at] = x[slot] * share + before.x[slot] * lag;
    data[at + 1] = y[slot] * share + before.y[slot] * lag;
    data[at + 2] = z[slot] * share + before.z[slot] * lag;
    data[at + 3] = w[slot] * share + before.w[slot] * lag;
    return true;
  }
}
