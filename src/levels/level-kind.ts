import { InputError } from '../errors';

export type LevelKind = 'glb' | 'gltf' | 'obj' | 'tiled' | 'ldtk' | 'plan' | 'grid' | 'packed';

export const KINDS_READ =
  'glTF (.glb, .gltf), OBJ (.obj), Tiled (.tmx, .tmj), LDtk (.ldtk), a Moving AI .map, or a plan as JSON';

/** The keys that tell one kind of JSON from another. */
const JSON_KINDS: readonly [LevelKind, readonly string[]][] = [
  ['packed', ['nightloopLevel']],
  ['plan', ['rooms', 'doorways']],
  ['gltf', ['asset']],
  ['ldtk', ['defs', 'worlds', 'worldLayout']],
  ['tiled', ['orientation', 'tilesets']],
];

export function kindOfJson(json: unknown): LevelKind | undefined {
  return JSON_KINDS.find(([, keys]) => keys.some((key) => Object.hasOwn(Object(json), key)))?.[0];
}

/** By its content, since names are often wrong. JSON has to be parsed to be told apart. */
export function kindOfText(text: string): LevelKind | 'json' | undefined {
  const start = text.slice(0, 4096).trimStart();
  if (start.includes('\0')) return undefined;
  if (/^[{[]/.test(start)) return 'json';
  if (start.startsWith('<')) return /<map\s[^>]*tilewidth/.test(start) ? 'tiled' : undefined;
  if (/^(type|height|width)[ \t]+\S+[ \t]*$|^map[ \t]*$/im.test(start)) return 'grid';
  return /^[ \t]*v[ \t]+[-+.\d]/m.test(text) ? 'obj' : undefined;
}

export function notALevel(name: string): InputError {
  return new InputError(`${name} is not a level. A level is ${KINDS_READ}.`);
}
