// biome-ignore-all format: a path through a few points reads best on one line
// Each model stands on the plate at the origin, and faces +z.
import { type BufferGeometry, ConeGeometry, SphereGeometry } from 'three';
import { blob } from '../../common/shapes';
import { piece } from './figures';
import { hoop, limb, radial, turned } from './shapes';

const CHITIN = '#2b0710';
const FLESH = '#8f1420';
const PUS = '#ffb02e';
const BONE = '#f0dfb4';
const HORN = '#a8865c';
const SIDES = [-1, 1];

const thorn = (radius: number, length: number): BufferGeometry =>
  new ConeGeometry(radius, length, 6).translate(0, length / 2, 0);

/** A tick with a lit belly. There may be thousands, so it has few faces. */
export function crawler(): BufferGeometry[] {
  const sway = (x: number): number => Math.max(0, Math.abs(x) - 0.1) * 0.42;
  const legs = SIDES.flatMap((side) =>
    [-1, 0, 1].map((pair) =>
      limb(
        [[0, 0.16, 0.08], [side * 0.24, 0.3, 0.08 + pair * 0.17], [side * 0.38, 0, 0.06 + pair * 0.33]],
        0.05,
        0.35,
        2,
        3,
      ),
    ),
  );
  return [
    piece(blob([0, 0.24, -0.13], [0.19, 0.16, 0.24], 7), '#e00a1e', { glow: 0.4 }),
    piece(blob([0, 0.35, -0.14], [0.075, 0.065, 0.13], 5), '#ffc25a', { glow: 1.6 }),
    piece(blob([0, 0.2, 0.15], [0.14, 0.11, 0.16], 4), CHITIN),
    ...legs.map((leg) => piece(leg, CHITIN, { sway })),
  ];
}

export function spitter(): BufferGeometry[] {
  return [
    piece(blob([0, 0.5, -0.1], [0.55, 0.55, 0.58], 14), '#6f9c0c', { glow: 0.35 }),
    ...radial(7, () =>
      piece(limb([[0.5, 0, 0], [0.58, 0.5, 0], [0.2, 1.02, 0]], 0.08, 0.4).translate(0, 0, -0.05), CHITIN),
    ),
    piece(limb([[0, 0.8, -0.1], [0, 1.3, 0.05], [0, 1.25, 0.55]], 0.24, 0.6), FLESH, { glow: 0.2 }),
    piece(
      turned([0.12, 0, 0.17, 0.2, 0.34, 0.38, 0.26, 0.36, 0, 0.2], 12).rotateX(1.3).translate(0, 1.22, 0.42),
      FLESH,
      { glow: 0.3 },
    ),
    piece(blob([0, 1.31, 0.74], 0.17), '#e4ff4a', { glow: 2.5 }),
    ...radial(5, () => piece(limb([[0.3, 0.2, 0], [0.7, 0.16, 0.1], [1, 0, -0.1]], 0.13), FLESH)),
  ];
}

/** Plates and horns in front, and a soft bright sac behind. */
export function cyst(): BufferGeometry[] {
  const plate = (radius: number, z: number): BufferGeometry =>
    new SphereGeometry(radius, 14, 6, 0, Math.PI * 2, 0, 1.45).rotateX(1.15).translate(0, 0.45, z);
  const sway = (x: number): number => Math.max(0, Math.abs(x) - 0.5) * 0.3;
  return [
    piece(blob([0, 0.5, -0.36], [0.58, 0.5, 0.62], 14), '#ff3a14', { glow: 1.1 }),
    ...radial(5, () => piece(blob([0.3, 0.85, 0], 0.12, 6), '#ffe9a8', { glow: 2.4 })).map((spot) =>
      spot.translate(0, 0, -0.45),
    ),
    piece(plate(0.8, -0.08), HORN, { glow: 0.3 }),
    piece(plate(0.7, 0.16), BONE, { glow: 0.3 }),
    piece(plate(0.54, 0.44), HORN, { glow: 0.3 }),
    piece(limb([[0, 0.7, 0.7], [0, 0.95, 1.15], [0, 1.45, 1.2]], 0.17), BONE),
    ...SIDES.flatMap((side) => [
      piece(limb([[side * 0.5, 0.4, 0.5], [side * 0.72, 0.4, 1], [side * 0.4, 0.45, 1.4]], 0.14), BONE),
      piece(blob([side * 0.26, 0.72, 0.84], 0.08, 6), '#ff3020', { glow: 4 }),
      ...[-0.4, 0, 0.4].map((z) =>
        piece(limb([[side * 0.4, 0.3, z], [side * 0.9, 0.45, z], [side * 1.05, 0, z]], 0.1, 0.3, 4), CHITIN, { sway }),
      ),
    ]),
  ];
}

