import { InputError } from '../errors';
import { checkPlan } from '../nav/plan';
import { decodeText } from '../text';
import type { LevelData } from './level';
import { kindOfJson, kindOfText, type LevelKind, notALevel } from './level-kind';
import type { LevelOptions } from './level-options';
import { unpackLevel } from './packed-level';
import { jsonOf, type SourceFile } from './source-file';
import { planOfGrid } from './tiles/grid-rooms';
import { readGrid } from './tiles/moving-ai';

export const MOST_LEVEL_BYTES = 256 * 1024 * 1024;
const GLB_MAGIC = 'glTF';

const MESH_OPTIONS = ['radius', 'height', 'step', 'slope', 'voxel', 'scale', 'doors', 'links', 'reachableFrom'];
const TILE_OPTIONS = ['radius', 'tileSize', 'solid', 'doors'];
/** What each kind takes. To ignore any other option would give a level that was not asked for. */
const OPTIONS_OF: Readonly<Record<LevelKind, readonly string[]>> = {
  ...{ glb: MESH_OPTIONS, gltf: MESH_OPTIONS, obj: MESH_OPTIONS, tiled: TILE_OPTIONS, ldtk: [...TILE_OPTIONS, 'only'] },
  ...{ grid: ['radius', 'tileSize'], plan: [], packed: [] },
};

export function checkLevelSize(bytes: number): void {
  if (bytes > MOST_LEVEL_BYTES) throw new InputError(`it is past the limit of ${MOST_LEVEL_BYTES >> 20} MB`);
}

/** Readers give causes, such as "its tileset is missing". This makes them sentences that name the file. */
export function namingFile<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    if (!(error instanceof InputError) || !/^[a-z]/.test(error.message) || error.message.endsWith('.')) throw error;
    throw new InputError(`Cannot read ${name}: ${error.message}.`);
  });
}

async function readMesh(file: SourceFile, kind: LevelKind, text: string, options: LevelOptions): Promise<LevelData> {
  const { meshLevel } = await import('./mesh/mesh-level');
  if (kind === 'obj') return meshLevel((await import('./mesh/obj')).readObj(text), options);
  const level = await meshLevel(await (await import('./mesh/gltf')).readGltf(file, kind === 'glb'), options);
  const files = [{ path: file.name.replace(/.*[/\\]/, '') }];
  return { ...level, picture: { kind: 'model', files, scale: options.scale ?? 1 } };
}

/** Reads a file of any kind. Each reader, and Recast, is loaded only when a file needs it. */
export function readLevelFile(file: SourceFile, options: LevelOptions): Promise<LevelData> {
  return namingFile(file.name, async () => {
    const { name, bytes } = file;
    checkLevelSize(bytes.length);
    const isGlb = decodeText(bytes.subarray(0, GLB_MAGIC.length)) === GLB_MAGIC;
    const text = isGlb ? '' : decodeText(bytes);
    if (!isGlb && text.trim() === '') throw new InputError('the file is empty');
    const outer = isGlb ? 'glb' : kindOfText(text);
    const json = outer === 'json' ? jsonOf('it', bytes) : undefined;
    const kind = outer === 'json' ? kindOfJson(json) : outer;
    if (!kind && /\.ldtkl$/i.test(name))
      throw new InputError('it is one level of an LDtk project. Give the .ldtk file');
    if (!kind) throw notALevel(name);
    const [unused] = Object.entries(options).find(
      ([option, value]) => value !== undefined && option !== 'onProgress' && !OPTIONS_OF[kind].includes(option),
    ) ?? [undefined];
    if (unused)
      throw new InputError(
        `a file of its kind takes no "${unused}" option, but ${OPTIONS_OF[kind].join(', ') || 'none at all'}`,
      );

    if (kind === 'packed') return unpackLevel(json);
    if (kind === 'plan') return { floor: checkPlan(json), objects: [] };
    if (kind === 'grid')
      return { floor: planOfGrid(readGrid(text), options.tileSize ?? 1, { radius: options.radius }), objects: [] };
    if (kind === 'tiled') return (await import('./tiles/tiled')).readTiled(file, options);
    if (kind === 'ldtk') return (await import('./tiles/ldtk')).readLdtk(file, json, options);
    return readMesh(file, kind, text, options);
  });
}
