import type { Column, Entity } from './fields';
import type { Table } from './table';

/** A value in a column of an entity that does not have the component. */
export interface StrayWrite {
  readonly component: string;
  readonly field: string;
  readonly entity: Entity;
}

function firstSet(column: Column, from: number, to: number): number {
  for (let index = from; index < to; index++) if (column[index] !== 0) return index;
  return -1;
}

/** Columns are bare arrays, so such a write cannot be refused, only found afterwards. Call between ticks. */
export function findStrayWrite({ definition, member, slots }: Table, end: Entity): StrayWrite | undefined {
  const used = member.subarray(0, end);
  for (let from = 0; from !== -1; ) {
    const next = used.indexOf(1, from);
    const to = next === -1 ? end : next;
    for (const { name, column, field } of slots) {
      const index = firstSet(column, from * field.width, to * field.width);
      if (index >= 0) return { component: definition.name, field: name, entity: Math.floor(index / field.width) };
    }
    from = used.indexOf(0, to + 1);
  }
  return undefined;
}
