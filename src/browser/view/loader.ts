import { RepeatWrapping, SRGBColorSpace, TextureLoader } from 'three';
import { createRandom } from '../../math/random';
import type { Loader } from './api';
import { refuseFile } from './file-error';

/** `base` is the address that imported files are relative to. */
export function createLoader(base: string, progress: Loader['progress']): Loader {
  return {
    random: createRandom(1, 'assets'),
    progress,
    async texture(url) {
      const { href } = new URL(url, base);
      const texture = await new TextureLoader().loadAsync(href).catch(() => refuseFile('texture', href));
      texture.colorSpace = SRGBColorSpace;
      texture.wrapS = texture.wrapT = RepeatWrapping;
      return texture;
    },
    async model(url) {
      const { loadModel } = await import('./model');
      const { href } = new URL(url, base);
      return loadModel(href).catch(() => refuseFile('model', href));
    },
  };
}
