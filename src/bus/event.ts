import {
  COLUMN_TYPES,
  type Entity,
  entity,
  expectationOf,
  type Field,
  type FieldValue,
  type TextField,
  u8,
} from '../ecs/fields';
import { BOOLEAN, checkKeys, checkValue, type Expectation, NAME, OBJECT, ofKind, recordOf } from '../ecs/keys';
import { InputError } from '../errors';

export type EventFields = Readonly<Record<string, Field | TextField>>;
export type Payload = Record<string, FieldValue>;

type ValueOf<F> = F extends TextField<infer Value> ? Value : F extends Field<infer Value> ? Value : never;
type Values<F extends EventFields> = { readonly [K in keyof F]: ValueOf<F[K]> };

/**
 * What `defineEvent` returns. `P` is its payload.
 *
 * @example
 * const endings: GameEvent[] = [RunEnded];
 */
export interface GameEvent<Name extends string = string, P = unknown> {
  readonly name: Name;
  readonly fields: EventFields;
  /** In co-op, every peer's views hear it too. */
  readonly shared: boolean;
  /** A scene may listen for it and never emit it, without a warning. */
  readonly optional?: boolean;
  /** Never set: it carries the payload's type. @internal */
  readonly payload?: P;
}

/**
 * The type of an event's payload.
 *
 * @example
 * const onEnd = ({ outcome }: PayloadOf<typeof RunEnded>) => console.log(outcome);
 */
export type PayloadOf<E> = E extends GameEvent<string, infer P> ? P : never;

/** Who sent a command. `player` is `NO_ENTITY` while the slot has no body. */
interface Sender {
  readonly player: Entity;
  readonly slot: number;
}

/**
 * What `defineCommand` returns. `P` is what its sender fills in.
 *
 * @example
 * const join: Command<'join', { name: string }> = Join;
 */
export interface Command<Name extends string = string, P = unknown> extends GameEvent<`cmd.${Name}`, P & Sender> {
  /** The fields that the sender fills in. */
  readonly given: EventFields;
  /** Never set: it carries their type. @internal */
  readonly argument?: P;
}

const FIELD = ofKind('a field, such as f32() or text()', 'text', ...Object.keys(COLUMN_TYPES));
export const EVENT: Expectation = {
  is: 'an event',
  holds: (value) => OBJECT.holds(value) && 'fields' in Object(value) && !('kind' in Object(value)),
};

/**
 * An event. A system lists it under `emits`, and its listeners hear it when the tick ends, in the order of emitting.
 * With `shared`, every co-op peer's views hear it too. Throws if a field is not one, or on a setting that it does not
 * know.
 *
 * @example
 * const Hit = defineEvent('hit', { victim: entity(), damage: f32() });
 */
export function defineEvent<const Name extends string, F extends EventFields = Record<never, Field>>(
  name: Name,
  fields?: F,
  settings: { readonly shared?: boolean } = {},
): GameEvent<Name, Values<F>> {
  checkValue('An event', 'its name', name, NAME);
  checkValue(`The event ${name}`, 'fields', fields ?? {}, recordOf(FIELD));
  checkKeys<typeof settings>(`The event ${name}`, settings, { shared: BOOLEAN });
  return { name, fields: fields ?? {}, shared: settings.shared ?? false };
}

/**
 * A request from outside the simulation, sent with `view.cmd` or `runtime.cmd`. It is recorded, and systems hear it on
 * the next tick as `cmd.<name>`, with the sender's `player` and `slot` added. A payload that its fields cannot hold is
 * refused with an `InputError`.
 *
 * @example
 * const Buy = defineCommand('buy', { item: enumOf(['rope', 'lamp']) });
 * view.cmd(Buy, { item: 'lamp' });
 */
export function defineCommand<const Name extends string, F extends EventFields = Record<never, Field>>(
  name: Name,
  fields?: F,
): Command<Name, Values<F>> {
  checkValue('A command', 'its name', name, NAME);
  checkValue(`The command ${name}`, 'fields', fields ?? {}, recordOf(FIELD));
  return {
    name: `cmd.${name}`,
    fields: { ...fields, player: entity(), slot: u8() },
    given: fields ?? {},
    shared: false,
  };
}

export function isCommand(event: GameEvent): event is Command {
  return 'given' in event;
}

/** Copies a command's payload, refusing anything that its fields could not hold. */
export function checkedPayload(command: Command, given: unknown): Payload {
  const payload: Payload = {};
  for (const [key, field] of Object.entries(command.given)) {
    const value = Reflect.get(Object(given), key);
    const expected = expectationOf(field, value);
    if (expected) throw new InputError(`"${key}" of ${command.name} must be ${expected}.`);
    payload[key] = value;
  }
  return payload;
}
