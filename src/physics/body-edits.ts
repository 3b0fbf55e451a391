import { Position, Rotation } from '../ecs/builtin';
import type { Entity } from '../ecs/fields';
import type { Plain } from '../ecs/plain';
import type { World } from '../loop/world';
import { Body } from './components';

/** What has to be done about an edit, from least to most. */
export type Edit = 'move' | 'retune' | 'remake';

const FIELD_EDITS = {
  retune: ['shape', 'width', 'height', 'depth', 'mass', 'friction', 'bounce', 'damping', 'gravity', 'layers', 'hits'],
  remake: ['kind', 'sensor'],
} as const;

/** Bits are compared and not numbers, so that a NaN is no edit on every tick. */
type Bits = Uint32Array | Uint8Array;

interface Watched {
  readonly edit: Edit;
  readonly column: Bits;
  /** As Rapier last heard of it. */
  readonly told: Bits;
  readonly wideColumn: BigInt64Array;
  readonly wideTold: BigInt64Array;
}

function watched(edit: Edit, given: Float32Array | Uint32Array | Uint8Array): Watched {
  const { buffer, byteOffset, byteLength, length } = given;
  const wideColumn = new BigInt64Array(buffer, byteOffset, Math.ceil(byteLength / 8));
  const wideTold = new BigInt64Array(wideColumn.length);
  const view = (of: ArrayBufferLike, at: number): Bits =>
    given instanceof Uint8Array ? new Uint8Array(of, at, length) : new Uint32Array(of, at, length);
  return { edit, column: view(buffer, byteOffset), told: view(wideTold.buffer, 0), wideColumn, wideTold };
}

function isSame(one: BigInt64Array, other: BigInt64Array, from: number, to: number): boolean {
  for (let index = from; index < to; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** Ascending ids as pairs: where a run of them starts, and one past where it ends. */
function runsOf(ids: Uint32Array): number[] {
  const runs: number[] = [];
  for (const id of ids) {
    if (runs.at(-1) === id) runs[runs.length - 1]++;
    else runs.push(id, id + 1);
  }
  return runs;
}

/** Finds the bodies whose values a system has changed, and the static ones that it has moved. */
export class BodyEdits {
  readonly #watched: readonly Watched[];
  readonly #found = new Map<Entity, Edit>();
  #bodyRuns: readonly number[] = [];
  #staticRuns: readonly number[] = [];

  constructor(world: World) {
    const body = world.write(Body);
    const pose = [...Object.values(world.write(Position)), ...Object.values(world.write(Rotation))];
    this.#watched = [
      ...pose.map((column) => watched('move', column)),
      ...FIELD_EDITS.retune.map((field) => watched('retune', body[field])),
      ...FIELD_EDITS.remake.map((field) => watched('remake', body[field])),
    ];
  }

  /** From now on, looks at these ascending bodies, and at the places of these. */
  watch(bodies: Uint32Array, statics: Uint32Array): void {
    this.#bodyRuns = runsOf(bodies);
    this.#staticRuns = runsOf(statics);
  }

  /** The most that each edited body needs. The map is reused. */
  find(): ReadonlyMap<Entity, Edit> {
    if (this.#found.size > 0) this.#found.clear();
    for (const { edit, column, told, wideColumn, wideTold } of this.#watched) {
      const runs = edit === 'move' ? this.#staticRuns : this.#bodyRuns;
      const lanesShift = column.BYTES_PER_ELEMENT === 1 ? 3 : 1;
      for (let run = 0; run < runs.length; run += 2) {
        const from = runs[run];
        const to = runs[run + 1];
        // A level's walls are made one after another, so nearly all of them are passed eight bytes at a time.
        const wideFrom = (from >> lanesShift) + 1;
        const wideTo = to >> lanesShift;
        const skips = wideFrom < wideTo && isSame(wideColumn, wideTold, wideFrom, wideTo);
        for (let entity = from; entity < to; entity++) {
          if (skips && entity === wideFrom << lanesShift) entity = wideTo << lanesShift;
          if (entity < to && column[entity] !== told[entity]) this.#found.set(entity, edit);
        }
      }
    }
    return this.#found;
  }

  /** Rapier now has the entity as the columns do. */
  settle(entity: Entity): void {
    for (const { column, told } of this.#watched) told[entity] = column[entity];
  }

  /** What Rapier has of the bodies with edits that await the next step, as triples: entity, column and bits. */
  capture(): number[] {
    return [...this.find().keys()].flatMap((entity) =>
      this.#watched.flatMap(({ told }, index) => [entity, index, told[entity]]),
    );
  }

  restore(saved: Plain): void {
    for (let at = 0; Array.isArray(saved) && at < saved.length; at += 3) {
      const told = this.#watched[Number(saved[at + 1])]?.told;
      if (told) told[Number(saved[at])] = Number(saved[at + 2]);
    }
  }
}
