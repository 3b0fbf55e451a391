import { type Object3D, Quaternion, type Vector3 } from 'three';
import { Heading, Position, Rotation } from '../../ecs/builtin';
import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import type { Table } from '../../ecs/table';
import { lerp } from '../../math/scalar';

/** Further than this in one tick is a teleport, which is shown at once. */
export const TELEPORT_METRES = 3;

/** One component's columns as they were before the latest tick. */
class Before {
  readonly columns: Readonly<Record<string, Float32Array>>;

  constructor(
    readonly table: Table | undefined,
    fields: object,
  ) {
    this.columns = Object.fromEntries(
      Object.keys(fields).map((name) => [name, new Float32Array(table?.member.length ?? 0)]),
    );
  }

  remember(entities: readonly Entity[]): void {
    for (const { name, column } of this.table?.slots ?? []) {
      const before = this.columns[name];
      for (const entity of entities) before[entity] = column[entity];
    }
  }
}

/** Places things between the last two ticks. It follows only those that a view asks about, and not a whole crowd. */
export class Poses {
  alpha = 1;
  readonly #position: Before;
  readonly #heading: Before;
  readonly #rotation: Before;
  /** Who has been asked about since the last `remember`, as a list and by id. */
  readonly #asked: Entity[] = [];
  readonly #isAsked: Uint8Array;
  /** Per entity: the latest round of `remember` that it was in. */
  readonly #roundOf: Int32Array;
  #round = 1;
  readonly #latest = new Quaternion();

  constructor(private readonly store: Store) {
    this.#position = new Before(store.find(Position.name), Position.fields);
    this.#heading = new Before(store.find(Heading.name), Heading.fields);
    this.#rotation = new Before(store.find(Rotation.name), Rotation.fields);
    this.#isAsked = new Uint8Array(store.life.length);
    this.#roundOf = new Int32Array(store.life.length);
  }

  /** Call before the last tick of a frame, and after a restore. */
  remember(): void {
    for (const before of [this.#position, this.#heading, this.#rotation]) before.remember(this.#asked);
    this.#round++;
    for (const entity of this.#asked) {
      this.#isAsked[entity] = 0;
      if (this.store.life[entity]) this.#roundOf[entity] = this.#round;
    }
    this.#asked.length = 0;
  }

  positionOf(entity: Entity, target: Vector3): Vector3 {
    const { table, columns: before } = this.#position;
    if (!table) return target.set(0, 0, 0);
    const { x, y, z } = table.columns;
    const share = this.#shareOf(entity);
    target.set(before.x[entity], before.y[entity], before.z[entity]);
    const moved = Math.abs(x[entity] - target.x) + Math.abs(y[entity] - target.y) + Math.abs(z[entity] - target.z);
    if (share === 1 || moved > TELEPORT_METRES) return target.set(x[entity], y[entity], z[entity]);
    return target.set(
      lerp(target.x, x[entity], share),
      lerp(target.y, y[entity], share),
      lerp(target.z, z[entity], share),
    );
  }

  place(entity: Entity, object: Object3D): void {
    if (this.#position.table?.member[entity]) this.positionOf(entity, object.position);
    const share = this.#shareOf(entity);
    if (this.#rotation.table?.member[entity]) {
      const { x, y, z, w } = this.#rotation.table.columns;
      const before = this.#rotation.columns;
      this.#latest.set(x[entity], y[entity], z[entity], w[entity]);
      object.quaternion
        .set(before.x[entity], before.y[entity], before.z[entity], before.w[entity])
        .normalize()
        .slerp(this.#latest, share);
    } else if (this.#heading.table?.member[entity]) {
      const { x, z } = this.#heading.table.columns;
      const before = this.#heading.columns;
      object.rotation.y = Math.atan2(
        lerp(before.x[entity], x[entity], share),
        lerp(before.z[entity], z[entity], share),
      );
    }
  }

  /** One that is new to the world, or to the view, has no past to come from. */
  #shareOf(entity: Entity): number {
    if (this.#isAsked[entity] === 0) {
      this.#isAsked[entity] = 1;
      this.#asked.push(entity);
    }
    return this.#roundOf[entity] === this.#round ? this.alpha : 1;
  }
}
