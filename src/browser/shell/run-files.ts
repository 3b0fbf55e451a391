import { InputError } from '../../errors';
import { kindOfFile, MAX_UNPACKED_BYTES } from '../../state/file';
import { openRecording, rulesChange, unpackRecording } from '../../state/recording';
import { unpackSave } from '../../state/save';
import { mainFileOf, valueOfDropped } from './dropped-level';
import { Session } from './session';
import type { Shell } from './shell';

/** For a file too damaged to say what it is, so that the refusal names the right thing. */
const KIND_BY_EXTENSION = new Map(Object.entries({ nlrec: 'recording', nlsave: 'save', nlprofile: 'profile' }));

async function playRecording(shell: Shell, file: Uint8Array): Promise<void> {
  const { scene, view, source } = shell.game;
  const { notices, profile } = shell.platform;
  const recording = unpackRecording(file);
  if (recording.scene === scene.name) view.startOptions?.(recording.options, profile.recordsOf(scene.name));
  const timeline = await openRecording(scene, recording, shell.screens.report);
  const change = rulesChange(recording, timeline.runtime.simulation, source);
  shell.autosave.keep();
  shell.starter.options.value = timeline.runtime.simulation.options;
  shell.run.enter(new Session(timeline, 'recording'), 'playing');
  notices.show(
    change
      ? `This recording may not replay exactly: ${change}. Its keyframes are on the timeline (F3).`
      : 'Playing a recording. F3 has its timeline.',
  );
}

function importProfile({ game, platform: { profile, notices } }: Shell, file: Uint8Array): void {
  profile.importFile(file);
  notices.show('The settings are imported, and the records are joined to yours.');
  profile.merge(game.scene.name, game.view.mergeRecord);
}

/** Opens a save, a recording, a profile, or a file for the scene's own `file` option. */
export async function openFile(shell: Shell, ...files: File[]): Promise<void> {
  const file = mainFileOf(files);
  if (file.size > MAX_UNPACKED_BYTES)
    throw new InputError(`${file.name} is past the limit of ${MAX_UNPACKED_BYTES >> 20} MB.`);
  if (file.size === 0) throw new InputError(`${file.name} is empty.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const kind = kindOfFile(bytes) ?? KIND_BY_EXTENSION.get(file.name.split('.').pop() ?? '');
  const option = Object.entries(shell.game.scene.options?.table ?? {}).find(([, each]) => each.kind === 'file');
  if (kind === 'recording') await playRecording(shell, bytes);
  else if (kind === 'save') await shell.starter.openSave(unpackSave(bytes));
  else if (kind === 'profile') importProfile(shell, bytes);
  else if (option)
    await shell.starter.openLevel(
      option[0],
      await valueOfDropped(option[1], { name: file.name, bytes }, files, shell.screens.baked),
    );
  else throw new InputError(`${file.name} is not a save, a recording or a profile.`);
}
