import type { MONSTER_STATES } from 'nightloop/monsters';
import type { Matrix4, Vector3 } from 'three';
import type { Batch, Stance } from './rig';

/** A monster's state, or something that it does within one. */
export type Act = (typeof MONSTER_STATES)[number] | 'resting' | 'staring' | 'opening';

/** What differs between acts. A monster eases from one to the next. Metres and radians. */
export interface Pose {
  hip: number;
  lean: number;
  /** The head, to one side. */
  cock: number;
  /** How far the head sweeps about. */
  scan: number;
  /** Where the hands are held. */
  handX: number;
  handY: number;
  handZ: number;
  /** Which way the fingers point: 0 is up, and π down. */
  wrist: number;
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
}

export interface Species {
  readonly stances: readonly Stance[];
  /** It puts its feet on furniture up to this tall. */
  readonly climb: number;
  readonly poses: Readonly<Record<Act, Pose>>;
  readonly batches: readonly Batch[];
  draw(moment: Moment): void;
}
