import { CylinderGeometry, SphereGeometry, TorusGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { gathered, ruff, turned } from '../../tailoring';
import type { Costume, Puppet } from '../puppet';
import { GOLD, LINEN, RED, SOOT, WOOD } from './dyes';

const SERGE = '#1d3a5c';

export const bello: Costume = {
  build: {
    hip: 0.62,
    stance: 0.38,
    shoulder: [0.7, 0.9],
    upperArm: 0.48,
    forearm: 0.44,
    head: 1.36,
    skull: [0.42, 0.42, 0.4],
    jowl: 0.26,
  },
  dress,
};

function dress(puppet: Puppet): void {
  const { torso, head, wardrobe } = puppet;
  const deep: Triple = [1, 1, 0.8];
  const vest = turned([0.84, 0.25], [0.8, 0.6], [0.62, 0.94], [0.2, 1.14]);
  torso.model.shape(wardrobe.cloth, vest, { scale: deep });
  const paunch = gathered(0.015, turned([0, -0.3], [0.62, -0.2], [0.87, 0.08], [0.88, 0.32]));
  torso.model.shape(SERGE, paunch, { scale: deep });
  torso.model.shape(SOOT, new TorusGeometry(0.87, 0.045, 6, 32), {
    at: [0, 0.32, 0],
    tilt: Math.PI / 2,
    scale: [1, 0.8, 1.6],
  });
  torso.model.shape(GOLD, new TorusGeometry(0.1, 0.03, 6, 12), { at: [0, 0.32, 0.75] });
  torso.model.shape(LINEN, ruff(0.66, 0.06, 16), { at: [0, 1.07, 0.06], tilt: 0.28 });
  head.model.ball(RED, 0.105, [0, 0, 0.43], 12);
  const bowler = turned([0.23, 0.01], [0.15, 0.02], [0.145, 0.12], [0.09, 0.2], [0, 0.22]);
  head.model.shape(SOOT, bowler, { at: [-0.08, 0.38, 0.03], tilt: 0.1, roll: 0.25 });
  head.model.tube(
    '#3f6b34',
    [
      [-0.02, 0.45, 0.14],
      [0.08, 0.62, 0.14],
      [0.2, 0.56, 0.14],
    ],
    0.01,
    12,
  );
  head.model.shape(GOLD, ruff(0.07, 0.01, 6), { at: [0.21, 0.53, 0.15], tilt: 1.3 });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm } = limbs;
    for (const [x, y, z] of [
      [0.4, 0.16, 0],
      [0.48, 0.05, -0.05],
      [0.35, 0.26, -0.1],
      [0.5, 0.18, -0.1],
    ]) {
      head.model.ball('#2f6fb5', 0.1, [side * x, y, z]);
    }
    torso.model.tube(
      GOLD,
      [
        [side * 0.42, 0.32, 0.63],
        [side * 0.42, 0.65, 0.55],
        [side * 0.4, 0.98, 0.33],
      ],
      0.035,
      12,
    );
    const trouser = gathered(0.05, turned([0.14, -0.52], [0.27, -0.4], [0.32, -0.1], [0.2, 0.1]));
    leg.model.shape(SERGE, trouser);
    leg.model.shape('#5c1a12', new SphereGeometry(0.2, 12, 9), {
      at: [side * 0.12, -0.52, 0.22],
      turn: side * 0.45,
      scale: [1.1, 0.6, 2.2],
    });
    const sleeve = turned([0.13, -0.52], [0.24, -0.28], [0.25, -0.02], [0, 0.2]);
    arm.model.shape(wardrobe.cloth, sleeve);
    const brawn = turned([0.11, -0.46], [0.18, -0.2], [0.17, 0], [0, 0.12]);
    forearm.model.shape('#cdbba6', brawn);
    forearm.model.shape(SOOT, new CylinderGeometry(0.15, 0.14, 0.12, 12), { at: [0, -0.39, 0] });
    puppet.glove(limbs, LINEN, 0.17, 0.11);
  }
  const { hand } = puppet.limbs[0];
  hand.model.shape(WOOD, new CylinderGeometry(0.04, 0.04, 0.9, 8), { at: [0, -0.42, 0.08] });
  const across = { roll: Math.PI / 2 } as const;
  const mallet = turned([0, -0.36], [0.22, -0.35], [0.27, 0], [0.22, 0.35], [0, 0.36]);
  hand.model.shape(WOOD, mallet, { at: [0, -0.85, 0.08], ...across });
  for (const x of [-0.22, 0.22])
    hand.model.shape(RED, new CylinderGeometry(0.285, 0.285, 0.08, 16), { at: [x, -0.85, 0.08], ...across });
}
