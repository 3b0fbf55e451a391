import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import greasepaint from '../../scenes/greasepaint/scene';
import horde from '../../scenes/horde/scene';
import house from '../../scenes/house/scene';
import ketyl from '../../scenes/ketyl/scene';
import { loadSavedRuns } from '../../src/browser/shell/load-saved-runs';
import { Database } from '../../src/browser/storage/database';
import { SavedRuns } from '../../src/browser/storage/saved-runs';
import { resumeSave, unpackSave } from '../../src/state/save';
import { FIRST_DATABASE, FIRST_RUNS } from '../support/first-database.mjs';

test.each([greasepaint, ketyl, horde, house])(
  "the first release's runs of $name are listed, and play on",
  async (scene) => {
    const database = new Database(`first ${scene.name}`);
    await database.write((store) => Promise.all(FIRST_DATABASE.map(([key, entry]) => store.put(key, entry))));
    const runs = new SavedRuns(database, scene.name);
    await loadSavedRuns({ scene, view: {} }, database, runs);
    const opened = [];
    for (const { saves } of runs.list.value) {
      const runtime = await resumeSave(scene, unpackSave(saves[0].file));
      runtime.step(10);
      opened.push([runtime.world.seed, runtime.tick - 10]);
      runtime.dispose();
    }
    expect(opened).toEqual(FIRST_RUNS[scene.name]);
  },
);
