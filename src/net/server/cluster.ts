import { Redis } from 'ioredis';
import { InputError } from '../../errors';
import { Unreachable } from '../protocol';
import { STORED_MS } from './room-folder';

const TIMING_MS = {
  /** A room whose server has died can be opened on another after this long. */
  lease: 10_000,
  renewal: 2000,
  command: 2000,
  reconnect: 500,
  /** After an outage, the other servers get this long to claim their rooms again. */
  settling: 3000,
  start: 5000,
} as const;

/** Takes or renews a room's lease, unless another server holds it, and then stores the room if one is given. */
const CLAIM = `
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return holder end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ${TIMING_MS.lease})
if ARGV[2] then redis.call('SET', KEYS[2], ARGV[2], 'PX', ${STORED_MS}) end
return ARGV[1]`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

const leaseKey = (id: string): string => `nightloop:lease:${id}`;
const roomKey = (id: string): string => `nightloop:room:${id}`;

/**
 * The servers that share a Redis. It says which of them runs a room, and holds a copy of each. No tick waits for it,
 * and each server keeps telling it of its own rooms, so it may stop, and come back empty.
 */
export class Cluster {
  readonly #redis: Redis;
  readonly #host: string;
  /** The rooms here, with their latest text, and whether Redis has that. */
  readonly #held = new Map<string, { text: string; sent: boolean }>();
  #settledAt = 0;
  #down = false;

  constructor(
    url: string,
    /** The host and port that players reach this server at, which also names it. */
    readonly address: string,
  ) {
    this.#host = new URL(url).host;
    this.#redis = new Redis(url, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: TIMING_MS.command,
      retryStrategy: () => TIMING_MS.reconnect,
    });
    // Each failed try is an error; an outage is reported once, below.
    this.#redis.on('error', () => undefined);
  }

  async connect(): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#redis.disconnect();
        reject(new InputError(`Redis does not answer at ${this.#host}.`));
      }, TIMING_MS.start);
      this.#redis.once('ready', () => resolve(clearTimeout(timer)));
    });
    this.#redis.on('close', () => this.#noteDown());
    this.#redis.on('ready', () => void this.#renew());
    setInterval(() => void this.#renew(), TIMING_MS.renewal).unref();
  }

  /** False during an outage and just after one, when Redis may not know of a room that is running. */
  get settled(): boolean {
    return !this.#down && Date.now() >= this.#settledAt;
  }

  /** The server that runs a room, which is this one if none did. Throws `Unreachable` if Redis is away. */
  async claim(id: string): Promise<string> {
    return String(await this.#ask(this.#redis.eval(CLAIM, 2, leaseKey(id), roomKey(id), this.address)));
  }

  async holderOf(id: string): Promise<string | undefined> {
    return (await this.#ask(this.#redis.get(leaseKey(id)))) ?? undefined;
  }

  async read(id: string): Promise<string | undefined> {
    return (await this.#ask(this.#redis.get(roomKey(id)))) ?? undefined;
  }

  /** Holds the room's lease until `release`. Says whether Redis took the text; if not, it is sent when Redis is back. */
  write(id: string, text: string): Promise<boolean> {
    this.#held.set(id, { text, sent: false });
    return this.#send(id);
  }

  async release(id: string): Promise<void> {
    this.#held.delete(id);
    await this.#redis.eval(RELEASE, 1, leaseKey(id), this.address).catch(() => undefined);
  }

  async #send(id: string): Promise<boolean> {
    const held = this.#held.get(id);
    if (!held) return false;
    const values = held.sent ? [this.address] : [this.address, held.text];
    const holder = await this.#ask(this.#redis.eval(CLAIM, 2, leaseKey(id), roomKey(id), ...values)).catch(() => '');
    held.sent = holder === this.address;
    return held.sent;
  }

  async #renew(): Promise<void> {
    if (this.#down) {
      if (!(await this.#redis.ping().catch(() => false)) || !this.#down) return;
      [this.#down, this.#settledAt] = [false, Date.now() + TIMING_MS.settling];
      console.error(`Redis at ${this.#host} is back.`);
    }
    await Promise.all([...this.#held.keys()].map((id) => this.#send(id)));
  }

  #ask<Reply>(command: Promise<Reply>): Promise<Reply> {
    return command.catch(() => {
      this.#noteDown();
      throw new Unreachable('The server cannot look rooms up just now.');
    });
  }

  #noteDown(): void {
    if (!this.#down) console.error(`Redis at ${this.#host} does not answer. Rooms play on, and are stored on disk.`);
    this.#down = true;
    for (const held of this.#held.values()) held.sent = false;
  }
}
