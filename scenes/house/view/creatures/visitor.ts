import { type Matrix4, Vector3 } from 'three';
import { SIGNS } from '../craft/spacing';
import { type Batch, jointBetween, type MakeBatch } from './rig';
import { boot, glove, head, leg, type Outfit, skirt, sleeve, trunk } from './visitor-looks';

const BONES = { leg: 0.425, arm: 0.29 } as const;
const ANKLE = 0.08;

/** Metres and radians, in the body's frame. The free hand is the left, and the other holds the torch. */
const STANDING = {
  hip: 0.91,
  hipAhead: 0,
  lean: 0.06,
  leftFootAhead: 0.06,
  rightFootAhead: -0.06,
  /** Of the feet, toes up. */
  flex: 0,
  freeUp: 0.87,
  freeAhead: 0.08,
  torchUp: 1.24,
  torchAhead: 0.34,
  /** The skirt of the coat, forward over the thighs. */
  drape: 0,
  /** How far a foot swings from under the hip. */
  swing: 0.3,
};
export type Posture = typeof STANDING;

const CROUCHING: Posture = {
  ...STANDING,
  hip: 0.42,
  hipAhead: -0.2,
  lean: 0.72,
  leftFootAhead: 0.1,
  rightFootAhead: -0.16,
  freeUp: 0.42,
  freeAhead: 0.3,
  torchUp: 0.68,
  torchAhead: 0.46,
  drape: 0.35,
  swing: 0.18,
};

export const POSTURES = {
  standing: STANDING,
  running: {
    ...STANDING,
    hip: 0.87,
    lean: 0.3,
    freeUp: 1.08,
    freeAhead: 0.25,
    torchAhead: 0.45,
    drape: -0.2,
    swing: 0.44,
  },
  crouching: CROUCHING,
  helping: { ...CROUCHING, hip: 0.5, lean: 0.85, freeUp: 0.6, freeAhead: 0.7, torchAhead: 0.3 },
  // On their back, propped on one arm, with the other held up for help.
  downed: {
    hip: 0.13,
    hipAhead: -0.08,
    lean: -1.02,
    leftFootAhead: 0.42,
    rightFootAhead: 0.74,
    flex: 0.9,
    freeUp: 0.78,
    freeAhead: -0.12,
    torchUp: 0.07,
    torchAhead: -0.12,
    drape: 1.6,
    swing: 0,
  },
} as const satisfies Record<string, Posture>;

interface Bearing {
  readonly body: Matrix4;
  readonly posture: Readonly<Posture>;
  /** Counts footfalls. */
  readonly steps: number;
  /** The way that they are walking, in the body's frame; of length 0 at rest, and 1 at a walk. */
  readonly travel: Vector3;
  /** Their gaze, from the way that the body faces. */
  readonly glance: number;
  readonly pitch: number;
  readonly time: number;
}

interface Visitor {
  readonly batches: readonly Batch[];
  /** Returns where the torch hand is, in the body's frame. */
  draw(bearing: Bearing): Vector3;
}

/** Another player, facing +z. */
export function visitor(batch: MakeBatch, outfit: Outfit): Visitor {
  const parts = {
    head: batch((model) => head(model, outfit)),
    trunk: batch((model) => trunk(model, outfit)),
    skirt: batch((model) => skirt(model, outfit)),
    sleeve: batch((model) => sleeve(model, outfit)),
    leg: batch(leg),
    boot: batch(boot),
    glove: batch(glove),
  };
  const [hip, from, to, joint, pole, grip] = Array.from({ length: 6 }, () => new Vector3());
  return {
    batches: Object.values(parts),
    draw({ body, posture, steps, travel, glance, pitch, time }) {
      const pace = travel.length();
      const stride = Math.sin(steps * Math.PI);
      const lean = posture.lean + Math.sin(time * 2.1) * 0.012;
      const onTrunk = (target: Vector3, aside: number, up: number): Vector3 =>
        target.set(aside, up * Math.cos(lean), up * Math.sin(lean)).add(hip);
      const limb = (part: Batch, end: Vector3, bone: number): void => {
        jointBetween(from, end, bone, pole, joint);
        part.stretch(body, from, joint);
        part.stretch(body, joint, end);
      };
      hip.set(0, posture.hip - Math.abs(stride) * pace * 0.05, posture.hipAhead);
      parts.trunk.pose(body, hip, lean, -stride * pace * 0.08);
      parts.skirt.pose(body, hip, -posture.drape, stride * pace * 0.18);
      parts.head.pose(body, onTrunk(to, 0, 0.715), Math.min(0, lean * 0.35) - pitch * 0.7, glance);
      for (const side of SIGNS) {
        const ahead = (side > 0 ? posture.leftFootAhead : posture.rightFootAhead) * (1 - pace);
        const lift = Math.max(0, side * Math.cos(steps * Math.PI)) * pace * posture.swing * 0.4;
        from.copy(hip).x += side * 0.085;
        to.set(side * 0.11, ANKLE + lift, ahead).addScaledVector(travel, side * stride * posture.swing);
        pole.set(side * 0.2, 0.6, 1);
        limb(parts.leg, to, BONES.leg);
        parts.boot.pose(body, to, lift * 3 - posture.flex, side * 0.15);
      }

      onTrunk(from, 0.185, 0.47);
      pole.set(0.5, -0.5, -1);
      to.set(0.25, posture.freeUp, posture.freeAhead - stride * travel.z * posture.swing * 0.5);
      limb(parts.sleeve, to, BONES.arm);
      parts.glove.pose(body, to, -Math.atan2(to.y - joint.y, to.z - joint.z), 0, -1.2);
      onTrunk(from, -0.185, 0.47);
      pole.set(-0.5, -0.7, -1);
      grip.set(-0.22, posture.torchUp + Math.max(-0.02, pitch * 0.2), posture.torchAhead);
      limb(parts.sleeve, grip, BONES.arm);
      parts.glove.pose(body, grip, -pitch, glance, 0.6);
      return grip;
    },
  };
}
