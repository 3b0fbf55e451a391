import { type Command, checkedPayload } from '../bus/event';
import { NO_ENTITY } from '../ecs/fields';
import { messageOf } from '../errors';
import { prepareRuntime } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import { type Connection, connect, Unreachable } from './connection';
import { packFrames } from './input-queue';
import { COOP, type JoinRequest, type Lobby, type Patch, type RunStart, type ServerTimings } from './protocol';
import { Replica } from './replica';

export interface PeerListener {
  lobby(lobby: Lobby): void;
  /** A run has begun, or been found again after a drop, and the player has a body in it. */
  run(replica: Replica): void;
  dropped?(): void;
  /** The room cannot be played in any more. */
  closed(reason: string): void;
}

const RETRY_MS = 1000;
const PING_MS = 2000;
/** A hidden tab runs no ticks, so past this many, patches are taken in as they come. */
const MOST_WAITING_PATCHES = 20;
/** What MessagePack and the socket add to a message, about. */
const ENVELOPE_BYTES = 110;

/** One player's end of a room, for a page and for a bot alike. */
export class Peer {
  replica: Replica | undefined;
  readonly stats = { roundTripMs: 0, bytes: 0, since: performance.now() };
  serverTimings: ServerTimings = {};

  #connection: Connection | undefined;
  #slot = 0;
  #patches: Patch[] = [];
  #outgoing: Int16Array[] = [];
  #announced = false;
  #runs = 0;
  #closed = false;
  #pinging: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly origin: string,
    private readonly scene: Scene,
    readonly request: JoinRequest,
    private readonly listener: PeerListener,
  ) {}

  get kbPerSecond(): number {
    return this.stats.bytes / (performance.now() - this.stats.since);
  }

  async join(request = this.request): Promise<void> {
    const connection = await connect(this.origin, request);
    this.#connection = connection;
    connection.onMessage<Lobby>('lobby', (lobby) => {
      this.#slot = lobby.slot;
      this.listener.lobby(lobby);
    });
    connection.onMessage<RunStart>('run', (start) =>
      this.#beginRun(start).catch((error) => this.#close(messageOf(error))),
    );
    connection.onMessage<Patch>('patch', (patch) => this.#receive(patch));
    connection.onMessage<ServerTimings>('timings', (timings) => {
      this.serverTimings = timings;
      this.stats.bytes += JSON.stringify(timings).length;
    });
    connection.onMessage<string>('refused', (reason) => this.#close(reason));
    connection.onLeave(() => void this.#comeBack());
    const ping = (): void => connection.ping((roundTripMs) => Object.assign(this.stats, { roundTripMs }));
    this.#pinging = setInterval(ping, PING_MS);
  }

  /** Takes in what the server has said, then predicts one tick and sends its input. */
  tick(): void {
    const { replica } = this;
    if (!replica) return;
    this.#catchUp();
    if (replica.runtime.world.outcome !== 'running' || !this.#connection) return;
    const { number, words } = replica.tick();
    if (this.#outgoing.push(words) < COOP.framesPerMessage) return;
    this.#connection.send('input', packFrames(number - this.#outgoing.length + 1, this.#outgoing.splice(0)));
  }

  start(): void {
    this.#connection?.send('start');
  }

  rename(name: string): void {
    this.#connection?.send('name', name);
  }

  cmd<P>(command: Command<string, P>, payload: P): void {
    this.#connection?.send('command', { name: command.name, payload: checkedPayload(command, payload) });
  }

  async leave(): Promise<void> {
    const connection = this.#connection;
    this.#closed = true;
    this.#connection = undefined;
    clearInterval(this.#pinging);
    await connection?.leave();
  }

  async #beginRun({ seed, options }: RunStart): Promise<void> {
    const run = ++this.#runs;
    [this.replica, this.#patches, this.#outgoing, this.#announced] = [undefined, [], [], false];
    Object.assign(this.stats, { bytes: 0, since: performance.now() });
    const runtime = await prepareRuntime(this.scene, { seed, options });
    if (run !== this.#runs) return;
    this.replica = new Replica(runtime, this.#slot);
    this.#catchUp();
  }

  #receive(patch: Patch): void {
    this.stats.bytes +=
      ENVELOPE_BYTES + patch.rows.length + (patch.data?.length ?? 0) + JSON.stringify(patch.events).length;
    if (this.#patches.push(patch) > MOST_WAITING_PATCHES || !this.#announced) this.#catchUp();
  }

  #catchUp(): void {
    const { replica } = this;
    if (!replica) return;
    for (const patch of this.#patches.splice(0)) replica.apply(patch);
    if (this.#announced || replica.player === NO_ENTITY) return;
    this.#announced = true;
    replica.runtime.adoptLooks();
    this.listener.run(replica);
  }

  async #comeBack(): Promise<void> {
    this.#connection = undefined;
    clearInterval(this.#pinging);
    if (!this.#closed) this.listener.dropped?.();
    for (const until = Date.now() + COOP.graceSeconds * 1000; !this.#closed && !this.#connection; ) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (this.#closed) return;
      await this.join({ ...this.request, open: undefined }).catch((error) => {
        if (!(error instanceof Unreachable) || Date.now() > until) this.#close(messageOf(error));
      });
    }
  }

  #close(reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#pinging);
    this.listener.closed(reason);
  }
}
