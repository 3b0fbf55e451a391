import type { Access } from '../ecs/access';
import type { Column } from '../ecs/fields';
import { clonePlain, type Plain } from '../ecs/plain';
import { ALIVE } from '../ecs/store';
import type { Table } from '../ecs/table';
import { isService } from '../loop/service';
import type { Simulation } from '../loop/simulation';
import type { System } from '../loop/system';
import { type Difference, describeDifference, differenceInData } from './difference';

/** On this many ticks, evenly spread, all of the state is watched, and not only what a system was handed. */
const WIDE_TICKS = 24;

/** Says what has changed since it was made. */
type Watch = () => Difference | undefined;

/** What a system can get at: what it declares, and what the services among that use. */
function reachOf({ reads = {}, writes = {} }: System): Set<string> {
  const names = new Set<string>();
  const include = (access: Access): void => {
    if (names.has(access.name)) return;
    names.add(access.name);
    if (isService(access)) access.uses?.forEach(include);
  };
  [...Object.values(reads), ...Object.values(writes)].forEach(include);
  return names;
}

/** Finds a `run` or a listener that changes something which its system does not declare that it writes. */
export class WriteAudit {
  #finding: string | undefined;
  readonly #reach: ReadonlyMap<System, ReadonlySet<string>>;
  readonly #copies = new Map<Column, Column>();
  readonly #wideEvery: number;

  constructor(
    private readonly simulation: Simulation,
    ticks: number,
  ) {
    this.#reach = new Map(simulation.scene.systems.map((system) => [system, reachOf(system)]));
    this.#wideEvery = Math.ceil(ticks / WIDE_TICKS);
    simulation.auditor = (system, event, work) => this.#audit(system, event, work);
  }

  /** Between ticks: throws what has been found. */
  check(): void {
    const finding = this.#finding ?? this.simulation.findStrayWrites()[0];
    if (finding) throw new Error(finding);
  }

  close(): void {
    this.simulation.auditor = undefined;
  }

  #audit(system: System, event: string | undefined, work: () => void): void {
    const { tick } = this.simulation.world;
    const watches = this.#watch(system, event === undefined && tick % this.#wideEvery === 0);
    work();
    const change = watches.map((watch) => watch()).find(Boolean);
    if (!change) return;
    const moment = `on tick ${tick}${event === undefined ? '' : `, in its listener for ${event}`}`;
    this.#finding ??= `${system.name} changed what it does not declare under "writes" (${moment}): ${describeDifference(change)}.`;
  }

  #watch(system: System, wide: boolean): Watch[] {
    const { catalogue, world, resources, services } = this.simulation;
    const allowed = new Set([...Object.values(system.writes ?? {}), ...(system.spawns ?? [])].map(({ name }) => name));
    const watched = ({ name }: Access): boolean =>
      !allowed.has(name) && (wide || Boolean(this.#reach.get(system)?.has(name)));
    const watchData = (name: string, read: () => unknown): Watch => {
      const before: Plain = clonePlain(read(), name);
      return () => differenceInData(name, before, read());
    };
    return [
      ...catalogue.components.filter(watched).map(({ name }) => this.#watchTable(world.store.table(name))),
      ...catalogue.resources.filter(watched).map(({ name }) => watchData(name, () => resources.get(name))),
      ...catalogue.services
        .filter((service) => watched(service) && !service.mirrored)
        .map(({ name }) => watchData(name, () => services.get(name)?.capture?.())),
    ];
  }

  /** A write outside the table's span is to an entity that lacks the component, which `check` finds. */
  #watchTable({ definition, slots, first, end }: Table): Watch {
    const { life } = this.simulation.world.store;
    const copies = slots.map(({ column, field }) => {
      const copy = this.#copies.get(column) ?? column.slice();
      this.#copies.set(column, copy);
      copy.set(column.subarray(first * field.width, end * field.width), first * field.width);
      return copy;
    });
    return () => {
      for (const [slot, { name, column, field }] of slots.entries()) {
        const before = copies[slot];
        for (let index = first * field.width; index < end * field.width; index++) {
          if (before[index] === column[index] || Object.is(before[index], column[index])) continue;
          const entity = Math.floor(index / field.width);
          if (life[entity] !== ALIVE) continue;
          const values = { expected: String(before[index]), actual: String(column[index]) };
          return { component: definition.name, field: name, entity, ...values };
        }
      }
      return undefined;
    };
  }
}
