import * as v from 'valibot';
import { InputError } from '../../errors';
import { FrameClock, TICKS_PER_SECOND } from '../../loop/frame-clock';
import type { Scene } from '../../loop/scene';
import { TickError } from '../../loop/simulation';
import type { Timeline } from '../../state/timeline';
import type { Authority } from '../authority';
import {
  COOP,
  CommandMessage,
  type JoinRequest,
  type Lobby,
  NameMessage,
  type RunStart,
  type StartMessage,
} from '../protocol';
import { Campaign } from './campaign';
import { defaultName, playerIdOf, type Seat, Seats } from './seats';
import { isRecent, type StoredRoom } from './stored-room';

export interface Client {
  send(type: string, message: unknown): void;
  leave(): void;
}

export interface RoomGame {
  readonly scene: Scene;
  readonly source: string;
}

/** What a room asks of its server. */
export interface RoomServices {
  /** Resolves to whether it was stored anywhere. */
  store(room: StoredRoom): Promise<boolean>;
  /** Called with each run when it ends or its room closes. */
  record(timeline: Timeline): void;
  /** The room wants `close` called: it is empty, or its game has failed. */
  finished(): void;
}

/** A lobby and its runs. It knows neither sockets nor timers: its server calls `advance` and `eachSecond`. */
export class CoopRoom {
  readonly #seats: Seats<Client>;
  readonly #campaign: Campaign;
  readonly #hostId: string;
  /** It catches up for as long as input is held, so that another room's start costs this one no ticks. */
  readonly #ticker = new FrameClock(COOP.mostFrames);
  /** Those who have yet to be sent the run, and whether they were there when it was resumed. */
  readonly #behind = new Map<Client, boolean>();
  readonly #commandsThisSecond = new Map<Client, number>();
  #phase: Lobby['phase'] = 'gathering';
  #run: Authority | undefined;
  #starting = false;
  #closed = false;
  #emptySince = Date.now();
  #changed = false;
  #stored = true;
  #storing = Promise.resolve();

  /** Throws an `InputError` if what was stored does not fit the game. */
  constructor(
    readonly game: RoomGame,
    stored: StoredRoom,
    private readonly services: RoomServices,
  ) {
    const members = stored.members.map((member) => ({ ...member, seated: member.seated && isRecent(stored) }));
    this.#seats = new Seats(game.scene.maxPlayers ?? 1, members);
    this.#campaign = new Campaign(game.scene, stored);
    this.#hostId = stored.hostId;
  }

  get isDeserted(): boolean {
    return this.#seats.connected.length === 0;
  }

  /** Throws the `InputError` that `join` would, so that a player is refused before they open a socket. */
  admit({ key }: JoinRequest): void {
    this.#seats.slotFor(playerIdOf(key), this.#phase === 'playing');
    this.#emptySince = Date.now();
  }

