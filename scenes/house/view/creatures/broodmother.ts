import { createRandom, TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { Vector3 } from 'three';
import { FACE } from '../craft/faces';
import { EGG, finish, SILK, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { hand, PALLOR, tatters } from './anatomy';
import { claw } from './claw';
import { lankHair, placeOn, sculptHead } from './head';
import { type Batch, jointBetween, type MakeBatch } from './rig';
import { type Pose, type Species, stopMotion } from './species';

const GOWN = finish('damask', '#2c1c24');

const PEARL = finish('skin', '#d8d0b8');
const LACE = finish('skin', '#787060');

const BONE = 0.95;
const HAND = 0.24;
/** From the waist to the middle of her head. */
const NECK = 0.68;
/** Aside and ahead, for each of the three pairs that she walks on. */
const FEET = [
  [0.72, 0.72],
  [0.98, -0.05],
  [0.74, -0.9],
] as const;

const CREEP: Pose = {
  hip: 0.46,
  lean: 0.95,
  cock: 0.35,
  nod: -0.3,
  jaw: 0.2,
  scan: 0.4,
  handX: 0.3,
  handY: 0.22,
  handZ: 0.95,
  wrist: 1.9,
  twist: 0,
  curl: 0.4,
  stride: 0.42,
  lift: 0.16,
};
export const BROODMOTHER_POSES: Species['poses'] = {
  patrol: CREEP,
  // Rocking a child that is not there.
  resting: { ...CREEP, hip: 0.36, lean: 0.45, cock: 0.5, scan: 0.15, handX: 0.1, handY: 0.5, handZ: 0.55, wrist: 1.2 },
  investigate: { ...CREEP, hip: 0.36, lean: 1.2, cock: 1.3, scan: 0.1, stride: 0.6 },
  search: { ...CREEP, hip: 0.55, lean: 0.6, cock: -0.8, scan: 1, handX: 0.6, handY: 0.7, wrist: 1.2 },
  chase: {
    ...CREEP,
    hip: 0.52,
    lean: 0.95,
    cock: 2.6,
    jaw: 0.8,
    scan: 0,
    handX: 0.45,
    handY: 0.75,
    handZ: 1.2,
    wrist: 1,
    stride: 0.72,
    lift: 0.26,
  },
  attack: {
    ...CREEP,
    hip: 0.85,
    lean: 0.2,
    cock: 0.5,
    scan: 0,
    handX: 0.42,
    handY: 1.6,
    handZ: 0.6,
    wrist: 0.6,
    jaw: 1,
    curl: 1,
  },
  recover: { ...CREEP, hip: 0.26, lean: 1.3, cock: 0.9, scan: 0.1, handY: 0.06, handZ: 1.1, wrist: 1.57 },
  staring: CREEP,
  opening: CREEP,
};

/** What was her bustle, running back from the waist. */
function abdomen(model: MeshBuilder): void {
  const random = createRandom(1, 'eggs');
  model.within({ tilt: -TAU / 4 }, () => {
    model.surface(GOWN, 24, 12, (u, v) => {
      const flounce = Math.round(v * 12) % 2;
      const out =
        Math.sin((0.06 + v * 0.94) ** 1.2 * Math.PI) * (0.36 + 0.03 * flounce + 0.015 * Math.sin(u * TAU * 8)) +
        0.07 * (1 - v);
      return [Math.sin(u * TAU) * out, v * 1.05, Math.cos(u * TAU) * out, 0.5 + 0.5 * flounce];
    });
  });
  model.within({ at: [0, -0.05, -0.58], scale: [1, 1, 1.2] }, () => tatters(model, SILK, 0.35, 0.4, 0.4, 1.5));
  for (let egg = 0; egg < 22; egg++) {
    const [turn, back] = [random.between(-1, 1), random.between(0.4, 0.8)];
    model.ball(EGG, random.between(0.04, 0.08), [Math.sin(turn) * 0.37, Math.cos(turn) * 0.37, -back], 6);
  }
}

function bodice(model: MeshBuilder): void {
  model.within({ scale: [1, 1, 0.7] }, () =>
    model.lathe(GOWN, [0.14, -0.08, 0.085, 0.08, 0.14, 0.26, 0.18, 0.38, 0.14, 0.43, 0.04, 0.46], [0, 0, 0], 12),
  );
  model.lathe(LACE, [0.1, 0.43, 0.042, 0.47, 0.045, 0.53]);
  model.rod(PALLOR, [0, 0.5, 0], [0, 0.64, 0], 0.032);
  spread(9, 2.6, (turn) =>
    model.ball(PEARL, 0.011, [Math.sin(turn) * 0.1, 0.43 - Math.cos(turn) * 0.11, 0.08 + Math.cos(turn) * 0.045], 7),
  );
}

const SKULL = { skin: finish('mother', '#a8a8a8'), wide: 0.1, tall: 0.15, nose: 0.24, sockets: 0.12 } as const;
const HAIR = finish('skin', '#14100e');
/** Her own eyes are sewn shut with silk, and these have come instead: a turn, a height and a radius for each pair. */
const EYES = [
  [0.16, 0.5, 0.014],
  [0.5, 0.55, 0.01],
  [0.3, 0.69, 0.007],
  [0.8, 0.42, 0.007],
] as const;

function head(model: MeshBuilder, jaw: number, fine: boolean): void {
  const skull = { ...SKULL, gape: 0.03 + jaw * 0.6 };
  const sides = fine ? 12 : 4;
  sculptHead(model, skull, fine);
  model.ball(HAIR, [0.106, 0.1, 0.112], [0, 0.072, -0.022], fine ? 18 : 8);
  model.ball(HAIR, 0.06, [0, 0.17, -0.08]);
  for (const side of SIGNS) {
    for (const [turn, y, radius] of EYES) {
      model.ball(finish('china', '#0c0404'), radius, placeOn(skull, side * turn, y), sides);
      model.ball(
        finish('glow', '#ff3820', 2.2),
        radius * (fine ? 0.22 : 0.5),
        placeOn(skull, side * turn, y, radius),
        5,
      );
    }
    // Fangs unfold from the corners of her mouth as it opens.
    const [x, y, z] = placeOn(skull, side * 0.4, FACE.mouth + 0.06, -0.006);
    model.tube(
      finish('china', '#1c100c'),
      (along) => [
        x + side * (Math.sin(along * 2.8) * (0.008 + jaw * 0.022) - along * along * 0.02),
        y - along * (0.04 + jaw * 0.045),
        z + Math.sin(along * 2) * 0.03,
      ],
      [0.008, 0.001],
      fine ? 6 : 2,
    );
    if (!fine) continue;
    spread(6, 0.36, (aside, stitch) => {
      const [turn, slant] = [side * FACE.eye.turn + aside, stitch % 2 ? 0.03 : -0.03];
      model.tube(
        SILK,
        (along) =>
          placeOn(skull, turn + slant * along, FACE.eye.y + 0.05 - along * 0.15, Math.sin(along * Math.PI) * 0.003),
        0.0011,
        3,
      );
    });
  }
  if (fine) lankHair(model, skull, HAIR, { locks: 110, from: 0.95, length: 0.5, parting: 1.9 });
}

/** The middle of her head, in the body's frame. */
export const broodmotherHeadAt = ({ hip, lean }: Pose): Vector3 =>
  new Vector3(0, hip + NECK * Math.cos(lean), 0.05 + NECK * Math.sin(lean));

/** The mother: a woman to the waist, carried low on too many arms. */
export function broodmother(batch: MakeBatch): Species {
  const parts = {
    abdomen: batch(abdomen),
    bodice: batch(bodice),
    head: batch((model) => head(model, 0.4, false)),
    hair: batch((model) => tatters(model, SOOT, 0.1, 0.15, 0.6, 2.1)),
    limb: batch((model) => {
      const profile = [0, -0.04, 0.045, 0, 0.026, 0.1, 0.036, 0.3, 0.018, 0.8, 0.028, 1, 0, 1.02];
      model.surface(PALLOR, 6, 6, (u, v) => {
        const row = Math.round(v * 6);
        return [
          Math.sin(u * TAU) * profile[row * 2],
          profile[row * 2 + 1],
          Math.cos(u * TAU) * profile[row * 2],
          row > 3 ? 0.5 : 0.04,
        ];
      });
    }),
    forearm: batch((model) =>
      model.lathe(
        finish('skin', '#5c5a50'),
        [0, -0.05, 0.032, 0, 0.027, 0.1, 0.034, 0.3, 0.022, 0.7, 0.019, 1],
        [0, 0, 0],
        12,
      ),
    ),
    hand: batch((model) => hand(model, PALLOR, HAND)),
  };
  const faces = stopMotion(batch, 6, (model, jaw) => head(model, jaw, true));
  const claws = SIGNS.map((side) => stopMotion(batch, 4, (model, curl) => claw(model, HAND, -side, curl)));
  const [waist, from, to, joint, pole] = Array.from({ length: 5 }, () => new Vector3());
  const swell = new Vector3();
  const stances = SIGNS.flatMap((side, half) =>
    FEET.map(([aside, ahead], pair) => ({ home: new Vector3(side * aside, 0, ahead), group: (half + pair) % 2 })),
  );
  return {
    stances,
    climb: 1,
    poses: BROODMOTHER_POSES,
    batches: [...Object.values(parts), ...[faces, ...claws].flatMap(({ batches }) => batches)],
    draw({ body, pose, feet, steps, pace, time, near }) {
      const handOn = (side: number, curl: number): Batch => (near ? claws[Number(side > 0)].at(curl) : parts.hand);
      const limb = (bone: number, lower = parts.limb): void => {
        jointBetween(from, to, bone, pole, joint);
        parts.limb.stretch(body, from, joint);
        lower.stretch(body, joint, to);
      };
      const onBodice = (target: Vector3, aside: number, up: number): Vector3 =>
        target.set(aside, up * Math.cos(pose.lean), up * Math.sin(pose.lean)).add(waist);
      const rock = Math.sin(time * 1.8) * (1 - pace);
      waist.set(rock * 0.04, pose.hip + Math.sin(steps * TAU) * 0.02 * pace, 0.05);
      parts.abdomen.pose(
        body,
        waist,
        0.75 - pose.hip,
        Math.sin(steps * Math.PI) * 0.08,
        0,
        swell.setScalar(1 + Math.sin(time * 2.3) * 0.025),
      );
      parts.bodice.pose(body, waist, pose.lean);
      const turn = Math.sin(time * 0.9) * pose.scan;
      (near ? faces.at(pose.jaw) : parts.head).pose(
        body,
        onBodice(to, 0, NECK),
        pose.nod,
        turn,
        pose.cock + Math.sin(time * 17) * 0.03 * pace,
      );
      if (!near) parts.hair.pose(body, to.set(to.x, to.y + 0.1, to.z - 0.04), pace * 0.3, turn);
      stances.forEach(({ home }, foot) => {
        from.set(Math.sign(home.x) * 0.1, 0, home.z * 0.12 - 0.1).add(waist);
        to.copy(feet[foot]).y += 0.05;
        pole.set(0, 1, 0);
        limb(BONE);
        handOn(home.x, 0.2).pose(body, to, 1.4, Math.atan2(home.x, home.z + 0.5));
      });
      for (const side of SIGNS) {
        onBodice(from, side * 0.16, 0.38);
        to.set(
          side * pose.handX + rock * 0.08,
          pose.handY + Math.max(0, Math.sin(time * 4 + side * 1.6)) * 0.12 * pace,
          pose.handZ,
        );
        // The elbow drops as the fingers rise, so that the wrist is never bent back on itself.
        pole.set(side * 0.6, -Math.cos(pose.wrist) * 1.5, -0.3);
        limb(0.46, parts.forearm);
        handOn(side, pose.curl).pose(body, to, pose.wrist, -side * pose.twist);
      }
    },
  };
}
