import { AnimationMixer, LoopOnce } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';

const kit = () => nightloop.shell.platform.kit;

/** Draws, and returns the red, green, blue and alpha of each pixel, from the bottom left. */
export function picture() {
  const { canvas, renderer } = kit();
  const gl = renderer.getContext();
  nightloop.step(0);
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** How many pixels differ by what an eye would see. */
export function changed(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 12)) count++;
  }
  return count;
}

/** Lives through ticks as frames would, without the slow drawing. */
export function pass(ticks) {
  const { presenter } = nightloop.shell;
  presenter.draw = () => undefined;
  nightloop.step(ticks);
  delete presenter.draw;
}

/** What the newest crowd has given its shaders for each figure that has a shape, the nearest first. */
export function figures() {
  const meshes = kit().scene.getObjectsByProperty('name', 'crowd').at(-1).children;
  const buffers = new Set(
    meshes.filter(({ visible }) => visible).map(({ geometry }) => geometry.attributes.figureTurn?.data),
  );
  return [...buffers].filter(Boolean).flatMap(({ array, stride, updateRanges }) =>
    Array.from({ length: updateRanges[0].count / stride }, (_, at) => {
      const [x, y, z, scale, , , , , frame, , blend, red, green, blue, solid, , , , flash] = array.subarray(
        at * stride,
      );
      return { x, y, z, scale, frame, blend, tint: [red, green, blue], solid, flash };
    }),
  );
}

/**
 * Draws a moment of each clip as a crowd's figure, and by three.js's own skinning. For each, it gives how many pixels
 * the figure covers, with its shadow, and in how many the two differ.
 */
export function compareClips({ view, model, Marcher, Position, Heading }, names, share) {
  const { world } = nightloop;
  // So tall a picture that the figure has all its triangles.
  const viewpoint = kit().viewpoint();
  kit().viewpoint = () => ({ ...viewpoint, pixels: 1e5 });
  const empty = picture();
  let [clip] = names;
  view.crowd([Marcher], { model, clip: () => clip, once: names });
  return names.map((name) => {
    const animation = model.animations.find((each) => each.name === name);
    const ticks = Math.round(animation.duration * 60 * share);
    clip = name;
    const entity = world.spawn(Marcher, Position, Heading.with({ x: Math.sin(0.5), z: Math.cos(0.5) }));
    pass(ticks);
    const crowd = picture();
    world.despawn(entity);
    pass(1);

    const object = clone(model.scene);
    const mixer = new AnimationMixer(object);
    Object.assign(mixer.clipAction(animation).setLoop(LoopOnce), { clampWhenFinished: true }).play();
    mixer.update(ticks / 60);
    object.rotation.y = 0.5;
    object.traverse((node) => Object.assign(node, { castShadow: true, receiveShadow: true }));
    view.root.add(object);
    const skinned = picture();
    object.removeFromParent();
    return { name, covered: changed(skinned, empty), differing: changed(skinned, crowd) };
  });
}
