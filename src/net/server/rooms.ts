import { InputError } from '../../errors';
import { parseOption, resolveOptions, SEED } from '../../loop/options';
import type { Timeline } from '../../state/timeline';
import { type JoinAnswer, type JoinRequest, roomIdOf, Unreachable } from '../protocol';
import { CoopRoom, type RoomGame } from './room';
import type { RoomStore } from './room-store';
import { playerIdOf } from './seats';
import { RoomSockets } from './sockets';
import { isRecent, type StoredRoom } from './stored-room';

export interface RoomSettings {
  readonly mostRooms: number;
  load(scene: string): Promise<RoomGame>;
  /** Called with each run when it ends or its room closes. */
  record(timeline: Timeline, source: string): void;
}

interface OpenRoom {
  readonly room: CoopRoom;
  readonly sockets: RoomSockets;
}

function newRoom({ key, open }: JoinRequest, { scene }: RoomGame): StoredRoom {
  if (!open) throw new InputError('There is no such room. It may have expired; ask for a new link.');
  return {
    storedAt: Date.now(),
    hostId: playerIdOf(key),
    members: [],
    seed: open.seed === undefined ? undefined : parseOption('seed', SEED, open.seed),
    options: resolveOptions(scene.options?.table ?? {}, open.options),
    permadeath: open.permadeath ?? false,
    interrupted: false,
  };
}

const isSpent = ({ members, checkpoint, suspended }: StoredRoom): boolean =>
  !checkpoint && !suspended && !members.some(({ seated }) => seated);

/** The rooms that this process runs. It opens a stored one when a player asks for it. */
export class Rooms {
  readonly #open = new Map<string, OpenRoom>();
  /** The last of what is under way for each room, so that two who open one at once get the same. */
  readonly #turns = new Map<string, Promise<unknown>>();
  /** Those that are open, and those that are being opened. */
  #count = 0;
  #stopping = false;

  constructor(
    private readonly settings: RoomSettings,
    private readonly store: RoomStore,
  ) {}

  /** Throws an `InputError` to refuse. */
  answer(request: JoinRequest): Promise<JoinAnswer> {
    const id = roomIdOf(request);
    return this.#inTurn(id, async () => {
      if (this.#stopping) throw new Unreachable('The server is restarting.');
      const found = await this.#find(id, request);
      if (typeof found === 'string') return { elsewhere: found };
      if (request.nextOptions) {
        found.room.chooseNext(request);
        return {};
      }
      found.room.admit(request);
      return { reservation: await found.sockets.reserve(request) };
    });
  }

  /** Stores every room and writes its recording, before the process ends. */
  async stop(): Promise<void> {
    this.#stopping = true;
    const ids = new Set([...this.#open.keys(), ...this.#turns.keys()]);
    await Promise.allSettled([...ids].map((id) => this.#inTurn(id, () => this.#close(id))));
  }

  #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#turns.get(id) ?? Promise.resolve()).then(work);
    const turn: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.#turns.get(id) === turn && this.#turns.delete(id));
    this.#turns.set(id, turn);
    return result;
  }

  /** The room, or the address of the server that runs it. */
  async #find(id: string, request: JoinRequest): Promise<OpenRoom | string> {
    const open = this.#open.get(id);
    // A new build of the game does not shut players out of the run that they are in.
    if (open?.room.game.source === request.source) return open;
    const game = await this.settings.load(request.scene);
    if ((game.scene.maxPlayers ?? 1) < 2) throw new InputError(`${game.scene.name} is a game for one player.`);
    if (request.source !== game.source)
      throw new InputError('The server has another version of the game. Reload the page.');
    if (open && !open.room.isDeserted)
      throw new InputError('This room plays an earlier version of the game. Once its players reload, you can join.');
    await this.#close(id);

    const { elsewhere, stored } = await this.store.claim(id, request.open !== undefined);
    if (elsewhere) return elsewhere;
    this.#count++;
    try {
      return await this.#start(
        id,
        game,
        stored && !(request.open && isSpent(stored)) ? stored : newRoom(request, game),
      );
    } catch (error) {
      this.#count--;
      await this.store.release(id);
      throw error;
    }
  }

  async #start(id: string, game: RoomGame, stored: StoredRoom): Promise<OpenRoom> {
    const { mostRooms, record } = this.settings;
    if (this.#count > mostRooms)
      throw new InputError(`This server is at its limit of ${mostRooms} rooms. Try again later.`);
    const room = new CoopRoom(game, stored, {
      store: (latest) => this.store.write(id, latest),
      record: (timeline) => record(timeline, game.source),
      finished: () => void this.#inTurn(id, async () => this.#open.get(id)?.room === room && this.#close(id)),
    });
    const open = { room, sockets: await RoomSockets.open(room) };
    this.#open.set(id, open);
    if (stored.interrupted && isRecent(stored)) await room.start('continue', 'taken');
    await room.store();
    return open;
  }

  async #close(id: string): Promise<void> {
    const open = this.#open.get(id);
    if (!open) return;
    this.#open.delete(id);
    this.#count--;
    open.sockets.shut();
    await open.room.close();
    await this.store.release(id);
  }
}
