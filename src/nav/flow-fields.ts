import { isPlainObject, type Plain } from '../ecs/plain';
import { FIELD_COUNT } from './layout';
import type { LivePlan } from './live-plan';
import { NO_CELL } from './nav-mesh';

/** A source is an x, a y, a z and an entity. */
export const SOURCE_WIDTH = 4;
/** Ticks. A field that nobody has read for `idle` may be taken for another goal, and after `stale` it is dropped. */
const FIELD_AGE = { idle: 32, stale: 1800 } as const;
/**
 * A tick that has cut the floor keeps this share of its effort. But a level that never stops changing would then never
 * be flooded far, so each run of so many setbacks earns a tick's whole effort more.
 */
const AFTER_CHANGE = { share: 0.25, setbacks: 8 } as const;
/** The part of a mobility that is the worst door. */
const DOOR_BITS = 3;

/** All that a field's labels follow from. */
interface Field {
  /** The kind of entity that it leads to, or 0 if it leads to one place. */
  kind: number;
  mobility: number;
  sources: Float32Array;
  /** How far it has been flooded. */
  effort: number;
  /** The obstacles and doors that it was flooded under. */
  revision: number;
  doorKey: number;
  /** How often a change has restarted it since a tick last had effort to spare. */
  setbacks: number;
  sourcedAt: number;
  readAt: number;
}

function fieldIn(saved: Plain): Field | undefined {
  if (!isPlainObject(saved) || !(saved.sources instanceof Float32Array)) return undefined;
  const { kind, mobility, sources, effort, revision, doorKey, setbacks, sourcedAt, readAt } = saved;
  return {
    ...{ kind: Number(kind), mobility: Number(mobility), sources: sources.slice(), effort: Number(effort) },
    ...{ revision: Number(revision), doorKey: Number(doorKey), sourcedAt: Number(sourcedAt), readAt: Number(readAt) },
    setbacks: Number(setbacks),
  };
}

/**
 * The floods that many walkers share, and which cells are joined to which. Which fields there are, and how far each has
 * been flooded, is state; their labels are worked out again from that after a restore.
 */
export class FlowFields {
  #fields: (Field | undefined)[] = Array.from({ length: FIELD_COUNT }, () => undefined);
  #isRestored = false;
  readonly #islands: { key: string; labels: number }[];

  constructor(private readonly plan: LivePlan) {
    this.#islands = plan.mesh.layout.islands.map((labels) => ({ key: '', labels }));
  }

