import type { Access } from '../ecs/access';
import type { Column, Entity } from '../ecs/fields';
import { clonePlain } from '../ecs/plain';
import { ALIVE } from '../ecs/store';
import type { Table } from '../ecs/table';
import { reachOf } from '../loop/reach';
import type { Simulation } from '../loop/simulation';
import type { System } from '../loop/system';
import type { ChunkRunner } from '../threads/chunk-runner';
import { chunkOf } from '../threads/chunks';
import { type Difference, describeDifference, differenceInData } from './difference';

/** On this many ticks, evenly spread, all of the state is watched, and not only what a system was handed. */
const WIDE_TICKS = 24;

/** Says what has changed since it was made. */
type Watch = () => Difference | undefined;

function watchData(name: string, read: () => unknown): Watch {
  const before = clonePlain(read(), name);
  return () => differenceInData(name, before, read());
}

/** Finds a `run` or a listener that changes something which its system does not declare that it writes. */
export class WriteAudit {
  /** Whether a parallel system has had more than one chunk. */
  sawChunks = false;
  #finding: string | undefined;
  readonly #reach: ReadonlyMap<System, ReadonlyMap<string, Access>>;
  readonly #copies = new Map<Column, Column>();
  readonly #wideEvery: number;

  constructor(
    private readonly simulation: Simulation,
    ticks: number,
  ) {
    this.#reach = new Map(
      simulation.scene.systems.map((system) => [system, reachOf(Object.values({ ...system.reads, ...system.writes }))]),
    );
    this.#wideEvery = Math.ceil(ticks / WIDE_TICKS);
    simulation.auditor = (system, event, work) => this.#audit(system, event, work);
    simulation.scheduler.auditor = (runner, chunk, work) => this.#auditChunk(runner, chunk, work);
  }

  /** Between ticks: throws what has been found. */
  check(): void {
    const finding = this.#finding ?? this.simulation.strays.find()[0];
    if (finding) throw new Error(finding);
  }

  close(): void {
    this.simulation.auditor = this.simulation.scheduler.auditor = undefined;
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

  #auditChunk({ system, first, end }: ChunkRunner, chunk: number, work: () => void): void {
    const { world, resources } = this.simulation;
    const written = Object.values(system.writes ?? {});
    const tables = end - first > 1 ? written.flatMap(({ name }) => world.store.find(name) ?? []) : [];
    const watches = [
      ...tables.map((table) => this.#watchTable(table, (entity) => chunkOf(entity) !== chunk)),
      ...written
        .filter(({ kind }) => kind === 'resource')
        .map(({ name }) => watchData(name, () => resources.get(name))),
    ];
    this.sawChunks ||= end - first > 1;
    work();
    const change = watches.map((watch) => watch()).find(Boolean);
    if (change)
      this.#finding ??= `The parallel run of ${system.name} wrote outside its chunk (chunk ${chunk}, on tick ${world.tick}): ${describeDifference(change)}. Do that in finish, or in a listener.`;
  }

  #watch(system: System, wide: boolean): Watch[] {
    const { catalogue, world, resources, services } = this.simulation;
    const allowed = new Set([...Object.values(system.writes ?? {}), ...(system.spawns ?? [])].map(({ name }) => name));
    const watched = ({ name }: Access): boolean =>
      !allowed.has(name) && (wide || Boolean(this.#reach.get(system)?.has(name)));
    return [
      ...catalogue.components.filter(watched).map(({ name }) => this.#watchTable(world.store.table(name))),
      ...catalogue.resources.filter(watched).map(({ name }) => watchData(name, () => resources.get(name))),
      ...catalogue.services
        .filter((service) => watched(service) && !service.mirrored)
        .map(({ name }) => watchData(name, () => services.get(name)?.capture?.())),
    ];
  }

  /** A write outside the table's span is to an entity that lacks the component, which `check` finds. */
  #watchTable({ definition, slots, first, end }: Table, matters = (_: Entity): boolean => true): Watch {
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
          if (life[entity] !== ALIVE || !matters(entity)) continue;
          const values = { expected: String(before[index]), actual: String(column[index]) };
          return { component: definition.name, field: name, entity, ...values };
        }
      }
      return undefined;
    };
  }
}
