import { InputError } from '../../errors';
import { kindOfFile, MAX_UNPACKED_BYTES } from '../../state/file';
import { openRecording, packRecording, rulesChange, unpackRecording } from '../../state/recording';
import { unpackSave } from '../../state/save';
import { decodeText } from '../../text';
import { download } from '../storage/download';
import { Session } from './session';
import type { Shell } from './shell';

/** For a file too damaged to say what it is, so that the refusal names the right thing. */
const KIND_BY_EXTENSION = new Map(Object.entries({ nlrec: 'recording', nlsave: 'save', nlprofile: 'profile' }));

export function saveRecording({ session, game, platform }: Shell): void {
  const timeline = session.peek()?.timeline;
  if (session.peek()?.peer) throw new InputError('In co-op it is the server that keeps the recording.');
  if (!timeline) return;
  const name = `${game.scene.name}-${timeline.runtime.world.seed}-${timeline.end}.nlrec`;
  download(name, packRecording(timeline, game.source));
  platform.notices.show(`The recording is saved as ${name}. Drop it on this page to play it.`);
}

async function playRecording(shell: Shell, file: Uint8Array): Promise<void> {
  const { scene, view, source } = shell.game;
  const { notices, profile } = shell.platform;
  const recording = unpackRecording(file);
  if (recording.scene === scene.name) view.startOptions?.(recording.options, profile.recordsOf(scene.name));
  const timeline = await openRecording(scene, recording, shell.report);
  const change = rulesChange(recording, timeline.runtime.simulation, source);
  shell.enter(new Session(timeline, 'recording'), 'playing');
  notices.show(
    change
      ? `This recording may not replay exactly: ${change}. Its keyframes are on the timeline (F3).`
      : 'Playing a recording. F3 has its timeline.',
  );
}

/** Opens a save, a recording, a profile, or a file for the scene's own `file` option. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  if (file.size > MAX_UNPACKED_BYTES)
    throw new InputError(`${file.name} is past the limit of ${MAX_UNPACKED_BYTES >> 20} MB.`);
  if (file.size === 0) throw new InputError(`${file.name} is empty.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const kind = kindOfFile(bytes) ?? KIND_BY_EXTENSION.get(file.name.split('.').pop() ?? '');
  const option = Object.entries(shell.game.scene.options?.table ?? {}).find(([, each]) => each.kind === 'file');
  if (kind === 'recording') await playRecording(shell, bytes);
  else if (kind === 'save') await shell.continueFrom(unpackSave(bytes));
  else if (kind === 'profile') {
    shell.platform.profile.importFile(bytes);
    shell.platform.notices.show('The settings and records are imported.');
  } else if (option)
    await shell.newRun(shell.session.peek()?.runtime.world.seed, 'playing', {
      ...shell.options.peek(),
      [option[0]]: decodeText(bytes),
    });
  else throw new InputError(`${file.name} is not a save, a recording or a profile.`);
}
