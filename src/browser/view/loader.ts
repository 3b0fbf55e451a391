import { RepeatWrapping, SRGBColorSpace, type Texture, TextureLoader, type WebGLRenderer } from 'three';
import { createRandom } from '../../math/random';
import { lerp } from '../../math/scalar';
import type { Loader } from './api';
import { fileError } from './file-error';
import { ktx2Loader } from './ktx2';

/** Nobody knows how many files will follow, so each one fills this share of what is left of the bar. */
const FILE_SHARE = 0.5;

async function fetchTexture(url: string, renderer: WebGLRenderer): Promise<Texture> {
  // A KTX2 file says itself whether it holds colours.
  if (/\.ktx2$/i.test(new URL(url).pathname)) return (await ktx2Loader(renderer)).loadAsync(url);
  return Object.assign(await new TextureLoader().loadAsync(url), { colorSpace: SRGBColorSpace });
}

/** `base` is the address that imported files are relative to. */
export function createLoader(base: string, renderer: WebGLRenderer, show: Loader['progress']): Loader {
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
    const loaded = await read(href, advance).catch(async (cause) => Promise.reject(await fileError(kind, href, cause)));
    await advance(1);
    return loaded;
  }
  const loader: Loader = {
    random: createRandom(1, 'assets'),
    progress,
    level: async (level) => (await import('./level-picture')).loadLevelPicture(level, loader),
    async texture(url) {
      const texture = await load('texture', url, (href) => fetchTexture(href, renderer));
      texture.wrapS = texture.wrapT = RepeatWrapping;
      return texture;
    },
    async model(source) {
      const { fetchModel, modelOf, readModel } = await import('./model');
      if (typeof source === 'string')
        return load('model', source, (href, onShare) => fetchModel(href, renderer, onShare));
      return source instanceof Uint8Array ? readModel(source, base, renderer) : modelOf(source);
    },
  };
  return loader;
}
