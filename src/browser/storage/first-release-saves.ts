import { hashOf } from '../../ecs/hash';
import { Checkpoint } from '../../loop/builtin';
import { resolveOptions } from '../../loop/options';
import type { Scene } from '../../loop/scene';
import { problemWith } from '../../state/file';
import { runIdOf, type Save, unpackSave } from '../../state/save';
import type { Database, Store } from './database';
import { entryFrom, type FileEntry, SET_ASIDE } from './file-entry';
import { optionHashes, type SavedRun, type StoredSave } from './saved-run';
import { runsPrefix, type SavedRuns } from './saved-runs';

// Version 1 of the database had one save a game, under `save/<scene>`, with the one before it.

type Describe = (save: Save) => Promise<string>;
type SaveFile = Uint8Array<ArrayBuffer>;

async function oldEntries(store: Pick<Store, 'get' | 'under'>, scene: string): Promise<[string, FileEntry][]> {
  const key = `save/${scene}`;
  const found: [string, unknown][] = [[key, await store.get(key)], ...(await store.under(`${SET_ASIDE}${key}/`))];
  return found.filter(([, value]) => value !== undefined).map(([each, value]) => [each, entryFrom(value)]);
}

function opened(file: SaveFile): Save | undefined {
  try {
    return unpackSave(file);
  } catch {
    return undefined;
  }
}

function optionsOf(scene: Scene, save: Save | undefined): SavedRun['options'] {
  return save ? optionHashes(scene, { ...resolveOptions(scene.options?.table ?? {}, {}), ...save.options }) : {};
}

/** The file before is often another run, which a link or a new game had pushed out. Each run gets an entry. */
async function runsIn(entries: readonly FileEntry[], scene: Scene, describe: Describe): Promise<SavedRun[]> {
  const hasCheckpoints = scene.systems.some(({ emits = [] }) => emits.some(({ name }) => name === Checkpoint.name));
  const files = new Map(
    entries.flatMap(({ current, previous }) =>
      [current, previous].flatMap((file) => (file ? [[hashOf(file), file]] : [])),
    ),
  );
  const runs: { run: SavedRun; identity: string | undefined }[] = [];
  const [{ current, previous }] = entries;
  for (const [hash, file] of files) {
    const save = opened(file);
    const identity = save && runIdOf(save);
    const stored: StoredSave = {
      kind: hasCheckpoints ? 'checkpoint' : 'manual',
      file,
      summary: save ? await describe(save) : 'A damaged save',
      tick: save?.state.clock.tick ?? 0,
      assisted: false,
      problem: problemWith('save', file),
    };
    const later = runs.find((each) => identity && each.identity === identity && each.run.saves[0].tick >= stored.tick);
    if (later) later.run.saves.push({ ...stored, kind: 'backup' });
    else {
      const id = `first-${hash}`;
      const retired = hash !== hashOf(current && opened(current) ? current : current && previous);
      const origin = { seed: save?.seed, options: optionsOf(scene, save) };
      runs.push({ identity, run: { id, order: -runs.length, retired, ...origin, saves: [stored] } });
    }
  }
  return runs.map(({ run }) => run);
}

/** Moves them into the list, in one transaction. If that fails they stay where they are, and are listed all the same. */
export async function adoptFirstReleaseSaves(
  database: Database,
  list: SavedRuns,
  scene: Scene,
  describe: Describe,
): Promise<void> {
  const found = await database.read((store) => oldEntries(store, scene.name)).catch(() => []);
  if (found.length === 0) return;
  const entries = found.map(([, entry]) => entry);
  const runs = await runsIn(entries, scene, describe);
  const move = async (store: Store): Promise<void> => {
    // Another tab may have moved them, or written another, in the meantime.
    if (hashOf(await oldEntries(store, scene.name)) !== hashOf(found)) return;
    for (const run of runs) {
      const key = runsPrefix(scene.name) + run.id;
      if ((await store.get(key)) === undefined) await store.put(key, { ...run, revision: run.id });
    }
    for (const [key] of found) await store.delete(key);
  };
  await database.write(move).catch(() => list.holdUnstored(runs));
}
