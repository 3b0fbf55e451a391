import { InputError } from '../errors';
import type { DoorState } from '../nav/plan';
import type { LevelObject } from './level';
import { type LevelOptions, listOf } from './level-options';
import { listed, quoted } from './source-file';

type Properties = LevelObject['properties'];
type Named = Pick<LevelObject, 'name' | 'type' | 'properties'>;

const STATES: Readonly<Record<string, DoorState>> = { open: 'open', shut: 'shut', closed: 'shut', locked: 'locked' };

/** Tools differ on capitals, and LDtk adds one by itself. */
export function propertyOf(properties: Properties, name: string): unknown {
  const key = Object.keys(properties).find((each) => each.toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : properties[key];
}

/** A property as yes or no, however it was typed in, or undefined if it is neither. */
export function flagOf(properties: Properties, name: string): boolean | undefined {
  const value = String(propertyOf(properties, name)).trim().toLowerCase();
  if (['true', '1', 'yes'].includes(value)) return true;
  return ['false', '0', 'no'].includes(value) ? false : undefined;
}

/** Whether properties mark a thing solid, mark it not solid, or say nothing. */
export const solidFlag = (properties: Properties): boolean | undefined =>
  ['solid', 'collides', 'collide', 'collision', 'collidable', 'collider']
    .map((name) => flagOf(properties, name))
    .find((flag) => flag !== undefined);

/** How an object's door starts, or undefined if it is no door. */
export function doorOf({ name, type, properties }: Named, { doors = [] }: LevelOptions): DoorState | undefined {
  const word = String(propertyOf(properties, 'door')).trim().toLowerCase();
  if (Object.hasOwn(STATES, word)) return STATES[word];
  const named = listOf(doors).some((each) => each === name || each === type);
  if (!(flagOf(properties, 'door') ?? named)) return undefined;
  if (flagOf(properties, 'locked')) return 'locked';
  return flagOf(properties, 'open') ? 'open' : 'shut';
}

export function checkDoorNames(objects: readonly Named[], { doors = [] }: LevelOptions): void {
  const known = new Set([...objects.map(({ type }) => type), ...objects.map(({ name }) => name)]);
  const unknown = listOf(doors).find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new InputError(`no object has the name or type ${quoted(unknown)} to be a door. It has: ${listed(known)}`);
}

/** Gives each door its object's name as an id, with a number after it from the second use on. */
export function doorIds(): (object: Named) => string {
  const uses = new Map<string, number>();
  return ({ name, type }) => {
    const id = name || type || 'door';
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    return count === 1 ? id : `${id}#${count}`;
  };
}
