// biome-ignore-all format: a path through a few points reads best on one line
import type { BufferGeometry } from 'three';
import { blob, bothSides, box, type Triple } from '../../common/shapes';
import { joined, painted, rod } from './shapes';

const CLOAK = '#9c1a18';
export const LANTERN_HOOK: Triple = [0.52, 1.12, 0.62];

function hat(): BufferGeometry {
  const tier = (from: number, to: number, radii: number[]): BufferGeometry => rod([[0, from, 0], [0, to, 0]], radii, 9);
  return joined(
    painted('#4a3a2c', [tier(0, 0.05, [0.35, 0.17]), tier(0.05, 0.22, [0.17, 0.125])], 0.1),
    painted('#c9953c', [tier(0.04, 0.1, [0.19, 0.175])], 0.2),
    painted(
      '#e8e0cc',
      [rod([[-0.16, 0.08, 0.04], [-0.22, 0.24, -0.12], [-0.2, 0.3, -0.4]], [0.015, 0.055, 0], 3)],
      0.2,
    ),
  )
    .rotateX(-0.28)
    .translate(0, 1.22, 0);
}

export function torso(): BufferGeometry {
  const coat = rod([[0, 0.34, -0.04], [0, 0.76, 0], [0, 1, 0]], [0.33, 0.22, 0.12], 8);
  const sleeves = [
    rod([[0.16, 0.9, 0], [0.36, 0.74, 0.08], [0.34, 0.8, 0.26]], [0.09, 0.08, 0.06]),
    rod([[-0.16, 0.9, 0], [-0.36, 0.7, 0], [-0.34, 0.58, 0.16]], [0.09, 0.08, 0.06]),
  ];
  const hands = [blob([0.34, 0.8, 0.29], [0.06, 0.06, 0.06], 5), blob([-0.34, 0.55, 0.19], [0.06, 0.06, 0.06], 5)];
  return joined(
    hat(),
    painted(CLOAK, [coat, ...sleeves], 0.16),
    painted('#f2c49a', [blob([0, 1.12, 0.03], [0.17, 0.16, 0.17], 7), ...hands], 0.4),
    painted(
      '#1a1210',
      bothSides((side) => blob([side * 0.065, 1.14, 0.185], [0.022, 0.032, 0.02], 4)),
    ),
    painted(
      '#6b4526',
      [
        box([0, 0.72, -0.27], [0.3, 0.3, 0.18]),
        rod([[0.22, 0.5, 0.06], [0.48, 1.16, 0.54], LANTERN_HOOK], [0.02, 0.025, 0.02], 4),
      ],
      0.15,
    ),
  );
}

/** It hangs from the origin, and so do the parts below. */
export function flame(): BufferGeometry {
  return painted('#ffbe66', [rod([[0, -0.32, 0], [0, -0.12, 0]], [0.085, 0.1], 6)], 14);
}

export function lanternCage(): BufferGeometry {
  return painted('#3b2c1a', [
    rod([[0, -0.12, 0], [0, -0.06, 0], [0, 0, 0]], [0.08, 0.03, 0.01], 6),
    rod([[0, -0.36, 0], [0, -0.32, 0]], [0.11, 0.11], 6),
  ]);
}

export function scarf(): BufferGeometry {
  return painted(CLOAK, [blob([0.1, -0.3, -0.06], [0.09, 0.36, 0.025], 5)], 0.1);
}

export function leg(side: number): BufferGeometry {
  const x = side * 0.11;
  return painted('#3a2a22', [rod([[x, 0, 0], [x, -0.4, 0], [x, -0.43, 0.16]], [0.07, 0.06, 0.05])]);
}
