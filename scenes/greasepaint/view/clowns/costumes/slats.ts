import { BoxGeometry, ConeGeometry, CylinderGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { gathered, ruff, turned } from '../../tailoring';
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
  const { torso, head, wardrobe } = puppet;
  const tunic = gathered(0.05, turned([0.33, -0.2], [0.17, 0.06], [0.24, 0.36], [0.26, 0.48], [0.05, 0.58]));
  torso.model.shape(VIOLET, tunic);
  for (const y of [0.02, 0.16, 0.3]) torso.model.ball(LINEN, 0.045, [0, y, 0.2 + y * 0.15], 12);
  torso.model.shape(SOOT, ruff(0.5, 0.07, 11), { at: [0, 0.54, 0], tilt: 0.15 });
  torso.model.shape(LINEN, ruff(0.4, 0.06, 13), { at: [0, 0.59, 0], tilt: 0.15 });
  head.model.shape(RED, new ConeGeometry(0.045, 0.3, 10), { at: [0, -0.05, 0.4], tilt: 1.75 });
  head.model.ball(VIOLET, [0.269, 0.204, 0.252], [0, 0.27, -0.04], 12);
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
      head.model.ball(bead === 14 ? GOLD : side > 0 ? VIOLET : LINEN, bead === 14 ? 0.055 : 0.125 - along * 0.095, at);
    }
    const trouser = gathered(0.07, turned([0.16, -0.98], [0.1, -0.55], [0.13, -0.1], [0.1, 0.05]));
    leg.model.shape(wardrobe.cloth, trouser);
    leg.model.shape(WOOD, new BoxGeometry(0.065, 0.8, 0.065), { at: [0, -1.28, 0] });
    leg.model.ball(RED, [0.07, 0.049, 0.168], [0, -1.02, 0.1], 12);
    for (const y of [-1.12, -1.17, -1.64])
      leg.model.shape(LINEN, new CylinderGeometry(0.055, 0.055, 0.035, 8), { at: [0, y, 0] });
    const sleeve = gathered(0.05, turned([0.05, -0.65], [0.06, -0.3], [0.1, -0.03], [0, 0.08]));
    arm.model.shape(wardrobe.cloth, sleeve);
    const cuff = gathered(0.08, turned([0.11, -0.62], [0.06, -0.35], [0.05, 0.03]));
    forearm.model.shape(wardrobe.cloth, cuff);
    hand.model.shape(SOOT, ruff(0.15, 0.03, 8));
    puppet.glove(limbs, LINEN, 0.085, 0.3);
  }
}
