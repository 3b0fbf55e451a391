import { messageOf } from '../../errors';
import { Unreachable } from '../protocol';
import type { Cluster } from './cluster';
import type { RoomFolder } from './room-folder';
import { packRoom, type StoredRoom, unpackRoom } from './stored-room';

const SWEEP_MS = 60 * 60 * 1000;

/** Where rooms are between processes: on disk, and in Redis too where there is one. */
export class RoomStore {
  #diskFails = false;

  constructor(
    private readonly folder: RoomFolder,
    private readonly cluster: Cluster | undefined,
  ) {
    const sweep = (): void => void folder.removeExpired().catch((error) => this.#noteDisk(error));
    sweep();
    setInterval(sweep, SWEEP_MS).unref();
  }

  /**
   * Takes a room for this server, or says which other runs it. A room that is `opening` needs no Redis, since its
   * code is new; for any other, an outage throws `Unreachable`, as Redis may know of a later copy or a running one.
   */
  async claim(id: string, opening: boolean): Promise<{ elsewhere?: string; stored?: StoredRoom }> {
    const { cluster } = this;
    const copies = [await this.folder.read(id)];
    try {
      const holder = await (cluster?.settled || opening ? cluster?.claim(id) : cluster?.holderOf(id));
      if (holder !== undefined && holder !== cluster?.address) return { elsewhere: holder };
      if (cluster && holder === undefined) throw new Unreachable('The server is still finding its rooms again.');
      copies.push(await cluster?.read(id));
    } catch (error) {
      if (!opening) throw error;
    }
    const rooms = copies.filter((text) => text !== undefined).map(unpackRoom);
    return { stored: rooms.sort((a, b) => b.storedAt - a.storedAt)[0] };
  }

  /** Says whether any copy was written. */
  async write(id: string, room: StoredRoom): Promise<boolean> {
    const text = packRoom(room);
    const onDisk = this.folder.write(id, text).then(
      () => {
        this.#diskFails = false;
        return true;
      },
      (error) => this.#noteDisk(error),
    );
    return (await Promise.all([onDisk, this.cluster?.write(id, text)])).includes(true);
  }

  async release(id: string): Promise<void> {
    await this.cluster?.release(id);
  }

  #noteDisk(error: unknown): void {
    if (!this.#diskFails)
      console.error(
        `Cannot store rooms in ${this.folder.path}; choose another with --room-folder. ${messageOf(error)}`,
      );
    this.#diskFails = true;
  }
}
