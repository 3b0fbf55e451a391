import type { ComponentChildren, VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { OptionValues } from '../../loop/options';
import type { Scene } from '../../loop/scene';
import { COOP, type Lobby, type LobbyPlayer } from '../../net/protocol';
import type { Shell } from '../shell/shell';
import { copyText } from './files-menu';
import { Button, Menu } from './widgets';

/** Each choice, and whatever else is not as usual, such as "story · normal · monsters off". */
function describeMode({ options }: Scene, values: OptionValues): string {
  return Object.entries(options?.table ?? {})
    .flatMap(([name, { kind, initial }]) => {
      const value = values[name];
      if (kind === 'choice') return String(value);
      if (kind === 'data' || kind === 'file' || value === initial) return [];
      return `${name} ${kind === 'toggle' ? (value ? 'on' : 'off') : value}`;
    })
    .join(' · ');
}

function clockOf(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Each key is sent as it is typed, so a start by someone else loses none of it. */
function NameField({ shell: { coop }, shown }: { shell: Shell; shown: string }): VNode {
  return (
    <input
      aria-label="Your name"
      maxLength={COOP.nameLength}
      placeholder={`Your name (${shown})`}
      value={coop.name}
      onInput={({ currentTarget }) => coop.rename(currentTarget.value)}
    />
  );
}

function Seats({ shell, lobby }: { shell: Shell; lobby: Lobby }): VNode {
  const seat = (slot: number, player: LobbyPlayer | undefined): VNode => (
    <li key={slot} data-seated={player !== undefined}>
      {player && slot === lobby.slot ? (
        <NameField shell={shell} shown={player.name} />
      ) : (
        <span>{player?.name ?? 'Free'}</span>
      )}
      {player?.host && <small>host</small>}
      {player?.connected === false && <small>away</small>}
    </li>
  );
  return (
    <ol class="nl-seats">
      {Array.from({ length: shell.game.scene.maxPlayers ?? 1 }, (_, slot) =>
        seat(
          slot,
          lobby.players.find((player) => player.slot === slot),
        ),
      )}
    </ol>
  );
}

function LeaveButton({ shell, children }: { shell: Shell; children: string }): VNode {
  return <Button onClick={() => shell.screens.attempt(() => shell.coop.leave())}>{children}</Button>;
}

/** Goes on from what the room has saved, or starts a new run, which asks first if that would replace a save. */
function StartButtons({ shell, fresh, first }: { shell: Shell; fresh: string; first?: boolean }): VNode {
  const { coop, screens } = shell;
  const { phase, savedTick } = coop.lobby.value ?? {};
  if (phase === 'playing') return <p>Going in…</p>;
  // Were a save to arrive meanwhile, this would go on from it and not replace it.
  if (savedTick === undefined)
    return (
      <Button first={first} onClick={() => coop.start('continue')}>
        {fresh}
      </Button>
    );
  const startOver = async (): Promise<void> => {
    const text = `The team's run, saved at ${clockOf(savedTick)}, is deleted for everyone.`;
    if (await screens.ask({ title: 'Start over?', text, saves: [], yes: 'Delete it and start', no: 'Keep it' }))
      coop.start('afresh');
  };
  return (
    <>
      <Button first={first} onClick={() => coop.start('continue')}>
        Continue together from {clockOf(savedTick)}
      </Button>
      <Button onClick={startOver}>New run together</Button>
    </>
  );
}

export function LobbyScreen({ shell }: { shell: Shell }): VNode {
  const { coop } = shell;
  const { value: lobby } = coop.lobby;
  if (!lobby)
    return (
      <Menu name="joining" label="Joining">
        <h1>Finding the room…</h1>
        <LeaveButton shell={shell}>Cancel</LeaveButton>
      </Menu>
    );
  return (
    <Menu name="lobby" label="Lobby">
      <h1>Who is coming?</h1>
      <p class="nl-mode">{describeMode(shell.game.scene, lobby.options)}</p>
      <p class="nl-link">{coop.link}</p>
      <Seats shell={shell} lobby={lobby} />
      <nav class="nl-buttons">
        <Button first onClick={() => copyText(shell, coop.link)}>
          Copy the link
        </Button>
        <StartButtons shell={shell} fresh="Start" />
        <LeaveButton shell={shell}>Leave</LeaveButton>
      </nav>
      <p class="nl-note">Anyone with the link can join, also after the start.</p>
    </Menu>
  );
}

/** In place of the pause menu. Its children are the buttons that every menu has. */
export function RoomMenu({ shell, children }: { shell: Shell; children: ComponentChildren }): VNode {
  const { value: lobby } = shell.coop.lobby;
  return (
    <Menu name="pause" label="Menu">
      <h1>The game goes on</h1>
      {lobby && <Seats shell={shell} lobby={lobby} />}
      <nav class="nl-buttons">
        <Button first onClick={() => shell.screens.resume()}>
          Resume
        </Button>
        <Button onClick={() => copyText(shell, shell.coop.link)}>Copy the room's link</Button>
        {children}
        <LeaveButton shell={shell}>Leave the room</LeaveButton>
      </nav>
    </Menu>
  );
}

export function RoomEndingButtons({ shell }: { shell: Shell }): VNode {
  return (
    <nav class="nl-buttons">
      <StartButtons first shell={shell} fresh="Play again together" />
      <LeaveButton shell={shell}>Leave the room</LeaveButton>
    </nav>
  );
}
