import { RepeatWrapping, SRGBColorSpace, TextureLoader } from 'three';
import { InputError } from '../../errors';
import { createRandom } from '../../math/random';
import type { Loader } from './api';

/** `base` is the address that imported files are relative to. */
export function createLoader(base: string, progress: Loader['progress']): Loader {
  const failed = (kind: string, url: string): never => {
    throw new InputError(`The ${kind} ${url} is missing or could not be read.`);
  };
  return {
    random: createRandom(1, 'assets'),
    progress,
    async texture(url) {
      const texture = await new TextureLoader().loadAsync(new URL(url, base).href).catch(() => failed('texture', url));
      texture.colorSpace = SRGBColorSpace;
      texture.wrapS = texture.wrapT = RepeatWrapping;
      return texture;
    },
    async model(url) {
      const { loadModel } = await import('./model');
      return loadModel(new URL(url, base).href).catch(() => failed('model', url));
    },
  };
}
