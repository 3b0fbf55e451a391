import { type Arena, columnLength, footprint } from './arena';
import { Position } from './builtin';
import type { Component, ComponentValues } from './component';
import { COLUMN_TYPES, type Column, type ColumnKind, type Entity, encodeField, type Field } from './fields';
import { Row } from './row';

export interface Slot {
  readonly index: number;
  readonly name: string;
  readonly field: Field;
  readonly column: Column;
  /** The field's own, here because fields come in many shapes and slots in one. */
  readonly kind: ColumnKind;
  readonly width: number;
  readonly initial: number;
}

/** Places in a table's counters, which are in the arena so that every thread sees them. */
const [FIRST, END, CHANGES, WRITES, COUNTERS] = [0, 1, 2, 3, 4];

/** One component's columns in one world. An entity without it reads 0, from the end of the tick that removes it. */
export class Table {
  readonly columns: Record<string, Column>;
  readonly slots: readonly Slot[];
  /** Mirrors bitECS's membership in a form that is cheap to copy and compare. */
  readonly member: Uint8Array;
  readonly #counters: Int32Array;
  readonly #defaults: Row;
  readonly #zeroes: Row;
  readonly #slotsByName: ReadonlyMap<string, Slot>;

  static bytes(component: Component, capacity: number): number {
    return Object.values(component.fields).reduce(
      (sum, { kind, width }) => sum + footprint(columnLength(capacity, width) * COLUMN_TYPES[kind].BYTES_PER_ELEMENT),
      footprint(columnLength(capacity)) + footprint(COUNTERS * 4),
    );
  }

  constructor(
    readonly definition: Component,
    /** Its place among the store's tables. */
    readonly index: number,
    arena: Arena,
    capacity: number,
  ) {
    this.member = arena.array(Uint8Array, columnLength(capacity));
    this.#counters = arena.array(Int32Array, COUNTERS);
    this.slots = Object.entries(definition.fields).map(([name, field], index) => ({
      index,
      name,
      field,
      kind: field.kind,
      width: field.width,
      column: arena.column(field.kind, columnLength(capacity, field.width)),
      initial: encodeField(field, field.initial),
    }));
    this.columns = Object.fromEntries(this.slots.map(({ name, column }) => [name, column]));
    const { buffer } = arena.memory;
    this.#defaults = new Row(
      buffer,
      this.slots.map((slot) => ({ ...slot, value: slot.initial })),
    );
    this.#zeroes = new Row(
      buffer,
      this.slots.map((slot) => ({ ...slot, value: 0 })),
    );
    this.#slotsByName = new Map(this.slots.map((slot) => [slot.name, slot]));
  }

  /** Every member, and every value that is not 0, lies in `first` to `end - 1`. */
  get first(): Entity {
    return this.#counters[FIRST];
  }
  set first(entity: Entity) {
    this.#counters[FIRST] = entity;
  }
  get end(): Entity {
    return this.#counters[END];
  }
  set end(entity: Entity) {
    this.#counters[END] = entity;
  }
  /** Counts membership changes, so that queries know when they are stale. */
  get changes(): number {
    return this.#counters[CHANGES];
  }
  /** Counts the times that its columns may have been written. */
  get writes(): number {
    return this.#counters[WRITES];
  }

  noteChange(): void {
    this.#counters[CHANGES]++;
  }

  noteWrite(): void {
    this.#counters[WRITES]++;
  }

  slot(name: string): Slot {
    const slot = this.#slotsByName.get(name);
    if (!slot) throw new Error(`${this.definition.name} has no field "${name}".`);
    return slot;
  }

  /** Sets a field, or each value of a list. */
  put(entity: Entity, { column, kind, width }: Slot, stored: number): void {
    if (width !== 1) column.fill(stored, entity * width, (entity + 1) * width);
    // The same line three times: one that met all five types of array would be compiled for none of them.
    else if (kind === 'f32') column[entity] = stored;
    else if (kind === 'u8' || kind === 'bool' || kind === 'enum') column[entity] = stored;
    else column[entity] = stored;
  }

  /** Gives a new member its defaults. */
  initialise(entity: Entity): void {
    if (this.first === this.end) this.first = this.end = entity;
    this.first = Math.min(this.first, entity);
    this.end = Math.max(this.end, entity + 1);
    this.#defaults.write(entity);
  }

  assign(entity: Entity, values: ComponentValues['values']): void {
    for (const name in values) {
      const value = values[name];
      if (value === undefined) continue;
      const slot = this.#slotsByName.get(name) ?? (this.#isPlacedAt(values) ? undefined : this.slot(name));
      if (!slot) continue;
      if (Number.isNaN(value)) throw new Error(`${this.definition.name}.${name} was given NaN.`);
      this.put(entity, slot, typeof value === 'number' ? value : encodeField(slot.field, value));
    }
  }

  /** Any whole point is a `Position`, whatever else it carries, as a `Spot` does its room. */
  #isPlacedAt({ x, y, z }: ComponentValues['values']): boolean {
    return this.definition.name === Position.name && x !== undefined && y !== undefined && z !== undefined;
  }

  clear(entity: Entity): void {
    this.#zeroes.write(entity);
  }

  /** Zeroes the values of entities `first` to `end - 1`. */
  erase(first: Entity, end: Entity): void {
    for (const { column, field } of this.slots) column.fill(0, first * field.width, end * field.width);
  }

  /** Shrinks the span to the members, which makes it a function of the state alone. Call between ticks. */
  tighten(): void {
    while (this.first < this.end && !this.member[this.first]) this.first++;
    while (this.first < this.end && !this.member[this.end - 1]) this.end--;
    if (this.first === this.end) this.first = this.end = 0;
  }
}
