import type { Access } from './access';
import type { COLUMN_TYPES, Entity, Field, FieldValue, ReadColumn } from './fields';
import {
  BOOLEAN,
  checkKeys,
  checkValue,
  either,
  FUNCTION,
  listOf,
  NAME,
  NUMBER,
  OBJECT,
  TEXT,
  wholeFrom,
} from './keys';

export type Fields = Readonly<Record<string, Field>>;
export type Values<F extends Fields> = { -readonly [K in keyof F]: F[K]['initial'] };
type Columns<F extends Fields> = { readonly [K in keyof F]: (typeof COLUMN_TYPES)[F[K]['kind']]['prototype'] };
type ReadColumns<F extends Fields> = { readonly [K in keyof F]: ReadColumn };

/** One entity's values of a component, as an older save held them. */
export type SavedValues = Record<string, FieldValue>;

export interface ComponentSettings {
  /** The name of the only system that may write it. Others may still spawn entities with it. */
  readonly writer?: string;
  /** Replicate it to co-op peers: under its own name, or under the key given. */
  readonly shared?: boolean | string;
  /** Its name in older saves. */
  readonly formerly?: readonly string[];
  /** Step `n` turns a save made with `n` migrations into one made with `n + 1`. Only ever append. */
  readonly migrations?: readonly ((saved: SavedValues) => SavedValues)[];
}

/** A resource has the same. */
export const SETTINGS_KEYS = {
  writer: NAME,
  shared: either(BOOLEAN, NAME),
  formerly: listOf(NAME),
  migrations: listOf(FUNCTION),
};

/**
 * What `defineComponent` returns. Reading it gives a typed array for each field, indexed by entity.
 *
 * @example
 * const { x, z } = world.read(Position);
 */
export interface Component<Name extends string = string, F extends Fields = Fields>
  extends Access<ReadColumns<F>, Columns<F>>,
    ComponentSettings {
  readonly kind: 'component';
  readonly name: Name;
  readonly fields: F;
  /** This component with starting values, for `spawn` and `add`. */
  with(values: Partial<Values<F>>): ComponentValues<Name>;
}

export interface ComponentValues<Name extends string = string> {
  readonly kind: 'values';
  readonly name: Name;
  readonly values: Readonly<Record<string, FieldValue | undefined>>;
}

/** A component by name, whatever its fields. */
export interface ComponentName<Name extends string = string> {
  readonly kind: 'component';
  readonly name: Name;
}

/**
 * What `spawn` and `add` take: a component for its defaults, or `Component.with({ ... })`.
 *
 * @example
 * const crate: Part[] = [Position.with({ y: 2 }), Body];
 */
export type Part<Name extends string = string> = ComponentName<Name> | ComponentValues<Name>;

/**
 * A component: one column for each field, read as `health.points[entity]`. With no fields it is a tag. An entity that
 * lacks it reads 0, but one that has just lost it keeps its values until the tick ends. A value written for an entity
 * that lacks it is in no save: that is reported at the next hash or snapshot, and a headless run exits 1. Throws if a
 * field is not one, or on a setting that it does not know.
 *
 * @example
 * const Health = defineComponent('Health', { points: f32(100), poisoned: bool() });
 * world.spawn(Health.with({ points: 30 }));
 */
export function defineComponent<const Name extends string, F extends Fields = Record<never, Field>>(
  name: Name,
  fields?: F,
  settings?: ComponentSettings,
): Component<Name, F>;
export function defineComponent(name: string, fields: Fields = {}, settings: ComponentSettings = {}): Component {
  checkValue('A component', 'its name', name, NAME);
  checkValue(`The component ${name}`, 'fields', fields, OBJECT);
  checkKeys<ComponentSettings>(`The component ${name}`, settings, SETTINGS_KEYS);
  const plain = Object.keys(fields).find((key) => fields[key]?.width === undefined);
  if (plain)
    throw new Error(`${name}.${plain} is not a field. Make it with f32(), u8(), bool(), enumOf([...]) or the like.`);
  for (const [key, { kind, initial, width }] of Object.entries(fields)) {
    const expected = kind === 'enum' ? TEXT : kind === 'bool' ? BOOLEAN : NUMBER;
    checkValue(`The component ${name}`, `the default of ${key}`, initial, expected);
    checkValue(`The component ${name}`, `the width of ${key}`, width, wholeFrom(1));
  }
  return { ...settings, kind: 'component', name, fields, with: (values) => ({ kind: 'values', name, values }) };
}

export function isComponent(access: Access): access is Component {
  return access.kind === 'component' && 'fields' in access;
}

export interface Excluded {
  readonly kind: 'not';
  readonly component: ComponentName;
}
export type QueryTerm = ComponentName | Excluded;

/**
 * In a query: only entities without this component.
 *
 * @example
 * queries: { strays: [Walker, not(Kept)] }
 */
export const not = (component: ComponentName): Excluded => ({ kind: 'not', component });

/**
 * The result of a query, in ascending id order. It has `length` and indices; `Array.from` makes an array of it.
 *
 * @example
 * for (const walker of world.query(Walker)) world.despawn(walker);
 */
export interface Entities extends Iterable<Entity> {
  readonly [index: number]: Entity;
  readonly length: number;
}

/** A query that a system declares. Its ids are 32-bit words in the memory that holds the columns. */
export interface Matches extends Entities {
  readonly byteOffset: number;
}
