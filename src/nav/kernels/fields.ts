// A flow field is a flood that is kept, for all who are bound for its goals.
import { length } from './maths';
import { Cell, cellAt, cellOf, Link } from './mesh';
import { addGoal, beginSearch, bestWayInto, Search, searchUntil } from './search';

@unmanaged
export class Source {
  handle: i32;
  x: f32;
  z: f32;
  entity: i32;
}

@unmanaged
export class Field extends Search {
  /** The kind of entity that its sources are, or 0 if it leads to one place. */
  kind: i32;
  /** In order of their cells' handles. */
  sources: usize;
  sourceCount: i32;
  isLive: bool;
  /** Set by whoever reads it. Every thread would write the same. */
  wasRead: bool;

  @inline source(index: i32): Source {
    return changetype<Source>(this.sources + (usize(index) << 4));
  }
}

export const FIELD_COUNT = 8;
const FIELD_BYTES: usize = 64;

export let fields: usize = 0;

export function fieldAt(index: i32): Field {
  return changetype<Field>(fields + usize(index) * FIELD_BYTES);
}

export function beginField(field: Field, kind: i32, mobility: i32, sources: usize): void {
  beginSearch(field, mobility, 0, 0, 0);
  field.kind = kind;
  field.sources = sources;
  field.sourceCount = 0;
  field.isLive = true;
}

export function addSource(field: Field, handle: i32, x: f32, z: f32, entity: i32): void {
  const source = field.source(field.sourceCount);
  source.handle = handle;
  source.x = x;
  source.z = z;
  source.entity = entity;
  addGoal(field, cellOf(handle), x, z, field.sourceCount++);
}

export function dropField(field: Field): void {
  field.isLive = false;
}

/** Floods on until its effort is this much, or the level is full. Returns its effort. */
export function growField(field: Field, effort: i32): i32 {
  searchUntil(field, cellAt(0), effort);
  return field.effort;
}

/** Whether it has been read since this was last asked. */
export function takeReading(field: Field): bool {
  const wasRead = field.wasRead;
  field.wasRead = false;
  return wasRead;
}

/** The nearest of the sources that lie in a cell, or -1. */
export function sourceIn(field: Field, cell: Cell, x: f32, z: f32): i32 {
  let low = 0;
  for (let high = field.sourceCount; low < high; ) {
    const middle = (low + high) >> 1;
    if (u32(field.source(middle).handle) < u32(cell.handle)) low = middle + 1;
    else high = middle;
  }
  let found = -1;
  let nearest: f32 = Infinity;
  for (; low < field.sourceCount && field.source(low).handle === cell.handle; low++) {
    const distance = length(field.source(low).x - x, field.source(low).z - z);
    if (distance >= nearest) continue;
    nearest = distance;
    found = low;
  }
  return found;
}

/** A flood goes this many links past the first way into a cell, so that its other ways can be compared. */
const OVERRUN = 16;

/** How many more links the floods and searches that run on the main thread may settle in this tick. */
export let effortLeft: i32 = 0;

export function spendEffort(effort: i32): i32 {
  effortLeft -= effort;
  return effortLeft;
}

/** The best way into a cell, flooding on for it as far as this tick allows. */
export function reach(field: Field, cell: Cell, x: f32, z: f32): Link | null {
  const known = bestWayInto(field, cell, x, z);
  if (known !== null) return known;
  const before = field.effort;
  const found = searchUntil(field, cell, before + effortLeft);
  if (found !== null) growField(field, field.effort + OVERRUN);
  spendEffort(field.effort - before);
  return found === null ? null : bestWayInto(field, cell, x, z);
}
