import * as v from 'valibot';
import { hashOf } from '../../ecs/hash';
import { InputError } from '../../errors';
import type { Timing } from '../../profile/profiler';
import { readJson } from '../terminal/files';
import { describeValues } from '../terminal/output';
import { type BenchRun, median, type Workload } from './measure';

/** A stage must slow by at least this much to count: a percentage of a microsecond is only noise. */
const NOISE_FLOOR_MS = 0.005;
const WHOLE_TICK = 'tick';

const Median = v.object({ p50: v.pipe(v.number(), v.finite()) });
const Baseline = v.object({
  runs: v.array(
    v.object({
      scene: v.string(),
      options: v.record(v.string(), v.unknown()),
      ticks: v.optional(v.number(), 0),
      workload: v.optional(
        v.object({
          seed: v.number(),
          bot: v.nullable(v.string()),
          ticks: v.number(),
          threads: v.number(),
          files: v.record(v.string(), v.string()),
        }),
      ),
      tickMs: Median,
      systems: v.record(v.string(), Median),
    }),
  ),
});
export type Timings = v.InferOutput<typeof Baseline>['runs'][number];

export interface Budget {
  readonly stage: string;
  readonly ms: number;
}

export function readBaseline(path: string): Timings[] {
  const result = v.safeParse(Baseline, readJson(path));
  if (result.success) return result.output.runs;
  throw new InputError(
    `${path} is not what "nightloop bench --json" prints: see its ${v.getDotPath(result.issues[0]) ?? 'first line'}.`,
  );
}

/** Refuses a baseline that timed other work than this, and says how it differs. */
export function checkBaseline(
  path: string,
  baseline: readonly Timings[],
  run: Pick<BenchRun, 'scene' | 'options' | 'workload'>,
): void {
  const earlier = runsLike(baseline, run);
  if (earlier.length === 0)
    throw new InputError(`${path} has no run of ${run.scene} with ${describeValues(run.options) || 'no options'}.`);
  const changes = new Set(earlier.flatMap((each) => workloadChanges(each, run.workload)));
  if (changes.size > 0) throw new InputError(`${path} timed other work: it was taken with ${[...changes].join('; ')}.`);
  if (earlier.some(({ workload }) => !workload))
    console.error(
      `${path} does not say which seed, bot and files it was taken with; take it again to have them checked.`,
    );
}

export function budgetFlag(given: string, earlier: readonly Budget[] = []): Budget[] {
  const budgets = given.split(',').map((part) => {
    const [, stage, ms] = /^(.+)=(\d*\.?\d+)$/.exec(part) ?? [];
    if (!stage)
      throw new InputError(`--budget must be a system and its milliseconds, such as Movement=0.5, not "${part}"`);
    return { stage, ms: Number(ms) };
  });
  return [...earlier, ...budgets];
}

export function runsLike<Run extends Timings>(
  runs: readonly Run[],
  { scene, options }: Pick<Timings, 'scene' | 'options'>,
): Run[] {
  return runs.filter((run) => run.scene === scene && hashOf(run.options) === hashOf(options));
}

/** How a baseline's work differs from what is about to be timed, such as "seed 1, not 2". */
function workloadChanges({ workload: before, ticks }: Timings, now: Workload): string[] {
  if (!before) return ticks > now.ticks ? [`${ticks} ticks, not ${now.ticks}`] : [];
  const files = Object.keys(now.files).filter((name) => before.files[name] !== now.files[name]);
  return [
    ...(before.seed === now.seed ? [] : [`seed ${before.seed}, not ${now.seed}`]),
    ...(before.bot === now.bot ? [] : [`bot ${before.bot ?? 'none'}, not ${now.bot ?? 'none'}`]),
    ...(before.ticks === now.ticks ? [] : [`${before.ticks} ticks, not ${now.ticks}`]),
    ...(before.threads === now.threads ? [] : [`--threads ${before.threads}, not ${now.threads}`]),
    ...files.map((name) => `a ${name} of other content`),
  ];
}

/** The median tick of each repeat, and the median of those. Undefined for a stage that the runs lack. */
function medianMs(repeats: readonly Timings[], stage: string): number | undefined {
  const timings = repeats.map((run) => (stage === WHOLE_TICK ? run.tickMs : run.systems[stage]));
  return timings.every(Boolean) ? median(timings.map(({ p50 }) => p50)) : undefined;
}

/** Spans are named as they run, so only the system at the head of a path can be checked beforehand. */
export function checkBudgetNames(budgets: readonly Budget[], stages: readonly string[]): void {
  const known = [...stages, WHOLE_TICK];
  const unknown = budgets.find(({ stage }) => !known.some((name) => stage === name || stage.startsWith(`${name}/`)));
  if (unknown) throw new InputError(`--budget names "${unknown.stage}", which is none of: ${known.join(', ')}.`);
}

/** Each timing under its path, such as `Movement/run/steer`. */
function byPath(timings: Timing['parts'] = {}, prefix = ''): [string, Timing][] {
  return Object.entries(timings).flatMap(([name, timing]): [string, Timing][] => [
    [prefix + name, timing],
    ...byPath(timing.parts, `${prefix}${name}/`),
  ]);
}

/** A listener works on few ticks, so its median is 0 however slow it is. Its mean is held to the budget too. */
function overBudget(repeats: readonly BenchRun[], { stage, ms }: Budget, where: string): string[] {
  const paths = repeats.map((run) => new Map([...byPath(run.systems), [WHOLE_TICK, run.tickMs]]));
  const timings = paths.flatMap((each) => each.get(stage) ?? []);
  if (timings.length === 0) {
    const parts = [...paths[0].keys()].filter((path) => path.split('/')[0] === stage.split('/')[0]);
    return [`${stage} has a budget but was never timed (${where}). There are: ${parts.join(', ')}.`];
  }
  const [p50, mean] = [median(timings.map(({ p50 }) => p50)), median(timings.map(({ mean }) => mean))];
  const took = p50 > ms ? `${p50.toFixed(3)} ms` : `${Number(mean.toPrecision(3))} ms on average`;
  return Math.max(p50, mean) > ms ? [`${stage} took ${took} (${where}), over its budget of ${ms} ms.`] : [];
}

/** One line for each stage that is over its budget, or slower than the baseline by more than the tolerance. */
export function regressions(
  runs: readonly BenchRun[],
  budgets: readonly Budget[],
  baseline: readonly Timings[],
  tolerance: number,
): string[] {
  const lines: string[] = [];
  for (const run of runs.filter((each) => runsLike(runs, each)[0] === each)) {
    const where = describeValues(run.options) || run.scene;
    lines.push(...budgets.flatMap((budget) => overBudget(runsLike(runs, run), budget, where)));
    const earlier = runsLike(baseline, run);
    for (const stage of [...Object.keys(run.systems), WHOLE_TICK]) {
      const now = medianMs(runsLike(runs, run), stage) ?? 0;
      const took = `${stage} took ${now.toFixed(3)} ms (${where})`;
      const before = earlier.length > 0 ? medianMs(earlier, stage) : undefined;
      if (before === undefined || now <= before * (1 + tolerance / 100) || now - before < NOISE_FLOOR_MS) continue;
      lines.push(`${took}, up from ${before.toFixed(3)} ms: more than the tolerance of ${tolerance}%.`);
    }
  }
  return lines;
}
