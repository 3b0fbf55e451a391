import type { WebGLRenderer } from 'three';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';

const loaders = new WeakMap<WebGLRenderer, KTX2Loader>();

/** One for each renderer, since each has its own workers, and transcodes to what that GPU takes. */
export async function ktx2Loader(renderer: WebGLRenderer): Promise<KTX2Loader> {
  const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
  const loader = loaders.get(renderer) ?? new KTX2Loader().detectSupport(renderer);
  loaders.set(renderer, loader);
  return loader;
}
