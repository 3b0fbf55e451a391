import { type Client, Room } from '@colyseus/core';
import * as v from 'valibot';
import { InputError, messageOf } from '../errors';
import { FrameClock, TICKS_PER_SECOND } from '../loop/frame-clock';
import { type OptionValues, parseOption, resolveOptions, SEED } from '../loop/options';
import { startRuntime } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import type { Timeline } from '../state/timeline';
import { Authority } from './authority';
import { COOP, CommandMessage, type JoinRequest, type Lobby, NameMessage, type RunStart } from './protocol';

/** What a server gives its rooms. */
export interface RoomHost {
  readonly mostRooms: number;
  readonly rooms: Set<CoopRoom>;
  load(scene: string): Promise<{ scene: Scene; source: string }>;
  /** Called with each run when it ends or its room closes. */
  keep(timeline: Timeline, source: string): void;
}

interface Seat {
  readonly key: string;
  name: string;
  client: Client | undefined;
  droppedAt: number;
  /** It has yet to be sent the run. */
  behind: boolean;
  commands: number;
}

/** Timers are coarse, so the clock is looked at twice a tick. */
const POLL_MS = 8;
/** The code that Colyseus gives a leave that the client asked for. */
const CONSENTED = 4000;

/** Seats are held by a player's secret key and not by a socket, so coming back never has to wait for a drop to be noticed. */
export class CoopRoom extends Room {
  readonly #seats = new Map<number, Seat>();
  /** It catches up for as long as input is held, so that another room's start costs this one no ticks. */
  readonly #ticker = new FrameClock(COOP.mostFrames);
  #game: { scene: Scene; source: string; options: OptionValues } | undefined;
  #seed: number | undefined;
  #phase: Lobby['phase'] = 'gathering';
  #starting = false;
  #run: Authority | undefined;
  #emptySince = Date.now();

  constructor(private readonly host: RoomHost) {
    super();
  }