/** An anemone round a lit bulb. */
export function root(): BufferGeometry[] {
  const sway = (_: number, y: number): number => Math.max(0, y - 0.6) * 0.09;
  return [
    piece(turned([1.05, 0, 0.72, 0.2, 0.52, 0.55, 0.62, 0.85, 0.5, 0.95, 0, 0.9], 14), FLESH, { glow: 0.1 }),
    piece(blob([0, 1.2, 0], [0.46, 0.55, 0.46], 14), PUS, { glow: 2.2 }),
    ...radial(7, () =>
      piece(limb([[0.45, 0.7, 0], [0.85, 1.2, 0], [0.72, 1.8, 0.1], [0.35, 2.1, 0.2]], 0.15), '#5e0c1c', { sway }),
    ),
    ...radial(7, () => piece(blob([0.35, 2.1, 0.2], 0.07, 6), PUS, { glow: 3, sway })),
    ...radial(
      6,
      (index) =>
        piece(
          limb([[0.5, 0.35, 0], [1.1, 0.2, 0.25], [1.5, 0.08, -0.1], [1.9 + (index % 2) * 0.4, 0, 0.2]], 0.22),
          '#5e0c1c',
        ),
      0.5,
    ),
  ];
}

export function clog(): BufferGeometry[] {
  return [
    piece(blob([0, 0.4, 0], [1.15, 0.95, 1.15], 16), '#e8500f', { glow: 0.55 }),
    ...radial(8, (index) => piece(blob([1, 0.3, 0], 0.36 + (index % 3) * 0.09), FLESH, { glow: 0.25 })),
    ...radial(6, (index) => piece(blob([0.62, 1.05, 0], 0.2 + (index % 2) * 0.1), PUS, { glow: 1.5 })),
    piece(blob([0, 1.3, 0], 0.34), '#ffe9a8', { glow: 2 }),
  ];
}

/** The cage of ribs that seals a clog or the heart. */
export function cage(): BufferGeometry[] {
  return [
    ...radial(9, () =>
      piece(limb([[1.5, 0, 0], [1.55, 0.7, 0.05], [1, 1.5, 0.15], [0.2, 1.9, 0.15]], 0.24, 0.25), BONE),
    ),
    ...radial(9, () => piece(thorn(0.12, 0.55).rotateZ(-1).translate(1.55, 0.75, 0.05), BONE)),
    piece(hoop(1.5, 0.16, 0.15), CHITIN),
  ];
}

export function heart(): BufferGeometry[] {
  const sway = (_: number, y: number): number => Math.max(0, y - 2.4) * 0.06;
  return [
    piece(blob([0, 1.3, 0], [1.6, 1.5, 1.55], 24), '#8a0716', { glow: 0.3 }),
    ...SIDES.map((side) => piece(blob([side * 0.85, 2, -0.45], [1, 0.95, 1], 18), '#62061a', { glow: 0.3 })),
    ...radial(11, (index) =>
      piece(limb([[1.1, 0.1, 0], [1.6, 1, 0.2], [1.45, 1.9, -0.15], [0.7, 2.65, (index % 3) * 0.2]], 0.085, 0.3), PUS, {
        glow: 2.2,
      }),
    ),
    ...[-1, 0, 1].flatMap((at) => [
      piece(
        limb([[at * 0.6, 2.4, -0.5], [at * 0.9, 3.3, -0.7], [at * 1.4, 3.8 - at * at * 0.3, -0.9]], 0.42, 0.7, 8, 10),
        '#5e0c1c',
        { sway },
      ),
      piece(blob([at * 1.4, 3.8 - at * at * 0.3, -0.9], 0.29), PUS, { glow: 3, sway }),
    ]),
    piece(blob([0, 2.05, 0.95], 0.72, 18), '#ffae1a', { glow: 1.1 }),
    piece(blob([0, 2.36, 1.32], [0.15, 0.36, 0.36]), '#0a0204'),
    piece(hoop(0.72, 0.15, 0).rotateX(0.85).translate(0, 2.18, 1.1), CHITIN),
    ...radial(9, (index) =>
      piece(limb([[1, 0.6, 0], [2, 0.35, 0.4], [2.8, 0.12, -0.2], [3.6 + (index % 2) * 0.6, 0, 0.4]], 0.36), '#5e0c1c'),
    ),
  ];
}

/** The heart's shield, over its front half. */
export function carapace(): BufferGeometry[] {
  return Array.from({ length: 7 }, (_, index) =>
    [
      piece(blob([0, 0.9, 2.15], [0.62, 1.25, 0.26]), index % 2 ? HORN : BONE, { glow: 0.22 }),
      piece(thorn(0.17, 0.9).rotateX(1.1).translate(0, 1.2, 2.3), BONE),
    ].map((part) => part.rotateY((index - 3) * 0.45)),
  ).flat();
}

export function gob(): BufferGeometry[] {
  return [
    piece(blob([0, 0, 0], [0.22, 0.22, 0.3]), '#d8ff2e', { glow: 1.7 }),
    piece(blob([0, 0, -0.32], [0.12, 0.12, 0.24], 6), '#8fc410', { glow: 1 }),
  ];
}
