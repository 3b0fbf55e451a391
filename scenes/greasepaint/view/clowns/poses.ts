import { clamp, smoothstep } from 'nightloop';
import { keysOf } from '../../../../components/common/tables';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { TIMING } from '../timing';
import type { Puppet } from './puppet';

/** Radians, but for `rise` and `advance`, which are metres. The lead arm holds the prop. Poses add. */
export const REST = {
  rise: 0,
  advance: 0,
  topple: 0,
  lean: 0,
  sway: 0,
  twist: 0,
  nod: 0,
  tilt: 0,
  turn: 0,
  leadOut: 0,
  leadForward: 0,
  leadBend: 0,
  offOut: 0,
  offForward: 0,
  offBend: 0,
  stride: 0,
  splay: 0,
};

type Pose = typeof REST;
export type Gesture = Partial<Pose>;

export const JOINTS = keysOf(REST);

/** What a clown is about to do, which its stance gives away. */
export type Tell = 'strike' | 'guard' | 'joke';

const arms = (out: number, forward: number, bend: number): Gesture => ({
  leadOut: out,
  offOut: out,
  leadForward: forward,
  offForward: forward,
  leadBend: bend,
  offBend: bend,
});

const { sin, abs, tanh } = Math;
/** Holds, and then snaps to the other side, like a doll. */
const snap = (phase: number): number => tanh(sin(phase) * 9);

export const IDLES: Readonly<Record<ClownId, (t: number) => Gesture>> = {
  pinch: (t) => ({
    rise: abs(sin(t * 4.4)) * 0.04,
    stride: sin(t * 4.4) * 0.2,
    sway: sin(t * 4.4) * 0.05,
    tilt: snap(t * 1.3) * 0.24,
    leadBend: sin(t * 9) * 0.14,
    offBend: sin(t * 9 + 2) * 0.14,
    splay: 0.1,
  }),
  bello: (t) => ({
    lean: sin(t * 1.2) * 0.03 + 0.03,
    sway: sin(t * 0.6) * 0.05,
    nod: 0.06 + abs(sin(t * 7)) * 0.05 * Math.max(0, sin(t * 0.9)),
    tilt: sin(t * 0.6 - 1) * 0.12,
    offOut: sin(t * 1.2) * 0.05,
  }),
  slats: (t) => ({
    sway: sin(t * 0.9) * 0.1,
    lean: 0.08,
    tilt: 0.2 - sin(t * 0.9 - 0.8) * 0.3,
    nod: 0.12,
    stride: sin(t * 1.8) * 0.06,
    splay: 0.17,
    leadOut: sin(t * 0.9 - 1) * 0.16,
    offOut: -sin(t * 0.9 - 1) * 0.16,
  }),
  marrow: (t) => ({
    rise: sin(t * 1.1) * 0.025 + 0.025,
    twist: sin(t * 0.4) * 0.16,
    turn: -sin(t * 0.4) * 0.16,
    tilt: snap(t * 0.5) * 0.11,
    nod: 0.08,
    offBend: sin(t * 2.2) * 0.14,
    splay: 0.03,
  }),
};

export const TELLS: Readonly<Record<ClownId, Readonly<Record<Tell, Gesture>>>> = {
  pinch: { strike: arms(1.3, 0.2, 0.9), guard: arms(0.2, 1.2, -1.2), joke: { ...arms(0.9, 0.9, 0.4), lean: 0.12 } },
  bello: {
    strike: { leadOut: 1.35, leadBend: 1.3, offOut: 0.55, offBend: -0.6, offForward: 0.3 },
    guard: arms(0.5, 1.1, -1.4),
    joke: { leadOut: 0.75, leadBend: 0.35, offOut: 1.5, offForward: 0.9, offBend: 2.2, nod: 0.1 },
  },
  slats: { strike: { ...arms(1.75, 0.25, -1.2), lean: 0.1 }, guard: arms(0.75, 0.75, -2.1), joke: arms(1.3, 0, 0.5) },
  marrow: {
    strike: { leadOut: 1.2, leadBend: 1.3, offOut: 0.7, offForward: 0.7, offBend: 0.5 },
    guard: arms(0.35, 0.8, -2.1),
    joke: { leadOut: 0.5, leadBend: -0.2, offOut: 0.8, offBend: 1.6, tilt: 0.1 },
  },
};

