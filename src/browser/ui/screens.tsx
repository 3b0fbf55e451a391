import type { VNode } from 'preact';
import type { Session } from '../shell/session';
import type { Shell } from '../shell/shell';
import type { ScreenProps } from '../view/api';
import { copyLink } from './files-menu';
import { RoomEndingButtons, RoomMenu } from './lobby';
import { Button, Menu } from './widgets';

interface Props {
  readonly shell: Shell;
  readonly session: Session;
}

function screenProps({ shell, session }: Props): ScreenProps {
  return {
    world: session.runtime.world,
    records: shell.platform.profile.recordsOf(shell.game.scene.name),
    options: shell.starter.options,
    choose(options) {
      shell.starter.options.value = { ...shell.starter.options.peek(), ...options };
    },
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

const toTitle = (shell: Shell): Promise<void> => shell.screens.begin(() => shell.starter.newRun(undefined, 'title'));

export function TitleScreen(props: Props): VNode {
  const { shell } = props;
  const { title, tagline, Title } = shell.game.view;
  const save = shell.saves.latest.value;
  return (
    <Menu name="title" label={title}>
      <h1>{title}</h1>
      {tagline && <p class="nl-tagline">{tagline}</p>}
      {Title && <Title {...screenProps(props)} />}
      <nav class="nl-buttons">
        {save && (
          <Button first onClick={() => shell.screens.begin(() => shell.starter.continueFrom(save))}>
            Continue
          </Button>
        )}
        <Button first={!save} onClick={() => shell.screens.begin(() => shell.starter.newRun())}>
          {save ? 'New game' : 'Start'}
        </Button>
        {(shell.game.scene.maxPlayers ?? 1) > 1 && (
          <Button onClick={() => shell.screens.attempt(() => shell.coop.host())}>Play together</Button>
        )}
        <SharedButtons shell={shell} />
      </nav>
    </Menu>
  );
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
    const current = session.save();
    if (current && (await shell.saves.write(current))) shell.platform.notices.show('Saved.');
  };
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <nav class="nl-buttons">
        <Button onClick={() => shell.screens.resume()}>Resume</Button>
        <Button onClick={() => shell.screens.attempt(save)}>Save</Button>
        <SharedButtons shell={shell} />
        <Button onClick={() => shell.screens.begin(() => shell.starter.newRun(seed))}>Restart</Button>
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
  const save = shell.saves.latest.value;
  const checkpoint = outcome === 'lost' && save?.seed === seed ? save : undefined;
  return (
    <Menu name="ending" label="The end">
      {Ending ? <Ending {...screenProps(props)} /> : <h1>{outcome === 'won' ? 'You won' : 'You lost'}</h1>}
      {peer ? (
        <RoomEndingButtons shell={shell} />
      ) : (
        <nav class="nl-buttons">
          {checkpoint && (
            <Button first onClick={() => shell.screens.begin(() => shell.starter.continueFrom(checkpoint))}>
              Continue from the checkpoint
            </Button>
          )}
          <Button first={!checkpoint} onClick={() => shell.screens.begin(() => shell.starter.newRun())}>
            Play again
          </Button>
          <Button onClick={() => shell.screens.begin(() => shell.starter.newRun(seed))}>Replay seed {seed}</Button>
          <Button onClick={() => copyLink(shell)}>Share this seed</Button>
          <Button onClick={() => toTitle(shell)}>Title</Button>
        </nav>
      )}
    </Menu>
  );
}
