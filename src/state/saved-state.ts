import * as v from 'valibot';
import { COLUMN_TYPES, type Column, type ColumnKind } from '../ecs/fields';
import { isNumberArray, isPlainObject, type Plain, type PlainObject } from '../ecs/plain';
import type { Catalogue } from '../loop/catalogue';
import type { Snapshot } from '../loop/snapshot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const plainObject = v.custom<PlainObject>(isPlainObject);
const COLUMN_KINDS = [
  'f32',
  'f64',
  'i32',
  'u32',
  'u8',
  'bool',
  'enum',
  'entity',
] as const satisfies readonly ColumnKind[];
const flags = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.every((byte) => byte <= 1)),
);

const SavedField = v.pipe(
  v.object({
    kind: v.picklist(COLUMN_KINDS),
    width: v.pipe(count, v.minValue(1)),
    names: v.optional(v.array(v.string())),
    values: v.custom<Column>(isNumberArray),
  }),
  v.check(({ kind, values }) => values instanceof COLUMN_TYPES[kind]),
);

const SavedComponent = v.pipe(
  v.object({ version: count, first: count, member: flags, fields: v.record(v.string(), SavedField) }),
  v.check(({ member, fields }) =>
    Object.values(fields).every(({ values, width }) => values.length === member.length * width),
  ),
);

/** A snapshot that describes itself, so that later rules can make sense of it. */
export const SavedState = v.pipe(
  v.object({
    clock: v.object({
      tick: count,
      time: v.pipe(v.number(), v.finite()),
      timeScale: v.pipe(v.number(), v.minValue(0), v.maxValue(4)),
      level: v.pipe(count, v.minValue(1)),
      outcome: v.picklist(['running', 'won', 'lost']),
    }),
    life: flags,
    generation: v.instance(Uint32Array),
    components: v.record(v.string(), SavedComponent),
    resources: v.record(v.string(), v.object({ version: count, shape: plainObject, value: plainObject })),
    services: plainObject,
  }),
  v.check(({ life, generation }) => life[0] === 0 && life.length === generation.length),
  v.check(({ life, components }) =>
    Object.values(components).every(
      ({ first, member }) =>
        first + member.length <= life.length && member.every((has, index) => has <= life[first + index]),
    ),
  ),
);

export type SavedState = v.InferOutput<typeof SavedState>;
export type SavedComponent = v.InferOutput<typeof SavedComponent>;

/** The keys of a resource's defaults, with the kind of value under each. It tells a lost key from an optional one. */
export function shapeOf(defaults: object): PlainObject {
  const kindOf = (value: unknown): Plain => {
    if (isPlainObject(value)) return shapeOf(value);
    if (isNumberArray(value)) return `${value[Symbol.toStringTag]} ${value.length}`;
    return Array.isArray(value) ? 'array' : value === null || value === undefined ? 'any' : typeof value;
  };
  return Object.fromEntries(Object.entries(defaults).map(([key, value]) => [key, kindOf(value)]));
}

export function describeState(snapshot: Snapshot, { components, resources }: Catalogue): SavedState {
  const savedComponents = components.map(({ name, fields, migrations = [] }) => {
    const { first, member, columns } = snapshot.components[name];
    const savedFields = Object.entries(fields).map(([key, { kind, width, names }]) => [
      key,
      { kind, width, ...(names && { names }), values: columns[key] },
    ]);
    return [name, { version: migrations.length, first, member, fields: Object.fromEntries(savedFields) }];
  });
  const savedResources = resources.map(({ name, create, migrations = [] }) => [
    name,
    { version: migrations.length, shape: shapeOf(create()), value: snapshot.resources[name] },
  ]);
  return {
    ...snapshot,
    components: Object.fromEntries(savedComponents),
    resources: Object.fromEntries(savedResources),
  };
}
