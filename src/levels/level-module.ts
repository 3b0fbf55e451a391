import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import * as v from 'valibot';
import { fileOnDisk } from './disk';
import { isBaked } from './level';
import type { LevelOptions } from './level-options';
import { packLevel } from './packed-level';
import { readLevelFile } from './read-file';

/** An import that asks for a level: `./yard.glb?level`, or `./town.tmx?solid=Houses&level`. */
export const LEVEL_IMPORT = /\?(.*&)?level(&.*)?$/;

/** Raise it whenever the same file would be read differently, so that no earlier bake is used. */
const READER_VERSION = 5;
const CACHE = 'node_modules/.cache/nightloop';

const Prepared = v.object({
  /** For a simulation. */
  packed: v.string(),
  /** For a page. */
  packedWithPicture: v.optional(v.string()),
  pictureFiles: v.array(v.string()),
  /** The hash of every file that it was read from. */
  sources: v.record(v.string(), v.string()),
});
export type PreparedLevel = v.InferOutput<typeof Prepared>;

const hashOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

async function cachedAt(entry: string): Promise<PreparedLevel | undefined> {
  const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), Prepared), await readFile(entry, 'utf8').catch(() => ''));
  if (!kept.success) return undefined;
  for (const [path, hash] of Object.entries(kept.output.sources))
    if (hashOf(await readFile(path).catch(() => '')) !== hash) return undefined;
  return kept.output;
}

async function keep(entry: string, prepared: PreparedLevel): Promise<void> {
  const draft = `${entry}.${process.pid}.${Math.random()}`;
  await mkdir(dirname(entry), { recursive: true });
  await writeFile(draft, JSON.stringify(prepared));
  await rename(draft, entry);
}

/** Reads a level for a build, or takes its bake from the project's cache. `onSource` hears of each file that it rests on. */
export async function prepareLevel(
  root: string,
  path: string,
  options: LevelOptions,
  onSource: (path: string) => void,
): Promise<PreparedLevel> {
  onSource(path);
  const entry = join(root, CACHE, `${hashOf(JSON.stringify([READER_VERSION, path, options])).slice(0, 32)}.json`);
  const cached = await cachedAt(entry);
  if (cached) {
    for (const source of Object.keys(cached.sources)) onSource(source);
    return cached;
  }
  const sources: Record<string, string> = {};
  const file = await fileOnDisk(path, (source, bytes) => {
    sources[source] = hashOf(bytes ?? '');
    onSource(source);
  });
  const level = await readLevelFile({ ...file, name: relative(root, path) }, options);
  const prepared = {
    packed: packLevel({ ...level, picture: undefined }),
    packedWithPicture: level.picture && packLevel(level),
    pictureFiles: level.picture?.files.map((each) => each.path) ?? [],
    sources,
  };
  // A folder that cannot be written to costs only the next bake.
  if (isBaked(level.floor)) await keep(entry, prepared).catch(() => undefined);
  return prepared;
}

/** The code that an import of a level stands for. `pictures` are what to import for each of its picture's files. */
export function levelModule(packed: string, pictures: readonly (string | undefined)[] = []): string {
  const imports = pictures.map((path, at) =>
    path ? `import url${at} from ${JSON.stringify(path)};` : `let url${at};`,
  );
  const urls = pictures.map((_, at) => `url${at}`).join(', ');
  return `import { parseLevel } from 'nightloop';${imports.join('')}\nexport default parseLevel(${JSON.stringify(packed)}, [${urls}]);`;
}
