import { ConeGeometry, CylinderGeometry, SphereGeometry } from 'three';
import { gathered, ruff, turned } from '../../tailoring';
import type { Costume, Puppet } from '../puppet';
import { BONE, GOLD, LINEN, RED, SOOT } from './dyes';

export const marrow: Costume = {
  build: {
    hip: 1.02,
    stance: 0.14,
    shoulder: [0.42, 0.58],
    upperArm: 0.44,
    forearm: 0.42,
    head: 1.04,
    skull: [0.35, 0.41, 0.33],
    jowl: -0.22,
  },
  dress,
};

function dress(puppet: Puppet): void {
  const { torso, head, wardrobe } = puppet;
  const waistcoat = turned([0.24, -0.1], [0.18, 0.1], [0.33, 0.45], [0.36, 0.6], [0.06, 0.7]);
  torso.model.shape(SOOT, waistcoat, { scale: [1, 1, 0.65] });
  const cape = gathered(0.08, turned([0.86, -0.92], [0.66, -0.3], [0.52, 0.4], [0.42, 0.64], [0.1, 0.72]));
  torso.model.shape(wardrobe.cloth, cape, { at: [0, 0, -0.22], scale: [1, 1, 0.22] });
  for (let rib = 0; rib < 5; rib++) {
    const [y, half] = [0.5 - rib * 0.085, 0.27 - rib * 0.028];
    torso.model.tube(
      BONE,
      [
        [-half, y - 0.06, 0.14],
        [-half / 2, y - 0.03, 0.22 - rib * 0.015],
        [0, y, 0.24 - rib * 0.018],
        [half / 2, y - 0.03, 0.22 - rib * 0.015],
        [half, y - 0.06, 0.14],
      ],
      0.02,
      12,
    );
  }
  torso.model.tube(
    BONE,
    [
      [0, 0.58, 0.24],
      [0, 0.3, 0.21],
      [0, 0, 0.15],
    ],
    0.025,
    12,
  );
  torso.model.shape('#4a0810', ruff(0.58, 0.04, 18), { at: [0, 0.92, -0.14], tilt: 1.4 });
  torso.model.shape(GOLD, ruff(0.65, 0.04, 18), { at: [0, 0.92, -0.17], tilt: 1.4 });
  head.model.ball(RED, 0.06, [0, -0.03, 0.35], 12);
  const hat = { at: [0.03, 0.3, 0], tilt: 0.05, roll: -0.13 } as const;
  head.model.shape(SOOT, new CylinderGeometry(0.31, 0.25, 0.42, 20).translate(0, 0.21, 0), hat);
  head.model.shape(SOOT, new CylinderGeometry(0.47, 0.47, 0.025, 24), hat);
  head.model.shape(RED, new CylinderGeometry(0.28, 0.265, 0.11, 20).translate(0, 0.07, 0), hat);
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    torso.model.shape(RED, new ConeGeometry(0.09, 0.2, 8), { at: [side * 0.1, 0.6, 0.26], roll: (side * Math.PI) / 2 });
    torso.model.ball(GOLD, [0.156, 0.052, 0.13], [side * 0.43, 0.65, 0], 12);
    const trouser = turned([0.06, -0.96], [0.08, -0.5], [0.12, -0.1], [0.1, 0.05]);
    leg.model.shape(SOOT, trouser);
    for (const y of [-0.1, -0.54]) leg.model.rod(BONE, [0, y, 0.11], [0, y - 0.36, 0.08], 0.022);
    leg.model.shape(LINEN, new SphereGeometry(0.09, 12, 9), {
      at: [side * 0.08, -0.97, 0.14],
      turn: side * 0.5,
      scale: [1, 0.6, 2.9],
    });
    const sleeve = turned([0.06, -0.47], [0.08, -0.2], [0.1, 0], [0, 0.07]);
    arm.model.shape(SOOT, sleeve);
    const cuff = turned([0.08, -0.42], [0.06, -0.2], [0.06, 0.03]);
    forearm.model.shape(SOOT, cuff);
    for (const bone of [arm, forearm]) bone.model.rod(BONE, [0, -0.05, 0.09], [0, -0.37, 0.075], 0.02);
    hand.model.shape(RED, ruff(0.14, 0.03, 8));
    puppet.glove(limbs, LINEN, 0.085, 0.19);
  }
  const { hand } = puppet.limbs[0];
  hand.model.rod(BONE, [0, 0.35, 0.06], [0, -0.75, 0.06], 0.022);
  for (const x of [-0.04, 0.04]) hand.model.ball(BONE, 0.055, [x, -0.77, 0.06], 12);
}
