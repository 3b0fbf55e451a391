import { NO_ENTITY } from '../ecs/fields';
import { findStrayWrite, type StrayWrite } from '../ecs/stray-writes';
import type { System } from './system';
import type { LiveWorld } from './world';

/** Tells of values written for an entity that lacks the component. Use it between ticks. */
export class StrayWatch {
  /** The components that have been reported. */
  readonly reported = new Set<string>();

  constructor(
    private readonly world: LiveWorld,
    private readonly systems: readonly System[],
    private readonly tell: (message: string) => void,
  ) {}

  /** A message for each component that has such a value now. */
  find(): string[] {
    return this.#strays().map((stray) => this.#describe(stray));
  }

  /** Such a value is in no snapshot or hash, so this is called whenever one is taken. Each is told once. */
  report(): void {
    for (const stray of this.#strays().filter(({ component }) => !this.reported.has(component))) {
      this.reported.add(stray.component);
      this.tell(this.#describe(stray));
    }
  }

  #strays(): StrayWrite[] {
    const { tables, end } = this.world.store;
    return tables.flatMap((table) => findStrayWrite(table, end) ?? []);
  }

  #describe({ component, field, entity }: StrayWrite): string {
    const writers = this.systems.filter(({ writes = {} }) =>
      Object.values(writes).some(({ name }) => name === component),
    );
    const whose = entity === NO_ENTITY ? 'NO_ENTITY' : `entity ${entity}, which has no ${component}`;
    const suspects = [...writers.map(({ name }) => name), 'the set-up'].join(', ');
    return `By tick ${this.world.tick}, ${component}.${field} was written for ${whose}. Saves and rewinds lose such a value: add the component first, or check has(). Look in ${suspects}.`;
  }
}
