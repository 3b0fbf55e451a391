import { type Command, checkedPayload } from '../bus/event';
import { NO_ENTITY } from '../ecs/fields';
import { Resume } from '../loop/builtin';
import type { OptionValues } from '../loop/options';
import { prepareRuntime } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import type { Connection } from './connection';
import { packFrames } from './input-queue';
import { Link } from './link';
import {
  COOP,
  type JoinRequest,
  type Lobby,
  type Patch,
  type RunStart,
  type ServerTimings,
  type StartMessage,
} from './protocol';
import { Replica } from './replica';

export interface PeerListener {
  lobby(lobby: Lobby): void;
  /** A run has begun, or been found again after a drop, and the player has a body in it. */
  run(replica: Replica): void;
  /** The run ended, or was put away, while this player was cut off. */
  missedEnd?(): void;
  /** Why nothing gets through, for as long as that lasts, and then undefined. */
  trouble?(what: string | undefined): void;
  /** Something that was asked of the room did not work, and the room goes on. */
  notice?(text: string): void;
  /** This peer is out of the room for good. `ousted` if its player has joined again from somewhere else. */
  closed(reason: string, ousted: boolean): void;
}

/** A hidden tab runs no ticks, so past this many, patches are taken in as they come. */
const MOST_WAITING_PATCHES = 20;
/** What MessagePack and the socket add to a message, about. */
const ENVELOPE_BYTES = 110;

/** One player's end of a room, for a page and for a bot alike. */
export class Peer {
  replica: Replica | undefined;
  lobby: Lobby | undefined;
  serverTimings: ServerTimings = {};

  readonly #link: Link;
  #received = { bytes: 0, since: performance.now() };
  #patches: Patch[] = [];
  #outgoing: Int16Array[] = [];
  /** The replica is of the run that this socket was sent, so its input means something to the server. */
  #current = false;
  #announced = false;
  #resumed = false;
  #runs = 0;
  #closed = false;

  constructor(
    origin: string,
    private readonly scene: Scene,
    request: JoinRequest,
    private readonly listener: PeerListener,
    /** How long to keep trying after a drop. */
    patienceSeconds = Infinity,
  ) {
    this.#link = new Link(
      origin,
      request,
      {
        opened: (connection) => this.#listenTo(connection),
        trouble: (what) => listener.trouble?.(what),
        failed: (reason) => this.#close(reason),
      },
      patienceSeconds * 1000,
    );
  }

  get request(): JoinRequest {
    return this.#link.request;
  }

  get isHost(): boolean {
    return this.lobby?.players.some(({ slot, host }) => host && slot === this.lobby?.slot) ?? false;
  }

  get roundTripMs(): number {
    return this.#link.roundTripMs;
  }

  get kbPerSecond(): number {
    return this.#received.bytes / (performance.now() - this.#received.since);
  }

  /** Rejects with an `InputError` if the room refuses, or cannot be reached for that long. */
  join(patienceSeconds = 0): Promise<void> {
    return this.#link.open(patienceSeconds * 1000);
  }

  /** Takes in what the server has said, then predicts one tick and sends its input. */
  tick(): void {
    const { replica } = this;
    if (!replica) return;
    this.#catchUp();
    if (replica.runtime.world.outcome !== 'running' || !this.#link.isOpen || !this.#current) return;
    const { number, words } = replica.tick();
    if (this.#outgoing.push(words) < COOP.framesPerMessage) return;
    this.#link.sendInput(packFrames(number - this.#outgoing.length + 1, this.#outgoing.splice(0)));
  }

  start(how: StartMessage = 'continue'): void {
    this.#link.send('start', how, true);
  }

  rename(name: string): void {
    this.#link.request = { ...this.request, name };
    this.#link.send('name', name, true);
  }

  /** For the host: what the room's next new run starts with. */
  chooseNext(nextOptions: OptionValues): void {
    this.#link.post({ nextOptions });
  }

  cmd<P>(command: Command<string, P>, payload: P): void {
    this.#link.send('command', { name: command.name, payload: checkedPayload(command, payload) });
  }

  leave(): Promise<void> {
    this.#closed = true;
    this.#runs++;
    return this.#link.close();
  }

  #listenTo(connection: Connection): void {
    const on = <Message>(type: string, hear: (message: Message) => void): void =>
      void connection.onMessage<Message>(type, (message) => {
        this.#link.heard();
        hear(message);
      });
    this.#current = false;
    on<Lobby>('lobby', (lobby) => this.#takeLobby(lobby));
    on<RunStart>('run', (start) =>
      this.#beginRun(start).catch((error) => {
        console.error(error);
        this.#close('The game could not be set up on this page.');
      }),
    );
    on<Patch>('patch', (patch) => this.#receive(patch));
    on<ServerTimings>('timings', (timings) => {
      this.serverTimings = timings;
      this.#received.bytes += JSON.stringify(timings).length;
    });
    on<string>('notice', (text) => this.listener.notice?.(text));
    on<string>('refused', (reason) => this.#close(reason));
    on('ousted', () => this.#close('This seat was taken over from another tab.', true));
  }

  #takeLobby(lobby: Lobby): void {
    this.lobby = lobby;
    this.listener.lobby(lobby);
    if (lobby.phase === 'playing' || this.#current || this.replica?.runtime.world.outcome !== 'running') return;
    this.replica = undefined;
    this.listener.missedEnd?.();
  }

  async #beginRun({ seed, options, resumed }: RunStart): Promise<void> {
    const run = ++this.#runs;
    [this.replica, this.#patches, this.#outgoing] = [undefined, [], []];
    [this.#current, this.#announced, this.#resumed] = [true, false, resumed];
    this.#received = { bytes: 0, since: performance.now() };
    const runtime = await prepareRuntime(this.scene, { seed, options });
    if (run !== this.#runs) return;
    this.replica = new Replica(runtime, this.lobby?.slot ?? 0);
    this.#catchUp();
  }

  #receive(patch: Patch): void {
    this.#received.bytes +=
      ENVELOPE_BYTES + patch.rows.length + (patch.data?.length ?? 0) + JSON.stringify(patch.events).length;
    const isLast = patch.clock.outcome !== 'running';
    if (this.#patches.push(patch) > MOST_WAITING_PATCHES || !this.#announced || isLast) this.#catchUp();
  }

  #catchUp(): void {
    const { replica } = this;
    if (!replica) return;
    for (const patch of this.#patches.splice(0)) replica.apply(patch);
    if (this.#announced || replica.player === NO_ENTITY) return;
    this.#announced = true;
    replica.runtime.adoptLooks();
    this.listener.run(replica);
    // Views hear it as they do when a lone player continues.
    if (this.#resumed) replica.runtime.simulation.bus.relay(Resume, { player: replica.player, slot: replica.slot });
  }

  #close(reason: string, ousted = false): void {
    if (this.#closed) return;
    void this.leave();
    this.listener.closed(reason, ousted);
  }
}
