import { TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { Vector3 } from 'three';
import { FACE } from '../craft/faces';
import { BRASS, EBONY, finish, LINEN, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { hoop } from '../furniture/joinery';
import { hand, PALLOR, tatters } from './anatomy';
import { claw } from './claw';
import { lankHair, placeOn, sculptHead } from './head';
import { jointBetween, type MakeBatch } from './rig';
import { type Pose, type Species, stopMotion } from './species';

const ACROSS = new Vector3(1, 0, 0);
const COAT = finish('cloth', '#17181e');
const HAT = [finish('skin', '#4c1c1c'), finish('skin', '#6c6450')];
const CUFF = finish('skin', '#8c8674');
const BONES = { leg: 0.66, arm: 0.56 } as const;
/** From the hip, before he leans. */
const SHOULDER = { aside: 0.23, up: 0.72, ahead: 0.07 } as const;
const HAND = 0.36;
const HEAD = { up: 0.95, ahead: 0.2 } as const;

const WALK: Pose = {
  hip: 1.27,
  lean: 0.2,
  cock: 0.2,
  nod: 0.22,
  jaw: 0.2,
  scan: 0.25,
  handX: 0.33,
  handY: 0.9,
  handZ: 0.2,
  wrist: 3.1,
  twist: 0,
  curl: 0.3,
  stride: 0.8,
  lift: 0.13,
};
export const RESIDENT_POSES: Species['poses'] = {
  patrol: WALK,
  // Counting, with his hands over his eyes.
  resting: {
    ...WALK,
    lean: 0.2,
    cock: 0,
    scan: 0,
    handX: 0.075,
    handY: 1.93,
    handZ: 0.56,
    wrist: -0.05,
    twist: Math.PI,
    curl: 0,
  },
  investigate: {
    ...WALK,
    lean: 0.42,
    cock: 0.65,
    scan: 0.1,
    handY: 1.15,
    handZ: 0.5,
    wrist: 2.4,
    stride: 0.9,
    lift: 0.26,
  },
  search: { ...WALK, hip: 1.12, lean: 0.75, cock: -0.3, scan: 0.9, handX: 0.62, handY: 1, handZ: 0.75, wrist: 1.9 },
  chase: {
    ...WALK,
    hip: 1.24,
    lean: 0.42,
    cock: -0.4,
    jaw: 0.7,
    curl: 0.6,
    scan: 0.12,
    handX: 0.3,
    handY: 1.6,
    handZ: 1.3,
    wrist: 1.25,
    stride: 1.15,
    lift: 0.24,
  },
  attack: {
    ...WALK,
    hip: 1.25,
    lean: 0.12,
    cock: 0.35,
    scan: 0,
    handX: 0.7,
    handY: 2.5,
    handZ: 0.3,
    wrist: 0.5,
    jaw: 1,
    curl: 1,
  },
  recover: { ...WALK, hip: 1, lean: 0.85, cock: 0.5, scan: 0.1, handX: 0.16, handY: 0.6, handZ: 0.85, wrist: 2.7 },
  staring: {
    ...WALK,
    hip: 0.92,
    lean: 0.28,
    cock: 0.55,
    scan: 0,
    handX: 0.42,
    handY: 1.2,
    handZ: 0.46,
    wrist: 0.25,
    nod: 0.05,
    curl: 1,
  },
  opening: { ...WALK, hip: 1.1, lean: 0.5, cock: 0.7, scan: 0, handX: 0.25, handY: 1.3, handZ: 0.8, wrist: 0.8 },
};

function torso(model: MeshBuilder): void {
  const girth = [0.16, 0.14, 0.135, 0.16, 0.195, 0.22, 0.25, 0.2, 0.05];
  model.surface(COAT, 14, 8, (u, v) => {
    const out = girth[Math.round(v * 8)];
    return [
      Math.sin(u * TAU) * out,
      Math.min(v * 0.95, 0.72 + v * 0.11) - 0.02,
      Math.cos(u * TAU) * out * 0.62 + v ** 3 * 0.1,
    ];
  });
  model.surface(finish('skin', '#77705e'), 2, 4, (u, v) => [
    (u - 0.5) * (0.01 + v * 0.15),
    0.36 + v * 0.42,
    0.125 + Math.sin(v * 2) * 0.085 - Math.abs(u - 0.5) * 0.015,
  ]);
  model.rod(LINEN, [0, 0.77, 0.1], [0, 0.85, 0.135], 0.06, 0.056, 8);
  model.rod(PALLOR, [0, 0.8, 0.11], [0, HEAD.up, HEAD.ahead - 0.03], 0.038);
  for (const side of SIGNS) model.rod(SOOT, [0, 0.77, 0.205], [side * 0.06, 0.765, 0.2], 0.006, 0.024, 4);
  spread(3, 0.2, (y) => model.ball(BRASS, 0.011, [0, 0.22 + y, 0.1], 4));
  model.tube(BRASS, (along) => [along * 0.11, 0.22 - Math.sin(along * Math.PI) * 0.06, 0.1 - along * 0.02], 0.004, 4);
}

const SKULL = { skin: finish('father', '#a8a8a0'), wide: 0.112, tall: 0.19, nose: 0.4, sockets: 0.3 } as const;
const HAIR = finish('skin', '#6c6a62');

/** The last light is in the pupil, so that it shows across a dark room. */
function eye(model: MeshBuilder, side: number, fine: boolean): void {
  const sides = fine ? 14 : 5;
  model.ball(finish('skin', '#b09c70'), 0.0175, [0, 0, 0], sides);
  model.ball(finish('skin', '#0c1012'), [0.0105, 0.0105, 0.005], [0, 0, 0.0135], sides);
  model.ball(finish('glow', '#fff0c8', fine ? 1.6 : 4), fine ? 0.0017 : 0.0048, [0, 0, 0.0185], 5);
  if (!fine) return;
  model.within({ roll: side * 0.22, tilt: -0.25 }, () =>
    model.lathe(finish('skin', '#54423c'), [0.0205, 0.001, 0.0195, 0.008, 0.014, 0.016, 0, 0.02], [0, 0, 0], 14),
  );
  model.within({ scale: [1.12, 0.8, 1] }, () => hoop(model, finish('skin', '#4c2420'), 0.0172, 0.0036, [0, 0, 0.007]));
}

function head(model: MeshBuilder, jaw: number, fine: boolean): void {
  const skull = { ...SKULL, gape: 0.03 + jaw * 0.62 };
  sculptHead(model, skull, fine);
  for (const side of SIGNS) {
    model.within({ at: placeOn(skull, side * FACE.eye.turn, FACE.eye.y, -0.003) }, () => eye(model, side, fine));
    model.within({ at: [side * 0.104, 0.012, -0.012], turn: side * 1, scale: [0.55, 1, 1] }, () =>
      hoop(model, PALLOR, 0.026, 0.008, [0, 0, 0]),
    );
    if (!fine) continue;
    // What is left of the moustache in his portrait, and of his eyebrows.
    spread(16, 0.4, (aside, hair) => {
      const [turn, droop] = [side * (0.22 + aside), 0.1 + (aside + 0.2) ** 2 * (1.6 + (hair % 3) * 0.5)];
      model.tube(
        HAIR,
        (along) => {
          const [x, y, z] = placeOn(skull, turn + side * along * 0.2, -0.27, 0.001 + Math.sin(along * 2) * 0.008);
          return [x, y - along * droop * skull.tall, z];
        },
        [0.002, 0.0006],
        3,
      );
      const [x, y, z] = placeOn(skull, side * (0.42 + aside * 1.3), FACE.brow + 0.02 - aside * 0.2);
      model.rod(HAIR, [x, y, z], [x + side * 0.014, y + (hair % 4) * 0.003, z + 0.008], 0.0014, 0.0004, 3);
    });
  }
  if (fine) lankHair(model, skull, HAIR, { locks: 60, from: 0.8, length: 0.34, parting: 2.3 });
  // He still has his hat from the party.
  model.within({ at: [0.035, 0.165, -0.01], roll: -0.32, tilt: -0.15 }, () => {
    for (let band = 0; band < 5; band++) {
      model.lathe(HAT[band % 2], [0.075 * (1 - band / 5), band * 0.045, 0.075 * (0.8 - band / 5), (band + 1) * 0.045]);
    }
    model.ball(LINEN, 0.017, [0, 0.228, 0], 5);
  });
}

/** The middle of his head, in the body's frame. */
export const residentHeadAt = ({ hip, lean }: Pose): Vector3 =>
  new Vector3(0, HEAD.up, HEAD.ahead).applyAxisAngle(ACROSS, lean).add({ x: 0, y: hip, z: -lean * 0.3 });

/** The father: far too tall, in what is left of his frock coat. */
export function resident(batch: MakeBatch): Species {
  const parts = {
    torso: batch(torso),
    head: batch((model) => head(model, 0.4, false)),
    tails: batch((model) => model.within({ scale: [1, 1, 0.75] }, () => tatters(model, COAT, 0.15, 0.25, 0.85, 1.3))),
    limb: batch((model) =>
      model.lathe(COAT, [0, -0.07, 0.06, -0.02, 0.052, 0.4, 0.04, 0.8, 0.046, 1, 0, 1.05], [0, 0, 0], 7),
    ),
    sleeve: batch((model) => {
      model.lathe(COAT, [0, -0.07, 0.052, -0.02, 0.046, 0.4, 0.045, 0.87, 0.03, 0.872], [0, 0, 0], 12);
      model.rod(PALLOR, [0, 0.9, 0], [0, 1, 0], 0.021, 0.017, 8);
    }),
    cuff: batch((model) => model.lathe(CUFF, [0.036, 0.85, 0.037, 0.97, 0.03, 0.972, 0.019, 0.96], [0, 0, 0], 12)),
    hand: batch((model) => hand(model, PALLOR, HAND)),
    shoe: batch((model) => model.ball(EBONY, [0.055, 0.05, 0.18], [0, 0.04, 0.08], 7)),
  };
  const faces = stopMotion(batch, 6, (model, jaw) => head(model, jaw, true));
  const claws = SIGNS.map((side) => stopMotion(batch, 4, (model, curl) => claw(model, HAND, -side, curl)));
  const [hip, from, to, joint, pole] = Array.from({ length: 5 }, () => new Vector3());
  return {
    stances: SIGNS.map((side, group) => ({ home: new Vector3(side * 0.13, 0, 0), group })),
    climb: 0,
    poses: RESIDENT_POSES,
    batches: [...Object.values(parts), ...[faces, ...claws].flatMap(({ batches }) => batches)],
    draw({ body, pose, feet, steps, pace, time, near }) {
      const swing = Math.cos(steps * Math.PI) * pace;
      const lean = pose.lean + Math.sin(time * 1.4) * 0.015;
      const onTorso = (target: Vector3, aside: number, up: number, ahead: number): Vector3 =>
        target
          .set(aside, up * Math.cos(lean) - ahead * Math.sin(lean), up * Math.sin(lean) + ahead * Math.cos(lean))
          .add(hip);
      const limb = (bone: number, lower = [parts.limb]): void => {
        jointBetween(from, to, bone, pole, joint);
        parts.limb.stretch(body, from, joint);
        for (const part of lower) part.stretch(body, joint, to);
      };
      hip.set(Math.sin(steps * Math.PI) * pace * 0.035, pose.hip - Math.abs(swing) * 0.06, -lean * 0.3);
      parts.torso.pose(body, hip, lean, swing * 0.1);
      parts.tails.pose(body, to.copy(hip).setY(hip.y + 0.08), pace * 0.2, swing * 0.2);
      // His head moves in jerks, and holds still between them.
      const jerk = Math.floor(time * 1.3) + Math.min(1, ((time * 1.3) % 1) * 7);
      (near ? faces.at(pose.jaw) : parts.head).pose(
        body,
        onTorso(to, 0, HEAD.up, HEAD.ahead),
        pose.nod,
        Math.sin(jerk * 1.9) * pose.scan,
        pose.cock + Math.sin(jerk * 2.7) * pose.scan * 0.3,
      );
      SIGNS.forEach((side, index) => {
        from.copy(hip).x += side * 0.09;
        to.copy(feet[index]).y += 0.08;
        pole.set(side * 0.2, 0, 1);
        limb(BONES.leg);
        parts.shoe.pose(body, feet[index], 0, side * 0.2);
        onTorso(from, side * SHOULDER.aside, SHOULDER.up, SHOULDER.ahead);
        to.set(side * pose.handX, pose.handY, pose.handZ - side * swing * 0.2 - lean * 0.3);
        pole.set(side * 0.55, -0.8, -0.6);
        limb(BONES.arm, [parts.sleeve, parts.cuff]);
        const wrist = pose.wrist + Math.sin(time * 3 + side) * 0.05;
        (near ? claws[index].at(pose.curl) : parts.hand).pose(
          body,
          to,
          wrist,
          -side * pose.twist,
          side * 0.1 * Math.cos(pose.twist),
        );
      });
    },
  };
}
