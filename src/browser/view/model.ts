import { type AnimationAction, AnimationMixer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Model } from './api';

const FADE_SECONDS = 0.2;

export async function loadModel(url: string, onShare: (share: number) => void): Promise<Model> {
  const { scene, animations } = await new GLTFLoader().loadAsync(url, ({ loaded, total }) => {
    // A host may give no length, or that of the compressed file.
    if (total > 0) onShare(Math.min(1, loaded / total));
  });
  return {
    scene,
    animations,
    animated(clipName = () => animations[0]?.name) {
      const object = clone(scene);
      const mixer = new AnimationMixer(object);
      let playing: AnimationAction | undefined;
      const play = (name: string): void => {
        const clip = animations.find((each) => each.name === name);
        const known = animations.map((each) => each.name).join(', ') || 'none';
        if (!clip) throw new Error(`The model has no clip "${name}". Its clips are: ${known}.`);
        const next = mixer.clipAction(clip).reset().play();
        playing?.crossFadeTo(next, FADE_SECONDS);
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
