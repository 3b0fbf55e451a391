import * as v from 'valibot';
import { checkedPayload } from '../bus/event';
import { expectationOf } from '../ecs/fields';
import { hashOf } from '../ecs/hash';
import { InputError } from '../errors';
import type { Journal, SentCommand } from '../input/journal';
import type { LiveRuntime, RunSettings } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import type { Simulation } from '../loop/simulation';
import { MAX_UNPACKED_BYTES, packFile, unpackFile } from './file';
import { fitState } from './migrate';
import { ORIGIN, originOf, runtimeFor } from './save';
import { count, describeState, plainObject, SavedState, shapeOf } from './saved-state';
import { bytesOf, TIMELINE_LIMITS, Timeline, thin } from './timeline';

const FILE_KEYFRAMES = { most: 20, bytes: 64 * 1024 * 1024 } as const;
/** What a file can give to keyframes. The rest is for the input, the hashes and the names. */
const MOST_KEYFRAME_BYTES = MAX_UNPACKED_BYTES - 64 * 1024 * 1024;

const RecordingSchema = v.pipe(
  v.object({
    ...ORIGIN,
    /** `definitions` covers names and fields; `source` covers the text of the game's files, where that is known. */
    rules: v.object({ definitions: v.string(), source: v.string() }),
    /** False if it starts from a save, a reload, or the middle of a very long run. */
    fromSetup: v.boolean(),
    start: count,
    end: count,
    players: v.pipe(count, v.minValue(1), v.maxValue(256)),
    actions: v.array(v.string()),
    /** Word by word of a tick's frames, how that word changed on each tick. Mostly zeros, which pack well. */
    changes: v.instance(Int16Array),
    commands: v.array(v.object({ tick: count, slot: count, name: v.string(), payload: plainObject })),
    hashes: v.array(v.tuple([count, v.string()])),
    keyframes: v.pipe(v.array(SavedState), v.nonEmpty()),
  }),
  v.check(({ start, end }) => start <= end && end - start <= TIMELINE_LIMITS.ticks * 2),
  v.check(
    ({ start, end, players, actions, changes }) => changes.length === (end - start) * players * actions.length * 2,
  ),
  v.check(({ start, keyframes }) => keyframes[0].clock.tick === start),
  v.check(({ end, keyframes }) =>
    keyframes.every(({ clock }, index) => clock.tick < (keyframes[index + 1]?.clock.tick ?? end + 1)),
  ),
);

export type Recording = v.InferOutput<typeof RecordingSchema>;

function definitionsFingerprint({ catalogue, scene }: Simulation): string {
  return hashOf([
    scene.systems.map(({ name }) => name),
    catalogue.components.map(({ name, fields }) => [name, fields]),
    catalogue.resources.map(({ name, create }) => [name, shapeOf(create())]),
  ]);
}

function changesOf({ frames, width, start, end }: Journal): Int16Array {
  const ticks = end - start;
  const changes = new Int16Array(ticks * width);
  for (let word = 0; word < width; word++) {
    for (let tick = 0; tick < ticks; tick++) {
      changes[word * ticks + tick] = frames[tick * width + word] - (tick > 0 ? frames[(tick - 1) * width + word] : 0);
    }
  }
  return changes;
}

/** Lets a run that no file could hold be refused before it is played. */
export function checkRecordable({ keyframes }: Timeline): void {
  const bytes = bytesOf(keyframes[0]);
  if (bytes <= MOST_KEYFRAME_BYTES) return;
  throw new InputError(
    `This run cannot be recorded: its state is ${Math.ceil(bytes / 2 ** 20)} MB, and the limit for a recording is ${MOST_KEYFRAME_BYTES >> 20} MB.`,
  );
}

