import { onTestFinished, vi } from 'vitest';
import { launchWorker } from '../../src/cli/threads/supply';
import { startRuntime } from '../../src/loop/runtime';
import { Governor } from '../../src/threads/governor';
import { JobBoard } from '../../src/threads/job-board';
import { supplyThreads } from '../../src/threads/supply';

/** A busy machine would leave workers with nothing to do, so the main thread here takes no item of every other job. */
export function forceSharing(everyNth = 2) {
  const { share } = JobBoard.prototype;
  let jobs = 0;
  vi.spyOn(Governor.prototype, 'allows').mockReturnValue(true);
  vi.spyOn(JobBoard.prototype, 'share').mockImplementation(function (...given) {
    if (++jobs % everyNth !== 0) share.apply(this, given);
  });
  onTestFinished(() => void vi.restoreAllMocks());
}

export async function startOnThreads(scene, script: string, wanted: number | undefined, settings = {}) {
  const own = { ...scene };
  const workers = [];
  const launch = (onDeath) => workers[workers.push(launchWorker(script, undefined, onDeath)) - 1];
  supplyThreads(own, { wanted, cores: 2, canBlock: true, launch });
  const runtime = await startRuntime(own, settings);
  onTestFinished(() => runtime.dispose());
  return Object.assign(runtime, { workers });
}

/** The hashes after `ticks`, after as many again, and after those once more from a snapshot. */
export function hashesAcrossRestore(runtime, ticks: number) {
  runtime.step(ticks);
  const [snapshot, first] = [runtime.snapshot(), runtime.hash()];
  runtime.step(ticks);
  const second = runtime.hash();
  runtime.restore(snapshot);
  runtime.step(ticks);
  return [first, second, runtime.hash()];
}
