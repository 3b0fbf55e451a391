import type { OptionValues } from '../loop/options';
import { type LiveRuntime, type RunSettings, startRuntime } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import type { Stage } from '../loop/stage';
import { describeDifference, differenceInData, differenceInTable, firstDifference } from './difference';
import { packSave, resumeSave, saveOf, unpackSave } from './save';
import { type Snapshot, takeSnapshot } from './snapshot';

export interface SyncSettings<Values = OptionValues> extends RunSettings<Values> {
  /** Ticks to play before the moment that it rolls back to. 120 unless given. */
  readonly after?: number;
  /** Ticks to play from there, and compare. 240 unless given. */
  readonly ticks?: number;
}

/** Checking each system's writes takes a snapshot per system, so only this many ticks, evenly spread, get it. */
const AUDITED_TICKS = 24;

/** Runs the journal's next tick, and throws if a system changes something that is not under its `writes`. */
function auditTick({ simulation, journal, tick }: LiveRuntime): void {
  const { catalogue } = simulation;
  let before: Snapshot | undefined;
  const audit = (stage?: Stage): void => {
    const after = takeSnapshot(simulation, 'midTick');
    if (stage && before) {
      const { name, writes = {}, spawns = [] } = stage.system;
      const allowed = new Set([...Object.values(writes), ...spawns].map((access) => access.name));
      const was = before;
      const changes = [
        ...catalogue.components.map(
          (each) =>
            !allowed.has(each.name) &&
            differenceInTable(each.name, was.components[each.name], after.components[each.name], after.life),
        ),
        ...catalogue.resources.map(
          (each) =>
            !allowed.has(each.name) &&
            differenceInData(each.name, was.resources[each.name], after.resources[each.name]),
        ),
        ...catalogue.services.map(
          (each) =>
            !allowed.has(each.name) && differenceInData(each.name, was.services[each.name], after.services[each.name]),
        ),
      ];
      const change = changes.find(Boolean);
      if (change)
        throw new Error(`${name} changed what it does not declare under "writes": ${describeDifference(change)}.`);
    }
    before = after;
  };
  simulation.advance(journal.frames, journal.offsetOf(tick), journal.commandsAt(tick), audit);
}

/**
 * Proves that a scene keeps all of its state in the runtime. It plays, rolls back and plays the same input
 * again, then does so once more from a save in a fresh runtime. Throws, naming the first thing that differs.
 */
export function checkSync<Values extends OptionValues>(
  scene: Scene<Values>,
  settings?: SyncSettings<NoInfer<Values>>,
): Promise<void>;
export async function checkSync(scene: Scene, settings: SyncSettings = {}): Promise<void> {
  const { after = 120, ticks = 240 } = settings;
  const original = await startRuntime(scene, settings);
  original.step(after);
  const rollback = original.snapshot();
  const file = packSave(saveOf(original.simulation));
  const hashes = [original.hash()];
  while (hashes.length <= ticks && original.world.outcome === 'running') {
    original.step();
    hashes.push(original.hash());
  }
  const final = original.snapshot();
  const failure = original.bus.error();
  if (failure) throw new Error(failure.message);
  if (hashes.length === 1)
    throw new Error(`The run ended on tick ${original.tick}, which leaves nothing to compare; lower "after".`);

  const rerun = (runtime: LiveRuntime, how: string): void => {
    let parted: number | undefined;
    for (const [index, hash] of hashes.entries()) {
      if (runtime.hash() !== hash) parted ??= runtime.tick;
      if (index === hashes.length - 1) break;
      if (runtime === original && index % Math.ceil(ticks / AUDITED_TICKS) === 0) auditTick(runtime);
      else runtime.replayTick();
    }
    if (parted === undefined) return;
    const difference = firstDifference(final, runtime.snapshot(), runtime.simulation.catalogue);
    const detail = difference ? ` By tick ${runtime.tick}, ${describeDifference(difference)}.` : '';
    throw new Error(
      `${how}, the run differs from tick ${parted} on, so a system keeps state of its own, or uses Math.random or a clock.${detail}`,
    );
  };

  original.restore(rollback);
  rerun(original, 'After a rollback');
  const loaded = await resumeSave(scene, unpackSave(file), settings.report);
  loaded.journal.copy(original.journal);
  rerun(loaded, 'Loaded from a save');
  original.dispose();
  loaded.dispose();
}
