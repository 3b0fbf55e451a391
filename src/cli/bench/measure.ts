import { getHeapStatistics } from 'node:v8';
import { hashOf } from '../../ecs/hash';
import { InputError } from '../../errors';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { OptionValues } from '../../loop/options';
import { type LiveRuntime, startRuntime } from '../../loop/runtime';
import type { Metrics, Scene } from '../../loop/scene';
import { capacityOf } from '../../loop/simulation';
import type { Snapshot } from '../../loop/snapshot';
import type { ThreadProfile } from '../../profile/lanes';
import type { Timing } from '../../profile/profiler';
import type { Stats } from '../../profile/stats';
import { planThreads } from '../../threads/supply';
import { isFile, type Variant } from '../terminal/flags';
import { describeValues, type Progress } from '../terminal/output';

const DEFAULT_WARM_UP_TICKS = 120;
const RESTORES = 5;

/** What decides the work that is timed, beside the scene and its options. */
export interface Workload {
  readonly seed: number;
  readonly bot: string | null;
  /** As asked for. A run that ends is timed for fewer. */
  readonly ticks: number;
  readonly threads: number;
  /** A hash of the content of each file that an option names. */
  readonly files: Readonly<Record<string, string>>;
}

/** A scene with parallel systems also has a `ThreadProfile`. */
export interface BenchRun extends Partial<ThreadProfile> {
  readonly scene: string;
  readonly options: OptionValues;
  readonly workload: Workload;
  readonly threads: number;
  readonly ticks: number;
  readonly hash: string;
  readonly rssMb: number;
  /** From nothing to tick 0. */
  readonly readyMs: number;
  /** To go back to a snapshot of one second earlier: the median of five. */
  readonly restoreMs: number;
  /** On the JavaScript heap, by the median tick. */
  readonly allocatedBytes: number;
  readonly tickMs: Stats;
  readonly systems: Readonly<Record<string, Timing>>;
  readonly metrics: Metrics;
}

export interface BenchSettings {
  readonly ticks: number;
  readonly seed: number;
  readonly bot: string | undefined;
}

export function workloadOf(scene: Scene, { options, shown }: Variant, { seed, bot, ticks }: BenchSettings): Workload {
  const files = Object.entries(scene.options?.table ?? {})
    .filter(([name, option]) => isFile(option) && name in shown)
    .map(([name]) => [name, hashOf(options[name])]);
  const { threads } = planThreads(scene, capacityOf(scene, options));
  return { seed, bot: bot ?? null, ticks, threads, files: Object.fromEntries(files) };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

type Observed = Pick<BenchRun, 'metrics' | 'restoreMs' | 'allocatedBytes'>;

function allocatedBy(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/**
 * Replays the timed ticks for the scene's probe. Doing that afterwards keeps the probe's work out of the
 * processor's caches, and its garbage out of the timed ticks.
 */
function observe(runtime: LiveRuntime, snapshot: Snapshot, progress: Progress): Observed {
  const { scene, options } = runtime.simulation;
  const [from, end] = [snapshot.clock.tick, runtime.tick];
  const allocations: number[] = [];
  runtime.restore(snapshot);
  const restores = Array.from({ length: RESTORES }, () => {
    while (runtime.tick < Math.min(end, from + TICKS_PER_SECOND))
      allocations.push(allocatedBy(() => runtime.replayTick()));
    const start = performance.now();
    runtime.restore(snapshot);
    return performance.now() - start;
  });
  const probe = scene.probe?.(runtime.world, options);
  while (probe && runtime.tick < end) {
    runtime.replayTick();
    probe.sample?.();
    progress.show(() => `gathering metrics, tick ${runtime.tick - from} of ${end - from}`);
  }
  const allocatedBytes = median(allocations) - allocatedBy(() => undefined);
  return { metrics: probe?.report() ?? {}, restoreMs: median(restores), allocatedBytes };
}

/** Times one run. Bots think between ticks, outside the timed span; no hashes or keyframes are taken in it. */
export async function measure(
  scene: Scene,
  variant: Variant,
  settings: BenchSettings,
  progress: Progress,
): Promise<BenchRun> {
  const { options, shown } = variant;
  const workload = workloadOf(scene, variant, settings);
  const start = performance.now();
  const runtime = await startRuntime(scene, { ...settings, options });
  const readyMs = performance.now() - start;
  const play = (ticks: number, phase: string): void => {
    for (let tick = 0; tick < ticks && runtime.world.outcome === 'running'; tick++) {
      runtime.step();
      progress.show(() => `${describeValues(shown)}: ${phase}, tick ${tick} of ${ticks}`);
    }
  };
  const warmUp = scene.bench?.warmUpTicks ?? DEFAULT_WARM_UP_TICKS;
  play(typeof warmUp === 'number' ? warmUp : warmUp(runtime.simulation.options), 'warming up');
  if (runtime.world.outcome !== 'running')
    throw new InputError(`The run ended on tick ${runtime.tick}, during the warm-up; try another seed or bot.`);
  const snapshot = runtime.snapshot();
  runtime.simulation.profiler.reset(settings.ticks);
  const { jobsUnshared } = runtime;
  play(settings.ticks, 'timing');
  const rssMb = Math.round(process.memoryUsage.rss() / 1024 / 1024);
  const { samples: ticks, totalMs: tickMs, stages: systems, threads: sharing } = runtime.profile();
  const { threads } = runtime;
  const hash = runtime.hash();
  progress.clear();
  if (ticks < settings.ticks) console.error(`The run was ${runtime.world.outcome} after ${ticks} timed ticks.`);
  if (runtime.jobsUnshared > jobsUnshared)
    console.error('Too few cores were free, so the workers rested for some of the timed ticks.');
  if (runtime.faulted) process.exitCode = 1;
  const observed = observe(runtime, snapshot, progress);
  progress.clear();
  runtime.dispose();
  return {
    scene: scene.name,
    options: shown,
    workload,
    threads,
    ...sharing,
    ticks,
    hash,
    rssMb,
    readyMs,
    tickMs,
    systems,
    ...observed,
  };
}
