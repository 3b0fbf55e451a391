import { ConeGeometry, CylinderGeometry } from 'three';
import { ball, gathered, rope, ruff, turned } from '../../sculptor';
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
  const { sculptor, torso, head, wardrobe } = puppet;
  const waistcoat = turned([0.24, -0.1], [0.18, 0.1], [0.33, 0.45], [0.36, 0.6], [0.06, 0.7]);
  sculptor.add(torso, waistcoat, SOOT, { size: [1, 1, 0.65] });
  const cape = gathered(0.08, turned([0.86, -0.92], [0.66, -0.3], [0.52, 0.4], [0.42, 0.64], [0.1, 0.72]));
  sculptor.add(torso, cape, wardrobe.cloth, { at: [0, 0, -0.22], size: [1, 1, 0.22] });
  for (let rib = 0; rib < 5; rib++) {
    const [y, half] = [0.5 - rib * 0.085, 0.27 - rib * 0.028];
    sculptor.add(
      torso,
      rope(
        0.02,
        [-half, y - 0.06, 0.14],
        [-half / 2, y - 0.03, 0.22 - rib * 0.015],
        [0, y, 0.24 - rib * 0.018],
        [half / 2, y - 0.03, 0.22 - rib * 0.015],
        [half, y - 0.06, 0.14],
      ),
      BONE,
    );
  }
  sculptor.add(torso, rope(0.025, [0, 0.58, 0.24], [0, 0.3, 0.21], [0, 0, 0.15]), BONE);
  sculptor.add(torso, ruff(0.58, 0.04, 18), '#4a0810', { at: [0, 0.92, -0.14], turn: [1.4, 0, 0] });
  sculptor.add(torso, ruff(0.65, 0.04, 18), GOLD, { at: [0, 0.92, -0.17], turn: [1.4, 0, 0] });
  sculptor.add(head, ball(0.06), RED, { at: [0, -0.03, 0.35] });
  const hat = { at: [0.03, 0.3, 0], turn: [0.05, 0, -0.13] } as const;
  sculptor.add(head, new CylinderGeometry(0.31, 0.25, 0.42, 20).translate(0, 0.21, 0), SOOT, hat);
  sculptor.add(head, new CylinderGeometry(0.47, 0.47, 0.025, 24), SOOT, hat);
  sculptor.add(head, new CylinderGeometry(0.28, 0.265, 0.11, 20).translate(0, 0.07, 0), RED, hat);
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    sculptor.add(torso, new ConeGeometry(0.09, 0.2, 8), RED, {
      at: [side * 0.1, 0.6, 0.26],
      turn: [0, 0, (side * Math.PI) / 2],
    });
    sculptor.add(torso, ball(0.13), GOLD, { at: [side * 0.43, 0.65, 0], size: [1.2, 0.4, 1] });
    const trouser = turned([0.06, -0.96], [0.08, -0.5], [0.12, -0.1], [0.1, 0.05]);
    sculptor.add(leg, trouser, SOOT);
    for (const y of [-0.1, -0.54]) sculptor.add(leg, rope(0.022, [0, y, 0.11], [0, y - 0.36, 0.08]), BONE);
    sculptor.add(leg, ball(0.09), LINEN, {
      at: [side * 0.08, -0.97, 0.14],
      turn: [0, side * 0.5, 0],
      size: [1, 0.6, 2.9],
    });
    const sleeve = turned([0.06, -0.47], [0.08, -0.2], [0.1, 0], [0, 0.07]);
    sculptor.add(arm, sleeve, SOOT);
    const cuff = turned([0.08, -0.42], [0.06, -0.2], [0.06, 0.03]);
    sculptor.add(forearm, cuff, SOOT);
    for (const bone of [arm, forearm]) sculptor.add(bone, rope(0.02, [0, -0.05, 0.09], [0, -0.37, 0.075]), BONE);
    sculptor.add(hand, ruff(0.14, 0.03, 8), RED);
    puppet.glove(limbs, LINEN, 0.085, 0.19);
  }
  const { hand } = puppet.limbs[0];
  sculptor.add(hand, rope(0.022, [0, 0.35, 0.06], [0, -0.75, 0.06]), BONE);
  for (const x of [-0.04, 0.04]) sculptor.add(hand, ball(0.055), BONE, { at: [x, -0.77, 0.06] });
}
