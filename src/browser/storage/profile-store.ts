import { computed, signal } from '@preact/signals';
import { InputError, messageOf } from '../../errors';
import { type PlayerProfile, packProfile, unpackProfile } from '../../state/profile';
import type { Notices } from '../ui/notices';
import type { Database, Store } from './database';
import { download } from './download';
import { entryFrom, type FileEntry, SET_ASIDE } from './file-entry';
import { type MergeRecord, mergeImported, withImport } from './profile-import';
import { type RecordedRun, type Records, recordsOf } from './records';
import { type Settings, settingsFrom } from './settings';

const KEY = 'profile';
const EMPTY: PlayerProfile = { settings: {}, records: {} };

type Change = (profile: PlayerProfile) => PlayerProfile;

/** The latest profile that opens, and what is wrong with a later one. */
function openEntry({ current, previous }: FileEntry): { profile: PlayerProfile; problem?: string } {
  try {
    return { profile: current ? unpackProfile(current) : EMPTY };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { profile: openEntry({ revision: 0, current: previous }).profile, problem: error.message };
  }
}

/** The settings and records of every game on a site. */
export class ProfileStore {
  readonly #profile = signal(EMPTY);
  readonly #storedSettings = computed(() => this.#profile.value.settings);
  readonly settings = computed(() => settingsFrom(this.#storedSettings.value));
  readonly records = computed(() => this.#profile.value.records);
  /** Stored profiles that could not be opened. They are never overwritten. */
  readonly damaged = signal<readonly Uint8Array<ArrayBuffer>[]>([]);
  /** Changes that storage does not have yet. They are made again on what it holds, so two tabs undo nothing. */
  readonly #unstored: Change[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
  ) {}

  /** Reads what is stored, which another tab may have changed. Denied storage is reported at the first write. */
  async refresh(): Promise<void> {
    const read = async (store: Pick<Store, 'get' | 'under'>): Promise<FileEntry[]> =>
      [await store.get(KEY), ...(await store.under(`${SET_ASIDE}${KEY}/`)).map(([, value]) => value)].map(entryFrom);
    this.#queue = this.#queue
      .then(() => this.database.read(read))
      .then(([entry, ...setAside]) => {
        const { profile, problem } = openEntry(entry);
        this.#show(profile);
        this.damaged.value = [...(problem ? [entry] : []), ...setAside].flatMap(({ current }) => current ?? []);
        if (problem) this.notices.show(`${problem} What came before it is in use, and Files can export it.`);
      })
      .catch(() => undefined);
    await this.#queue;
  }

  /** Resolves when every write so far has ended. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  change(changes: Partial<Settings>): void {
    this.#apply((profile) => ({ ...profile, settings: { ...profile.settings, ...changes } }));
  }

  recordsOf(scene: string, run?: RecordedRun): Records {
    return recordsOf(this, scene, run);
  }

  /** `change` gives the records that it sets, by `scene/name`. */
  changeRecords(change: (records: PlayerProfile['records']) => PlayerProfile['records']): void {
    this.#apply((profile) => ({ ...profile, records: { ...profile.records, ...change(profile.records) } }));
  }

  exportFile(): void {
    download('nightloop.nlprofile', packProfile(this.#profile.peek()));
  }

  /** Takes the file's settings, and the records that this browser lacks. Those that differ wait for `merge`. */
  importFile(file: Uint8Array): void {
    const imported = unpackProfile(file);
    this.#apply((profile) => withImport(profile, imported));
  }

  /** Joins one game's imported records to the player's own. Where the game has no rule for one, the player chooses. */
  merge(scene: string, mergeRecord: MergeRecord | undefined): void {
    const { profile, undecided } = mergeImported(this.#profile.peek(), scene, mergeRecord);
    if (profile === this.#profile.peek()) return;
    this.#apply((stored) => mergeImported(stored, scene, mergeRecord).profile);
    const names = Object.keys(undecided).map((key) => key.slice(scene.length + 1));
    if (names.length === 0) return;
    this.notices.show(`The imported profile has other records for ${names.join(', ')}. Yours are kept.`, {
      label: 'Use the imported ones',
      act: () => this.changeRecords(() => undecided),
    });
  }

  #show(stored: PlayerProfile): void {
    const next = this.#unstored.reduce((profile, change) => change(profile), stored);
    const { settings } = this.#profile.peek();
    // Whatever follows the settings would otherwise run again at every record.
    this.#profile.value = JSON.stringify(settings) === JSON.stringify(next.settings) ? { ...next, settings } : next;
  }

  #apply(change: Change): void {
    this.#profile.value = change(this.#profile.peek());
    this.#unstored.push(change);
    this.#queue = this.#queue
      .then(() => this.#store())
      .catch((error) =>
        this.notices.show(`Settings and records are not saved: ${messageOf(error)}`, {
          label: 'Keep as a file',
          act: () => this.exportFile(),
        }),
      );
  }

  async #store(): Promise<void> {
    const changes = [...this.#unstored];
    if (changes.length === 0) return;
    const stored = await this.database.write(async (store) => {
      const entry = entryFrom(await store.get(KEY));
      const { profile, problem } = openEntry(entry);
      const next = changes.reduce((each, change) => change(each), profile);
      if (problem) await store.put(`${SET_ASIDE}${KEY}/${entry.revision}`, entry);
      const previous = problem ? entry.previous : entry.current;
      await store.put(KEY, { revision: entry.revision + 1, current: packProfile(next), previous });
      return next;
    });
    this.#unstored.splice(0, changes.length);
    this.#show(stored);
  }
}
