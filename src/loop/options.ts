import type { Access } from '../ecs/access';
import {
  BOOLEAN,
  checkKeys,
  checkValue,
  type Expectation,
  FUNCTION,
  listOf,
  NUMBER,
  needed,
  oneOf,
  recordOf,
  TEXT,
} from '../ecs/keys';
import type { DeepReadonly } from '../ecs/plain';
import { InputError, messageOf } from '../errors';
import type { LevelOptions } from '../levels/level-options';
import type { SourceFile } from '../levels/source-file';

/** One setting of a scene: a flag, a URL parameter, and part of every save and recording. */
export interface Option<Value = unknown> {
  readonly kind: 'whole' | 'decimal' | 'choice' | 'toggle' | 'file' | 'data';
  readonly initial: Value;
  readonly help: string;
  readonly choices?: readonly string[];
  /** Takes the value, or its spelling on a command line. Throws what it expected. */
  parse(given: unknown): Value;
  /** Turns a file into the text that a `file` option holds. Without it, that is the file's own text. */
  read?(file: SourceFile, options: LevelOptions): Promise<string>;
}

interface Bounds {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
}

function refuse(expected: string, given: unknown): never {
  throw new InputError(`must be ${expected}, not ${JSON.stringify(given)?.slice(0, 40)}`);
}

function numeric(kind: 'whole' | 'decimal', help: string, bounds: Bounds): Option<number> {
  checkKeys<Bounds>(`The option "${help}"`, bounds, {
    initial: needed(NUMBER),
    min: needed(NUMBER),
    max: needed(NUMBER),
  });
  const { initial, min, max } = bounds;
  const parse = (given: unknown): number => {
    const value = typeof given === 'string' && /^-?\d*\.?\d+$/.test(given) ? Number(given) : given;
    const fits = typeof value === 'number' && value >= min && value <= max;
    if (fits && (kind === 'decimal' || Number.isInteger(value))) return value;
    return refuse(`a ${kind === 'whole' ? 'whole ' : ''}number from ${min} to ${max}`, given);
  };
  return { kind, initial, help, parse };
}

/**
 * The kinds of option. A value that one cannot take is refused with an `InputError` that says what it can.
 *
 * @example
 * const mode = option.choice('How hard it is', ['easy', 'hard']);
 */
export const option = {
  whole: (help: string, bounds: Bounds): Option<number> => numeric('whole', help, bounds),
  decimal: (help: string, bounds: Bounds): Option<number> => numeric('decimal', help, bounds),

  /** The first choice is the default unless another is named. */
  choice<const Name extends string>(
    help: string,
    choices: readonly Name[],
    initial: NoInfer<Name> = choices[0],
  ): Option<Name> {
    checkValue(`The option "${help}"`, 'choices', choices, listOf(TEXT));
    checkValue(`The option "${help}"`, 'its default', initial, oneOf(...choices));
    const parse = (given: unknown): Name =>
      choices.find((name) => name === given) ?? refuse(`one of ${choices.join(', ')}`, given);
    return { kind: 'choice', initial, help, choices, parse };
  },

  /** Spelled `on` or `off`. */
  toggle(help: string, initial: boolean): Option<boolean> {
    checkValue(`The option "${help}"`, 'its default', initial, BOOLEAN);
    const parse = (given: unknown): boolean => {
      if (given === true || given === 'on' || given === 'true' || given === '') return true;
      return given === false || given === 'off' || given === 'false' ? false : refuse('on or off', given);
    };
    return { kind: 'toggle', initial, help, choices: ['on', 'off'], parse };
  },

  /** A file's text, or '' for none: a path on the command line, a dropped file in the browser. */
  file(help: string): Option<string> {
    const parse = (given: unknown): string => (typeof given === 'string' ? given : refuse("a file's text", given));
    return { kind: 'file', initial: '', help, parse };
  },

  /** Plain data that a view or a test hands in, and a JSON file on the command line. `parse` throws to refuse. */
  data<Value>(help: string, initial: Value, parse: (given: unknown) => Value): Option<Value> {
    return { kind: 'data', initial, help, parse };
  },
};

type OptionTable = Readonly<Record<string, Option>>;
export type OptionValues = Readonly<Record<string, unknown>>;

/** A scene's options. Systems, bots and views read them like a resource. */
export interface Options<Values = OptionValues> extends Access<DeepReadonly<Values>, never> {
  readonly kind: 'options';
  readonly table: OptionTable;
  /** Never set: it carries the values' type. @internal */
  readonly values?: Values;
}

/** Flags and URL parameters that mean the same in every scene. */
const RESERVED = ['seed', 'bot', 'ticks', 'paused', 'render', 'repeat', 'json', 'html', 'record', 'room', 'help'];

const OPTION: Expectation = {
  is: 'an option, such as option.whole(...)',
  holds: (value) => FUNCTION.holds(Object(value).parse),
};

/**
 * A scene's flags and URL parameters, once they are its `options`. Systems read them like a resource, and saves and
 * recordings carry them. Throws on a name that every scene has already, such as `seed`.
 *
 * @example
 * const Options = defineOptions({ cats: option.whole('How many', { initial: 1, min: 0, max: 9 }) }); // --cats 3, ?cats=3
 */
export function defineOptions<T extends OptionTable>(table: T): Options<{ [K in keyof T]: T[K]['initial'] }> {
  checkValue("A scene's options", 'options', table, recordOf(OPTION));
  const taken = Object.keys(table).find((name) => RESERVED.includes(name));
  if (taken) throw new Error(`"${taken}" is a flag of every scene, so it cannot be an option.`);
  return { kind: 'options', name: 'options', table };
}

export function parseOption<Value>(name: string, definition: Option<Value>, given: unknown): Value {
  try {
    return definition.parse(given);
  } catch (error) {
    throw new InputError(`${name} ${error instanceof InputError ? '' : 'is not valid: '}${messageOf(error)}`);
  }
}

export function resolveOptions(table: OptionTable, given: OptionValues): OptionValues {
  const names = Object.keys(table);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown) throw new InputError(`There is no option "${unknown}". The options are: ${names.join(', ') || 'none'}.`);
  return Object.fromEntries(
    names.map((name) => [
      name,
      given[name] === undefined ? table[name].initial : parseOption(name, table[name], given[name]),
    ]),
  );
}

/** Those of `values` that a link can carry, with their definitions: all but `data`, which a view hands in. */
export function shareableOptions(
  scene: { readonly options?: Options },
  values: OptionValues,
): [name: string, value: unknown, option: Option][] {
  return Object.entries(scene.options?.table ?? {})
    .filter(([name, { kind }]) => kind !== 'data' && name in values)
    .map(([name, definition]) => [name, values[name], definition]);
}

export const SEED = option.whole('What the run is generated from', { initial: 1, min: 0, max: 0xffff_ffff });
