import { signal } from '@preact/signals';
import { Peer } from '../../net/peer';
import { type JoinRequest, type Lobby, secret } from '../../net/protocol';
import { Timeline } from '../../state/timeline';
import type { Screen } from '../view/api';
import type { Game } from './game';
import type { Platform } from './platform';
import { Session } from './session';

const NAME_RECORD = 'co-op name';

/** Kept for the tab's life, so that a reload comes back to the same seat. */
function keyFor(code: string): string {
  const fresh = secret();
  try {
    const key = sessionStorage.getItem(`nightloop-seat/${code}`) ?? fresh;
    sessionStorage.setItem(`nightloop-seat/${code}`, key);
    return key;
  } catch {
    return fresh;
  }
}

/** What co-op asks of the page. */
export interface PartyHooks {
  game(): Game;
  /** The seed and options of a room that this page opens. */
  opening(): JoinRequest['open'];
  enter(session: Session, screen: Screen): void;
  toTitle(): Promise<void>;
  attempt(work: () => unknown): Promise<void>;
}

/** The page's place in a co-op room, if it has one. */
export class Party {
  readonly lobby = signal<Lobby | undefined>(undefined);
  peer: Peer | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly hooks: PartyHooks,
  ) {}

  get link(): string {
    return `${location.origin}${location.pathname}?room=${this.peer?.request.code}`;
  }

  host(): Promise<void> {
    return this.join(secret(), this.hooks.opening());
  }

  async join(code: string, open?: JoinRequest['open']): Promise<void> {
    const { hooks } = this;
    const { scene, source } = hooks.game();
    const { notices, profile, screen } = this.platform;
    const name = String(profile.recordsOf(scene.name).get(NAME_RECORD) ?? '');
    const peer: Peer = new Peer(
      location.origin,
      scene,
      { scene: scene.name, source, code, key: keyFor(code), name, open },
      {
        lobby: (lobby) => {
          this.lobby.value = lobby;
        },
        run: ({ runtime, slot }) =>
          hooks.enter(
            new Session(new Timeline(runtime), 'player', { peer, slot }),
            screen.peek() === 'paused' ? 'paused' : 'playing',
          ),
        dropped: () => notices.show('The connection dropped. Trying to get back in…'),
        closed: (reason) => {
          notices.show(reason, { label: 'Try again', act: () => void hooks.attempt(() => this.join(code)) });
          void hooks.attempt(() => this.leave());
        },
      },
    );
    await peer.join();
    this.peer = peer;
    this.#showInAddress(code);
  }

  rename(name: string): void {
    this.platform.profile.recordsOf(this.hooks.game().scene.name).update(NAME_RECORD, () => name);
    this.peer?.rename(name);
  }

  disband(): void {
    if (!this.peer) return;
    void this.peer.leave();
    this.peer = this.lobby.value = undefined;
    this.#showInAddress(undefined);
  }

  async leave(): Promise<void> {
    this.disband();
    await this.hooks.toTitle();
  }

  #showInAddress(code: string | undefined): void {
    const url = new URL(location.href);
    if (code) url.searchParams.set('room', code);
    else url.searchParams.delete('room');
    history.replaceState(null, '', url);
  }
}
