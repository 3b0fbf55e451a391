// biome-ignore-all format: a path through a few points reads best on one line
import { type BufferGeometry, TorusGeometry } from 'three';
import { blob, bothSides, box } from '../../common/shapes';
import { joined, painted, rod } from './shapes';

const FLAME = '#ff9a3c';

export function candles(): BufferGeometry {
  const spots = [[0, 0, 0.34], [0.13, 0.05, 0.22], [-0.07, 0.13, 0.16], [-0.11, -0.08, 0.25]];
  return joined(
    painted(
      '#e8cfa0',
      spots.map(([x, z, tall]) => rod([[x, 0, z], [x, tall, z]], [0.05, 0.04])),
      0.35,
    ),
    painted(
      FLAME,
      spots.map(([x, z, tall]) => blob([x, tall + 0.06, z], [0.028, 0.06, 0.028], 4)),
      9,
    ),
  );
}

export function bones(): BufferGeometry {
  const ribs = [0, 1, 2].map((at) =>
    new TorusGeometry(0.13 - at * 0.015, 0.016, 3, 5, Math.PI).translate(0.05, 0.02, -0.22 - at * 0.08),
  );
  return joined(
    painted('#b9b09a', [
      blob([0, 0.09, 0], [0.1, 0.09, 0.11], 6),
      box([0, 0.04, 0.1], [0.1, 0.06, 0.08]),
      rod([[0.2, 0.02, 0.2], [0.48, 0.03, -0.05]], [0.025, 0.02], 4),
      rod([[0.28, 0.05, -0.1], [0.42, 0.02, 0.26]], [0.02, 0.025], 4),
      ...ribs,
    ]),
    painted(
      '#0c0a0a',
      bothSides((side) => blob([side * 0.042, 0.14, 0.07], [0.028, 0.028, 0.028], 4)),
    ),
  );
}

export function weeds(): BufferGeometry {
  const blades = Array.from({ length: 7 }, (_, at) => {
    const [x, z] = [Math.sin(at * 2.4), Math.cos(at * 2.4)];
    return rod([[x * 0.05, 0, z * 0.05], [x * 0.24, 0.24 + (at % 3) * 0.08, z * 0.24]], [0.035, 0], 3);
  });
  return painted('#55703f', blades);
}

export function urn(): BufferGeometry {
  const heights = [0, 0.2, 0.38, 0.48, 0.55];
  return joined(
    painted('#8a5a3c', [
      rod(
        heights.map((y) => [0, y, 0]),
        [0.1, 0.2, 0.19, 0.09, 0.13],
        8,
      ),
    ]),
    painted('#0c0a0a', [rod([[0, 0.5, 0], [0, 0.555, 0]], [0.09, 0.09], 8)]),
  );
}

/** The knight on a tomb's lid, lying along z. */
export function effigy(): BufferGeometry {
  return joined(
    painted('#9a9a94', [
      box([0, 0.03, -0.6], [0.46, 0.07, 0.28]),
      blob([0, 0.13, -0.58], [0.12, 0.11, 0.13], 7),
      blob([0, 0.06, -0.18], [0.25, 0.14, 0.32], 7),
      ...bothSides((side) =>
        rod([[side * 0.1, 0.05, 0], [side * 0.08, 0.04, 0.66], [side * 0.1, 0.2, 0.72]], [0.11, 0.06, 0.03]),
      ),
    ]),
    painted('#b08d4a', [box([0, 0.2, 0.1], [0.05, 0.03, 0.86]), box([0, 0.21, -0.16], [0.28, 0.03, 0.05])]),
  );
}

/** A door one metre wide, from its hinge along +x. */
export function doorLeaf(): BufferGeometry {
  const planks = ['#8a5730', '#77492a', '#94623a', '#7d4e2c'].map((colour, at) =>
    painted(colour, [box([0.125 + at * 0.25, 0.68, 0], [0.225, 1.3 + (at % 2) * 0.1, 0.12])], 0.05),
  );
  return joined(
    ...planks,
    painted(
      '#26262c',
      [0.35, 1.05].map((y) => box([0.5, y, 0], [1, 0.1, 0.16])),
    ),
  );
}

export function bell(): BufferGeometry {
  return painted(
    '#ffc24a',
    [
      rod(
        [0, 0.05, 0.2, 0.26, 0.36].map((y) => [0, y, 0]),
        [0.16, 0.11, 0.08, 0.025, 0.03],
        8,
      ),
    ],
    1.2,
  );
}

/** A clump of yew and rock, about two metres across. */
export function thicket(): BufferGeometry {
  return joined(
    painted('#33503f', [blob([0, 0.3, 0], [0.85, 0.75, 0.85], 5), blob([0.55, 0.2, 0.4], [0.5, 0.5, 0.5], 4)]),
    painted('#41634a', [rod([[-0.1, 0.5, -0.1], [-0.1, 1.7, -0.1]], [0.6, 0])]),
    painted('#5a5a60', [blob([-0.6, 0, 0.5], [0.45, 0.35, 0.4], 4)]),
  );
}
