import { InputError } from '../errors';
import { type Option, option } from '../loop/options';
import { decodeText } from '../text';
import type { Level, LevelData } from './level';
import { kindOfText } from './level-kind';
import { checkLevelOptions, type LevelOptions } from './level-options';
import { levelOf, packLevel } from './packed-level';
import { readLevelFile } from './read-file';
import type { SourceFile } from './source-file';

/** A path within a level may hold what a URL gives a meaning to. */
const urlFrom = (base: URL, path: string): URL => new URL(path.replace(/[%#?]/g, encodeURIComponent), base);

async function fetchLevel(url: URL, options: LevelOptions): Promise<LevelData> {
  const bytesAt = async (address: URL): Promise<Uint8Array | undefined> => {
    const response = await fetch(address).catch(() => undefined);
    return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  };
  const bytes = await bytesAt(url);
  if (!bytes) throw new InputError(`Cannot read ${url}: the server did not give it.`);
  const data = await readLevelFile(
    { name: url.pathname, bytes, beside: (path) => bytesAt(urlFrom(url, path)) },
    options,
  );
  if (!data.picture) return data;
  const { kind } = data.picture;
  const files = data.picture.files.map((file) => ({
    ...file,
    url: String(kind === 'model' ? url : urlFrom(url, file.path)),
  }));
  return { ...data, picture: { ...data.picture, files } };
}

/**
 * Reads a level: glTF, OBJ, Tiled, LDtk, a Moving AI map or a plan as JSON. In Node `path` is a file, and in a page
 * a URL. A mesh is baked on each call; a scene imports its file instead, and the build bakes it once.
 * It rejects with an `InputError` that names the cause.
 * @example
 * const { plan, objects } = await readLevel('yard.glb', { radius: 0.4 });
 * const { status, points } = createNavGraph(plan).route(objects[0].place, objects[1].place);
 */
export async function readLevel(path: string | URL, options: LevelOptions = {}): Promise<Level> {
  const checked = checkLevelOptions(options);
  const data = globalThis.process?.versions?.node
    ? await readLevelFile(await (await import('./disk')).fileOnDisk(path), checked)
    : await fetchLevel(new URL(path, location.href), checked);
  return levelOf(() => data);
}

/**
 * An option that takes a level of any kind: `--map yard.glb` on the command line, or a file dropped on the page.
 * Its value is text for `parsePlan` and `parseLevel`, or '' for none. A mesh is baked before it gets there, so saves
 * and recordings carry the whole level.
 * @example
 * const Options = defineOptions({ map: levelOption('The level to play') });
 */
export function levelOption(help: string): Option<string> {
  const read = async (file: SourceFile, options: LevelOptions): Promise<string> => {
    const { floor, objects } = await readLevelFile(file, options);
    // A grid map is far smaller than its rooms.
    const isPlain = options.tileSize === undefined && options.radius === undefined;
    const text = decodeText(file.bytes);
    return isPlain && kindOfText(text) === 'grid' ? text : packLevel({ floor, objects });
  };
  return { ...option.file(help), read };
}
