import { type Object3D, Quaternion, type Vector3 } from 'three';
import { Heading, Position, Rotation } from '../../ecs/builtin';
import type { Entity } from '../../ecs/fields';
import type { Store } from '../../ecs/store';
import type { Table } from '../../ecs/table';
import { lerp } from '../../math/scalar';

/** Further than this in one tick is a teleport, which is shown at once. */
const TELEPORT_METRES = 3;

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

  remember(): void {
    const { table } = this;
    for (const { name, column } of table?.slots ?? [])
      this.columns[name].set(column.subarray(table?.first, table?.end), table?.first);
  }
}

/** Places things between the last two ticks. */
export class Poses {
  alpha = 1;
  readonly position: Before;
  readonly #heading: Before;
  readonly #rotation: Before;
  readonly #life: Uint8Array;
  readonly #latest = new Quaternion();

  constructor(private readonly store: Store) {
    this.position = new Before(store.find(Position.name), Position.fields);
    this.#heading = new Before(store.find(Heading.name), Heading.fields);
    this.#rotation = new Before(store.find(Rotation.name), Rotation.fields);
    this.#life = new Uint8Array(store.life.length);
    this.remember();
  }

  /** Call before the last tick of a frame, and after a restore. */
  remember(): void {
    for (const before of [this.position, this.#heading, this.#rotation]) before.remember();
    this.#life.set(this.store.life.subarray(0, this.store.end));
  }

  positionOf(entity: Entity, target: Vector3): Vector3 {
    const { table, columns: before } = this.position;
    if (!table) return target.set(0, 0, 0);
    const { x, y, z } = table.columns;
    target.set(before.x[entity], before.y[entity], before.z[entity]);
    const moved = Math.abs(x[entity] - target.x) + Math.abs(y[entity] - target.y) + Math.abs(z[entity] - target.z);
    const share = moved > TELEPORT_METRES ? 1 : this.#shareOf(entity);
    return target.set(
      lerp(target.x, x[entity], share),
      lerp(target.y, y[entity], share),
      lerp(target.z, z[entity], share),
    );
  }

  place(entity: Entity, object: Object3D): void {
    if (this.position.table?.member[entity]) this.positionOf(entity, object.position);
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

  /** One spawned by the latest tick has no past to come from. */
  #shareOf(entity: Entity): number {
    return this.#life[entity] ? this.alpha : 1;
  }
}
