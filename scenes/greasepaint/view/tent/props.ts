import { TAU } from 'nightloop';
import { CylinderGeometry, SphereGeometry } from 'three';
import type { Triple } from '../../../../components/greasepaint/seat';
import { turned } from '../tailoring';
import { CREAM, GOLD, NAVY, RED, type Workshop } from './workshop';

/** What earlier acts have left in the ring: tubs, a ball, juggling clubs and balloons. */
export function props({ model, random }: Workshop): void {
  for (const [x, z, size] of [
    [-3.1, -1.7, 1],
    [3.3, -1.2, 0.8],
  ]) {
    for (let stave = 0; stave < 12; stave++) {
      const shape = new CylinderGeometry(0.42, 0.6, 0.65, 2, 1, true, (stave * TAU) / 12, TAU / 12);
      model.shape(stave % 2 ? CREAM : NAVY, shape, { at: [x, 0.325 * size, z], scale: size });
    }
    model.shape(RED, new CylinderGeometry(0.47 * size, 0.47 * size, 0.08, 20), { at: [x, 0.67 * size, z] });
  }
  for (let gore = 0; gore < 6; gore++) {
    const shape = new SphereGeometry(0.36, 4, 12, (gore * TAU) / 6, TAU / 6);
    model.shape([RED, CREAM, GOLD][gore % 3], shape, { at: [2.55, 0.36, -2.3], tilt: 0.7, roll: 0.5 });
  }
  for (const [x, z, turn] of [
    [-2.3, 1.2, 0.5],
    [-2.6, 0.8, 2],
    [2.4, 1.5, -0.9],
  ]) {
    const club = turned([0, -0.25], [0.06, -0.2], [0.075, -0.05], [0.025, 0.12], [0.02, 0.28], [0, 0.3]);
    model.shape(CREAM, club, { at: [x, 0.07, z], turn: turn, roll: Math.PI / 2 });
  }
  for (let balloon = 0; balloon < 3; balloon++) {
    const at: Triple = [-3.45 + balloon * 0.33, 1.9 + random.between(0, 0.5), -1.7 - (balloon % 2) * 0.3];
    model.ball('#b3141a', [0.2, 0.24, 0.2], at, 16);
    model.rod(CREAM, [-3.1, 0.7, -1.7], at, 0.004);
  }
}
