import type { Entities } from '../ecs/component';
import type { Entity, ReadColumn } from '../ecs/fields';
import { defineService, type Service } from '../loop/service';
import { endOf, firstOf, Workspace } from './workspace';

/**
 * Start with `from`, mark by any number of tests, and end with `collect`.
 *
 * @example
 * const idle = select.from(walkers).outside(goal.status, STATUS.walking).collect();
 */
export interface Selector {
  /** What `collect` found, in ascending order. The next selection writes over it. */
  readonly ids: ArrayLike<Entity>;
  from(entities: Entities): Selector;
  /** Marks those whose value in a column of bytes (`u8`, `bool` or an enum) is not from `low` to `high`. */
  outside(column: ReadColumn, low: number, high?: number): Selector;
  /** Returns how many of `ids` any test marked. */
  collect(): number;
}

/**
 * Finds the few of a query's entities that need attention, sixteen at a time, so that a system's own loop visits only those.
 *
 * @example
 * const count = select.from(monsters).outside(goal.status, STATUS.walking).collect(); // with reads: { select: Selection }
 * for (let index = 0; index < count; index++) follow(goal, select.ids[index], Player, 3);
 */
export const Selection: Service<Selector, Selector, undefined> = defineService<Selector>({
  name: 'Selection',
  uses: [Workspace],
  keptAcrossLevels: true,
  create({ world }) {
    const lists = world.read(Workspace);
    let over: Entities = [];
    const api: Selector = {
      ids: lists.selected,
      from(entities) {
        over = entities;
        return api;
      },
      outside(column, low, high = low) {
        lists.kernels.markOutside(firstOf(over), endOf(over), column.byteOffset, low, high);
        return api;
      },
      collect: () => lists.collect(over),
    };
    return { api };
  },
});
