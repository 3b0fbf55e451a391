import type { VNode } from 'preact';
import { exportSave } from '../shell/autosave';
import { linkTo } from '../shell/launch';
import { openFile } from '../shell/run-files';
import { saveRecording } from '../shell/save-recording';
import type { Shell } from '../shell/shell';
import { download } from '../storage/download';
import { openable } from '../storage/saved-run';
import { Button, Menu } from './widgets';

const MOST_SHOWN_CHARACTERS = 200;

export function copyText({ platform: { notices } }: Shell, text: string): void {
  const shown = text.length > MOST_SHOWN_CHARACTERS ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}…` : text;
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => notices.show(`Copied: ${shown}`),
      () => notices.show(`The browser would not copy this: ${shown}`),
    );
}

export function copyLink(shell: Shell): void {
  const simulation = shell.session.peek()?.runtime.simulation;
  const link = simulation && linkTo(location.origin + location.pathname, simulation);
  if (link) copyText(shell, link);
  else shell.platform.notices.show('This map is too large for a link. Share a recording (F8), which holds it.');
}

function chooseFile(shell: Shell): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    if (files.length > 0) void shell.screens.attempt(() => openFile(shell, ...files));
  };
  picker.click();
}

export function FilesMenu({ shell }: { shell: Shell }): VNode {
  const { screen, profile } = shell.platform;
  const inRun = screen.value !== 'title';
  const stored = shell.runs.latest.value;
  const inRoom = shell.session.value?.peer !== undefined;
  const exportRun = (): void => {
    if (inRun) shell.autosave.exportCurrent();
    else if (stored) exportSave(shell.game.scene.name, stored.seed, openable(stored.saves)[0]);
  };
  return (
    <Menu name="files" label="Files">
      <h1>Files</h1>
      <nav class="nl-buttons">
        <Button onClick={() => chooseFile(shell)}>Open a file</Button>
        {!inRoom && (inRun || stored) && (
          <Button onClick={() => shell.screens.attempt(exportRun)}>Export the save</Button>
        )}
        {inRun && !inRoom && (
          <Button onClick={() => shell.screens.attempt(() => saveRecording(shell))}>Export a recording</Button>
        )}
        <Button onClick={() => profile.exportFile()}>Export settings and records</Button>
        {profile.damaged.value.map((file, index) => (
          <Button key={file} onClick={() => download(`damaged-${index + 1}.nlprofile`, file)}>
            Export a damaged profile
          </Button>
        ))}
        {inRun && <Button onClick={() => copyLink(shell)}>Copy a link to this seed</Button>}
        <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
      </nav>
      <p class="nl-note">A file can also be dropped on the page.</p>
    </Menu>
  );
}
