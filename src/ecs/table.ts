import { type Arena, columnLength, footprint } from './arena';
import type { Component, ComponentValues } from './component';
import { COLUMN_TYPES, type Column, type Entity, encodeField, type Field } from './fields';

interface Slot {
  readonly name: string;
  readonly field: Field;
  readonly column: Column;
  readonly initial: number;
}

/** One component's columns in one world. An entity without the component reads 0 in all of them. */
export class Table {
  readonly columns: Record<string, Column>;
  readonly slots: readonly Slot[];
  /** Mirrors bitECS's membership in a form that is cheap to copy and compare. */
  readonly member: Uint8Array;
  /** Counts membership changes, so that queries know when they are stale. */
  changes = 0;
  /** Every member, and every value that is not 0, lies in `first` to `end - 1`. */
  first = 0;
  end = 0;

  static bytes(component: Component, capacity: number): number {
    return Object.values(component.fields).reduce(
      (sum, { kind, width }) => sum + footprint(columnLength(capacity, width) * COLUMN_TYPES[kind].BYTES_PER_ELEMENT),
      0,
    );
  }

  constructor(
    readonly definition: Component,
    arena: Arena,
    capacity: number,
  ) {
    this.member = new Uint8Array(columnLength(capacity));
    this.slots = Object.entries(definition.fields).map(([name, field]) => ({
      name,
      field,
      column: arena.column(field.kind, columnLength(capacity, field.width)),
      initial: encodeField(field, field.initial),
    }));
    this.columns = Object.fromEntries(this.slots.map(({ name, column }) => [name, column]));
  }

  /** Gives a new member its defaults. */
  initialise(entity: Entity): void {
    if (this.first === this.end) this.first = this.end = entity;
    this.first = Math.min(this.first, entity);
    this.end = Math.max(this.end, entity + 1);
    for (const { column, field, initial } of this.slots) {
      if (field.width === 1) column[entity] = initial;
      else column.fill(initial, entity * field.width, (entity + 1) * field.width);
    }
  }

  assign(entity: Entity, values: ComponentValues['values']): void {
    for (const name in values) {
      const value = values[name];
      if (value === undefined) continue;
      const field = this.definition.fields[name];
      if (!field) throw new Error(`${this.definition.name} has no field "${name}".`);
      const stored = encodeField(field, value);
      for (let index = 0; index < field.width; index++) this.columns[name][entity * field.width + index] = stored;
    }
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
