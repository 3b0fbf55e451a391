import { existsSync, type FSWatcher, readdirSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Watches folder by folder, because Node's recursive watching on Linux loses a file that an editor replaces. */
export class SourceWatcher {
  #watchers = new Map<string, FSWatcher>();
  readonly #files = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly folders: readonly string[],
    /** Given a path from the root. */
    private readonly onChange: (path: string) => void,
    /** For those given to `addFile`. */
    private readonly onFileChange: () => void,
  ) {}

  /**
   * Call it after each change. Every watcher is made anew, since one whose folder was removed and has come back, as
   * on a switch of branch, hears nothing more and does not say so. Returns the folders that are new.
   */
  refresh(): string[] {
    const old = this.#watchers;
    this.#watchers = new Map();
    this.#enter('');
    const folders = [...this.#watchers.keys()];
    for (const file of this.#files) this.#watchFile(file);
    for (const watcher of old.values()) watcher.close();
    return folders.filter((folder) => !old.has(folder));
  }

  addFile(file: string): void {
    this.#files.add(file);
    if (this.#watchers.size > 0 && !this.#watchers.has(file)) this.#watchFile(file);
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
  }

  #watchFile(file: string): void {
    if (!existsSync(dirname(file))) return;
    const watcher = watch(dirname(file), (_, name) => name === basename(file) && this.onFileChange());
    this.#watchers.set(
      file,
      watcher.on('error', () => undefined),
    );
  }

  #enter(folder: string): void {
    const matters = (name: string): boolean => folder !== '' || this.folders.includes(name);
    try {
      const watcher = watch(join(this.root, folder), (_, name) => {
        if (matters(name ?? '')) this.onChange(join(folder, name ?? ''));
      });
      this.#watchers.set(
        folder,
        watcher.on('error', () => undefined),
      );
      for (const entry of readdirSync(join(this.root, folder), { withFileTypes: true }))
        if (!entry.isFile() && matters(entry.name) && (folder === '' || entry.isDirectory()))
          this.#enter(join(folder, entry.name));
    } catch (error) {
      // It went meanwhile, which its parent's watcher tells.
      if (Reflect.get(Object(error), 'code') !== 'ENOENT') throw error;
    }
  }
}
