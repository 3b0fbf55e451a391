import { computed, effect, signal } from '@preact/signals';
import { InputError } from '../../errors';
import type { OptionValues } from '../../loop/options';
import { Peer, type PeerListener } from '../../net/peer';
import { type JoinRequest, type Lobby, type StartMessage, secret } from '../../net/protocol';
import { Timeline } from '../../state/timeline';
import type { Records } from '../storage/records';
import type { Screen } from '../view/api';
import type { Game } from './game';
import type { Platform } from './platform';
import { becomeAnotherPlayer, playerKey } from './player-key';
import { Session } from './session';

const NAME_RECORD = 'co-op name';

/** What co-op asks of the page. */
export interface CoopHooks {
  game(): Game;
  /** The seed of a room that this page opens, if its address gives one. */
  readonly seed: number | undefined;
  /** What the view makes of these options, or of the ones chosen on the title. */
  startOptions(chosen?: OptionValues): OptionValues;
  enter(session: Session, screen: Screen): void;
  toTitle(): Promise<void>;
  attempt(work: () => unknown): Promise<void>;
}

/** What has become of the other players  from one lobby to the next. */
export function newsBetween(before: Lobby, now: Lobby): string[] {
  const gone = before.players.filter(({ slot }) => !now.players.some((player) => player.slot === slot));
  const news = now.players.flatMap(({ slot, name, connected }) => {
    const was = before.players.find((player) => player.slot === slot);
    // Between runs the lobby shows as much.
    if (slot === now.slot || now.phase !== 'playing' || was?.connected === connected) return [];
    return connected ? `${name} ${was ? 'is back' : 'has joined'}.` : `${name} has lost the connection.`;
  });
  return [...gone.filter(({ slot }) => slot !== before.slot).map(({ name }) => `${name} has left.`), ...news];
}

const linkTo = (code: string): string => `${location.origin}${location.pathname}?room=${code}`;

/** The page's place in a co-op room, if it has one. */
export class CoopClient {
  /** Set from the moment that a room is asked for. */
  readonly peer = signal<Peer | undefined>(undefined);
  readonly lobby = signal<Lobby | undefined>(undefined);
  /** Why nothing gets through to the room, for as long as that lasts. */
  readonly trouble = signal<string | undefined>(undefined);

  constructor(
    private readonly platform: Platform,
    private readonly hooks: CoopHooks,
  ) {
    const phase = computed(() => (this.trouble.value ? undefined : this.lobby.value?.phase));
    // A run may start from the host's records, so the room is told of each change, and again after each drop.
    effect(() => void (phase.value && this.#tellNextOptions()));
  }

  get link(): string {
    return linkTo(this.peer.value?.request.code ?? '');
  }

  /** As the player gave it: empty if they never have. */
  get name(): string {
    return String(this.#records.get(NAME_RECORD) ?? '');
  }

  get #records(): Records {
    return this.platform.profile.recordsOf(this.hooks.game().scene.name);
  }

  host(): Promise<void> {
    const { seed, startOptions, game } = this.hooks;
    return this.join(secret(), { seed, options: startOptions(), permadeath: !game().view.retryFromCheckpoint });
  }

  /** Keeps trying for as long as the server is away, or until `leave`. Does nothing if the page has a room. */
  async join(code: string, open?: JoinRequest['open']): Promise<void> {
    if (this.peer.peek()) return;
    const { scene, source } = this.hooks.game();
    const request = { scene: scene.name, source, code, key: playerKey(code), name: this.name, open };
    const peer: Peer = new Peer(
      location.origin,
      scene,
      request,
      this.#listener(code, () => peer),
    );
    this.peer.value = peer;
    try {
      await peer.join(Infinity);
    } catch (error) {
      this.peer.value = this.trouble.value = undefined;
      throw error;
    }
    if (this.peer.peek() === peer) this.#showInAddress(code);
  }

  start(how: StartMessage): void {
    this.peer.peek()?.start(how);
  }

  rename(name: string): void {
    this.#records.update(NAME_RECORD, () => name);
    this.peer.peek()?.rename(name);
  }

  /** Gives up the seat, and leaves the screen as it is. */
  disconnect(): void {
    const peer = this.peer.peek();
    if (!peer) return;
    void peer.leave();
    this.peer.value = this.lobby.value = this.trouble.value = undefined;
    this.#showInAddress(undefined);
  }

  async leave(): Promise<void> {
    this.disconnect();
    await this.hooks.toTitle();
  }

  #listener(code: string, peer: () => Peer): PeerListener {
    const { hooks } = this;
    const { notices, screen } = this.platform;
    let wasInLobby = false;
    return {
      lobby: (lobby) => {
        const before = this.lobby.peek();
        this.lobby.value = lobby;
        for (const text of before ? newsBetween(before, lobby) : []) notices.show(text);
        if (!lobby.stored && before?.stored !== false)
          notices.show('The server cannot store this room, so it would not outlive a restart.');
        wasInLobby ||= lobby.phase !== 'playing';
      },
      run: ({ runtime, slot }) => {
        // One who comes in after the start has not seen the lobby, where names are given.
        const asksName = !wasInLobby && !this.name && screen.peek() === 'title';
        const session = new Session(new Timeline(runtime), 'player', { peer: peer(), slot });
        wasInLobby = true;
        hooks.enter(session, screen.peek() === 'paused' ? 'paused' : 'playing');
        if (asksName) notices.show(`You are Player ${slot + 1}. You can give your name in the menu.`);
      },
      missedEnd: () => void hooks.attempt(hooks.toTitle),
      trouble: (what) => {
        this.trouble.value = what;
      },
      notice: (text) => notices.show(text),
      closed: (reason, ousted) => {
        // By a fresh page, since the cause may be that this one is out of date.
        const act = (): void => {
          if (ousted) becomeAnotherPlayer(code);
          location.assign(linkTo(code));
        };
        notices.show(reason, { label: ousted ? 'Join as another player' : 'Try again', act });
        void hooks.attempt(() => this.leave());
      },
    };
  }

  #tellNextOptions(): void {
    const [peer, lobby] = [this.peer.peek(), this.lobby.peek()];
    if (!peer?.isHost || !lobby) return;
    try {
      const options = this.hooks.startOptions(lobby.options);
      if (JSON.stringify(options) !== JSON.stringify(lobby.options)) peer.chooseNext(options);
    } catch (error) {
      // If the view now refuses them, the room keeps what it has.
      if (!(error instanceof InputError)) throw error;
    }
  }

  #showInAddress(code: string | undefined): void {
    const url = new URL(location.href);
    if (code) url.searchParams.set('room', code);
    else url.searchParams.delete('room');
    history.replaceState(null, '', url);
  }
}
