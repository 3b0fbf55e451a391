import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COOP } from '../protocol';

const OWN_FILE = /^[0-9a-f]{32}\.nlroom(\.\d+\.part)?$/;
export const STORED_MS = COOP.storedDays * 24 * 60 * 60 * 1000;

const unlessMissing = (error: NodeJS.ErrnoException): undefined => {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
};

/** Rooms on disk, one file each. The folder is made when the first is written. */
export class RoomFolder {
  constructor(readonly path: string) {}

  read(id: string): Promise<string | undefined> {
    return readFile(this.#fileOf(id), 'utf8').catch(unlessMissing);
  }

  /** Whole or not at all. */
  async write(id: string, text: string): Promise<void> {
    if (await mkdir(this.path, { recursive: true, mode: 0o700 })) await writeFile(join(this.path, '.gitignore'), '*\n');
    const draft = `${this.#fileOf(id)}.${process.pid}.part`;
    await writeFile(draft, text, { flush: true });
    await rename(draft, this.#fileOf(id));
  }

  async removeExpired(): Promise<void> {
    const names = (await readdir(this.path).catch(unlessMissing)) ?? [];
    for (const file of names.filter((name) => OWN_FILE.test(name)).map((name) => join(this.path, name))) {
      const found = await stat(file).catch(unlessMissing);
      if (found && Date.now() - found.mtimeMs > STORED_MS) await rm(file, { force: true });
    }
  }

  /** Hashed, because a code is a secret, and some file systems do not tell capitals apart. */
  #fileOf(id: string): string {
    return join(this.path, `${createHash('sha256').update(id).digest('hex').slice(0, 32)}.nlroom`);
  }
}
