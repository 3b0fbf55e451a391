import {
  type AnimationClip,
  AnimationMixer,
  Box3,
  type BufferGeometry,
  DataTexture,
  FloatType,
  LoopOnce,
  Matrix4,
  RGBAFormat,
  Sphere,
  Vector3,
} from 'three';
import { clipNamed } from '../view/clips';
import { ATLAS_WIDTH, TEXELS_PER_JOINT } from './layout';
import { JOINTS_PER_VERTEX, posedVertex, posedVertices, type Skin } from './skin';
import { isGait, strideOf } from './stride';

const FRAMES_PER_SECOND = 60;
/** A clip of more than half a minute gets fewer frames a second. */
const MOST_FRAMES = 1800;
/** The feet are this share of the model's height, and so many of their vertices are followed. */
const FEET = { share: 0.08, probes: 48 } as const;

export interface BakedClip {
  /** Its frames are `first` to `first + frames`, both included. */
  readonly first: number;
  readonly frames: number;
  readonly seconds: number;
  /** The metres that a loop covers, if it is a walk, and else 0. */
  readonly stride: number;
}

/** A sphere for each joint, in the joint's own space, around the vertices that it moves. */
function jointBounds({ joints, parts }: Skin): Sphere[] {
  const boxes = joints.map(() => new Box3());
  const [point, morphed] = [new Vector3(), new Vector3()];
  for (const { attributes, morphAttributes, morphTargetsRelative } of parts.map(({ geometry }) => geometry)) {
    for (let at = 0; at < attributes.weights.array.length; at++) {
      if (attributes.weights.array[at] === 0) continue;
      const [box, vertex] = [boxes[attributes.joints.array[at]], Math.floor(at / JOINTS_PER_VERTEX)];
      box.expandByPoint(point.fromBufferAttribute(attributes.position, vertex));
      for (const target of morphAttributes.position ?? []) {
        morphed.fromBufferAttribute(target, vertex);
        box.expandByPoint(morphTargetsRelative ? morphed.add(point) : morphed);
      }
    }
  }
  return boxes.map((box) => box.getBoundingSphere(new Sphere()));
}

/**
 * The poses of a skin, frame by frame, in a texture. A frame holds three rows of each joint's matrix and then the morph
 * weights. Models come with dozens of clips and games play a few, so each is baked when it is first asked for.
 */
export class PoseAtlas {
  readonly texture = new DataTexture(null, ATLAS_WIDTH, 0, RGBAFormat, FloatType);
  readonly texelsPerFrame: number;
  /** The model as it stands with no clip. */
  readonly rest: BakedClip;
  /** Its longest side at rest, in metres. */
  readonly size: number;
  /** No baked pose reaches further than this from the origin. */
  radius = 0;

  readonly #clips = new Map<string, BakedClip>();
  readonly #bounds: readonly Sphere[];
  readonly #height: number;
  readonly #feet: readonly { geometry: BufferGeometry; vertex: number }[];
  #data = new Float32Array(0);
  #frames = 0;

  constructor(
    private readonly skin: Skin,
    private readonly animations: readonly AnimationClip[],
  ) {
    this.texelsPerFrame = skin.joints.length * TEXELS_PER_JOINT + Math.ceil(skin.morphCount / 4);
    this.#bounds = jointBounds(skin);
    const pose = skin.pose();
    const points = skin.parts.flatMap(({ geometry }) =>
      posedVertices(geometry, pose).map((point, vertex) => ({ geometry, vertex, point })),
    );
    const box = new Box3().setFromPoints(points.map(({ point }) => point));
    const { x, y, z } = box.getSize(new Vector3());
    // A model at rest has its arms out.
    this.size = Math.max(x / 2, y, z);
    this.#height = box.max.y - box.min.y;
    const feet = points.filter(({ point }) => point.y <= box.min.y + this.#height * FEET.share);
    this.#feet = feet.filter((_, at) => at % Math.ceil(feet.length / FEET.probes) === 0);
    this.rest = { first: this.#append(pose), frames: 0, seconds: 1 / FRAMES_PER_SECOND, stride: 0 };
    // The shader also reads the frame after the one that it is given.
    this.#append(pose);
  }

  /** Throws if the model has no such clip. */
  clip(name: string): BakedClip {
    const baked = this.#clips.get(name) ?? this.#bake(clipNamed(this.animations, name));
    this.#clips.set(name, baked);
    return baked;
  }

  /** Each joint's matrix in a frame. */
  poseAt(frame: number): Matrix4[] {
    return this.skin.joints.map((_, joint) => {
      const start = (Math.round(frame) * this.texelsPerFrame + joint * TEXELS_PER_JOINT) * 4;
      return new Matrix4().fromArray([...this.#data.subarray(start, start + 12), 0, 0, 0, 1]).transpose();
    });
  }

  #bake(clip: AnimationClip): BakedClip {
    const seconds = Math.max(clip.duration, 1 / FRAMES_PER_SECOND);
    const frames = Math.min(MOST_FRAMES, Math.round(seconds * FRAMES_PER_SECOND));
    const mixer = new AnimationMixer(this.skin.root);
    const action = mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
    const pose = this.skin.pose();
    const feetAt = (share: number, feet = this.#feet): Vector3[] => {
      action.time = share * clip.duration;
      mixer.update(0);
      this.skin.pose(pose);
      return feet.map(({ geometry, vertex }) => posedVertex(geometry, vertex, pose));
    };
    const walks = isGait(clip.name);
    // A walk that travels by itself is held in place, since the entity does the travelling.
    const travel = walks ? feetAt(1)[0].sub(feetAt(0)[0]).setY(0) : new Vector3();
    const first = this.#frames;
    const tracks: Vector3[][] = walks ? this.#feet.map(() => []) : [];
    for (let frame = 0; frame <= frames; frame++) {
      const back = travel.clone().multiplyScalar(-frame / frames);
      feetAt(frame / frames, walks ? this.#feet : []).forEach((foot, at) => tracks[at].push(foot.add(back)));
      const shift = new Matrix4().setPosition(back);
      this.#append(pose.map((matrix) => matrix.premultiply(shift)));
    }
    mixer.stopAllAction();
    const travelled = travel.length() > this.#height / 4 ? travel.length() : 0;
    return { first, frames, seconds, stride: travelled || strideOf(tracks, this.#height) };
  }

  #append(pose: readonly Matrix4[]): number {
    this.#reserve((this.#frames + 2) * this.texelsPerFrame);
    const sphere = new Sphere();
    let at = this.#frames * this.texelsPerFrame * 4;
    pose.forEach((matrix, joint) => {
      for (let row = 0; row < TEXELS_PER_JOINT; row++) {
        for (let column = 0; column < 4; column++) this.#data[at++] = matrix.elements[column * 4 + row];
      }
      sphere.copy(this.#bounds[joint]).applyMatrix4(matrix);
      this.radius = Math.max(this.radius, sphere.center.length() + sphere.radius);
    });
    this.#data.set(this.skin.morphWeights.flat(), at);
    this.texture.needsUpdate = true;
    return this.#frames++;
  }

  #reserve(texels: number): void {
    if (texels * 4 <= this.#data.length) return;
    const height = Math.ceil((texels * 1.5) / ATLAS_WIDTH);
    const data = new Float32Array(ATLAS_WIDTH * height * 4);
    data.set(this.#data);
    this.#data = data;
    // A texture cannot be resized on the GPU, so it is made anew there.
    this.texture.dispose();
    this.texture.image = { data, width: ATLAS_WIDTH, height };
  }
}
