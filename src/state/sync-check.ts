import type { OptionValues } from '../loop/options';
import { type LiveRuntime, type RunSettings, startRuntime } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import { describeDifference, firstDifference } from './difference';
import { packSave, resumeSave, saveOf, unpackSave } from './save';
import { WriteAudit } from './write-audit';

export interface SyncSettings<Values = OptionValues> extends RunSettings<Values> {
  /** Ticks to play before the moment that it rolls back to. 120 unless given. */
  readonly after?: number;
  /** Ticks to play from there, and compare. 240 unless given. */
  readonly ticks?: number;
}

/**
 * Proves that a scene keeps all of its state in the runtime. It plays, rolls back and plays the same input
 * again, then does so once more from a save in a fresh runtime. Throws, naming the first thing that differs.
 * On every tick that it plays, it also checks each `run` and listener for a write to something only declared as
 * read, and the world for a write to a component that its entity lacks. Where a parallel system has several
 * chunks, it finds one that writes another's entities, or reads what another writes.
 *
 * @example
 * await checkSync(scene, { bot: 'chaser', ticks: 1200 });
 */
export function checkSync<Values extends OptionValues>(
  scene: Scene<Values>,
  settings?: SyncSettings<NoInfer<Values>>,
): Promise<void>;
export async function checkSync(scene: Scene, settings: SyncSettings = {}): Promise<void> {
  const { after = 120, ticks = 240 } = settings;
  const original = await startRuntime(scene, settings);
  const audit = new WriteAudit(original.simulation, after + ticks);
  const step = (): void => {
    original.step();
    audit.check();
  };
  while (original.tick < after && original.world.outcome === 'running') step();
  const rollback = original.snapshot();
  const file = packSave(saveOf(original.simulation));
  const hashes = [original.hash()];
  while (hashes.length <= ticks && original.world.outcome === 'running') {
    step();
    hashes.push(original.hash());
  }
  audit.close();
  const final = original.snapshot();
  const failure = original.bus.error();
  if (failure) throw new Error(failure.message);
  if (hashes.length === 1)
    throw new Error(`The run ended on tick ${original.tick}, which leaves nothing to compare; lower "after".`);

  const rerun = (
    runtime: LiveRuntime,
    how: string,
    cause = 'a system keeps state of its own, or uses Math.random or a clock',
  ): void => {
    let parted: number | undefined;
    for (const [index, hash] of hashes.entries()) {
      if (runtime.hash() !== hash) parted ??= runtime.tick;
      if (index === hashes.length - 1) break;
      runtime.replayTick();
    }
    if (parted === undefined) return;
    const difference = firstDifference(final, runtime.snapshot(), runtime.simulation.catalogue);
    const detail = difference ? ` By tick ${runtime.tick}, ${describeDifference(difference)}.` : '';
    throw new Error(`${how}, the run differs from tick ${parted} on, so ${cause}.${detail}`);
  };

  original.restore(rollback);
  rerun(original, 'After a rollback');
  if (audit.sawChunks) {
    original.restore(rollback);
    original.simulation.scheduler.backwards = true;
    rerun(original, 'With chunks run last to first', 'a parallel run reads what another chunk writes');
  }
  const loaded = await resumeSave(scene, unpackSave(file), settings.report);
  loaded.journal.copy(original.journal);
  rerun(loaded, 'Loaded from a save');
  original.dispose();
  loaded.dispose();
}
