import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '../../errors';
import { MAX_UNPACKED_BYTES } from '../../state/file';
import { decodeText } from '../../text';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Turns what the file system refuses into one line that names the path and the cause. */
export function attempt<Result>(verb: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot ${verb} ${path}: ${CAUSES[Reflect.get(Object(error), 'code')] ?? messageOf(error)}.`);
  }
}

export function readBytes(path: string): Uint8Array {
  return attempt('read', path, () => {
    if (statSync(path).size > MAX_UNPACKED_BYTES)
      throw new Error(`it is past the limit of ${MAX_UNPACKED_BYTES >> 20} MB`);
    return readFileSync(path);
  });
}

export function readText(path: string): string {
  const bytes = readBytes(path);
  if (bytes.length === 0) throw new InputError(`Cannot read ${path}: the file is empty.`);
  return attempt('read', path, () => decodeText(bytes));
}

export function readJson(path: string): unknown {
  const text = readText(path);
  return attempt('read JSON from', path, () => JSON.parse(text));
}

/** Lets a long run fail at its start, and not when its result is due. */
export function checkWritable(path: string | undefined): void {
  if (path === undefined) return;
  attempt('write', path, () => {
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error(CAUSES.EISDIR);
    accessSync(dirname(resolve(path)), constants.W_OK);
  });
}

/** Whole or not at all. What is no ordinary file, such as a pipe, is written directly. */
export function writeWhole(path: string, content: Uint8Array | string | Generator<string>): void {
  attempt('write', path, () => {
    const draft = existsSync(path) && !statSync(path).isFile() ? path : `${path}.${process.pid}.part`;
    const file = openSync(draft, 'w');
    try {
      const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
      for (const piece of pieces) writeFileSync(file, piece);
    } finally {
      closeSync(file);
    }
    if (draft !== path) renameSync(draft, path);
  });
}
