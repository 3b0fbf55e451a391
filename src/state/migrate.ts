import type { Component, SavedValues } from '../ecs/component';
import { COLUMN_TYPES, type Column, decodeField, encodeField, type Field, type FieldValue } from '../ecs/fields';
import { cloneObject, isPlainObject, type PlainObject } from '../ecs/plain';
import type { Resource } from '../ecs/resource';
import { InputError } from '../errors';
import type { Simulation } from '../loop/simulation';
import type { Snapshot, TableState } from '../loop/snapshot';
import { type SavedComponent, type SavedState, shapeOf } from './saved-state';

interface Migrating<Step> {
  readonly name: string;
  readonly formerly?: readonly string[];
  readonly migrations?: readonly Step[];
}

function findSaved<Saved>(
  saved: Readonly<Record<string, Saved>>,
  { name, formerly = [] }: Migrating<unknown>,
): Saved | undefined {
  const found = [name, ...formerly].find((each) => Object.hasOwn(saved, each));
  return found === undefined ? undefined : saved[found];
}

function stepsSince<Step>(version: number, { name, migrations = [] }: Migrating<Step>): readonly Step[] {
  if (version > migrations.length)
    throw new InputError(`It is from a newer version of the game, in which ${name} has changed.`);
  return migrations.slice(version);
}

/** A name that an enum has lost falls back to the default, as a missing value does. */
function stored(field: Field, value: FieldValue | undefined): number {
  const usable = typeof value === 'string' ? field.names?.includes(value) : value !== undefined;
  return encodeField(field, usable && value !== undefined ? value : field.initial);
}

function fitComponent(component: Component, saved: SavedComponent | undefined): TableState {
  const { first = 0, member = new Uint8Array(0), fields = {}, version = 0 } = saved ?? {};
  const steps = saved ? stepsSince(version, component) : [];
  const columns: Record<string, Column> = {};
  const changed: [string, Field][] = [];
  for (const [name, field] of Object.entries(component.fields)) {
    const old = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const same = old?.kind === field.kind && old.width === field.width && String(old.names) === String(field.names);
    const kept = same && (steps.length === 0 || field.width > 1);
    columns[name] = kept ? old.values : new COLUMN_TYPES[field.kind](member.length * field.width);
    if (!kept) changed.push([name, field]);
  }

  const singles = Object.entries(fields)
    .filter(([, { width }]) => width === 1)
    .map(([name, old]) => ({ name, values: old.values, field: { ...old, initial: 0 } }));
  for (let index = 0; index < member.length && changed.length > 0; index++) {
    if (!member[index]) continue;
    const before: SavedValues = Object.fromEntries(
      singles.map(({ name, field, values }) => [name, decodeField(field, values[index])]),
    );
    const after = steps.reduce((values, step) => step(values), before);
    for (const [name, field] of changed) {
      columns[name].fill(stored(field, after[name]), index * field.width, (index + 1) * field.width);
      const list = field.width > 1 && fields[name]?.width > 1 ? fields[name] : undefined;
      const start = index * (list?.width ?? 0);
      if (list)
        columns[name].set(list.values.subarray(start, start + Math.min(list.width, field.width)), index * field.width);
    }
  }
  return { first, member, columns };
}

/** Drops the keys that the defaults have lost, and fills in those that they have gained or given another kind. */
function reshape(value: PlainObject, oldShape: PlainObject, defaults: PlainObject): PlainObject {
  const newShape = shapeOf(defaults);
  const result = Object.fromEntries(
    Object.entries(value).filter(([key]) => key !== '__proto__' && (key in newShape || !(key in oldShape))),
  );
  const kindsNow = shapeOf(result);
  for (const [key, fallback] of Object.entries(defaults)) {
    const [held, was] = [result[key], oldShape[key]];
    if (isPlainObject(held) && isPlainObject(fallback))
      result[key] = reshape(held, isPlainObject(was) ? was : {}, fallback);
    else if (was === undefined ? !(key in result) : kindChanged(was, newShape[key]) && kindsNow[key] !== newShape[key])
      result[key] = fallback;
  }
  return result;
}

function kindChanged(was: unknown, now: unknown): boolean {
  return was !== now && was !== 'any' && now !== 'any' && !(isPlainObject(was) && isPlainObject(now));
}

function fitResource(resource: Resource, saved: SavedState['resources'][string] | undefined): PlainObject {
  const defaults = cloneObject(resource.create(), resource.name);
  if (!saved) return defaults;
  const migrated = stepsSince(saved.version, resource).reduce(
    (value, step) => step(value),
    cloneObject(saved.value, resource.name),
  );
  return reshape(migrated, saved.shape, defaults);
}

/** Turns saved state into a snapshot for today's definitions, which it matches by name. */
export function fitState(saved: SavedState, { catalogue, world }: Simulation): Snapshot {
  const { capacity } = world.store;
  if (saved.life.length > capacity + 1)
    throw new InputError(`It holds more entities than the scene's capacity of ${capacity}.`);
  const { components, resources } = catalogue;
  return {
    ...saved,
    components: Object.fromEntries(
      components.map((each) => [each.name, fitComponent(each, findSaved(saved.components, each))]),
    ),
    resources: Object.fromEntries(
      resources.map((each) => [each.name, fitResource(each, findSaved(saved.resources, each))]),
    ),
  };
}
