import { isNumberArray, isPlainObject } from '../ecs/plain';
import type { Catalogue } from '../loop/catalogue';
import type { Snapshot, TableState } from '../loop/snapshot';

/** The first place where two states part. */
export interface Difference {
  /** A component, a resource, a service, "clock" or "entities". */
  readonly component: string;
  readonly field: string;
  readonly entity?: number;
  readonly expected: string;
  readonly actual: string;
}

const shown = (value: unknown): string =>
  typeof value === 'number' ? String(value) : String(JSON.stringify(value)).slice(0, 60);
const isContainer = (value: unknown): value is object =>
  isPlainObject(value) || Array.isArray(value) || isNumberArray(value);

export function differenceInData(
  component: string,
  expected: unknown,
  actual: unknown,
  path: string[] = [],
): Difference | undefined {
  if (!isContainer(expected) || !isContainer(actual)) {
    if (Object.is(expected ?? null, actual ?? null)) return undefined;
    return { component, field: path.join('.'), expected: shown(expected), actual: shown(actual) };
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const found = differenceInData(component, Reflect.get(expected, key), Reflect.get(actual, key), [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function differenceInTable(component: string, expected: TableState, actual: TableState): Difference | undefined {
  const end = Math.max(expected.first + expected.member.length, actual.first + actual.member.length);
  const has = ({ first, member }: TableState, entity: number): boolean => member[entity - first] === 1;
  const fields = Object.keys(expected.columns);
  for (let entity = Math.min(expected.first, actual.first); entity < end; entity++) {
    if (has(expected, entity) !== has(actual, entity)) {
      return {
        component,
        field: '(present)',
        entity,
        expected: shown(has(expected, entity)),
        actual: shown(has(actual, entity)),
      };
    }
    for (const field of fields) {
      const width = expected.columns[field].length / expected.member.length;
      for (let index = 0; index < width; index++) {
        const one = expected.columns[field][(entity - expected.first) * width + index] ?? 0;
        const other = actual.columns[field][(entity - actual.first) * width + index] ?? 0;
        if (!Object.is(one, other)) return { component, field, entity, expected: shown(one), actual: shown(other) };
      }
    }
  }
  return undefined;
}

export function firstDifference(expected: Snapshot, actual: Snapshot, catalogue: Catalogue): Difference | undefined {
  const checks = [
    ...catalogue.components.map(
      ({ name }) =>
        () =>
          differenceInTable(name, expected.components[name], actual.components[name]),
    ),
    ...catalogue.resources.map(
      ({ name }) =>
        () =>
          differenceInData(name, expected.resources[name], actual.resources[name]),
    ),
    ...catalogue.services
      .filter(({ mirrored }) => !mirrored)
      .map(
        ({ name }) =>
          () =>
            differenceInData(name, expected.services[name], actual.services[name]),
      ),
    () => differenceInData('clock', expected.clock, actual.clock),
    () => differenceInData('entities', [expected.life, expected.generation], [actual.life, actual.generation]),
  ];
  for (const check of checks) {
    const found = check();
    if (found) return found;
  }
  return undefined;
}

export function describeDifference({ component, field, entity, expected, actual }: Difference): string {
  const owner = entity === undefined ? '' : ` of entity ${entity}`;
  return `${[component, field].filter(Boolean).join('.')}${owner} is ${actual}, not ${expected}`;
}
