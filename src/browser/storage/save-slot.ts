import { signal } from '@preact/signals';
import { messageOf } from '../../errors';
import { packSave, type Save, unpackSave } from '../../state/save';
import type { Notices } from '../ui/notices';
import { download } from './download';
import type { Vault } from './vault';

export function exportSave(save: Save): void {
  download(`${save.scene}-${save.seed}-${save.state.clock.tick}.nlsave`, packSave(save));
}

/** One scene's save. */
export class SaveSlot {
  /** What Continue opens. It is set even when storing fails, so checkpoints work until the tab closes. */
  readonly latest = signal<Save | undefined>(undefined);
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly key: string,
    private readonly vault: Vault,
    private readonly notices: Notices,
  ) {}

  async load(): Promise<void> {
    const found = await this.vault.read(this.key, unpackSave).catch(() => undefined);
    this.latest.value = found?.content;
    if (found?.problem)
      this.notices.show(`${found.problem} It is kept${found.content ? ', and Continue opens the one before it' : ''}.`);
  }

  /** Resolves when every write so far has ended. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** Stores a save, or with undefined retires the one there. Resolves to whether that worked. */
  write(save: Save | undefined): Promise<boolean> {
    this.latest.value = save;
    const file = save && packSave(save);
    const replace = (_: Save | undefined, overtaken: boolean): Uint8Array | undefined => {
      if (overtaken) throw new Error('another tab has newer progress. Reload to continue from that.');
      return file;
    };
    const written = this.#writing
      .then(() => this.vault.update(this.key, unpackSave, replace))
      .then(
        () => true,
        (error) => {
          if (save)
            this.notices.show(`The game is not saved: ${messageOf(error)}`, {
              label: 'Keep as a file',
              act: () => exportSave(save),
            });
          return false;
        },
      );
    this.#writing = written;
    return written;
  }
}
