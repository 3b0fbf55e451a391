import { type IDBPDatabase, openDB } from 'idb';
import { InputError } from '../../errors';

const STORE = 'files';

/** The store, inside one transaction. Wait for nothing else there: the browser would end the transaction. */
export interface Store {
  get(key: string): Promise<unknown>;
  /** Every key that starts with `prefix`, with its value. */
  under(prefix: string): Promise<[string, unknown][]>;
  put(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
}

/** Storage failed. The message is the cause in a player's words, which the browser's own often lacks. */
export class StorageError extends InputError {
  constructor(cause: unknown) {
    super(
      isQuotaError(cause)
        ? "the browser's storage is full. Delete a saved run, or free some disk space."
        : 'the browser does not let this page use its storage.',
      { cause },
    );
  }
}

const isQuotaError = (error: unknown): boolean => error instanceof DOMException && error.name === 'QuotaExceededError';

/** A site's IndexedDB. */
export class Database {
  #connection: Promise<IDBPDatabase> | undefined;

  constructor(private readonly name: string) {}

  read<Result>(work: (store: Pick<Store, 'get' | 'under'>) => Promise<Result>): Promise<Result> {
    return this.write(work);
  }

  /** Does `work` whole or not at all, after all earlier work. It may be run twice. Rejects with a `StorageError`. */
  async write<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    // Browsers close connections without a word, as Safari does in the background, so a failure gets a fresh one.
    return this.#transact(work)
      .catch(() => this.#transact(work))
      .catch((cause) => Promise.reject(new StorageError(cause)));
  }

  async #transact<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    try {
      return await inTransaction(await connection, work);
    } catch (error) {
      this.#close(connection);
      throw error;
    }
  }

  #connect(): Promise<IDBPDatabase> {
    return openDB(this.name, 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking: () => this.#close(this.#connection),
    });
  }

  #close(connection: Promise<IDBPDatabase> | undefined): void {
    if (this.#connection === connection) this.#connection = undefined;
    connection?.then(
      (database) => database.close(),
      () => undefined,
    );
  }
}

async function inTransaction<Result>(database: IDBPDatabase, work: (store: Store) => Promise<Result>): Promise<Result> {
  const transaction = database.transaction(STORE, 'readwrite');
  const { store } = transaction;
  const under = async (prefix: string): Promise<[string, unknown][]> => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [String(key), values[index]]);
  };
  const ended = transaction.done.then(
    () => true,
    () => false,
  );
  try {
    const result = await work({
      under,
      get: (key) => store.get(key),
      put: (key, value) => store.put(value, key),
      delete: (key) => store.delete(key),
    });
    await transaction.done;
    return result;
  } catch (error) {
    // What `work` had written before it threw would otherwise be committed.
    await Promise.allSettled([(async () => transaction.abort())(), ended]);
    throw transaction.error ?? error;
  }
}
