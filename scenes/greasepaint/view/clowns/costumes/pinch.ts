import { createRandom } from 'nightloop';
import { ConeGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { ball, gathered, ruff, turned } from '../../sculptor';
import type { Costume, Puppet } from '../puppet';
import { GOLD, LINEN, RED, STEEL } from './dyes';

export const pinch: Costume = {
  build: {
    hip: 0.42,
    stance: 0.16,
    shoulder: [0.27, 0.38],
    upperArm: 0.27,
    forearm: 0.25,
    head: 0.78,
    skull: [0.41, 0.35, 0.34],
    jowl: 0.04,
  },
  dress,
};

/** A shock of spikes from one root, fanned about a direction. */
function hair({ sculptor, head, id }: Puppet, colour: string, at: Triple, lean: number, length: number): void {
  const random = createRandom(lean * 100, id);
  for (let lock = 0; lock < 22; lock++) {
    const long = length * random.between(0.6, 1.1);
    const turn: Triple = [random.between(-0.8, 0.5), 0, lean + random.between(-0.7, 0.7)];
    sculptor.add(head, new ConeGeometry(0.06, long, 5).translate(0, long / 2, 0), colour, { at, turn });
  }
}

function dress(puppet: Puppet): void {
  const { sculptor, torso, head, wardrobe } = puppet;
  const romper = gathered(0.04, turned([0, -0.14], [0.3, -0.04], [0.34, 0.14], [0.22, 0.4], [0.08, 0.5]));
  sculptor.add(torso, romper, wardrobe.cloth);
  sculptor.add(torso, ruff(0.46, 0.05), LINEN, { at: [0, 0.47, 0], turn: [0.2, 0, 0] });
  sculptor.add(torso, ruff(0.52, 0.05, 12), RED, { at: [0, 0.42, 0], turn: [0.2, 0, 0] });
  for (const y of [0.02, 0.17]) sculptor.add(torso, ball(0.055), RED, { at: [0, y, 0.35] });
  sculptor.add(head, ball(0.065), RED, { at: [0, -0.03, 0.36] });
  sculptor.add(head, new ConeGeometry(0.13, 0.2, 16), wardrobe.cloth, { at: [0.09, 0.4, 0.04], turn: [0, 0, -0.3] });
  sculptor.add(head, ball(0.04), RED, { at: [0.12, 0.48, 0.04] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    hair(puppet, '#e2500f', [side * 0.3, 0.1, -0.04], -side * 1.1, 0.42);
    const bloomer = gathered(0.06, turned([0.04, -0.34], [0.13, -0.24], [0.15, -0.1], [0.08, 0.05]));
    sculptor.add(leg, bloomer, wardrobe.cloth);
    sculptor.add(leg, ball(0.1), RED, {
      at: [side * 0.08, -0.36, 0.1],
      turn: [0, side * 0.6, 0],
      size: [1, 0.65, 2.1],
    });
    sculptor.add(leg, ball(0.04), GOLD, { at: [side * 0.2, -0.29, 0.28] });
    const sleeve = gathered(0.06, turned([0.04, -0.3], [0.1, -0.15], [0.1, -0.02], [0, 0.07]));
    sculptor.add(arm, sleeve, wardrobe.cloth);
    const cuff = turned([0.04, -0.25], [0.075, -0.1], [0.04, 0.03]);
    sculptor.add(forearm, cuff, wardrobe.cloth);
    sculptor.add(hand, ruff(0.12, 0.025, 8), LINEN);
    puppet.glove(limbs, LINEN, 0.08, 0.08);
    for (const open of [-0.22, 0.22]) {
      const blade = new ConeGeometry(0.05, 0.52, 4).rotateX(Math.PI).translate(0, -0.22, 0).scale(1, 1, 0.3);
      sculptor.add(hand, blade, STEEL, { at: [0, -0.16, 0.05], turn: [0, 0, open] });
    }
  }
}
