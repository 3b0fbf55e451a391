import { InputError } from '../../errors';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { OptionValues } from '../../loop/options';
import { findBot, type RunSettings, startRuntime } from '../../loop/runtime';
import type { Metrics } from '../../loop/scene';
import type { Outcome } from '../../loop/world';
import { checkRecordable, packRecording } from '../../state/recording';
import { Timeline } from '../../state/timeline';
import { playJoined } from '../coop/join';
import { type LoadedScene, loadScene } from '../project/load-scene';
import { findScene, onlyScene } from '../project/project';
import { checkWritable, writeWhole } from '../terminal/files';
import { addSceneFlags, commandLine, seedsFlag, splitScene, variantsOf, wholeFlag } from '../terminal/flags';
import { describeValues, Progress, printJson } from '../terminal/output';
import { addThreadsFlag, useThreads } from '../threads/supply';
import { Interruption } from './interruption';

const AN_HOUR = 60 * 60 * TICKS_PER_SECOND;

interface Flags extends Record<string, unknown> {
  readonly bot?: string;
  readonly seed?: number[];
  readonly ticks?: number;
  readonly record?: string;
  readonly join?: string;
  readonly players?: number;
  readonly json?: boolean;
}

interface RunResult {
  readonly scene: string;
  readonly seed: number;
  readonly bot: string | null;
  readonly ticks: number;
  /** Where there were several. */
  readonly threads?: number;
  readonly hash: string;
  readonly outcome: Outcome;
  readonly metrics: Metrics;
}

async function playOne(
  { scene, source }: LoadedScene,
  settings: RunSettings,
  flags: Flags,
  progress: Progress,
): Promise<RunResult> {
  const runtime = await startRuntime(scene, settings);
  const { world } = runtime;
  const probe = scene.probe?.(world, runtime.simulation.options);
  const timeline = flags.record === undefined ? undefined : new Timeline(runtime);
  if (timeline) checkRecordable(timeline);
  const interruption = timeline && new Interruption();
  try {
    while (world.outcome === 'running' && world.tick < (flags.ticks ?? AN_HOUR) && !interruption?.happened) {
      runtime.step();
      probe?.sample?.();
      if (world.tick % 16 === 0) progress.show(() => `seed ${world.seed}, tick ${world.tick}`);
      if (interruption?.isDue) await interruption.listen();
    }
    if (runtime.faulted) process.exitCode = 1;
    const { seed, tick: ticks, outcome } = world;
    return {
      scene: scene.name,
      seed,
      bot: flags.bot ?? null,
      ticks,
      threads: runtime.threads > 1 ? runtime.threads : undefined,
      hash: runtime.hash(),
      outcome,
      metrics: probe?.report() ?? {},
    };
  } finally {
    // A run that a system stopped is the one most worth keeping.
    if (timeline && flags.record !== undefined) writeWhole(flags.record, packRecording(timeline, source));
    progress.clear();
    runtime.dispose();
  }
}

async function playInRoom(loaded: LoadedScene, link: string, options: OptionValues, flags: Flags): Promise<RunResult> {
  const { bot, players = 1, ticks = AN_HOUR } = flags;
  const { world, hash, metrics } = await playJoined(loaded, {
    link,
    players,
    ticks,
    bot,
    seed: flags.seed?.[0],
    options,
  });
  return {
    scene: loaded.scene.name,
    seed: world.seed,
    bot: bot ?? null,
    ticks: world.tick,
    hash,
    outcome: world.outcome,
    metrics,
  };
}

export async function run(words: readonly string[]): Promise<void> {
  const { name = onlyScene(), rest } = splitScene(words);
  const command = commandLine('run [scene]', 'Plays a scene headless, until the run ends or the ticks are spent.')
    .option('--bot <name>', 'Who plays; nobody unless given')
    .option('--seed <n or a..b>', 'A seed, or a range of them (default 1)', seedsFlag)
    .option('--ticks <n>', 'The most ticks a run (default an hour of game time)', wholeFlag('--ticks', 1, 1e9))
    .option('--record <file>', 'Write the run as a recording')
    .option('--join <link>', 'Play in a co-op room, as a real client and in real time')
    .option(
      '--players <n>',
      'With --join: start the room once this many are there (default 1)',
      wholeFlag('--players', 1, 256),
    )
    .option('--json', 'Print JSON');
  if (name === undefined) {
    if (rest.includes('--help')) command.help();
    throw new InputError('Name the scene first, as in: nightloop run horde --bot runner');
  }
  const loaded = await loadScene(findScene(name));
  const flags = addSceneFlags(addThreadsFlag(command, loaded.scene), loaded.scene)
    .parse(rest, { from: 'user' })
    .opts<Flags>();
  useThreads(loaded, flags);
  const { seed: seeds = [1], bot } = flags;
  if (bot !== undefined) findBot(loaded.scene, bot);
  if (flags.record !== undefined && seeds.length > 1) throw new InputError('--record keeps one run, so give one seed.');
  if (flags.join === undefined ? flags.players !== undefined : flags.record !== undefined || seeds.length > 1) {
    throw new InputError('--players goes with --join, which plays one seed and leaves recording to the server.');
  }
  checkWritable(flags.record);
  const [{ options }] = await variantsOf(loaded.scene, flags, {}, false);

  const progress = new Progress();
  const runs: RunResult[] = [];
  for (const seed of seeds) {
    const result = await (flags.join === undefined
      ? playOne(loaded, { seed, bot, options }, flags, progress)
      : playInRoom(loaded, flags.join, options, flags));
    runs.push(result);
    const seconds = (result.ticks / TICKS_PER_SECOND).toFixed(1);
    if (!flags.json)
      console.log(
        `seed ${result.seed}: ${result.outcome} after ${seconds} s${result.threads ? ` on ${result.threads} threads` : ''}, hash ${result.hash}  ${describeValues(result.metrics)}`.trim(),
      );
  }
  const won = runs.filter(({ outcome }) => outcome === 'won').length;
  if (flags.json) printJson({ runs });
  else if (runs.length > 1) console.log(`won ${won} of ${runs.length} (${((100 * won) / runs.length).toFixed(1)}%)`);
}
