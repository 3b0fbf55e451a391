import { checkValue, listOf, TEXT } from './keys';

/**
 * An entity's id, which is its index in every column. Ids are used again, so keep `ref(entity)` in a resource or a
 * view.
 *
 * @example
 * const player: Entity = world.player();
 */
export type Entity = number;

/**
 * No entity has id 0, so a zeroed entity field points at nothing.
 *
 * @example
 * if (goal.target[walker] === NO_ENTITY) stop(goal, walker);
 */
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

/**
 * A field of 32-bit floats, good for about 7 digits. It starts at 0 unless given.
 *
 * @example
 * defineComponent('Fuel', { litres: f32(40) });
 */
export const f32 = (initial = 0): Field<number, 'f32'> => ({ kind: 'f32', initial, width: 1 });

/**
 * A field of 64-bit floats, for times and for what `ref` returns. It starts at 0 unless given.
 *
 * @example
 * defineComponent('Fuse', { litAt: f64() });
 */
export const f64 = (initial = 0): Field<number, 'f64'> => ({ kind: 'f64', initial, width: 1 });

/**
 * A field of whole numbers from -2³¹ to 2³¹ - 1. A column drops a fraction, and wraps round past either end.
 *
 * @example
 * defineComponent('Purse', { coins: i32() });
 */
export const i32 = (initial = 0): Field<number, 'i32'> => ({ kind: 'i32', initial, width: 1 });

/**
 * A field of whole numbers from 0 to 2³² - 1. A column drops a fraction, and wraps round past either end.
 *
 * @example
 * defineComponent('Score', { points: u32() });
 */
export const u32 = (initial = 0): Field<number, 'u32'> => ({ kind: 'u32', initial, width: 1 });

/**
 * A field of whole numbers from 0 to 255. A column drops a fraction, and wraps round past either end.
 *
 * @example
 * defineComponent('Lives', { left: u8(3) });
 */
export const u8 = (initial = 0): Field<number, 'u8'> => ({ kind: 'u8', initial, width: 1 });

/**
 * A field that is true or false in spawns and payloads, and 1 or 0 in its column.
 *
 * @example
 * defineComponent('Lamp', { lit: bool(true) });
 */
export const bool = (initial = false): Field<boolean, 'bool'> => ({ kind: 'bool', initial, width: 1 });

/**
 * A string field, which only events and commands can carry. A command's is refused past 256 characters.
 *
 * @example
 * defineEvent('said', { line: text() });
 */
export const text = <Value extends string = string>(): TextField<Value> => ({ kind: 'text', initial: '' });

/**
 * A field that names another entity. It becomes `NO_ENTITY` at the end of the tick that despawns that entity.
 *
 * @example
 * defineComponent('Leash', { holder: entity() });
 */
export const entity = (): Field<Entity, 'entity'> => ({ kind: 'entity', initial: NO_ENTITY, width: 1 });

/**
 * A field of `width` numbers for each entity, side by side in one column: number `n` is at `entity * width + n`.
 *
 * @example
 * defineComponent('Pockets', { item: list(u8(), 4) });
 */
export function list<Kind extends 'f32' | 'f64' | 'i32' | 'u32' | 'u8'>(
  field: Field<number, Kind>,
  width: number,
): Field<number, Kind> {
  return { ...field, width };
}

/**
 * A field that is one of some names, of which the first is the default. It is a name in spawns and payloads, and a
 * number in its column. Saves store the names, so they may be reordered. Throws unless there are 1 to 256, all
 * different.
 *
 * @example
 * const Door = defineComponent('Door', { state: enumOf(['shut', 'open']) });
 * const isOpen = world.read(Door).state[door] === Door.fields.state.is.open;
 */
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
