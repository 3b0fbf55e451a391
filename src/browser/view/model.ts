import { type AnimationAction, AnimationMixer, FileLoader, LoaderUtils, SkinnedMesh, type WebGLRenderer } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { bakerOf } from '../crowd/bake';
import { bakers } from '../crowd/baked-model';
import { simplifierReady } from '../crowd/simplify';
import type { Model } from './api';
import { BLEND_SECONDS, clipNamed } from './clips';

export async function modelOf({ scene, animations }: Pick<Model, 'scene' | 'animations'>): Promise<Model> {
  scene.traverse((node) => {
    // Clips find a node that has no name by its uuid, which a copy does not keep.
    node.name ||= node.uuid;
    // Its bounds are taken once, in one pose, so it would vanish when a clip carried it out of them.
    if (node instanceof SkinnedMesh) node.frustumCulled = false;
  });
  await simplifierReady;
  bakers.set(scene, bakerOf(scene, animations));
  return {
    scene,
    animations,
    animated(clipName = () => animations[0]?.name) {
      const object = clone(scene);
      const mixer = new AnimationMixer(object);
      let playing: AnimationAction | undefined;
      const play = (name: string): void => {
        const next = mixer.clipAction(clipNamed(animations, name)).reset().play();
        playing?.crossFadeTo(next, BLEND_SECONDS);
        playing = next;
      };
      return {
        object,
        update({ dt }) {
          const name = clipName();
          if (name !== playing?.getClip().name) play(name);
          mixer.update(dt);
        },
      };
    },
  };
}

/** From the bytes of a `.glb` or `.gltf`. `folder` is the address that its outside parts are relative to. */
export async function readModel(bytes: Uint8Array, folder: string, renderer: WebGLRenderer): Promise<Model> {
  const { parseGltf } = await import('./gltf');
  return modelOf(await parseGltf(bytes, folder, renderer));
}

export async function fetchModel(
  url: string,
  renderer: WebGLRenderer,
  onShare: (share: number) => void,
): Promise<Model> {
  const content = await new FileLoader().setResponseType('arraybuffer').loadAsync(url, ({ loaded, total }) => {
    // A host may give no length, or that of the compressed file.
    if (total > 0) onShare(Math.min(1, loaded / total));
  });
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  return readModel(bytes, LoaderUtils.extractUrlBase(url), renderer);
}
