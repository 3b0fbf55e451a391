import type { Signal } from '@preact/signals';
import { InputError } from '../../errors';
import type { Option } from '../../loop/options';
import { decodeText } from '../../text';

/** The endings of files that a level only refers to. */
const PART = /\.(bin|mtl|tsx|tsj|tx|tj|ldtkl|png|jpe?g|webp|gif|ktx2)$/i;

/** Of files that came together, the one that the others belong to. */
export const mainFileOf = (files: readonly File[]): File =>
  files.find(({ name }) => !PART.test(name) && !name.endsWith('.json')) ??
  files.find(({ name }) => !PART.test(name)) ??
  files[0];

/** The value that a dropped file gives a scene's option. A page sees no folders, so its parts are found by name. */
export async function valueOfDropped(
  { read }: Option,
  file: { readonly name: string; readonly bytes: Uint8Array },
  others: readonly File[],
  baked: Signal<number | undefined>,
): Promise<string> {
  if (!read) return decodeText(file.bytes);
  let lacksPart = false;
  const beside = async (path: string): Promise<Uint8Array | undefined> => {
    const part = others.find(({ name }) => name.toLowerCase() === path.split('/').pop()?.toLowerCase());
    lacksPart ||= !part;
    return part && new Uint8Array(await part.arrayBuffer());
  };
  const onProgress = (share: number): void => {
    baked.value = share;
  };
  try {
    return await read({ ...file, beside }, { onProgress });
  } catch (error) {
    throw lacksPart && error instanceof InputError
      ? new InputError(`${error.message} Drop the files together.`)
      : error;
  } finally {
    baked.value = undefined;
  }
}
