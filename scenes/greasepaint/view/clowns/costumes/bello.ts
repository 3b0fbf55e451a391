import { CylinderGeometry, TorusGeometry } from 'three';
import type { Triple } from '../../../../../components/greasepaint/seat';
import { ball, gathered, rope, ruff, turned } from '../../sculptor';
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
  const { sculptor, torso, head, wardrobe } = puppet;
  const deep: Triple = [1, 1, 0.8];
  const vest = turned([0.84, 0.25], [0.8, 0.6], [0.62, 0.94], [0.2, 1.14]);
  sculptor.add(torso, vest, wardrobe.cloth, { size: deep });
  const paunch = gathered(0.015, turned([0, -0.3], [0.62, -0.2], [0.87, 0.08], [0.88, 0.32]));
  sculptor.add(torso, paunch, SERGE, { size: deep });
  sculptor.add(torso, new TorusGeometry(0.87, 0.045, 6, 32), SOOT, {
    at: [0, 0.32, 0],
    turn: [Math.PI / 2, 0, 0],
    size: [1, 0.8, 1.6],
  });
  sculptor.add(torso, new TorusGeometry(0.1, 0.03, 6, 12), GOLD, { at: [0, 0.32, 0.75] });
  sculptor.add(torso, ruff(0.66, 0.06, 16), LINEN, { at: [0, 1.07, 0.06], turn: [0.28, 0, 0] });
  sculptor.add(head, ball(0.105), RED, { at: [0, 0, 0.43] });
  const bowler = turned([0.23, 0.01], [0.15, 0.02], [0.145, 0.12], [0.09, 0.2], [0, 0.22]);
  sculptor.add(head, bowler, SOOT, { at: [-0.08, 0.38, 0.03], turn: [0.1, 0, 0.25] });
  sculptor.add(head, rope(0.01, [-0.02, 0.45, 0.14], [0.08, 0.62, 0.14], [0.2, 0.56, 0.14]), '#3f6b34');
  sculptor.add(head, ruff(0.07, 0.01, 6), GOLD, { at: [0.21, 0.53, 0.15], turn: [1.3, 0, 0] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm } = limbs;
    for (const [x, y, z] of [
      [0.4, 0.16, 0],
      [0.48, 0.05, -0.05],
      [0.35, 0.26, -0.1],
      [0.5, 0.18, -0.1],
    ]) {
      sculptor.add(head, ball(0.1, 8), '#2f6fb5', { at: [side * x, y, z] });
    }
    sculptor.add(
      torso,
      rope(0.035, [side * 0.42, 0.32, 0.63], [side * 0.42, 0.65, 0.55], [side * 0.4, 0.98, 0.33]),
      GOLD,
    );
    const trouser = gathered(0.05, turned([0.14, -0.52], [0.27, -0.4], [0.32, -0.1], [0.2, 0.1]));
    sculptor.add(leg, trouser, SERGE);
    sculptor.add(leg, ball(0.2), '#5c1a12', {
      at: [side * 0.12, -0.52, 0.22],
      turn: [0, side * 0.45, 0],
      size: [1.1, 0.6, 2.2],
    });
    const sleeve = turned([0.13, -0.52], [0.24, -0.28], [0.25, -0.02], [0, 0.2]);
    sculptor.add(arm, sleeve, wardrobe.cloth);
    const brawn = turned([0.11, -0.46], [0.18, -0.2], [0.17, 0], [0, 0.12]);
    sculptor.add(forearm, brawn, '#cdbba6');
    sculptor.add(forearm, new CylinderGeometry(0.15, 0.14, 0.12, 12), SOOT, { at: [0, -0.39, 0] });
    puppet.glove(limbs, LINEN, 0.17, 0.11);
  }
  const { hand } = puppet.limbs[0];
  sculptor.add(hand, new CylinderGeometry(0.04, 0.04, 0.9, 8), WOOD, { at: [0, -0.42, 0.08] });
  const across = { turn: [0, 0, Math.PI / 2] } as const;
  const mallet = turned([0, -0.36], [0.22, -0.35], [0.27, 0], [0.22, 0.35], [0, 0.36]);
  sculptor.add(hand, mallet, WOOD, { at: [0, -0.85, 0.08], ...across });
  for (const x of [-0.22, 0.22])
    sculptor.add(hand, new CylinderGeometry(0.285, 0.285, 0.08, 16), RED, { at: [x, -0.85, 0.08], ...across });
}
