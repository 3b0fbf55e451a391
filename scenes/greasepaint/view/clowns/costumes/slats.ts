import { BoxGeometry, ConeGeometry, CylinderGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { ball, gathered, ruff, turned } from '../../sculptor';
import type { Costume, Puppet } from '../puppet';
import { GOLD, LINEN, RED, SOOT, WOOD } from './dyes';

const VIOLET = '#4b2a78';

export const slats: Costume = {
  build: {
    hip: 1.68,
    stance: 0.17,
    shoulder: [0.3, 0.48],
    upperArm: 0.62,
    forearm: 0.62,
    head: 0.94,
    skull: [0.3, 0.42, 0.29],
    jowl: -0.14,
  },
  dress,
};

function dress(puppet: Puppet): void {
  const { sculptor, torso, head, wardrobe } = puppet;
  const tunic = gathered(0.05, turned([0.33, -0.2], [0.17, 0.06], [0.24, 0.36], [0.26, 0.48], [0.05, 0.58]));
  sculptor.add(torso, tunic, VIOLET);
  for (const y of [0.02, 0.16, 0.3]) sculptor.add(torso, ball(0.045), LINEN, { at: [0, y, 0.2 + y * 0.15] });
  sculptor.add(torso, ruff(0.5, 0.07, 11), SOOT, { at: [0, 0.54, 0], turn: [0.15, 0, 0] });
  sculptor.add(torso, ruff(0.4, 0.06, 13), LINEN, { at: [0, 0.59, 0], turn: [0.15, 0, 0] });
  sculptor.add(head, new ConeGeometry(0.045, 0.3, 10), RED, { at: [0, -0.05, 0.4], turn: [1.75, 0, 0] });
  sculptor.add(head, ball(0.24), VIOLET, { at: [0, 0.27, -0.04], size: [1.12, 0.85, 1.05] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    // The horns of a fool's cap, long since gone limp.
    for (let bead = 0; bead <= 14; bead++) {
      const along = bead / 14;
      const at: Triple = [
        side * (0.14 + Math.sin(along * 1.7) * 0.5),
        0.33 + along * 0.42 - along * along * 0.72,
        -0.03,
      ];
      sculptor.add(
        head,
        ball(bead === 14 ? 0.055 : 0.125 - along * 0.095, 8),
        bead === 14 ? GOLD : side > 0 ? VIOLET : LINEN,
        { at },
      );
    }
    const trouser = gathered(0.07, turned([0.16, -0.98], [0.1, -0.55], [0.13, -0.1], [0.1, 0.05]));
    sculptor.add(leg, trouser, wardrobe.cloth);
    sculptor.add(leg, new BoxGeometry(0.065, 0.8, 0.065), WOOD, { at: [0, -1.28, 0] });
    sculptor.add(leg, ball(0.07), RED, { at: [0, -1.02, 0.1], size: [1, 0.7, 2.4] });
    for (const y of [-1.12, -1.17, -1.64])
      sculptor.add(leg, new CylinderGeometry(0.055, 0.055, 0.035, 8), LINEN, { at: [0, y, 0] });
    const sleeve = gathered(0.05, turned([0.05, -0.65], [0.06, -0.3], [0.1, -0.03], [0, 0.08]));
    sculptor.add(arm, sleeve, wardrobe.cloth);
    const cuff = gathered(0.08, turned([0.11, -0.62], [0.06, -0.35], [0.05, 0.03]));
    sculptor.add(forearm, cuff, wardrobe.cloth);
    sculptor.add(hand, ruff(0.15, 0.03, 8), SOOT);
    puppet.glove(limbs, LINEN, 0.085, 0.3);
  }
}
