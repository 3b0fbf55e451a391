import type { VNode } from 'preact';
import { messageOf } from '../../errors';
import { Overlay } from '../overlay/overlay';
import { buildError } from '../shell/hot-reload';
import { saveRecording } from '../shell/save-recording';
import type { Shell } from '../shell/shell';
import { FileError } from '../view/file-error';
import { ControlsMenu } from './controls-menu';
import { FilesMenu } from './files-menu';
import { LobbyScreen } from './lobby';
import { QuestionScreen } from './question';
import { SavedRunsMenu } from './saved-runs-menu';
import { EndingScreen, PauseScreen, TitleScreen } from './screens';
import { SettingsMenu } from './settings-menu';
import { TouchControls } from './touch';
import { Button, Menu } from './widgets';

const MENUS = { settings: SettingsMenu, controls: ControlsMenu, files: FilesMenu, runs: SavedRunsMenu } as const;
const SCREENS = { title: TitleScreen, paused: PauseScreen, ended: EndingScreen } as const;

/** Shown when a game cannot start at all. */
export function Refusal({ title, error }: { title: string; error: unknown }): VNode {
  return (
    <Menu name="fault" label={title}>
      <h1>{title}</h1>
      <p role="alert">{messageOf(error)}</p>
      {error instanceof FileError ? (
        <Button onClick={() => location.reload()}>Try again</Button>
      ) : (
        (location.search || location.hash) && (
          <a class="nl-button" href={location.pathname}>
            Start with the defaults
          </a>
        )
      )}
    </Menu>
  );
}

function CurrentScreen({ shell }: { shell: Shell }): VNode | null {
  const screen = shell.platform.screen.value;
  const { value: fault } = shell.screens.fault;
  const { value: menu } = shell.screens.menu;
  const { value: session } = shell.session;
  const { value: question } = shell.screens.question;
  if (question) return <QuestionScreen question={question} />;
  if (fault) {
    return (
      <Menu name="fault" label="The game has stopped">
        <h1>The game has stopped</h1>
        <p role="alert">{fault.message}</p>
        <p>The browser's console has the file and the line.</p>
        <nav class="nl-buttons">
          <Button onClick={() => shell.screens.attempt(() => saveRecording(shell))}>Save the recording</Button>
          <Button onClick={() => shell.screens.attempt(() => shell.coop.leave())}>Title</Button>
        </nav>
      </Menu>
    );
  }
  if (screen === 'loading' || !session) {
    return (
      <Menu name="loading" label="Loading">
        <h1>{shell.game.view.title}</h1>
        <progress aria-label="Loading" value={shell.screens.progress} />
      </Menu>
    );
  }
  if (screen === 'playing') return null;
  if (shell.coop.peer.value && screen === 'title') return <LobbyScreen shell={shell} />;
  const Shown = menu ? MENUS[menu] : SCREENS[screen];
  return <Shown shell={shell} session={session} />;
}

function InPlay({ shell }: { shell: Shell }): VNode | null {
  const { screen, actions } = shell.platform;
  const view = shell.presenter.mounted.value;
  const playing = screen.value === 'playing';
  const panel = view?.panelContent.value;
  if (!view || !(playing || screen.value === 'paused')) return null;
  return (
    <div key={view} ref={view.menus.attach} class="nl-play" inert={!playing}>
      {playing && !panel && !view.menus.holding.value && <TouchControls actions={actions} />}
      <div class="nl-hud" inert={Boolean(panel)}>
        {view.hudContent.value}
      </div>
      {panel && (
        <div class="nl-panel" data-menu>
          {panel}
        </div>
      )}
      {playing && !panel && (actions.device.value === 'touch' || !actions.lookAction || actions.dragsToLook) && (
        <button type="button" class="nl-pause-button" aria-label="Pause" onClick={() => shell.screens.pause()} />
      )}
    </div>
  );
}

function Messages({ shell: { platform, coop } }: { shell: Shell }): VNode {
  const { captions, notices } = platform;
  return (
    <>
      <div class="nl-captions">
        {captions.shown.value.map(({ text, bearing }) => (
          <p key={text}>
            {bearing !== undefined && <i style={{ rotate: `${bearing}rad` }} />}
            {text}
          </p>
        ))}
      </div>
      <div class="nl-notices" role="status">
        {coop.trouble.value && <p class="nl-trouble">{coop.trouble}</p>}
        {notices.shown.value.map((notice) => (
          <p key={notice.text}>
            <span>{notice.text}</span>
            {notice.offer && (
              <button type="button" onClick={notice.offer.act}>
                {notice.offer.label}
              </button>
            )}
            <button type="button" aria-label="Dismiss" onClick={() => notices.dismiss(notice)}>
              ×
            </button>
          </p>
        ))}
      </div>
      {buildError.value && (
        <pre class="nl-build-error">{`${buildError.value}\n\nThe last version that worked plays on.`}</pre>
      )}
    </>
  );
}

export function App({ shell }: { shell: Shell }): VNode {
  return (
    <div data-screen={shell.platform.screen.value} data-device={shell.platform.actions.device.value}>
      <InPlay shell={shell} />
      <CurrentScreen shell={shell} />
      {shell.screens.overlay.value !== 'closed' && <Overlay shell={shell} />}
      {shell.screens.busy.value && !shell.screens.question.value && <p class="nl-busy">Setting up…</p>}
      {shell.screens.baked.value !== undefined && (
        <p class="nl-busy">Baking the level… {Math.floor(shell.screens.baked.value * 100)}%</p>
      )}
      <Messages shell={shell} />
    </div>
  );
}
