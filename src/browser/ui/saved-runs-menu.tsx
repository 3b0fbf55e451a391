import type { VNode } from 'preact';
import { exportSave } from '../shell/autosave';
import { describeSave } from '../shell/describe-run';
import type { Shell } from '../shell/shell';
import { type SavedRun, type StoredSave, shownSaves } from '../storage/saved-run';
import { MOST_SAVED_RUNS } from '../storage/saved-runs';
import { Button, Menu } from './widgets';

interface RunProps {
  readonly shell: Shell;
  readonly run: SavedRun;
}

/** Which save a button opens, under its label. */
export function SaveLines({ save }: { save: StoredSave }): VNode {
  return (
    <>
      <small class="nl-save-summary">{save.summary}</small>
      <small class="nl-save-details">{describeSave(save)}</small>
    </>
  );
}

async function deleteRun({ shell, run }: RunProps): Promise<void> {
  const answer = await shell.screens.ask({
    title: 'Delete this run?',
    text: 'It cannot be brought back.',
    saves: shownSaves(run),
    yes: 'Delete it',
    no: 'Keep it',
  });
  if (answer) await shell.runs.delete(run);
}

function SaveRow({ shell, run, save, isFirst }: RunProps & { save: StoredSave; isFirst: boolean }): VNode {
  const { screens, starter, game } = shell;
  const open = (): Promise<void> => screens.begin(() => starter.continueRun(run, isFirst ? undefined : save));
  const exportIt = (): void => exportSave(game.scene.name, run.seed, save);
  return (
    <div class="nl-save">
      {save.problem ? (
        <p class="nl-save-text">
          <small class="nl-save-summary">{save.summary}</small>
          <small class="nl-save-details">{save.problem}</small>
        </p>
      ) : (
        <button type="button" class="nl-save-text" onClick={open}>
          <SaveLines save={save} />
        </button>
      )}
      <span class="nl-options">
        {isFirst && (
          <button
            type="button"
            aria-label={`Delete ${save.summary}`}
            onClick={() => screens.attempt(() => deleteRun({ shell, run }))}
          >
            Delete
          </button>
        )}
        <button type="button" aria-label={`Export ${save.summary}`} onClick={exportIt}>
          Export
        </button>
      </span>
    </div>
  );
}

export function SavedRunsMenu({ shell }: { shell: Shell }): VNode {
  const runs = shell.runs.list.value;
  return (
    <Menu name="runs" label="Saved runs">
      <h1>Saved runs</h1>
      <ol>
        {runs.map((run) => (
          <li key={run.id}>
            {shownSaves(run).map((save, index) => (
              <SaveRow key={`${save.kind} ${save.tick}`} shell={shell} run={run} save={save} isFirst={index === 0} />
            ))}
            {!shell.runs.isStored(run) && <p class="nl-save-details">Not stored: it goes when this tab closes.</p>}
          </li>
        ))}
      </ol>
      <p class="nl-note">{runs.length === 0 ? 'No run is saved.' : `${runs.length} of at most ${MOST_SAVED_RUNS}`}</p>
      <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
    </Menu>
  );
}
