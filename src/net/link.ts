import { InputError } from '../errors';
import { ask, type Connection, connect, hangUp, NoCoop } from './connection';
import { COOP, type JoinRequest, secret, Unreachable } from './protocol';

export interface LinkListener {
  /** A new socket is open, and needs its listeners. */
  opened(connection: Connection): void;
  /** Why nothing gets through, for as long as that lasts, and then undefined. */
  trouble(what: string | undefined): void;
  /** Trying again will not help. */
  failed(reason: string): void;
}

const RETRY_MS = 1000;
/** Counted in beats of a timer and not in time, so that a page that was busy or asleep does not blame the server. */
const BEAT = { ms: 1000, doubtAfter: 3, hangUpAfter: 8 } as const;
/** Under the server's limit by enough that bunching on the way loses none. */
const MESSAGES_A_BEAT = COOP.commandsPerSecond / 2;

/** A line to a room that mends itself: it notices a socket that has closed or hung, and takes the seat again. */
export class Link {
  roundTripMs = 0;
  readonly #id = secret();
  #connection: Connection | undefined;
  /** The server that ran the room last, which can be reached while the others cannot look it up. */
  #home: string | undefined;
  #beating: ReturnType<typeof setInterval> | undefined;
  #silentBeats = 0;
  #allowance = MESSAGES_A_BEAT;
  #backlog: { type: string; message: unknown }[] = [];
  #closed = false;

  constructor(
    private readonly origin: string,
    public request: JoinRequest,
    private readonly listener: LinkListener,
    /** How long to keep trying after a drop. */
    private readonly patienceMs: number,
  ) {}

  /** Resolves once seated, or closed. Rejects with an `InputError` if refused, or not through in that time. */
  async open(patienceMs: number): Promise<void> {
    const until = Date.now() + patienceMs;
    for (let tries = 0; !this.#closed; tries++) {
      try {
        const request = { ...this.request, line: { id: this.#id, returning: this.#home !== undefined } };
        const { connection, home } = await connect((tries % 2 === 0 && this.#home) || this.origin, request);
        if (this.#closed) void connection.leave();
        else this.#adopt(connection, home);
        return;
      } catch (error) {
        if (this.#closed) return;
        const passing = error instanceof Unreachable || (error instanceof NoCoop && this.#home !== undefined);
        if (!passing || Date.now() >= until) throw error;
        if (!this.#home) this.listener.trouble(`${error.message} Still trying…`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** The server has been heard from. */
  heard(): void {
    if (this.#silentBeats >= BEAT.doubtAfter) this.listener.trouble(undefined);
    this.#silentBeats = 0;
  }

  get isOpen(): boolean {
    return this.#connection !== undefined;
  }

  sendInput(frames: Uint8Array): void {
    this.#connection?.send('input', frames);
  }

  /** Sends at a pace that the server takes. With `latestOnly`, it replaces one of its type that is still waiting. */
  send(type: string, message: unknown, latestOnly = false): void {
    if (!this.#connection) return;
    if (latestOnly) this.#backlog = this.#backlog.filter((each) => each.type !== type);
    if (this.#backlog.length < COOP.messagesPerSecond) this.#backlog.push({ type, message });
    this.#flush();
  }

  /** A request beside the socket. It is dropped if the server cannot be reached. */
  post(fields: Partial<JoinRequest>): void {
    if (this.#home) ask(this.#home, { ...this.request, ...fields }).catch(() => undefined);
  }

  /** Gives up the seat. */
  async close(): Promise<void> {
    const connection = this.#connection;
    this.#closed = true;
    this.#drop();
    await connection?.leave();
  }

  #adopt(connection: Connection, home: string): void {
    [this.#connection, this.#home, this.#silentBeats] = [connection, home, 0];
    this.request = { ...this.request, open: undefined };
    this.#beating = setInterval(() => this.#beat(connection), BEAT.ms);
    connection.onLeave(() => this.#connection === connection && this.#comeBack());
    this.listener.opened(connection);
    this.listener.trouble(undefined);
  }

  #beat(connection: Connection): void {
    this.#allowance = MESSAGES_A_BEAT;
    this.#flush();
    if (++this.#silentBeats === BEAT.doubtAfter) this.listener.trouble('The server is not answering. Waiting for it…');
    if (this.#silentBeats < BEAT.hangUpAfter) {
      connection.ping((roundTripMs) => {
        this.roundTripMs = roundTripMs;
        if (this.#connection === connection) this.heard();
      });
      return;
    }
    this.#comeBack();
    hangUp(connection);
  }

  #flush(): void {
    for (const { type, message } of this.#backlog.splice(0, this.#allowance)) {
      this.#allowance--;
      this.#connection?.send(type, message);
    }
  }

  #drop(): void {
    this.#connection?.removeAllListeners();
    // The SDK warns of each message that nothing listens for.
    this.#connection?.onMessage('*', () => undefined);
    [this.#connection, this.#backlog] = [undefined, []];
    clearInterval(this.#beating);
  }

  #comeBack(): void {
    this.#drop();
    this.listener.trouble('The connection is lost. Trying to get back in…');
    new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      .then(() => this.open(this.patienceMs))
      .catch((error) => {
        if (!(error instanceof InputError)) console.error(error);
        this.listener.failed(error instanceof InputError ? error.message : 'The room cannot be reached.');
      });
  }
}
