import { smoothstep, TAU } from 'nightloop';
import { buildMesh, type MeshBuilder, type Model, type Triple } from 'nightloop/browser';
import {
  AnimationClip,
  Euler,
  Group,
  Mesh,
  MeshStandardMaterial,
  Quaternion,
  QuaternionKeyframeTrack,
  Scene,
  VectorKeyframeTrack,
} from 'three';

type Build = (model: MeshBuilder) => void;

/** Something on two legs. Each part is built about its own joint, and limbs hang down. */
export interface Figure {
  readonly hip: Triple;
  /** From the hips. */
  readonly shoulder: Triple;
  readonly trunk: Build;
  readonly leg: Build;
  readonly arm: Build;
  /** What its right hand holds. */
  readonly held?: Build;
  /** The parts of its trunk that shine, and their colour. */
  readonly lit: readonly [string, Build];
  /** Radians: how far it stoops, holds its arms out, rolls from side to side, and swings its legs. */
  readonly gait: readonly [stoop: number, reach: number, roll: number, swing: number];
}

/** Radians forward, and for `lift` hip heights. */
interface Pose {
  readonly lift?: number;
  readonly fall?: number;
  readonly stoop?: number;
  readonly roll?: number;
  readonly step?: number;
  readonly arms: readonly [number, number];
}

const KEYS = 12;

function posesOf({ gait: [stoop, reach, roll, swing] }: Figure): Record<string, [number, (share: number) => Pose]> {
  const wave = (share: number): number => Math.sin(share * TAU);
  const swung = (by: number): [number, number] => [reach + by, reach - by];
  return {
    Idle: [
      1.8,
      (t) => ({ stoop: stoop + 0.07 * wave(t * 2), roll: roll * wave(t), arms: swung(0.2 * reach * wave(t)) }),
    ],
    Walk: [
      1,
      (t) => ({
        lift: -0.1 * wave(t) ** 2,
        stoop,
        roll: roll * wave(t),
        step: swing * wave(t),
        arms: swung(0.3 * wave(t)),
      }),
    ],
    Attack: [
      0.8,
      (t) => {
        const [up, down] = [smoothstep(t / 0.4), smoothstep((t - 0.45) / 0.15)];
        const arm = reach + (3 - reach) * up - 2.1 * down;
        return { stoop: stoop - 0.45 * up + 0.85 * down, step: 0.3 * down, arms: [arm * 0.8, arm] };
      },
    ],
    Rise: [
      0.9,
      (t) => ({
        lift: -2.2 * (1 - t) ** 2,
        stoop,
        roll: 0.25 * wave(t * 2),
        arms: [3 - (3 - reach) * t * t, 3 - (3 - reach) * t],
      }),
    ],
    Die: [
      0.55,
      (t) => ({
        lift: 0.5 * Math.sin(t * Math.PI) - 0.8 * t * t,
        fall: -1.55 * t,
        stoop: stoop * (1 - t),
        step: 0.3 * t,
        arms: [reach + (3 - reach) * t, reach * (1 - t)],
      }),
    ],
  };
}

function clipOf(name: string, seconds: number, poseAt: (share: number) => Pose, hipHeight: number): AnimationClip {
  const poses = Array.from({ length: KEYS + 1 }, (_, key) => poseAt(key / KEYS));
  const times = poses.map((_, key) => (key / KEYS) * seconds);
  const turning = (joint: string, turn: (pose: Pose) => Euler): QuaternionKeyframeTrack =>
    new QuaternionKeyframeTrack(
      `${joint}.quaternion`,
      times,
      poses.flatMap((pose) => new Quaternion().setFromEuler(turn(pose)).toArray()),
    );
  return new AnimationClip(name, seconds, [
    new VectorKeyframeTrack(
      'hips.position',
      times,
      poses.flatMap(({ lift = 0 }) => [0, hipHeight * (1 + lift), 0]),
    ),
    turning('hips', ({ fall = 0 }) => new Euler(fall)),
    turning('trunk', ({ stoop = 0, roll = 0 }) => new Euler(stoop, roll, roll)),
    ...[0, 1].flatMap((side) => [
      turning(`leg${side}`, ({ step = 0 }) => new Euler(side ? step : -step)),
      turning(`arm${side}`, ({ arms }) => new Euler(-arms[side])),
    ]),
  ]);
}

/** A figure moved by its nodes, with the clips Idle, Walk, Attack, Rise and Die. Two materials keep a crowd's draw calls few. */
export function rigged(figure: Figure): Pick<Model, 'animations'> & { scene: Scene } {
  const { hip, shoulder, lit } = figure;
  const plain = new MeshStandardMaterial({ vertexColors: true, roughness: 0.8 });
  const shining = new MeshStandardMaterial({ color: 'black', emissive: lit[0], emissiveIntensity: 5 });
  const part = (name: string, build: Build, at: Triple = [0, 0, 0], material = plain): Mesh => {
    const mesh = new Mesh(buildMesh(build).geometry().deleteAttribute('glow').deleteAttribute('uv'), material);
    mesh.position.set(...at);
    return Object.assign(mesh, { name });
  };
  const trunk = part('trunk', figure.trunk).add(part('lit', lit[1], [0, 0, 0], shining));
  const hips = Object.assign(new Group(), { name: 'hips' }).add(trunk);
  hips.position.y = hip[1];
  [1, -1].forEach((sign, side) => {
    const sided =
      (build: Build): Build =>
      (model) =>
        model.within({ scale: [sign, 1, 1] }, () => build(model));
    const arm = part(`arm${side}`, sided(figure.arm), [shoulder[0] * sign, shoulder[1], shoulder[2]]);
    if (side && figure.held) arm.add(part('held', figure.held));
    trunk.add(arm);
    hips.add(part(`leg${side}`, sided(figure.leg), [hip[0] * sign, 0, hip[2]]));
  });
  const animations = Object.entries(posesOf(figure)).map(([name, [seconds, pose]]) =>
    clipOf(name, seconds, pose, hip[1]),
  );
  return { scene: new Scene().add(hips), animations };
}
