import { smoothstep } from 'nightloop';
import { Instances, type MeshBuilder } from 'nightloop/browser';
import { type BufferGeometry, Euler, type Group, type Material, Matrix4, Quaternion, Vector3 } from 'three';

const UP = new Vector3(0, 1, 0);
const ONE = new Vector3(1, 1, 1);
const [span, bend, stretch] = [new Vector3(), new Vector3(), new Vector3()];
const [matrix, rotation, euler] = [new Matrix4(), new Quaternion(), new Euler()];

/** Every copy of one body part. List them on each frame, and flush. */
export class Batch extends Instances {
  constructor(root: Group, geometry: BufferGeometry, material: Material, castShadow = true) {
    super(geometry, material);
    root.add(Object.assign(this.mesh, { castShadow, receiveShadow: true }));
  }

  pose(body: Matrix4, at: Vector3, tilt = 0, turn = 0, roll = 0, scale = ONE): void {
    rotation.setFromEuler(euler.set(tilt, turn, roll, 'YXZ'));
    this.addMatrix(matrix.compose(at, rotation, scale).premultiply(body));
  }

  /** For a part that is modelled one metre long, up from its origin. */
  stretch(body: Matrix4, from: Vector3, to: Vector3): void {
    const length = span.subVectors(to, from).length();
    rotation.setFromUnitVectors(UP, span.divideScalar(length));
    this.addMatrix(matrix.compose(from, rotation, stretch.set(1, length, 1)).premultiply(body));
  }
}

export type MakeBatch = (build: (model: MeshBuilder) => void) => Batch;

/** Finds the knee or elbow between two bones of one length, bent towards `pole`. */
export function jointBetween(from: Vector3, to: Vector3, bone: number, pole: Vector3, joint: Vector3): Vector3 {
  const half = span.subVectors(to, from).length() / 2;
  bend
    .copy(pole)
    .projectOnPlane(span.normalize())
    .setLength(Math.sqrt(Math.max(0, bone * bone - half * half)));
  return joint.addVectors(from, to).multiplyScalar(0.5).add(bend);
}

export interface Stance {
  /** Where the foot rests, in the body's frame. */
  readonly home: Vector3;
  /** 0 or 1: the two groups take turns to step. */
  readonly group: number;
}

/** A foot this far from home is put right even by a body that is standing still. */
const SHUFFLE_METRES = 0.16;
const SHUFFLES_A_SECOND = 3;
const LEAP_METRES = 1.5;

/** Feet that stay where they were put in the world until it is their turn to step. */
export class Footing {
  readonly feet: readonly Vector3[];
  /** Counts steps. The group on the move is its whole part, modulo two. */
  steps = 0;
  /** Metres a second, smoothed. */
  speed = 0;
  readonly #lifted: readonly Vector3[];
  readonly #last = new Vector3(Infinity, 0, 0);
  readonly #target = new Vector3();

  constructor(private readonly stances: readonly Stance[]) {
    this.feet = stances.map(() => new Vector3());
    this.#lifted = stances.map(() => new Vector3());
  }

  /** `land` moves a point to where a foot can be put down. */
  advance(body: Matrix4, stride: number, lift: number, dt: number, land: (foot: Vector3) => Vector3): void {
    const { feet, stances } = this;
    const target = this.#target;
    const moved = target.setFromMatrixPosition(body).distanceTo(this.#last);
    this.#last.copy(target);
    if (moved > LEAP_METRES) {
      stances.forEach(({ home }, foot) => this.#lifted[foot].copy(land(feet[foot].copy(home).applyMatrix4(body))));
      return;
    }
    if (dt === 0) return;
    this.speed += (moved / dt - this.speed) * Math.min(1, dt * 10);
    const astray = (): boolean =>
      stances.some(
        ({ home }, foot) => land(target.copy(home).applyMatrix4(body)).distanceTo(feet[foot]) > SHUFFLE_METRES,
      );
    const before = Math.floor(this.steps);
    const walking = moved > dt * 0.2;
    if (walking) this.steps += moved / stride;
    else if (this.steps > before || astray()) this.steps = Math.min(before + 1, this.steps + dt * SHUFFLES_A_SECOND);
    const share = Math.min(1, this.steps - before);
    stances.forEach(({ home, group }, foot) => {
      if (group === before % 2 && share > 0) {
        // It aims for where home will be when it lands, and half a stride beyond.
        target.copy(home).z += Math.min(1, this.speed * 1.5) * stride * (1.5 - share);
        land(target.applyMatrix4(body));
        feet[foot].lerpVectors(this.#lifted[foot], target, smoothstep(share)).y += Math.sin(share * Math.PI) * lift;
      }
      if (share === 1) this.#lifted[foot].copy(feet[foot]);
    });
  }
}
