import { CircleGeometry, CylinderGeometry } from 'three';
import type { Triple } from '../../../../components/greasepaint/seat';
import { ball, rope } from '../sculptor';
import { ARCH, around, CREAM, GOLD, NAVY, RED, TENT, type Workshop } from './workshop';

/** A sagging line, hung with bulbs (some of them dead) or with pennants. */
function festoon(
  { sculptor, top, random, bulb }: Workshop,
  from: Triple,
  to: Triple,
  hung: 'bulbs' | 'pennants',
): void {
  const count = Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / 0.42);
  const points = Array.from({ length: count + 1 }, (_, index): Triple => {
    const share = index / count;
    const along = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
    return [along(0), along(1) - Math.sin(share * Math.PI) * 0.75, along(2)];
  });
  sculptor.add(top, rope(0.012, ...points), '#1a120c');
  const facing = -Math.atan2(to[2] - from[2], to[0] - from[0]);
  for (const [index, [x, y, z]] of points.entries()) {
    if (hung === 'bulbs')
      sculptor.add(top, ball(0.045, 8), random.random() < 0.82 ? bulb : '#333333', { at: [x, y - 0.06, z] });
    else
      sculptor.add(top, new CircleGeometry(0.2, 3, -Math.PI / 2), [RED, CREAM, NAVY, GOLD][index % 4], {
        at: [x, y - 0.15, z],
        turn: [0, facing, 0],
        size: [1, 1.5, 1],
      });
  }
}

/** The poles, the lines strung from them, and a trapeze. */
export function rigging(shop: Workshop): void {
  const { sculptor, top } = shop;
  for (const side of [-1, 1]) {
    const [x, z] = [side * 5.3, -1.6];
    for (let band = 0; band < 16; band++) {
      sculptor.add(top, new CylinderGeometry(0.12, 0.12, 0.5, 10, 1, true), band % 2 ? CREAM : RED, {
        at: [x, band * 0.5 + 0.25, z],
      });
    }
    festoon(shop, [x, 4.3, z], [side * ARCH.half, 4.9, ARCH.z + 0.4], 'bulbs');
    festoon(shop, [x, 4.3, z], around(side * 1.5, TENT.radius, 4.8), 'bulbs');
    festoon(shop, [x, 3.5, z], around(side * 1.95, TENT.radius, 4.4), 'pennants');
    festoon(shop, [x, 6, z], [0, 8.4, -3], 'bulbs');
    sculptor.add(top, rope(0.015, [side * 0.5 + 1.8, 9, -2], [side * 0.5 + 1.8, 6.1, -2]), CREAM);
  }
  festoon(shop, [-5.3, 5.6, -1.6], [5.3, 5.6, -1.6], 'pennants');
  sculptor.add(top, rope(0.03, [1.2, 6.1, -2], [2.4, 6.1, -2]), GOLD);
}
