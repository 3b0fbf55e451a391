import type { VNode } from 'preact';
import { COOP, type Lobby } from '../../net/protocol';
import type { Shell } from '../shell/shell';
import { copyText } from './files-menu';
import { Button, Menu } from './widgets';

export function LobbyScreen({ shell, lobby: { phase, slot: own, players } }: { shell: Shell; lobby: Lobby }): VNode {
  const { party } = shell;
  const slots = Array.from({ length: shell.game.scene.maxPlayers ?? 1 }, (_, slot) => slot);
  return (
    <Menu name="lobby" label="Lobby">
      <h1>Who is coming?</h1>
      <p class="nl-link">{party.link}</p>
      <ol class="nl-seats">
        {slots.map((slot) => {
          const player = players.find((each) => each.slot === slot);
          return (
            <li key={slot} data-seated={player !== undefined}>
              {slot === own ? (
                <input
                  aria-label="Your name"
                  maxLength={COOP.nameLength}
                  defaultValue={player?.name}
                  onChange={({ currentTarget }) => party.rename(currentTarget.value)}
                />
              ) : (
                `${player?.name ?? 'Free'}${player?.connected === false ? ' (away)' : ''}`
              )}
            </li>
          );
        })}
      </ol>
      <nav class="nl-buttons">
        <Button first onClick={() => copyText(shell, party.link)}>
          Copy the link
        </Button>
        {phase === 'playing' ? <p>Going in…</p> : <Button onClick={() => party.peer?.start()}>Start</Button>}
        <Button onClick={() => shell.screens.attempt(() => party.leave())}>Leave</Button>
      </nav>
      <p class="nl-note">Anyone with the link can join, also after the start.</p>
    </Menu>
  );
}
