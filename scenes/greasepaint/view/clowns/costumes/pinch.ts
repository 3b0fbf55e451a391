import { createRandom } from 'nightloop';
import { ConeGeometry, SphereGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { gathered, ruff, turned } from '../../tailoring';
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
function hair({ head, id }: Puppet, colour: string, at: Triple, lean: number, length: number): void {
  const random = createRandom(lean * 100, id);
  for (let lock = 0; lock < 22; lock++) {
    const long = length * random.between(0.6, 1.1);
    const [tilt, roll] = [random.between(-0.8, 0.5), lean + random.between(-0.7, 0.7)];
    head.model.shape(colour, new ConeGeometry(0.06, long, 5).translate(0, long / 2, 0), { at, tilt, roll });
  }
}

function dress(puppet: Puppet): void {
  const { torso, head, wardrobe } = puppet;
  const romper = gathered(0.04, turned([0, -0.14], [0.3, -0.04], [0.34, 0.14], [0.22, 0.4], [0.08, 0.5]));
  torso.model.shape(wardrobe.cloth, romper);
  torso.model.shape(LINEN, ruff(0.46, 0.05), { at: [0, 0.47, 0], tilt: 0.2 });
  torso.model.shape(RED, ruff(0.52, 0.05, 12), { at: [0, 0.42, 0], tilt: 0.2 });
  for (const y of [0.02, 0.17]) torso.model.ball(RED, 0.055, [0, y, 0.35], 12);
  head.model.ball(RED, 0.065, [0, -0.03, 0.36], 12);
  head.model.shape(wardrobe.cloth, new ConeGeometry(0.13, 0.2, 16), { at: [0.09, 0.4, 0.04], roll: -0.3 });
  head.model.ball(RED, 0.04, [0.12, 0.48, 0.04], 12);
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    hair(puppet, '#e2500f', [side * 0.3, 0.1, -0.04], -side * 1.1, 0.42);
    const bloomer = gathered(0.06, turned([0.04, -0.34], [0.13, -0.24], [0.15, -0.1], [0.08, 0.05]));
    leg.model.shape(wardrobe.cloth, bloomer);
    leg.model.shape(RED, new SphereGeometry(0.1, 12, 9), {
      at: [side * 0.08, -0.36, 0.1],
      turn: side * 0.6,
      scale: [1, 0.65, 2.1],
    });
    leg.model.ball(GOLD, 0.04, [side * 0.2, -0.29, 0.28], 12);
    const sleeve = gathered(0.06, turned([0.04, -0.3], [0.1, -0.15], [0.1, -0.02], [0, 0.07]));
    arm.model.shape(wardrobe.cloth, sleeve);
    const cuff = turned([0.04, -0.25], [0.075, -0.1], [0.04, 0.03]);
    forearm.model.shape(wardrobe.cloth, cuff);
    hand.model.shape(LINEN, ruff(0.12, 0.025, 8));
    puppet.glove(limbs, LINEN, 0.08, 0.08);
    for (const open of [-0.22, 0.22]) {
      const blade = new ConeGeometry(0.05, 0.52, 4).rotateX(Math.PI).translate(0, -0.22, 0).scale(1, 1, 0.3);
      hand.model.shape(STEEL, blade, { at: [0, -0.16, 0.05], roll: open });
    }
  }
}
