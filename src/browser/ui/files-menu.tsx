import type { VNode } from 'preact';
import { linkTo } from '../shell/launch';
import { openFile } from '../shell/run-files';
import { saveRecording } from '../shell/save-recording';
import type { Shell } from '../shell/shell';
import { exportSave } from '../storage/save-slot';
import { Button, Menu } from './widgets';

export function copyText({ platform: { notices } }: Shell, text: string): void {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => notices.show(`Copied: ${text}`),
      () => notices.show(`The browser would not copy this: ${text}`),
    );
}

export function copyLink(shell: Shell): void {
  const simulation = shell.session.peek()?.runtime.simulation;
  if (simulation) copyText(shell, linkTo(simulation.scene, simulation.world.seed, simulation.options));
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
  const stored = shell.saves.latest.value;
  const inRoom = shell.session.value?.peer !== undefined;
  const exportRun = (): void => {
    const save = screen.peek() === 'paused' ? shell.session.peek()?.save() : stored;
    if (save) exportSave(save);
  };
  return (
    <Menu name="files" label="Files">
      <h1>Files</h1>
      <nav class="nl-buttons">
        <Button onClick={() => chooseFile(shell)}>Open a file</Button>
        {!inRoom && (screen.value === 'paused' || stored) && (
          <Button onClick={() => shell.screens.attempt(exportRun)}>Export the save</Button>
        )}
        {inRun && !inRoom && (
          <Button onClick={() => shell.screens.attempt(() => saveRecording(shell))}>Export a recording</Button>
        )}
        <Button onClick={() => profile.exportFile()}>Export settings and records</Button>
        {inRun && <Button onClick={() => copyLink(shell)}>Copy a link to this seed</Button>}
        <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
      </nav>
      <p class="nl-note">A file can also be dropped on the page.</p>
    </Menu>
  );
}
