import { InputError } from '../../errors';

/** A game's own file would not load. */
export class FileError extends InputError {}

/** Loaders do not tell a file that is absent from one that is damaged, so this asks the host again. */
export async function refuseFile(kind: 'model' | 'texture' | 'sound', url: string): Promise<never> {
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  throw new FileError(
    response?.ok
      ? `The ${kind} ${url} is damaged, or of a kind that this browser cannot read.`
      : `The ${kind} ${url} is missing. A file is served and built only if the game imports it.`,
  );
}
