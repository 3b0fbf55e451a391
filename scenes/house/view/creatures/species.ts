import { clamp } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import type { MONSTER_STATES } from 'nightloop/monsters';
import type { Matrix4, Vector3 } from 'three';
import type { Batch, MakeBatch, Stance } from './rig';

/** A monster's state, or something that it does within one. */
export type Act = (typeof MONSTER_STATES)[number] | 'resting' | 'staring' | 'opening';

/** What differs between acts. A monster eases from one to the next. Metres and radians. */
export interface Pose {
  hip: number;
  lean: number;
  /** The head, to one side. */
  cock: number;
  /** The head, down. */
  nod: number;
  /** From 0, all but shut, to 1. */
  jaw: number;
  /** How far the head sweeps about. */
  scan: number;
  /** Where the hands are held. */
  handX: number;
  handY: number;
  handZ: number;
  /** Which way the fingers point: 0 is up, and π down. */
  wrist: number;
  /** How the hands are turned: at 0 the palms face ahead, and at π the body. */
  twist: number;
  /** From 0, flat, to 1, a claw. */
  curl: number;
  stride: number;
  lift: number;
}

interface Moment {
  readonly body: Matrix4;
  readonly pose: Readonly<Pose>;
  /** In the body's frame. */
  readonly feet: readonly Vector3[];
  readonly steps: number;
  /** From 0, standing, to 1. */
  readonly pace: number;
  readonly time: number;
  /** It is close enough for its face and hands to be looked at. */
  readonly near: boolean;
}

/** One batch for each of several shapes of a part, from 0 to 1, for the monsters that are near. */
export function stopMotion(
  batch: MakeBatch,
  frames: number,
  build: (model: MeshBuilder, share: number) => void,
): { readonly batches: Batch[]; at(share: number): Batch } {
  const batches = Array.from({ length: frames }, (_, frame) => batch((model) => build(model, frame / (frames - 1))));
  return { batches, at: (share) => batches[Math.round(clamp(share, 0, 1) * (frames - 1))] };
}

export interface Species {
  readonly stances: readonly Stance[];
  /** It puts its feet on furniture up to this tall. */
  readonly climb: number;
  readonly poses: Readonly<Record<Act, Pose>>;
  readonly batches: readonly Batch[];
  draw(moment: Moment): void;
}