  override async onCreate({ code, scene: name, open }: JoinRequest): Promise<void> {
    const { scene, source } = await this.host.load(name);
    this.#game = { scene, source, options: resolveOptions(scene.options?.table ?? {}, open?.options ?? {}) };
    this.#seed = open?.seed === undefined ? undefined : parseOption('seed', SEED, open.seed);
    if (this.host.rooms.size >= this.host.mostRooms)
      throw new InputError(`This server is at its limit of ${this.host.mostRooms} rooms. Try again later.`);
    this.host.rooms.add(this);
    Object.assign(this, {
      roomId: `${name}-${code}`,
      autoDispose: false,
      patchRate: null,
      maxMessagesPerSecond: COOP.messagesPerSecond,
    });
    this.onMessage('*', (client, type, message: unknown) => this.#hear(client, type, message));
    this.setTimestep(() => this.#guard(() => this.#advance()), POLL_MS);
    this.clock.setInterval(() => this.#guard(() => this.#eachSecond()), 1000);
  }

  override onJoin(client: Client, { key, name, source }: JoinRequest): void {
    const most = this.#game?.scene.maxPlayers ?? 1;
    if (source !== this.#game?.source) throw new InputError('This room plays another version of the game.');
    const own = [...this.#seats].find(([, seat]) => seat.key === key);
    const slot = own?.[0] ?? Array.from({ length: most }, (_, each) => each).find((each) => !this.#seats.has(each));
    if (slot === undefined) throw new InputError(`This room is full: it has ${most} players.`);
    const seat = {
      key,
      name: own?.[1].name ?? (name || `Player ${slot + 1}`),
      client,
      droppedAt: 0,
      behind: true,
      commands: 0,
    };
    this.#seats.set(slot, seat);
    own?.[1].client?.send('refused', 'This seat was taken over from another tab.');
    own?.[1].client?.leave();
    if (this.#phase === 'playing') this.#run?.seat(slot, seat.name);
    this.#announce();
  }

  override onLeave(client: Client, code?: number): void {
    for (const [slot, seat] of this.#seats) {
      if (seat.client !== client) continue;
      Object.assign(seat, { client: undefined, droppedAt: Date.now() });
      if (code === CONSENTED || this.#phase === 'gathering') this.#free(slot);
    }
    this.#announce();
  }

  override onDispose(): void {
    this.#endRun();
    this.host.rooms.delete(this);
  }

  #hear(client: Client, type: string | number, message: unknown): void {
    const [slot, seat] = [...this.#seats].find(([, each]) => each.client === client) ?? [];
    if (slot === undefined || !seat) return;
    if (type === 'input') this.#run?.queues[slot].receive(message);
    else if (++seat.commands > COOP.commandsPerSecond) return;
    else if (type === 'start') this.#start().catch((error) => this.#fail(error));
    else if (type === 'command' && v.is(CommandMessage, message))
      this.#run?.command(slot, message.name, message.payload);
    else if (type === 'name' && typeof message === 'string') {
      seat.name = v.parse(NameMessage, message) || `Player ${slot + 1}`;
      this.#announce();
    }
  }

  async #start(): Promise<void> {
    if (this.#phase === 'playing' || this.#starting || !this.#game) return;
    this.#starting = true;
    const seed = this.#seed ?? 1 + Math.floor(Math.random() * 999_999);
    const run = new Authority(await startRuntime(this.#game.scene, { seed, options: this.#game.options }));
    for (const [slot, seat] of this.#seats) {
      run.seat(slot, seat.name);
      seat.behind = true;
    }
    // Set-up gives slot 0 a body, whether or not anyone still sits there.
    if (!this.#seats.has(0)) run.unseat(0);
    [this.#run, this.#seed, this.#phase, this.#starting] = [run, undefined, 'playing', false];
    this.#ticker.suspend();
    this.#announce();
  }

  #advance(): void {
    for (let due = this.#ticker.ticksDue(performance.now()); due > 0 && this.#run; due--) {
      const run = this.#run;
      const patch = run.step();
      if (!patch) continue;
      const { world, options } = run.runtime.simulation;
      for (const seat of this.#seats.values()) {
        if (seat.behind) seat.client?.send('run', { seed: world.seed, options } satisfies RunStart);
        seat.client?.send('patch', seat.behind ? run.whole() : patch);
        seat.behind = false;
      }
      if (world.outcome === 'running') continue;
      this.#endRun();
      this.#announce();
    }
  }

  #eachSecond(): void {
    const now = Date.now();
    for (const [slot, seat] of this.#seats) {
      seat.commands = 0;
      if (seat.client || now - seat.droppedAt < COOP.graceSeconds * 1000) continue;
      this.#free(slot);
      this.#announce();
    }
    if (this.#seats.size > 0) this.#emptySince = now;
    else if (now - this.#emptySince > this.seatReservationTimeout * 1000) void this.disconnect();
    const profiler = this.#run?.runtime.simulation.profiler;
    if (!profiler) return;
    this.broadcast('timings', profiler.means(TICKS_PER_SECOND));
  }

  #free(slot: number): void {
    this.#seats.delete(slot);
    this.#run?.unseat(slot);
  }

  #announce(): void {
    const players = [...this.#seats].map(([slot, { name, client }]) => ({
      slot,
      name,
      connected: client !== undefined,
    }));
    for (const [slot, { client }] of this.#seats)
      client?.send('lobby', { phase: this.#phase, slot, players } satisfies Lobby);
  }

  #endRun(): void {
    const run = this.#run;
    this.#run = undefined;
    if (!run) return;
    this.#phase = 'ended';
    this.host.keep(run.timeline, this.#game?.source ?? '');
    run.runtime.dispose();
  }

  /** A fault in one room's game closes that room, and no other. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    console.error('A room has stopped.', error);
    this.#endRun();
    this.broadcast('refused', `The room has stopped: ${messageOf(error)}`);
    void this.disconnect();
  }
}
