import { resumeSave, type Save } from '../../state/save';
import type { Database } from '../storage/database';
import { adoptFirstReleaseSaves } from '../storage/first-release-saves';
import type { SavedRuns } from '../storage/saved-runs';
import { describeRun } from './describe-run';
import type { Game } from './game';

/** Fills the list when a page opens. */
export async function loadSavedRuns({ scene, view }: Game, database: Database, runs: SavedRuns): Promise<void> {
  const describe = async (save: Save): Promise<string> => {
    const runtime = await resumeSave(scene, save, () => undefined).catch(() => undefined);
    const summary = runtime ? describeRun(view, runtime.simulation) : `Seed ${save.seed}`;
    runtime?.dispose();
    return summary;
  };
  await adoptFirstReleaseSaves(database, runs, scene, describe);
  await runs.refresh();
}
