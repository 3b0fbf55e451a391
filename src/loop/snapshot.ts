import type { Column } from '../ecs/fields';
import { cloneObject, overwrite, type Plain, type PlainObject } from '../ecs/plain';
import type { Store } from '../ecs/store';
import type { Table } from '../ecs/table';
import type { Simulation } from './simulation';
import type { Clock } from './world';

/** One component's members and values, for the ids from `first` on. */
export interface TableState {
  readonly first: number;
  readonly member: Uint8Array;
  readonly columns: Readonly<Record<string, Column>>;
}

/** A run between two ticks, exactly. @internal */
export interface Snapshot {
  readonly clock: Readonly<Clock>;
  readonly life: Uint8Array<ArrayBuffer>;
  readonly generation: Uint32Array<ArrayBuffer>;
  readonly components: Readonly<Record<string, TableState>>;
  readonly resources: Readonly<Record<string, PlainObject>>;
  readonly services: Readonly<Record<string, Plain>>;
}

/** `copy` keeps the state. `borrow` looks at the live columns, and leaves out the services that columns mirror. */
export function takeSnapshot(simulation: Simulation, mode: 'copy' | 'borrow' = 'copy'): Snapshot {
  simulation.strays.report();
  const { store, clock } = simulation.world;
  const cut = mode === 'borrow' ? 'subarray' : 'slice';
  const stateOf = (table: Table): TableState => {
    table.tighten();
    const { first, end, slots, member } = table;
    const columns = slots.map(({ name, column, field }) => [name, column[cut](first * field.width, end * field.width)]);
    return { first, member: member[cut](first, end), columns: Object.fromEntries(columns) };
  };
  const services = simulation.services.definitions
    .filter(({ mirrored }) => mode === 'copy' || !mirrored)
    .map(({ name }) => [name, simulation.services.get(name)?.capture?.()])
    .filter(([, state]) => state !== undefined);
  return {
    clock: { ...clock },
    life: store.life[cut](0, store.end),
    generation: store.generation[cut](0, store.end),
    components: Object.fromEntries(store.tables.map((table) => [table.definition.name, stateOf(table)])),
    resources: Object.fromEntries([...simulation.resources].map(([name, value]) => [name, cloneObject(value, name)])),
    services: Object.fromEntries(services),
  };
}

/** Membership lives in bitECS's objects and is slow to change, so only the ids that differ are touched. */
function restoreTable(store: Store, table: Table, { first, member, columns }: TableState): void {
  const end = first + member.length;
  for (let entity = table.first; entity < table.end; entity++) {
    if (entity === first && end > first) entity = end - 1;
    else if (table.member[entity] && (entity < first || entity >= end)) store.setMember(table, entity, 0);
  }
  const live = table.member;
  for (let index = 0; index < member.length; index++) {
    if (live[first + index] !== member[index]) store.setMember(table, first + index, member[index]);
  }
  table.erase(table.first, Math.min(first, table.end));
  table.erase(Math.max(end, table.first), table.end);
  for (const { name, column, field } of table.slots) column.set(columns[name], first * field.width);
  table.first = first;
  table.end = end;
}

export function restoreSnapshot(simulation: Simulation, snapshot: Snapshot): void {
  const { world, services } = simulation;
  const newLevel = world.level !== snapshot.clock.level || simulation.levelsBuilt === 0;
  Object.assign(world.clock, snapshot.clock);
  world.store.restoreIds(snapshot.life, snapshot.generation);
  for (const table of world.store.tables) restoreTable(world.store, table, snapshot.components[table.definition.name]);
  for (const [name, value] of simulation.resources) overwrite(value, snapshot.resources[name], name);
  if (newLevel) services.drop('level');
  for (const { name } of services.definitions) services.get(name)?.restore?.(snapshot.services[name]);
  if (newLevel) simulation.bindLevel();
}
