import * as v from 'valibot';
import { InputError } from '../errors';
import type { Point } from '../math/scalar';

/**
 * Who walks a mesh, and how finely it is baked. Lengths are metres.
 *
 * @example
 * const OGRE: BakeOptions = { radius: 0.8, height: 3 };
 */
export interface BakeOptions {
  /** The walker's radius, from 0.05 to 5. 0.3 unless given. Tile maps take it too. */
  readonly radius?: number;
  /** The headroom that it needs. 1.8 unless given. */
  readonly height?: number;
  /** The highest step that it takes. 0.4 unless given. */
  readonly step?: number;
  /** The steepest slope that it walks, in degrees. 45 unless given. */
  readonly slope?: number;
  /** The side of the cubes that Recast works in. A third of the radius unless given; twice that bakes four times as fast. */
  readonly voxel?: number;
  /** Told the share that is done, from 0 to 1, as a bake goes on. */
  onProgress?(share: number): void;
}

/** A way to jump or climb between two points, each given as such or by an object's name. */
export interface LinkOption {
  readonly from: string | Point;
  readonly to: string | Point;
  readonly oneWay?: boolean;
}

/**
 * How to read a level. An option that is unknown or out of range is refused.
 * @example
 * await readLevel('town.tmx', { solid: ['Houses', 'Water'], doors: ['Gate'], tileSize: 2 });
 */
export interface LevelOptions extends BakeOptions {
  /** Metres for each unit of a mesh: 0.01 for one in centimetres. 1 unless given. */
  readonly scale?: number;
  /** Metres for each tile, up to 4, and wide enough for the walker. 1 unless given. */
  readonly tileSize?: number;
  /** What is solid on a tile map, whatever the file marks: names of layers, tile classes, properties or IntGrid values. */
  readonly solid?: string | readonly string[];
  /** The names or types of the objects that are doors, besides those with a `door` property. */
  readonly doors?: string | readonly string[];
  /** Links on a mesh, besides those that its nodes' `link` properties make. */
  readonly links?: readonly LinkOption[];
  /** A point on a mesh, or an object's name. Floor that is not joined to it, such as roofs, is left out. */
  readonly reachableFrom?: string | Point;
  /** The one world or level of an LDtk project to read. All of them unless given. */
  readonly only?: string;
}

export const WALKER_DEFAULTS = { radius: 0.3, height: 1.8, step: 0.4, slope: 45 } as const;

const RANGES = {
  radius: [0.05, 5],
  height: [0.2, 20],
  step: [0, 5],
  slope: [0, 85],
  voxel: [0.01, 2],
  scale: [1e-6, 1e6],
  tileSize: [0.2, 4],
} as const;

const within = (name: keyof typeof RANGES): v.GenericSchema<number | undefined> => {
  const [min, max] = RANGES[name];
  const message = `must be a number from ${min} to ${max}`;
  return v.optional(v.pipe(v.number(message), v.finite(message), v.minValue(min, message), v.maxValue(max, message)));
};
const names = v.optional(v.union([v.string(), v.array(v.string())], 'must be a name or a list of names'));
const finite = v.pipe(v.number(), v.finite());
const end = v.union([v.string(), v.object({ x: finite, y: finite, z: finite })], "must be a point or an object's name");
const ENTRIES = {
  ...{ radius: within('radius'), height: within('height'), step: within('step'), slope: within('slope') },
  ...{ voxel: within('voxel'), scale: within('scale'), tileSize: within('tileSize'), solid: names, doors: names },
  links: v.optional(v.array(v.object({ from: end, to: end, oneWay: v.optional(v.boolean()) }), 'must be a list')),
  reachableFrom: v.optional(end),
  only: v.optional(v.string('must be a name')),
  onProgress: v.optional(v.function('must be a function')),
};
const Options = v.strictObject(ENTRIES, `is not one of ${Object.keys(ENTRIES).join(', ')}`);

export function checkLevelOptions(given: unknown): LevelOptions {
  const result = v.safeParse(Options, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(`The level option ${v.getDotPath(issue) ?? 'given'} ${issue.message}.`);
}

/** Splits `town.tmx?solid=Houses,Water&tileSize=2`, as an import or a flag spells a file with its options. */
export function splitQuery(address: string): { path: string; options: LevelOptions } {
  const [, path, query = ''] = /^(.*?)(?:\?([^?]*))?$/s.exec(address) ?? [];
  const entries = [...new URLSearchParams(query)]
    .filter(([name]) => name !== 'level')
    .map(([name, value]) => {
      if (name in RANGES) return [name, value === '' ? NaN : Number(value)];
      return [name, name === 'solid' || name === 'doors' ? value.split(',').filter(Boolean) : value];
    });
  return { path, options: checkLevelOptions(Object.fromEntries(entries)) };
}

export const listOf = (names: string | readonly string[]): readonly string[] =>
  typeof names === 'string' ? [names] : names;