  /** Before anyone reads them: brings each up to date, with `effort` to spend in this tick, here and afterwards. */
  refresh(
    tick: number,
    effort: number,
    sourcesOf: (kind: number, age: number, effort: number) => Float32Array | undefined,
  ): void {
    const { kernels } = this.plan.mesh;
    kernels.spendEffort(kernels.spendEffort(0) - Math.floor(effort * this.#shareOfEffort()));
    for (let index = 0; index < FIELD_COUNT; index++) {
      const field = this.#fields[index];
      if (field && tick - field.readAt > FIELD_AGE.stale) this.#fields[index] = undefined;
      if (!field || !this.#fields[index]) {
        if (field || this.#isRestored) kernels.dropField(kernels.fieldAt(index));
        continue;
      }
      const isIdle = tick - field.readAt > FIELD_AGE.idle;
      const isOutdated = this.#isOutdated(field);
      if (isOutdated) field.setbacks++;
      // One that must be flooded again in any case may as well have new sources.
      const age = isOutdated ? Infinity : tick - field.sourcedAt;
      const sources = field.kind === 0 || isIdle ? undefined : sourcesOf(field.kind, age, field.effort);
      if (sources) Object.assign(field, { sources, sourcedAt: tick });
      if (sources || isOutdated)
        this.#flood(index, field, isIdle ? 0 : Math.max(0, Math.min(field.effort, kernels.spendEffort(0))), true);
      else if (this.#isRestored) this.#flood(index, field, field.effort, false);
    }
    this.#isRestored = false;
  }

  /** After everyone has: notes which were read, and how far they were flooded. */
  note(tick: number): void {
    const { kernels } = this.plan.mesh;
    for (let index = 0; index < FIELD_COUNT; index++) {
      const field = this.#fields[index];
      if (!field) continue;
      if (kernels.takeReading(kernels.fieldAt(index))) field.readAt = tick;
      field.effort = kernels.growField(kernels.fieldAt(index), 0);
    }
  }

  /** Last in a tick. */
  finish(tick: number): void {
    this.note(tick);
    if (this.plan.mesh.kernels.spendEffort(0) <= 0) return;
    for (let index = 0; index < FIELD_COUNT; index++) {
      const field = this.#fields[index];
      if (field) field.setbacks = 0;
    }
  }

  /** The tick on which the field of a kind took its sources, if there is one. */
  sourcedAt(kind: number, mobility: number): number | undefined {
    return this.#fields.find((field) => field?.kind === kind && field.mobility === mobility)?.sourcedAt;
  }

  /** Starts a field, if one can be spared. Where `isUrgent`, any that leads to a place and was not read in this tick can. */
  start(kind: number, mobility: number, sourcesOf: () => Float32Array, tick: number, isUrgent: boolean): boolean {
    this.note(tick);
    const idleness = this.#fields.map((field) => {
      if (field && kind !== 0 && field.kind === kind && field.mobility === mobility) return Infinity;
      const ticks = field ? tick - field.readAt : FIELD_AGE.stale * 2;
      return ticks > FIELD_AGE.idle || (isUrgent && field?.kind === 0) ? ticks : 0;
    });
    const index = idleness.indexOf(Math.max(...idleness));
    if (idleness[index] === 0) return false;
    const field = {
      kind,
      mobility,
      sources: sourcesOf(),
      effort: 0,
      revision: 0,
      doorKey: 0,
      setbacks: 0,
      sourcedAt: tick,
      readAt: tick,
    };
    this.#fields[index] = field;
    this.#flood(index, field, 0, true);
    return true;
  }

  /** The address of the islands' labels for walkers of a mobility. */
  islandsFor(mobility: number): number {
    const key = `${mobility} ${this.plan.carvings} ${this.#doorKeyOf(mobility)}`;
    const islands = this.#islands;
    const known = islands.findIndex((each) => each.key === key);
    const [map] = islands.splice(known, 1);
    if (known < 0) this.plan.mesh.kernels.forgetIslands(map.labels);
    islands.unshift({ key, labels: map.labels });
    return map.labels;
  }

  capture(): Plain {
    return this.#fields.map((field) => (field ? { ...field, sources: field.sources.slice() } : null));
  }

  restore(saved: Plain): void {
    this.#fields = this.#fields.map((_, index) => (Array.isArray(saved) ? fieldIn(saved[index]) : undefined));
    this.#isRestored = true;
  }

  #isOutdated({ revision, doorKey, mobility }: Field): boolean {
    return revision !== this.plan.revision || doorKey !== this.#doorKeyOf(mobility);
  }

  #shareOfEffort(): number {
    let setbacks = -1;
    for (let index = 0; index < FIELD_COUNT; index++) {
      const field = this.#fields[index];
      if (field && this.#isOutdated(field)) setbacks = Math.max(setbacks, field.setbacks);
    }
    return setbacks < 0 ? 1 : AFTER_CHANGE.share + Math.floor(setbacks / AFTER_CHANGE.setbacks);
  }

  #doorKeyOf(mobility: number): number {
    return this.plan.doorKeys[mobility & DOOR_BITS];
  }

  #flood(index: number, field: Field, effort: number, isCharged: boolean): void {
    const { kernels, answer, layout } = this.plan.mesh;
    const { sources } = field;
    const count = sources.length / SOURCE_WIDTH;
    if (count > layout.sourceCapacity)
      throw new Error(`Walkers follow a kind that has ${count} entities; the limit is ${layout.sourceCapacity}.`);
    const floors = new Float32Array(count * 2);
    const byCell = new Float64Array(count).map((_, source) => {
      const at = source * SOURCE_WIDTH;
      const handle = kernels.nearestFloor(sources[at], sources[at + 1], sources[at + 2]);
      floors[source * 2] = answer[0];
      floors[source * 2 + 1] = answer[2];
      return handle * count + source;
    });
    const address = kernels.fieldAt(index);
    kernels.beginField(address, field.kind, field.mobility, layout.fieldParts[index].sources);
    for (const key of byCell.sort()) {
      const [handle, source] = [Math.floor(key / count), key % count];
      if (handle !== NO_CELL)
        kernels.addSource(
          address,
          handle,
          floors[source * 2],
          floors[source * 2 + 1],
          sources[source * SOURCE_WIDTH + 3],
        );
    }
    field.effort = kernels.growField(address, effort);
    field.revision = this.plan.revision;
    field.doorKey = this.#doorKeyOf(field.mobility);
    if (isCharged) kernels.spendEffort(field.effort);
  }
}
