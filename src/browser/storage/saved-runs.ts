import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { InputError } from '../../errors';
import type { Database, Store } from './database';
import { checked, freshId, openable, type SavedRun, SavedRunSchema } from './saved-run';

/** With this many in a game's list, the player is asked to delete one before another starts. */
export const MOST_SAVED_RUNS = 30;

export const runsPrefix = (scene: string): string => `run/${scene}/`;

const revisionOf = (stored: unknown): unknown => Reflect.get(Object(stored), 'revision');

/** One game's saved runs. Writes happen in the order in which they were asked for. */
export class SavedRuns {
  readonly #stored = signal<readonly SavedRun[]>([]);
  /** What storage refused. It stays in the list, and opens, until the tab closes. */
  readonly #unstored = signal<readonly SavedRun[]>([]);
  #queue: Promise<unknown> = Promise.resolve();

  /** The one saved last comes first. */
  readonly list = computed(() => {
    const byId = new Map([...this.#stored.value, ...this.#unstored.value].map((run) => [run.id, run]));
    return [...byId.values()].sort((a, b) => b.order - a.order);
  });
  /** What Continue opens. */
  readonly latest = computed(() => this.list.value.find((run) => !run.retired && openable(run.saves).length > 0));

  constructor(
    private readonly database: Database,
    private readonly scene: string,
  ) {}

  get isFull(): boolean {
    return this.list.value.length >= MOST_SAVED_RUNS;
  }

  isStored(run: SavedRun): boolean {
    return !this.#unstored.value.includes(run);
  }

  /** Resolves when every write so far has ended. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Reads the list again, for another tab may have changed it. Denied storage is reported at the first write. */
  refresh(): Promise<void> {
    return this.#enqueue(async () => {
      const found = await this.database.read((store) => store.under(runsPrefix(this.scene))).catch(() => undefined);
      if (!found) return;
      const runs = found.flatMap(([, value]) => (v.is(SavedRunSchema, value) ? [value] : []));
      this.#stored.value = runs.map((run) => ({ ...run, saves: run.saves.map(checked) }));
    });
  }

  nextOrder(): number {
    return Math.max(Date.now(), (this.list.peek()[0]?.order ?? 0) + 1);
  }

  /**
   * Stores the run that `latest` gives when its turn comes, and hands it to `written`. If another tab has changed
   * or deleted it since its `revision`, it is stored beside that, under a new id. With no saves, it is deleted.
   */
  write(latest: () => SavedRun, written: (run: SavedRun) => void): Promise<void> {
    return this.#enqueue(async () => {
      const run = latest();
      const [revision, spareId] = [freshId(), freshId()];
      this.#unstored.value = this.#unstored.peek().filter(({ id }) => id !== run.id);
      const put = async (store: Store): Promise<SavedRun> => {
        const found = revisionOf(await store.get(this.#keyOf(run.id)));
        const id = found === run.revision || found === revision ? run.id : spareId;
        const next = { ...run, id, revision };
        if (run.saves.length > 0) await store.put(this.#keyOf(id), next);
        else await store.delete(this.#keyOf(id));
        return run.saves.length > 0 ? next : { ...next, revision: undefined };
      };
      const next = await this.database.write(put).catch((error) => {
        if (run.saves.length > 0) this.holdUnstored([run]);
        throw error;
      });
      const others = this.#stored.peek().filter(({ id }) => id !== next.id);
      this.#stored.value = next.saves.length > 0 ? [...others, next] : others;
      written(next);
    });
  }

  holdUnstored(runs: readonly SavedRun[]): void {
    this.#unstored.value = [...this.#unstored.peek(), ...runs];
  }

  /** Deletes a run as it was shown. If another tab has saved it since, the player has not seen what would go. */
  async delete(run: SavedRun): Promise<void> {
    const deleted = await this.#enqueue(async () => {
      const erase = async (store: Store): Promise<boolean> => {
        const found = revisionOf(await store.get(this.#keyOf(run.id)));
        if (found === run.revision) await store.delete(this.#keyOf(run.id));
        return found === run.revision || found === undefined;
      };
      const gone = run.revision === undefined || (await this.database.write(erase));
      if (gone) this.#unstored.value = this.#unstored.peek().filter(({ id }) => id !== run.id);
      return gone;
    });
    await this.refresh();
    if (!deleted) throw new InputError('That run has just been saved again in another tab, so it is not deleted.');
  }

  #keyOf(id: string): string {
    return runsPrefix(this.scene) + id;
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
