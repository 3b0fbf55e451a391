import { computed, signal } from '@preact/signals';
import { clonePlain, type PlainObject } from '../../ecs/plain';
import { messageOf } from '../../errors';
import { type PlayerProfile, packProfile, unpackProfile } from '../../state/profile';
import type { Notices } from '../ui/notices';
import { download } from './download';
import { type Settings, settingsFrom } from './settings';
import type { Vault } from './vault';

const KEY = 'profile';
const EMPTY: PlayerProfile = { settings: {}, records: {} };

/** What a game keeps between runs, such as best scores: plain data by name. */
export interface Records {
  /** Unknown, because an older release or an imported file may have written it. A component that calls it follows it. */
  get(name: string): unknown;
  /** `change` runs again on what is really stored, so that two tabs cannot undo each other. */
  update(name: string, change: (stored: unknown) => unknown): void;
}

export class ProfileStore {
  readonly #profile = signal(EMPTY);
  readonly #storedSettings = computed(() => this.#profile.value.settings);
  readonly settings = computed(() => settingsFrom(this.#storedSettings.value));

  constructor(
    private readonly vault: Vault,
    private readonly notices: Notices,
  ) {}

  async load(): Promise<void> {
    // Denied storage is reported when there is something to lose, at the first write.
    const found = await this.vault.read(KEY, unpackProfile).catch(() => undefined);
    this.#profile.value = found?.content ?? EMPTY;
    if (found?.problem)
      this.notices.show(`${found.problem} ${found.content ? 'The one before it is in use.' : 'Defaults are in use.'}`);
  }

  change(changes: Partial<Settings>): void {
    this.#apply((profile) => ({ ...profile, settings: { ...profile.settings, ...changes } }));
  }

  recordsOf(scene: string): Records {
    return {
      get: (name) => this.#profile.value.records[`${scene}/${name}`],
      update: (name, change) =>
        this.#apply((profile) => {
          const key = `${scene}/${name}`;
          return {
            ...profile,
            records: { ...profile.records, [key]: clonePlain(change(profile.records[key]), `The record ${name}`) },
          };
        }),
    };
  }

  exportFile(): void {
    download('nightloop.nlprofile', packProfile(this.#profile.peek()));
  }

  /** Records that the file lacks are kept. */
  importFile(file: Uint8Array): void {
    const { settings, records } = unpackProfile(file);
    this.#apply((profile): { settings: PlainObject; records: PlainObject } => ({
      settings,
      records: { ...profile.records, ...records },
    }));
  }

  #apply(change: (profile: PlayerProfile) => PlayerProfile): void {
    this.#profile.value = change(this.#profile.peek());
    this.vault
      .update(KEY, unpackProfile, (stored = EMPTY) => packProfile(change(stored)))
      .catch((error) =>
        this.notices.show(`Settings and records are not saved: ${messageOf(error)}`, {
          label: 'Keep as a file',
          act: () => this.exportFile(),
        }),
      );
  }
}
