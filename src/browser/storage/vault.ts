import { type IDBPDatabase, openDB } from 'idb';
import { InputError } from '../../errors';

/** A file with the one before it. One record holds both, so a write happens whole or not at all. */
interface Entry {
  readonly revision: number;
  readonly current?: Uint8Array;
  readonly previous?: Uint8Array;
}

export interface Found<Content> {
  readonly content: Content | undefined;
  /** Why the latest file was passed over, if it was. */
  readonly problem?: string;
}

const STORE = 'files';

function open<Content>(entry: Entry | undefined, unpack: (file: Uint8Array) => Content): Found<Content> {
  if (!entry?.current) return { content: undefined };
  try {
    return { content: unpack(entry.current) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      content: open(entry.previous && { revision: 0, current: entry.previous }, unpack).content,
      problem: error.message,
    };
  }
}

/** Files in IndexedDB. Every method rejects when storage is denied or full. */
export class Vault {
  #database: Promise<IDBPDatabase<{ files: { key: string; value: Entry } }>> | undefined;
  /** The revision of each entry that this tab has read or written. */
  readonly #known = new Map<string, number>();

  constructor(private readonly name: string) {}

  async read<Content>(key: string, unpack: (file: Uint8Array) => Content): Promise<Found<Content>> {
    const entry = await (await this.#open()).get(STORE, key);
    this.#known.set(key, entry?.revision ?? 0);
    return open(entry, unpack);
  }

  /**
   * Replaces a file with what `change` makes of it; undefined leaves none. `overtaken` is true if another tab
   * has written it since this one looked. A file that cannot be opened is set aside, never overwritten.
   */
  async update<Content>(
    key: string,
    unpack: (file: Uint8Array) => Content,
    change: (content: Content | undefined, overtaken: boolean) => Uint8Array | undefined,
  ): Promise<void> {
    const transaction = (await this.#open()).transaction(STORE, 'readwrite');
    const write = async (): Promise<number> => {
      const entry = await transaction.store.get(key);
      const revision = entry?.revision ?? 0;
      const { content, problem } = open(entry, unpack);
      const current = change(content, revision !== (this.#known.get(key) ?? 0));
      if (entry && problem) await transaction.store.put(entry, `unreadable/${key}/${revision}`);
      const previous = problem || !entry?.current ? entry?.previous : entry.current;
      await transaction.store.put({ revision: revision + 1, current, previous }, key);
      return revision + 1;
    };
    const [revision] = await Promise.all([write(), transaction.done]);
    this.#known.set(key, revision);
  }

  async remove(key: string): Promise<void> {
    await (await this.#open()).delete(STORE, key);
  }

  async #open(): Promise<IDBPDatabase<{ files: { key: string; value: Entry } }>> {
    this.#database ??= openDB(this.name, 1, { upgrade: (database) => void database.createObjectStore(STORE) });
    return this.#database;
  }
}
