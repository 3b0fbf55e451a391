import * as v from 'valibot';
import { InputError } from '../../errors';
import { hashOf } from '../../state/hash';
import { readJson } from '../terminal/files';
import { describeValues } from '../terminal/output';
import { type BenchRun, median } from './measure';

/** A stage must slow by at least this much to count: a percentage of a microsecond is only noise. */
const NOISE_FLOOR_MS = 0.005;
const WHOLE_TICK = 'tick';

const Timing = v.object({ p50: v.pipe(v.number(), v.finite()) });
const Baseline = v.object({
  runs: v.array(
    v.object({
      scene: v.string(),
      options: v.record(v.string(), v.unknown()),
      tickMs: Timing,
      systems: v.record(v.string(), Timing),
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

/** The median tick of each repeat, and the median of those. Undefined for a stage that the runs lack. */
function medianMs(repeats: readonly Timings[], stage: string): number | undefined {
  const timings = repeats.map((run) => (stage === WHOLE_TICK ? run.tickMs : run.systems[stage]));
  return timings.every(Boolean) ? median(timings.map(({ p50 }) => p50)) : undefined;
}

export function checkBudgetNames(budgets: readonly Budget[], stages: readonly string[]): void {
  const known = [...stages, WHOLE_TICK];
  const unknown = budgets.find(({ stage }) => !known.includes(stage));
  if (unknown) throw new InputError(`--budget names "${unknown.stage}", which is none of: ${known.join(', ')}.`);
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
    const earlier = runsLike(baseline, run);
    for (const stage of [...Object.keys(run.systems), WHOLE_TICK]) {
      const now = medianMs(runsLike(runs, run), stage) ?? 0;
      const took = `${stage} took ${now.toFixed(3)} ms (${describeValues(run.options) || run.scene})`;
      for (const { ms } of budgets.filter((budget) => budget.stage === stage && now > budget.ms))
        lines.push(`${took}, over its budget of ${ms} ms.`);
      const before = earlier.length > 0 ? medianMs(earlier, stage) : undefined;
      if (before === undefined || now <= before * (1 + tolerance / 100) || now - before < NOISE_FLOOR_MS) continue;
      lines.push(`${took}, up from ${before.toFixed(3)} ms: more than the tolerance of ${tolerance}%.`);
    }
  }
  return lines;
}
