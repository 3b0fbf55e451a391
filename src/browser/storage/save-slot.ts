import { signal } from '@preact/signals';
import { afterEnding, freshId, openable, type SavedRun, type StoredSave, withSave } from './saved-run';
import type { SavedRuns } from './saved-runs';

/**
 * The entry in the list that one session writes to. A session holds a slot only if it went on from that entry's
 * newest save, so what it replaces is always its own past. Anything else gets a `branch`.
 */
export class SaveSlot {
  readonly #run;
  #unwritten = false;

  constructor(
    private readonly runs: SavedRuns,
    run: SavedRun,
  ) {
    this.#run = signal(run);
  }

  /** A slot that is in no list until it is written. */
  static create(runs: SavedRuns, origin: Pick<SavedRun, 'seed' | 'options'>, saves: StoredSave[] = []): SaveSlot {
    return new SaveSlot(runs, { id: freshId(), order: 0, seed: origin.seed, options: origin.options, saves });
  }

  get id(): string {
    return this.#run.peek().id;
  }

  /** Newest first. */
  get saves(): StoredSave[] {
    return openable(this.#run.value.saves);
  }

  get hasChanged(): boolean {
    return this.#unwritten;
  }

  get isListed(): boolean {
    return this.runs.list.peek().some(({ id }) => id === this.id);
  }

  /** A new slot with this one's past up to `tick`. The save made by hand stays here, so there it is a checkpoint. */
  branch(tick: number): SaveSlot {
    const [past] = this.saves.filter((save) => save.tick <= tick);
    return SaveSlot.create(this.runs, this.#run.peek(), past ? [{ ...past, kind: 'checkpoint' }] : []);
  }

  /** The slot for a session that opens one of these saves. */
  goingOnFrom(save: StoredSave): SaveSlot {
    if (save.file === this.saves[0]?.file) return this;
    return SaveSlot.create(this.runs, this.#run.peek(), [{ ...save, kind: 'checkpoint' }]);
  }

  add(save: StoredSave): void {
    const run = this.#run.peek();
    this.#change({ saves: withSave(run.saves, save), order: this.runs.nextOrder(), retired: false });
  }

  /** The run is over, and by the game's rules cannot be gone on from. */
  retire(): void {
    const { saves } = this.#run.peek();
    if (saves.length > afterEnding(saves).length) this.#change({ saves: afterEnding(saves) });
  }

  /** Stores what has changed. Resolves to whether that had to go beside another tab's version of the run. */
  async write(): Promise<boolean> {
    if (!this.#unwritten) return false;
    this.#unwritten = false;
    let moved = false;
    await this.runs.write(
      () => this.#run.peek(),
      ({ id, revision, saves }) => {
        moved = id !== this.id && saves.length > 0;
        this.#run.value = { ...this.#run.peek(), id, revision };
      },
    );
    return moved;
  }

  #change(changes: Partial<SavedRun>): void {
    this.#run.value = { ...this.#run.peek(), ...changes };
    this.#unwritten = true;
  }
}
