import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../errors';
import { checkLevelSize, namingFile } from './read-file';
import { causeOf, type SourceFile } from './source-file';

async function bytesAt(path: string): Promise<Uint8Array | undefined> {
  const facts = await stat(path).catch(() => undefined);
  if (!facts?.isFile()) return undefined;
  checkLevelSize(facts.size);
  return readFile(path).catch((error) => {
    throw new InputError(`the system refuses it (${causeOf(error)})`);
  });
}

/** A level's file on disk. `onRead` hears of it and of each part that is asked for, missing or not. */
export async function fileOnDisk(
  location: string | URL,
  onRead?: (path: string, bytes: Uint8Array | undefined) => void,
): Promise<SourceFile> {
  const name = location instanceof URL ? fileURLToPath(location) : location;
  const read = async (path: string): Promise<Uint8Array | undefined> => {
    const bytes = await bytesAt(path);
    onRead?.(path, bytes);
    return bytes;
  };
  return namingFile(name, async () => {
    const bytes = await read(resolve(name));
    if (bytes) return { name, bytes, beside: (path) => read(resolve(dirname(name), path)) };
    const isFolder = (await stat(name).catch(() => undefined))?.isDirectory();
    throw new InputError(isFolder ? 'it is a folder' : 'there is no such file or folder');
  });
}
