import { InputError, messageOf } from '../../errors';

/** A game's own file would not load. */
export class FileError extends InputError {
  constructor(
    message: string,
    /** Whether the host has the file, so that the fault is in what it holds. */
    readonly arrived: boolean,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}

/** Loaders do not tell a file that is absent from one that is damaged, so this asks the host again. */
export async function fileError(kind: 'model' | 'texture' | 'sound', url: string, cause: unknown): Promise<FileError> {
  const isLocal = /^(blob|data):/.test(url);
  const response = isLocal ? new Response() : await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  const error = (what: string): FileError =>
    new FileError(`The ${kind} ${isLocal ? 'given' : url} ${what}`, response?.ok ?? false, cause);
  if (!response) return error('could not be fetched. Is the connection down?');
  if (response.status === 404) return error('is missing. A file is served and built only if the game imports it.');
  if (!response.ok) return error(`could not be fetched: its host answers ${response.status}.`);
  // A picture that will not decode gives an event, with no reason in it.
  if (!(cause instanceof Error)) return error('is damaged, or of a kind that this browser cannot read.');
  return error(`could not be read. ${messageOf(cause)}`);
}