  chooseNext({ key, nextOptions = {} }: JoinRequest): void {
    if (playerIdOf(key) !== this.#hostId) throw new InputError('Only the host chooses what a run starts with.');
    this.#campaign.choose(nextOptions);
    this.#announce();
  }

  join(client: Client, { key, name, line }: JoinRequest): void {
    const id = playerIdOf(key);
    if (line?.returning && this.#seats.connected.some((seat) => seat.id === id && seat.lineId !== line.id)) {
      client.send('ousted', undefined);
      return;
    }
    const { seat, ousted } = this.#seats.take(this.#seats.slotFor(id, this.#phase === 'playing'), id, name, client);
    seat.lineId = line?.id;
    ousted?.send('ousted', undefined);
    ousted?.leave();
    this.#behind.set(client, false);
    this.#run?.seat(seat.slot, seat.name);
    this.#announce();
  }

  leave(client: Client, byChoice: boolean): void {
    const seat = this.#seats.of(client);
    this.#behind.delete(client);
    if (!seat) return;
    Object.assign(seat, { client: undefined, droppedAt: Date.now() });
    if (byChoice) this.#free(seat);
    this.#announce();
  }

  hear(client: Client, type: string | number, message: unknown): void {
    const seat = this.#seats.of(client);
    if (!seat) return;
    if (type === 'input') {
      this.#run?.queues[seat.slot].receive(message);
      return;
    }
    const sent = (this.#commandsThisSecond.get(client) ?? 0) + 1;
    this.#commandsThisSecond.set(client, sent);
    if (sent > COOP.commandsPerSecond) return;
    if (type === 'start') void this.start(message === 'afresh' ? 'afresh' : 'continue');
    else if (type === 'command' && v.is(CommandMessage, message))
      this.#run?.command(seat.slot, message.name, message.payload);
    else if (type === 'name' && typeof message === 'string') {
      seat.name = v.parse(NameMessage, message) || defaultName(seat.slot);
      this.#run?.rename(seat.slot, seat.name);
      this.#announce();
    }
  }

  /** Everyone who is connected gets a body. With `'taken'`, so do those who are on their way back. */
  async start(how: StartMessage, seats: 'connected' | 'taken' = 'connected'): Promise<void> {
    if (this.#run || this.#starting) return;
    this.#starting = true;
    try {
      const { run, resumed } = await this.#campaign.begin(how);
      if (this.#closed) return run.runtime.dispose();
      // Set-up, or the save, has given bodies to slots where nobody may sit now.
      run.queues.forEach((_, slot) => run.unseat(slot));
      for (const { slot, name, client } of this.#seats[seats]) {
        run.seat(slot, name);
        if (client) this.#behind.set(client, resumed);
      }
      if (resumed) run.resume();
      [this.#run, this.#phase] = [run, 'playing'];
      this.#ticker.suspend();
      this.#announce();
    } catch (error) {
      if (!(error instanceof InputError)) this.fail(error);
      else this.#broadcast('notice', error.message);
    } finally {
      this.#starting = false;
    }
  }

  /** Runs the ticks that are due. With nobody connected none are, so an outage harms no team. */
  advance(nowMs: number): void {
    const connected = this.#seats.connected;
    if (connected.length === 0) this.#ticker.suspend();
    else for (let due = this.#ticker.ticksDue(nowMs); due > 0 && this.#run; due--) this.#tick(this.#run, connected);
  }

  eachSecond(): void {
    this.#commandsThisSecond.clear();
    for (const seat of this.#seats.overdue()) {
      this.#free(seat);
      this.#announce();
    }
    if (this.#changed) void this.store();
    if (this.#seats.taken.length > 0) this.#emptySince = Date.now();
    else if (Date.now() - this.#emptySince > COOP.emptySeconds * 1000) this.services.finished();
    if (this.#run) this.#broadcast('timings', this.#run.runtime.simulation.profiler.means(TICKS_PER_SECOND));
  }

  /** Writes follow each other, so that an old one never lands on a new one. */
  store(interrupted = false): Promise<void> {
    const room = { ...this.#campaign.stored, hostId: this.#hostId, members: this.#seats.members, interrupted };
    this.#changed = false;
    this.#storing = this.#storing.then(async () => {
      const stored = await this.services.store({ ...room, storedAt: Date.now() });
      const news = stored !== this.#stored;
      this.#stored = stored;
      if (news) this.#announce();
      this.#changed ||= !stored;
    });
    return this.#storing;
  }

  /** Keeps the run where it stands. Players who are still seated go straight on with it when the room opens again. */
  close(): Promise<void> {
    const interrupted = this.#phase === 'playing' && this.#seats.taken.length > 0;
    this.#closed = true;
    this.#endRun();
    return this.store(interrupted);
  }

  /** A fault in one room's game closes that room, and no other. Its checkpoint stays. */
  fail(error: unknown): void {
    console.error('A room has stopped.', error);
    const where = error instanceof TickError ? `${error.stage} failed on tick ${error.tick}` : 'its game failed';
    this.#broadcast('refused', `The room has stopped: ${where}. The server's log says why.`);
    this.#endRun();
    this.services.finished();
  }

  #tick(run: Authority, connected: readonly Seat<Client>[]): void {
    const patch = run.step();
    if (this.#campaign.follow(run)) void this.store();
    if (!patch) return;
    const { world, options } = run.runtime.simulation;
    for (const { client } of connected) {
      const resumed = client && this.#behind.get(client);
      if (resumed !== undefined) client?.send('run', { seed: world.seed, options, resumed } satisfies RunStart);
      client?.send('patch', resumed === undefined ? patch : run.whole());
    }
    this.#behind.clear();
    if (world.outcome === 'running') return;
    this.#endRun();
    this.#announce();
  }

  #free(seat: Seat<Client>): void {
    seat.seated = false;
    this.#run?.unseat(seat.slot);
  }

  #broadcast(type: string, message: unknown): void {
    for (const { client } of this.#seats.connected) client?.send(type, message);
  }

  #announce(): void {
    if (this.#closed) return;
    const { options, savedTick } = this.#campaign;
    const players = this.#seats.taken.map(({ id, slot, name, client }) => ({
      slot,
      name,
      connected: client !== undefined,
      host: id === this.#hostId,
    }));
    const lobby = { phase: this.#phase, players, options, savedTick, stored: this.#stored };
    for (const { slot, client } of this.#seats.connected) client?.send('lobby', { ...lobby, slot } satisfies Lobby);
    this.#changed = true;
  }

  #endRun(): void {
    const run = this.#run;
    if (!run) return;
    [this.#run, this.#phase] = [undefined, 'ended'];
    this.services.record(run.timeline);
    this.#campaign.end(run);
    run.runtime.dispose();
  }
}
