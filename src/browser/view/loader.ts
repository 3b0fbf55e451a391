import { RepeatWrapping, SRGBColorSpace, TextureLoader } from 'three';
import { createRandom } from '../../math/random';
import { lerp } from '../../math/scalar';
import type { Loader } from './api';
import { refuseFile } from './file-error';

/** Nobody knows how many files will follow, so each one fills this share of what is left of the bar. */
const FILE_SHARE = 0.5;

/** `base` is the address that imported files are relative to. */
export function createLoader(base: string, show: Loader['progress']): Loader {
  let shown = 0;
  const progress = (share: number): Promise<void> => {
    shown = Math.max(shown, share);
    return show(shown);
  };
  async function load<Loaded>(
    kind: 'model' | 'texture',
    url: string,
    read: (href: string, onShare: (share: number) => void) => Promise<Loaded>,
  ): Promise<Loaded> {
    const { href } = new URL(url, base);
    const from = shown;
    const advance = (share: number): Promise<void> => progress(lerp(from, 1, FILE_SHARE * share));
    const loaded = await read(href, advance).catch(() => refuseFile(kind, href));
    await advance(1);
    return loaded;
  }
  return {
    random: createRandom(1, 'assets'),
    progress,
    async texture(url) {
      const texture = await load('texture', url, (href) => new TextureLoader().loadAsync(href));
      texture.colorSpace = SRGBColorSpace;
      texture.wrapS = texture.wrapT = RepeatWrapping;
      return texture;
    },
    model: async (url) => load('model', url, (await import('./model')).loadModel),
  };
}
