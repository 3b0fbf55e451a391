import { checkValue, listOf, TEXT } from './keys';

/** An entity's id, which is its index in every column. */
export type Entity = number;

/** No entity has id 0, so a zeroed entity field points at nothing. */
export const NO_ENTITY: Entity = 0;

export const COLUMN_TYPES = {
  f32: Float32Array,
  f64: Float64Array,
  i32: Int32Array,
  u32: Uint32Array,
  u8: Uint8Array,
  bool: Uint8Array,
  enum: Uint8Array,
  entity: Uint32Array,
} as const;

export type ColumnKind = keyof typeof COLUMN_TYPES;
export type Column = Float32Array | Float64Array | Int32Array | Uint32Array | Uint8Array;
export type FieldValue = number | boolean | string;

/** A column that may be read and not assigned to. */
export interface ReadColumn {
  readonly [entity: Entity]: number;
  readonly byteOffset: number;
}

/** One field of a component or an event. `Value` is how it is spelled in spawns and payloads. */
export interface Field<Value extends FieldValue = FieldValue, Kind extends ColumnKind = ColumnKind> {
  readonly kind: Kind;
  readonly initial: Value;
  /** Values per entity. Entity `e` owns indices `e * width` to `e * width + width - 1`. */
  readonly width: number;
  readonly names?: readonly string[];
  /** Each co-op peer has its own value, even in a shared component. */
  readonly local?: boolean;
}

export interface EnumField<Name extends string> extends Field<Name, 'enum'> {
  readonly names: readonly Name[];
  /** The number that a column holds for each name. */
  readonly is: Readonly<Record<Name, number>>;
}

/** A string, which only events and commands can carry. */
export interface TextField<Value extends string = string> {
  readonly kind: 'text';
  readonly initial: Value | '';
  readonly value?: Value;
}

export const f32 = (initial = 0): Field<number, 'f32'> => ({ kind: 'f32', initial, width: 1 });
export const f64 = (initial = 0): Field<number, 'f64'> => ({ kind: 'f64', initial, width: 1 });
export const i32 = (initial = 0): Field<number, 'i32'> => ({ kind: 'i32', initial, width: 1 });
export const u32 = (initial = 0): Field<number, 'u32'> => ({ kind: 'u32', initial, width: 1 });
export const u8 = (initial = 0): Field<number, 'u8'> => ({ kind: 'u8', initial, width: 1 });
export const bool = (initial = false): Field<boolean, 'bool'> => ({ kind: 'bool', initial, width: 1 });
export const text = <Value extends string = string>(): TextField<Value> => ({ kind: 'text', initial: '' });

/** A reference to another entity. It becomes `NO_ENTITY` at the end of the tick that despawns that entity. */
export const entity = (): Field<Entity, 'entity'> => ({ kind: 'entity', initial: NO_ENTITY, width: 1 });

/** `width` numbers per entity, side by side in one column. */
export function list<Kind extends 'f32' | 'f64' | 'i32' | 'u32' | 'u8'>(
  field: Field<number, Kind>,
  width: number,
): Field<number, Kind> {
  return { ...field, width };
}

/** One of up to 256 names; the first is the default. Saves store the names, so they may be reordered. */
export function enumOf<const Name extends string>(names: readonly Name[]): EnumField<Name>;
export function enumOf(names: readonly string[]): EnumField<string> {
  checkValue('An enum', 'names', names, listOf(TEXT));
  if (names.length < 1 || names.length > 256 || new Set(names).size < names.length) {
    throw new Error(`An enum needs 1 to 256 different names, not [${names.join(', ')}].`);
  }
  const is = Object.fromEntries(names.map((name, index) => [name, index]));
  return { kind: 'enum', initial: names[0], width: 1, names, is };
}

/** The number that a column holds for a value. */
export function encodeField(field: Field, value: FieldValue): number {
  if (typeof value !== 'string') return Number(value);
  const index = field.names?.indexOf(value) ?? -1;
  if (index < 0) throw new Error(`"${value}" is not one of ${field.names?.join(', ') ?? 'the numbers'}.`);
  return index;
}

export function decodeField(field: Field, stored: number): FieldValue {
  if (field.kind === 'bool') return stored !== 0;
  return field.names?.[stored] ?? stored;
}

const MAX_TEXT_LENGTH = 256;
const INTEGER_RANGES = {
  i32: [-0x8000_0000, 0x7fff_ffff],
  u32: [0, 0xffff_ffff],
  u8: [0, 255],
  entity: [0, 0xffff_ffff],
} as const;

/** What a value from outside the simulation should have been, or undefined when it is fine. */
export function expectationOf(field: Field | TextField, value: unknown): string | undefined {
  switch (field.kind) {
    case 'text':
      return typeof value === 'string' && value.length <= MAX_TEXT_LENGTH
        ? undefined
        : `text of at most ${MAX_TEXT_LENGTH} characters`;
    case 'bool':
      return typeof value === 'boolean' ? undefined : 'true or false';
    case 'enum':
      return field.names?.some((name) => name === value) ? undefined : `one of ${field.names?.join(', ')}`;
    case 'f32':
    case 'f64':
      return Number.isFinite(value) ? undefined : 'a finite number';
    default: {
      const [min, max] = INTEGER_RANGES[field.kind];
      const fits = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
      return fits ? undefined : `a whole number from ${min} to ${max}`;
    }
  }
}
