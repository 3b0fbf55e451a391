import { traceOf } from '../../profile/trace';
import { describeDifference } from '../../state/difference';
import { openRecording, rulesChange, unpackRecording } from '../../state/recording';
import { verify } from '../../state/replay';
import { loadScene } from '../project/load-scene';
import { findScene } from '../project/project';
import { checkWritable, readBytes, writeWhole } from '../terminal/files';
import { commandLine } from '../terminal/flags';
import { describeThreads, Progress, printJson, table, timingRows } from '../terminal/output';
import { addThreadsFlag, useThreads } from '../threads/supply';

export async function replay(words: readonly string[]): Promise<void> {
  const command = addThreadsFlag(
    commandLine('replay', 'Replays a recording, checks every hash in it, and profiles it.'),
  )
    .argument('<file>', 'A recording')
    .option('--trace <file>', 'Write every tick as a trace for Perfetto')
    .option('--json', 'Print JSON')
    .parse(words, { from: 'user' });
  const flags = command.opts<{ trace?: string; json?: boolean; threads?: number }>();
  checkWritable(flags.trace);
  const recording = unpackRecording(readBytes(command.args[0]));
  const loaded = await loadScene(findScene(recording.scene));
  const { scene, source } = loaded;
  useThreads(loaded, flags);
  const timeline = await openRecording(scene, recording);
  const { runtime } = timeline;
  const { profiler, scheduler } = runtime.simulation;
  const change = rulesChange(recording, runtime.simulation, source);
  if (change) console.error(`This recording may not replay exactly: ${change}.`);

  const progress = new Progress();
  profiler.reset(recording.end - recording.start + 1);
  const mismatch = verify(timeline, () => progress.show(() => `tick ${runtime.tick} of ${recording.end}`));
  progress.clear();
  if (flags.trace !== undefined)
    writeWhole(flags.trace, traceOf(scene.name, [{ name: 'tick', profiler, lanes: scheduler.lanes.zones }]));
  if (mismatch || runtime.faulted) process.exitCode = 1;

  const ticks = runtime.tick - recording.start;
  if (flags.json) {
    const firstMismatch = mismatch
      ? { tick: mismatch.tick, keyframe: mismatch.keyframe, ...mismatch.difference }
      : null;
    const threads = runtime.threads > 1 ? runtime.threads : undefined;
    printJson({ scene: scene.name, ticks, threads, hash: runtime.hash(), matches: !mismatch, firstMismatch });
    return;
  }
  const { totalMs, stages, threads } = runtime.profile();
  console.log(
    `${scene.name}, seed ${recording.seed}, ${ticks} ticks, hash ${runtime.hash()}\n${table(timingRows(totalMs, stages))}`,
  );
  if (threads) console.log(describeThreads(threads));
  if (!mismatch) console.log(`All ${timeline.hashes.size} hashes match.`);
  else {
    const detail = mismatch.difference
      ? ` At the keyframe of tick ${mismatch.keyframe}, ${describeDifference(mismatch.difference)}.`
      : '';
    console.log(`The replay differs at tick ${mismatch.tick}.${detail}`);
  }
}
