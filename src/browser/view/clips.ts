import type { AnimationClip } from 'three';

/** How long one clip takes to give way to the next. */
export const BLEND_SECONDS = 0.2;

export function clipNamed(animations: readonly AnimationClip[], name: string): AnimationClip {
  const clip = animations.find((each) => each.name === name);
  if (clip) return clip;
  const known = animations.map((each) => each.name).join(', ') || 'none';
  throw new Error(`The model has no clip "${name}". Its clips are: ${known}.`);
}