/** 0 outside `from` to `to`, and 1 at `peak`. */
function swell(t: number, from: number, peak: number, to: number): number {
  return smoothstep(t < peak ? (t - from) / (peak - from) : (to - t) / (to - peak));
}

export interface Action {
  readonly seconds: number;
  at(t: number): Gesture;
}

export function strike(hits: number): Action {
  const last = TIMING.windUp + (hits - 1) * TIMING.blow;
  return {
    seconds: last + 0.6,
    at(t) {
      const windUp = swell(t, 0, 0.25, TIMING.windUp);
      const lunge = t > TIMING.windUp && t < last ? 1 : swell(t, 0.23, t < last ? TIMING.windUp : last, last + 0.6);
      const flurry = hits > 1 ? sin(((t - TIMING.windUp) / TIMING.blow) * Math.PI + 1.5) * lunge : 0;
      return {
        advance: lunge * 2.9 - windUp * 0.3,
        lean: lunge * 0.36 - windUp * 0.3,
        nod: -lunge * 0.3,
        twist: flurry * 0.4,
        stride: lunge * 0.4,
        leadOut: windUp * 0.9 - lunge * 0.8,
        leadForward: lunge * 1.4 + flurry * 0.5,
        leadBend: -lunge * 0.7,
        offForward: lunge * 0.9 - flurry * 0.5,
      };
    },
  };
}

export const ACTIONS = {
  enter: {
    seconds: 2,
    at(t) {
      const away = Math.max(0, 1 - t / 1.05);
      const bow = swell(t, 0.9, 1.35, 2);
      return {
        advance: -5.6 * away,
        stride: sin(t * 15) * Math.min(0.5, away * 3),
        rise: abs(sin(t * 15)) * 0.1 * away,
        lean: bow * 0.3,
        nod: -bow * 0.3,
      };
    },
  },
  flinch: {
    seconds: 0.5,
    at(t) {
      const jolt = swell(t, 0, 0.07, 0.5);
      return {
        ...arms(jolt * 0.5, jolt * 0.4, 0),
        advance: -jolt * 0.35,
        lean: -jolt * 0.32,
        nod: -jolt * 0.4,
        turn: jolt * 0.5,
      };
    },
  },
  laugh: {
    seconds: 1.8,
    at(t) {
      const fit = Math.min(1, swell(t, 0, 0.6, 1.8) * 2.5);
      const heave = sin(t * 24) * fit;
      return {
        lean: -fit * 0.12 + heave * 0.06,
        nod: -fit * 0.15 + heave * 0.1,
        rise: abs(heave) * 0.05,
        tilt: sin(t * 5) * fit * 0.3,
        offOut: heave * 0.15,
        leadOut: heave * 0.15,
      };
    },
  },
  /** It ends sat in the sawdust like a dropped doll, and stays so. */
  die: {
    seconds: Infinity,
    at(t) {
      const reel = swell(t, 0, 0.25, 1);
      const down = clamp((t - 0.55) / 0.5, 0, 1) ** 2;
      return {
        ...arms(reel * 1.8 + down * 0.5, 0, 0),
        topple: down,
        lean: -reel * 0.4 - down * 0.12,
        twist: sin(t * 9) * reel * 0.5,
        sway: down * 0.2,
        tilt: down * 0.6,
        splay: down * 0.5,
      };
    },
  },
} satisfies Record<string, Action>;

export function applyPose({ root, torso, head, limbs, build }: Puppet, pose: Pose): void {
  root.position.set(0, pose.rise - pose.topple * (build.hip - 0.2), pose.advance);
  torso.rotation.set(pose.lean, pose.twist, pose.sway);
  head.rotation.set(pose.nod, pose.turn, pose.tilt);
  for (const { side, leg, arm, forearm } of limbs) {
    const lead = side < 0;
    leg.rotation.set(side * pose.stride - pose.topple * 1.5, 0, side * pose.splay);
    arm.rotation.set(-(lead ? pose.leadForward : pose.offForward), 0, side * (lead ? pose.leadOut : pose.offOut));
    forearm.rotation.set(-0.2, 0, side * (lead ? pose.leadBend : pose.offBend));
  }
}
