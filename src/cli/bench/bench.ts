import { InputError } from '../../errors';
import { option, parseOption, SEED } from '../../loop/options';
import { findBot } from '../../loop/runtime';
import { stagesOf } from '../../loop/simulation';
import { loadScene } from '../project/load-scene';
import { findScene, onlyScene } from '../project/project';
import { checkWritable, writeWhole } from '../terminal/files';
import { addSceneFlags, commandLine, splitScene, variantsOf, wholeFlag } from '../terminal/flags';
import { describeThreads, describeValues, Progress, printJson, table, timingRows } from '../terminal/output';
import { addThreadsFlag, useThreads } from '../threads/supply';
import { type Budget, budgetFlag, checkBaseline, checkBudgetNames, readBaseline, regressions } from './gate';
import { type BenchRun, measure, workloadOf } from './measure';
import { htmlReport } from './report';

const TOLERANCE = option.decimal('', { initial: 25, min: 0, max: 10_000 });

interface Flags extends Record<string, unknown> {
  readonly ticks: number;
  readonly seed: number;
  readonly repeat: number;
  readonly bot?: string;
  readonly json?: boolean;
  readonly html?: string;
  readonly baseline?: string;
  readonly tolerance?: number;
  readonly budget?: Budget[];
}

function print(run: BenchRun): void {
  const { scene, options, ticks, hash, rssMb, readyMs, restoreMs, allocatedBytes } = run;
  console.log(`${scene}: ${describeValues({ ...options, ticks })}\n${table(timingRows(run.tickMs, run.systems))}`);
  if (run.lanes) console.log(describeThreads({ lanes: run.lanes, serialShare: run.serialShare ?? 1 }));
  console.log(`${rssMb} MB, ready in ${readyMs.toFixed(0)} ms, hash ${hash}`);
  console.log(`a restore takes ${restoreMs.toFixed(2)} ms, and a tick allocates ${allocatedBytes} bytes`);
  console.log(`${describeValues(run.metrics)}\n`);
}

export async function bench(words: readonly string[]): Promise<void> {
  const { name = onlyScene() ?? 'horde', rest } = splitScene(words);
  const loaded = await loadScene(findScene(name));
  const { scene } = loaded;
  const command = commandLine(
    'bench [scene]',
    "Times a scene headless. Give a scene's option as a list, such as 1000,10000, to sweep it.",
  )
    .option('--ticks <n>', 'Ticks to time, after the warm-up', wholeFlag('--ticks', 1, 10_000_000), 600)
    .option('--seed <n>', SEED.help, (given) => parseOption('--seed', SEED, given), SEED.initial)
    .option('--bot <name>', 'Who plays', scene.bench?.bot)
    .option('--repeat <n>', 'Runs of each combination', wholeFlag('--repeat', 1, 1000), 1)
    .option('--json', 'Print JSON')
    .option('--html <file>', 'Write a report with a scaling plot')
    .option('--baseline <file>', 'Fail if a median is slower than in this output of --json')
    .option('--tolerance <percent>', `How much slower is allowed (default ${TOLERANCE.initial})`, (given) =>
      parseOption('--tolerance', TOLERANCE, given.replace(/%$/, '')),
    )
    .option(
      '--budget <System=ms>',
      'Fail if the median or mean of a system, a System/part or "tick" is over this',
      budgetFlag,
    );
  const flags = addSceneFlags(addThreadsFlag(command, scene), scene).parse(rest, { from: 'user' }).opts<Flags>();
  useThreads(loaded, flags);
  const { ticks, seed, bot, budget = [], tolerance = TOLERANCE.initial } = flags;
  const variants = await variantsOf(scene, flags, scene.bench?.options ?? {}, true);

  // Everything that can be refused is, before minutes go into timing.
  if (bot !== undefined) findBot(scene, bot);
  checkWritable(flags.html);
  checkBudgetNames(budget, stagesOf(scene));
  if (flags.tolerance !== undefined && flags.baseline === undefined)
    throw new InputError('--tolerance needs a --baseline.');
  const settings = { ticks, seed, bot };
  const baseline = flags.baseline === undefined ? [] : readBaseline(flags.baseline);
  for (const variant of variants) {
    const run = { scene: name, options: variant.shown, workload: workloadOf(scene, variant, settings) };
    if (flags.baseline !== undefined) checkBaseline(flags.baseline, baseline, run);
  }

  const progress = new Progress();
  const runs: BenchRun[] = [];
  for (const variant of variants) {
    for (let repeat = 0; repeat < flags.repeat; repeat++) {
      const run = await measure(scene, variant, settings, progress);
      runs.push(run);
      if (!flags.json) print(run);
    }
  }
  if (flags.json) printJson({ runs });
  if (flags.html !== undefined) writeWhole(flags.html, htmlReport(runs));
  for (const line of regressions(runs, budget, baseline, tolerance)) {
    console.error(line);
    process.exitCode = 1;
  }
}
