import { Heading, Position, Rotation } from '../../ecs/builtin';
import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import type { Table } from '../../ecs/table';
import { TELEPORT_METRES } from '../view/poses';
import { Near } from './layout';

type Columns = Readonly<Record<string, Float32Array>>;

/** A component's columns now, and as they were before the latest tick. */
class History {
  readonly now: Columns;
  readonly before: Columns;
  readonly #table: Table | undefined;
  #used = false;
  readonly #pairs: readonly { now: Float32Array; before: Float32Array }[];

  constructor(store: Store, { name, fields }: { name: string; fields: object }, slots: number) {
    const table = store.find(name);
    this.#table = table;
    const names = Object.keys(fields);
    this.#pairs = names.map((field) => {
      const column = table?.columns[field];
      // A component that the scene lacks reads 0, as one that an entity lacks does.
      return {
        now: column instanceof Float32Array ? column : new Float32Array(slots),
        before: new Float32Array(slots),
      };
    });
    this.now = Object.fromEntries(names.map((field, at) => [field, this.#pairs[at].now]));
    this.before = Object.fromEntries(names.map((field, at) => [field, this.#pairs[at].before]));
  }

  /** Whether any entity has had the component. */
  get used(): boolean {
    this.#used ||= this.#table !== undefined && this.#table.first < this.#table.end;
    return this.#used;
  }

  remember(first: Entity, end: Entity): void {
    if (!this.used) return;
    for (const { now, before } of this.#pairs) before.set(now.subarray(first, end), first);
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

  /** Writes the position and the turn of near instances. `alpha` is how far they are from one tick to the next. */
  write(slots: Uint32Array, alpha: number, data: Float32Array): void {
    this.#writePositions(slots, alpha, data);
    this.#writeHeadings(slots, alpha, data);
    if (this.#rotation.used) this.#writeRotations(slots, alpha, data);
  }

  #writePositions(slots: Uint32Array, alpha: number, data: Float32Array): void {
    const { firstRemains } = this;
    const { x, y, z } = this.position.now;
    const { x: lastX, y: lastY, z: lastZ } = this.position.before;
    for (let index = 0, at = 0; index < slots.length; index++, at += Near.floats) {
      const slot = slots[index];
      const lives = slot < firstRemains;
      const dx = lives ? x[slot] - lastX[slot] : 0;
      const dy = lives ? y[slot] - lastY[slot] : 0;
      const dz = lives ? z[slot] - lastZ[slot] : 0;
      const share = Math.abs(dx) + Math.abs(dy) + Math.abs(dz) > TELEPORT_METRES ? 1 : alpha;
      data[at] = lastX[slot] + dx * share;
      data[at + 1] = lastY[slot] + dy * share;
      data[at + 2] = lastZ[slot] + dz * share;
    }
  }

  #writeHeadings(slots: Uint32Array, alpha: number, data: Float32Array): void {
    const { firstRemains } = this;
    const { x: nowX, z: nowZ } = this.#heading.now;
    const { x: lastX, z: lastZ } = this.#heading.before;
    for (let index = 0, at = Near.turn; index < slots.length; index++, at += Near.floats) {
      const slot = slots[index];
      const x = lastX[slot] + (slot < firstRemains ? (nowX[slot] - lastX[slot]) * alpha : 0);
      const z = lastZ[slot] + (slot < firstRemains ? (nowZ[slot] - lastZ[slot]) * alpha : 0);
      const length = Math.sqrt(x * x + z * z);
      // Two forms of the half angle, each used where the other comes to nothing. No heading at all faces +z.
      data[at] = data[at + 2] = 0;
      data[at + 1] = z >= 0 ? x : length - z;
      data[at + 3] = z < 0 ? x : length > 0 ? length + z : 1;
    }
  }

  #writeRotations(slots: Uint32Array, alpha: number, data: Float32Array): void {
    const { before, now } = this.#rotation;
    for (let index = 0, at = Near.turn; index < slots.length; index++, at += Near.floats) {
      const slot = slots[index];
      const { x, y, z, w } = slot < this.firstRemains ? now : before;
      if (x[slot] === 0 && y[slot] === 0 && z[slot] === 0 && w[slot] === 0) continue;
      const dot =
        before.x[slot] * x[slot] + before.y[slot] * y[slot] + before.z[slot] * z[slot] + before.w[slot] * w[slot];
      const share = dot === 0 ? 1 : alpha;
      const lag = (1 - share) * Math.sign(dot);
      data[at] = x[slot] * share + before.x[slot] * lag;
      data[at + 1] = y[slot] * share + before.y[slot] * lag;
      data[at + 2] = z[slot] * share + before.z[slot] * lag;
      data[at + 3] = w[slot] * share + before.w[slot] * lag;
    }
  }
}
