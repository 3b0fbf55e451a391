import { CircleGeometry, CylinderGeometry } from 'three';
import type { Triple } from '../../../../components/greasepaint/seat';
import { ARCH, around, CREAM, GOLD, NAVY, RED, TENT, type Workshop } from './workshop';

/** A sagging line, hung with bulbs (some of them dead) or with pennants. */
function festoon({ model, random, bulb }: Workshop, from: Triple, to: Triple, hung: 'bulbs' | 'pennants'): void {
  const count = Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / 0.42);
  const points = Array.from({ length: count + 1 }, (_, index): Triple => {
    const share = index / count;
    const along = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
    return [along(0), along(1) - Math.sin(share * Math.PI) * 0.75, along(2)];
  });
  model.tube('#1a120c', points, 0.012);
  const facing = -Math.atan2(to[2] - from[2], to[0] - from[0]);
  for (const [index, [x, y, z]] of points.entries()) {
    if (hung === 'bulbs') model.ball(random.random() < 0.82 ? bulb : '#333333', 0.045, [x, y - 0.06, z]);
    else
      model.shape([RED, CREAM, NAVY, GOLD][index % 4], new CircleGeometry(0.2, 3, -Math.PI / 2), {
        at: [x, y - 0.15, z],
        turn: facing,
        scale: [1, 1.5, 1],
      });
  }
}

/** The poles, the lines strung from them, and a trapeze. */
export function rigging(shop: Workshop): void {
  const { model } = shop;
  for (const side of [-1, 1]) {
    const [x, z] = [side * 5.3, -1.6];
    for (let band = 0; band < 16; band++) {
      model.shape(band % 2 ? CREAM : RED, new CylinderGeometry(0.12, 0.12, 0.5, 10, 1, true), {
        at: [x, band * 0.5 + 0.25, z],
      });
    }
    festoon(shop, [x, 4.3, z], [side * ARCH.half, 4.9, ARCH.z + 0.4], 'bulbs');
    festoon(shop, [x, 4.3, z], around(side * 1.5, TENT.radius, 4.8), 'bulbs');
    festoon(shop, [x, 3.5, z], around(side * 1.95, TENT.radius, 4.4), 'pennants');
    festoon(shop, [x, 6, z], [0, 8.4, -3], 'bulbs');
    model.rod(CREAM, [side * 0.5 + 1.8, 9, -2], [side * 0.5 + 1.8, 6.1, -2], 0.015);
  }
  festoon(shop, [-5.3, 5.6, -1.6], [5.3, 5.6, -1.6], 'pennants');
  model.rod(GOLD, [1.2, 6.1, -2], [2.4, 6.1, -2], 0.03);
}
