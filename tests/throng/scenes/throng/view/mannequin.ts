import * as three from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';

const PALETTE = ['#c9483b', '#3b6fc9', '#e8c49a', '#3f9b56'];
/** Each limb is a skin of its own over two bones: where it starts, its length, its radius and its colour. */
const LIMBS = {
  body: [[0, 1.5, 0], 0.65, 0.2, 0],
  leftArm: [[0.32, 1.45, 0], 0.6, 0.08, 2],
  rightArm: [[-0.32, 1.45, 0], 0.6, 0.08, 2],
  leftLeg: [[0.12, 0.9, 0], 0.9, 0.1, 1],
  rightLeg: [[-0.12, 0.9, 0], 0.9, 0.1, 1],
};

function painted(geometry, colour) {
  const { uv } = geometry.attributes;
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setXY(vertex, (colour + 0.5) / PALETTE.length, 0.5);
  return geometry;
}

function paletteMaterial() {
  const canvas = Object.assign(document.createElement('canvas'), { width: PALETTE.length * 8, height: 8 });
  const paint = canvas.getContext('2d');
  PALETTE.forEach((fillStyle, at) => Object.assign(paint, { fillStyle }).fillRect(at * 8, 0, 8, 8));
  return new three.MeshStandardMaterial({
    map: Object.assign(new three.CanvasTexture(canvas), { colorSpace: 'srgb' }),
  });
}

function limbSkin([[x, top, z], length, radius, colour], firstBone) {
  const geometry = new three.CapsuleGeometry(radius, length - 2 * radius, 6, 20, 12).translate(x, top - length / 2, z);
  const { position } = geometry.attributes;
  const [bones, weights] = [[], []];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const lower = three.MathUtils.smoothstep((top - position.getY(vertex)) / length, 0.35, 0.65);
    bones.push(firstBone, firstBone + 1, 0, 0);
    weights.push(1 - lower, lower, 0, 0);
  }
  return painted(geometry, colour)
    .setAttribute('skinIndex', new three.Uint16BufferAttribute(bones, 4))
    .setAttribute('skinWeight', new three.Float32BufferAttribute(weights, 4));
}

const TIMES = Array.from({ length: 25 }, (_, at) => at / 24);
const track = (Track, name, valueAt) => new Track(name, TIMES, TIMES.flatMap(valueAt));
const swing = (node, angleAt) =>
  track(three.QuaternionKeyframeTrack, `${node}.quaternion`, (time) => [
    ...[Math.sin(angleAt(time) / 2), 0, 0, Math.cos(angleAt(time) / 2)],
  ]);
const wave =
  (size, shift = 0) =>
  (time) =>
    size * Math.sin((time + shift) * 2 * Math.PI);

function clipsFor(hat) {
  const gait = [
    ...[swing('leftLeg', wave(0.5)), swing('rightLeg', wave(-0.5))],
    ...[swing('leftArm', wave(-0.6)), swing('rightArm', wave(0.6))],
  ];
  const clips = {
    Idle: [
      swing('leftArmLow', wave(0.7)),
      track(three.NumberKeyframeTrack, 'Head.morphTargetInfluences', (time) => [time]),
    ],
    Walk: gait,
    Strike: [
      ...[swing('rightArm', (time) => -3 * time), swing('rightArmLow', (time) => -time)],
      track(three.VectorKeyframeTrack, `${hat.uuid}.position`, (time) => [time, 0.5, 0]),
    ],
    Fall: [swing('root', (time) => -1.5 * time)],
    Leap: [track(three.VectorKeyframeTrack, 'root.position', (time) => [8 * time, 0, 0])],
  };
  return Object.entries(clips).map(([name, tracks]) => new three.AnimationClip(name, 1, tracks));
}

/**
 * The bytes of a .glb of about 6,000 triangles with what downloaded characters have: five skins, props on bones, one of
 * them mirrored and one moved by a node without a name, a morph target, two materials, and a palette for a texture.
 */
export async function mannequin() {
  const [scene, material] = [new three.Group(), paletteMaterial()];
  const named = (node, name, parent, ...position) => {
    parent.add(Object.assign(node, { name }));
    node.position.set(...position);
    return node;
  };
  const root = named(new three.Bone(), 'root', scene, 0, 0, 0);
  const bones = Object.entries(LIMBS).flatMap(([name, [start, length]]) => {
    const upper = named(new three.Bone(), name, root, ...start);
    return [upper, named(new three.Bone(), `${name}Low`, upper, 0, -length / 2, 0)];
  });
  scene.updateMatrixWorld(true);
  const skeleton = new three.Skeleton([...bones, root]);
  Object.entries(LIMBS).forEach(([name, limb], at) => {
    named(new three.SkinnedMesh(limbSkin(limb, at * 2), material), `${name}Skin`, scene, 0, 0, 0).bind(skeleton);
  });

  const skull = painted(new three.SphereGeometry(0.18, 28, 20), 2);
  skull.morphAttributes.position = [skull.clone().scale(2.2, 1, 1).attributes.position];
  named(new three.Mesh(skull, material), 'Head', bones[0], 0, 0.17, 0);
  const hat = named(
    new three.Mesh(painted(new three.ConeGeometry(0.2, 0.35, 20), 3), material),
    '',
    bones[0],
    0,
    0.5,
    0,
  );
  const steel = new three.MeshStandardMaterial({ color: '#ccd', metalness: 1, roughness: 0.5, emissive: '#222' });
  const sword = named(
    new three.Mesh(new three.BoxGeometry(0.1, 0.1, 0.5), steel),
    'Long sword',
    bones[5],
    0,
    -0.3,
    0.3,
  );
  sword.scale.set(-0.5, 1, 1.6);
  return new Uint8Array(await new GLTFExporter().parseAsync(scene, { binary: true, animations: clipsFor(hat) }));
}
