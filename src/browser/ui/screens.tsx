import type { VNode } from 'preact';
import type { Session } from '../shell/session';
import type { Shell } from '../shell/shell';
import { openable, type StoredSave } from '../storage/saved-run';
import type { ScreenProps } from '../view/api';
import { copyLink } from './files-menu';
import { RoomEndingButtons, RoomMenu } from './lobby';
import { SaveLines } from './saved-runs-menu';
import { Button, Menu } from './widgets';

interface Props {
  readonly shell: Shell;
  readonly session: Session;
}

function screenProps({ shell, session }: Props): ScreenProps {
  return {
    world: session.runtime.world,
    records: shell.platform.profile.recordsOf(
      shell.game.scene.name,
      shell.screens.current.value === 'title' ? undefined : session,
    ),
    options: shell.starter.options,
    choose(options) {
      shell.starter.options.value = { ...shell.starter.options.peek(), ...options };
    },
    start: (seed) => void shell.screens.begin(() => shell.starter.newRun(seed)),
  };
}

function SharedButtons({ shell }: { shell: Shell }): VNode {
  return (
    <>
      <Button onClick={() => shell.screens.openMenu('settings')}>Settings</Button>
      {shell.platform.actions.controls.length > 0 && (
        <Button onClick={() => shell.screens.openMenu('controls')}>Controls</Button>
      )}
      <Button onClick={() => shell.screens.openMenu('files')}>Files</Button>
    </>
  );
}

const toTitle = (shell: Shell): Promise<void> => shell.screens.begin(() => shell.starter.toTitle());

export function TitleScreen(props: Props): VNode {
  const { shell } = props;
  const { title, tagline, Title } = shell.game.view;
  const run = shell.runs.latest.value;
  const saved = shell.runs.list.value.length;
  return (
    <Menu name="title" label={title}>
      <h1>{title}</h1>
      {tagline && <p class="nl-tagline">{tagline}</p>}
      {Title && <Title {...screenProps(props)} />}
      <nav class="nl-buttons">
        {run && (
          <Button first onClick={() => shell.screens.begin(() => shell.starter.continueRun(run))}>
            <span>Continue</span>
            <SaveLines save={openable(run.saves)[0]} />
          </Button>
        )}
        <Button first={!run} onClick={() => shell.screens.begin(() => shell.starter.newRun())}>
          {run ? 'New game' : 'Start'}
        </Button>
        {(shell.game.scene.maxPlayers ?? 1) > 1 && (
          <Button onClick={() => shell.screens.attempt(() => shell.coop.host())}>Play together</Button>
        )}
        {saved > 0 ? (
          <div class="nl-more">
            <Button onClick={() => shell.screens.openMenu('runs')}>Saved runs ({saved})</Button>
            <SharedButtons shell={shell} />
          </div>
        ) : (
          <SharedButtons shell={shell} />
        )}
      </nav>
    </Menu>
  );
}

const RETRY_LABELS: Readonly<Record<StoredSave['kind'], string>> = {
  checkpoint: 'Continue from the checkpoint',
  manual: 'Continue from your save',
  left: 'Continue from where you left it',
  backup: 'Continue from the save before',
};

async function goBack({ screens, starter }: Shell, save: StoredSave): Promise<void> {
  const text = 'What is not saved since then is lost.';
  if (await screens.ask({ title: 'Back to the checkpoint?', text, saves: [save], yes: 'Go back', no: 'Stay here' }))
    await screens.begin(() => starter.goBack(save));
}

export function PauseScreen({ shell, session }: Props): VNode {
  if (session.peer)
    return (
      <RoomMenu shell={shell}>
        <SharedButtons shell={shell} />
      </RoomMenu>
    );
  const { seed } = session.runtime.world;
  const save = async (): Promise<void> => {
    if (await shell.autosave.saveByHand()) shell.platform.notices.show('Saved.');
  };
  const saves = shell.game.view.retryFromCheckpoint ? shell.autosave.slot.value?.saves : undefined;
  const checkpoint = saves?.find(({ kind }) => kind === 'checkpoint');
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <nav class="nl-buttons">
        <Button onClick={() => shell.screens.resume()}>Resume</Button>
        {!shell.autosave.refusal && <Button onClick={() => shell.screens.attempt(save)}>Save</Button>}
        {checkpoint && <Button onClick={() => goBack(shell, checkpoint)}>Back to the checkpoint</Button>}
        <SharedButtons shell={shell} />
        <Button onClick={() => shell.screens.begin(() => shell.starter.again(seed))}>Restart</Button>
        <Button onClick={() => toTitle(shell)}>Quit to title</Button>
      </nav>
      <p class="nl-note">Seed {seed}</p>
    </Menu>
  );
}

export function EndingScreen(props: Props): VNode {
  const { shell } = props;
  const { Ending } = shell.game.view;
  const { peer } = props.session;
  const { outcome, seed } = props.session.runtime.world;
  const saves = outcome === 'lost' ? (shell.autosave.slot.value?.saves ?? []) : [];
  return (
    <Menu name="ending" label="The end">
      {Ending ? <Ending {...screenProps(props)} /> : <h1>{outcome === 'won' ? 'You won' : 'You lost'}</h1>}
      {peer ? (
        <RoomEndingButtons shell={shell} />
      ) : (
        <nav class="nl-buttons">
          {saves.map((save, index) => (
            <Button
              key={save.kind}
              first={index === 0}
              onClick={() => shell.screens.begin(() => shell.starter.goBack(save))}
            >
              {RETRY_LABELS[save.kind]}
            </Button>
          ))}
          <Button first={saves.length === 0} onClick={() => shell.screens.begin(() => shell.starter.again())}>
            Play again
          </Button>
          <Button onClick={() => shell.screens.begin(() => shell.starter.again(seed))}>Replay seed {seed}</Button>
          <Button onClick={() => copyLink(shell)}>Share this seed</Button>
          <Button onClick={() => toTitle(shell)}>Title</Button>
        </nav>
      )}
    </Menu>
  );
}