/** A timeline as a file. `source` is the fingerprint of the game's source. */
export function packRecording({ runtime, keyframes, hashes }: Timeline, source = ''): Uint8Array<ArrayBuffer> {
  const { journal, simulation, tick } = runtime;
  const kept = [...keyframes];
  const checks = new Map(hashes);
  // After a failure the state is that of half a tick, which no replay could be held to.
  if (!runtime.failure) {
    checks.set(tick, runtime.hash());
    if (tick > kept[kept.length - 1].clock.tick) kept.push(runtime.snapshot());
  }
  thin(kept, Math.min(FILE_KEYFRAMES.most, FILE_KEYFRAMES.bytes / bytesOf(kept[0])), 'even');
  // A replay needs only the first.
  while (kept.length > 1 && bytesOf(kept) > MOST_KEYFRAME_BYTES) kept.pop();
  return packFile('recording', {
    ...originOf(simulation),
    rules: { definitions: definitionsFingerprint(simulation), source },
    fromSetup: journal.start === 0 && simulation.wasSetUp,
    start: journal.start,
    end: journal.end,
    players: simulation.maxPlayers,
    actions: simulation.layout.actions.map(({ name }) => name),
    changes: changesOf(journal),
    commands: [...journal.commands].flatMap(([sentOn, commands]) =>
      commands.map((command) => ({ tick: sentOn, ...command })),
    ),
    hashes: [...checks].sort(([a], [b]) => a - b),
    keyframes: kept.map((keyframe) => describeState(keyframe, simulation.catalogue)),
  });
}

export const unpackRecording = (file: Uint8Array): Recording => unpackFile('recording', file, RecordingSchema);

/** Actions and commands are matched by name. Those that the scene no longer takes are left out. */
function fillJournal(
  { journal, simulation }: LiveRuntime,
  { start, end, players, actions, changes, commands }: Recording,
): void {
  const { layout, maxPlayers, catalogue } = simulation;
  const ticks = end - start;
  journal.restart(start);
  journal.end = end;
  journal.frames = new Int16Array(ticks * journal.width);
  for (let slot = 0; slot < Math.min(players, maxPlayers); slot++) {
    for (let word = 0; word < layout.width; word++) {
      const action = actions.indexOf(layout.actions[word >> 1].name);
      const recorded = ((slot * actions.length + action) * 2 + (word & 1)) * ticks;
      for (let tick = 0, value = 0; tick < ticks && action >= 0; tick++) {
        value = (value + changes[recorded + tick]) | 0;
        journal.frames[tick * journal.width + slot * layout.width + word] = value;
      }
    }
  }
  for (const { tick, slot, name, payload } of commands) {
    const command = catalogue.commands.get(name);
    if (!command || slot >= maxPlayers) continue;
    const defaults = Object.fromEntries(Object.entries(command.given).map(([key, { initial }]) => [key, initial]));
    const fitting = Object.entries(payload).filter(
      ([key, value]) => key in defaults && !expectationOf(command.given[key], value),
    );
    const sent: SentCommand = {
      name,
      slot,
      payload: checkedPayload(command, { ...defaults, ...Object.fromEntries(fitting) }),
    };
    journal.commands.set(tick, [...journal.commandsAt(tick), sent]);
  }
}

/** A fresh runtime at the recording's first tick, with all of it ahead on the timeline. */
export async function openRecording(
  scene: Scene,
  recording: Recording,
  report?: RunSettings['report'],
): Promise<Timeline> {
  const runtime = await runtimeFor(scene, recording, report);
  const keyframes = recording.keyframes.map((keyframe) => fitState(keyframe, runtime.simulation));
  if (recording.fromSetup && recording.start === 0) runtime.reset();
  else runtime.restore(keyframes[0]);
  fillJournal(runtime, recording);
  const timeline = new Timeline(runtime, keyframes);
  for (const [tick, hash] of recording.hashes) timeline.hashes.set(tick, hash);
  return timeline;
}

/** Why a recording may not replay exactly here, if there is a known reason. */
export function rulesChange({ rules }: Recording, simulation: Simulation, source: string): string | undefined {
  if (rules.definitions !== definitionsFingerprint(simulation))
    return 'it was made with other systems, components or resources';
  return rules.source && source && rules.source !== source
    ? "the game's code or the runtime has changed since it was made"
    : undefined;
}
