// biome-ignore-all format: a path through a few points reads best on one line
// Each model stands on the plate at the origin.

import { type BufferGeometry, CylinderGeometry, OctahedronGeometry, TorusGeometry } from 'three';
import { ASCEND_RADIUS, BAFFLE, STILL, WATER } from '../../../components/ketyl/tuning';
import { blob, box } from '../../common/shapes';
import { piece } from './figures';
import { hoop, limb, radial, turned } from './shapes';

const BRASS = '#c9a04e';
const COPPER = '#b8663a';
const SOOT = '#0b0a08';
const COILS = [0.22, 0.5, 0.78];
const METAL = { metal: true };

const nut = (radius: number, height: number): BufferGeometry => new CylinderGeometry(radius, radius, height, 6);

export function cap(): BufferGeometry[] {
  return [
    piece(
      turned([0.84, 0, 0.84, 0.07, 0.7, 0.1, 0.68, 0.62, 0.72, 0.66, 0.68, 0.74, 0.58, 0.94, 0.36, 1.08, 0, 1.13]),
      BRASS,
      METAL,
    ),
    ...radial(14, () => piece(box([0.68, 0.32, 0], [0.05, 0.36, 0.12]), '#2f8f99', { glow: 0.25 })),
    piece(nut(0.17, 0.16).translate(0, 1.17, 0), COPPER, METAL),
  ];
}

/** The flange that joins the plate to the glass. */
export function flange(): BufferGeometry[] {
  const rim = STILL.radius;
  return [
    piece(
      turned(
        [rim + 0.9, -0.9, rim + 1.15, -0.6, rim + 1.15, 0.1, rim + 1, 0.28, rim + 0.15, 0.28, rim, 0.15, rim - 0.08, 0],
        96,
      ),
      '#8a6c34',
      METAL,
    ),
    piece(hoop(rim + 0.1, 0.07, 0.32, 96), '#2fb4ff', { glow: 0.8 }),
    ...radial(40, () => piece(nut(0.22, 0.24).translate(rim + 0.68, 0.38, 0), BRASS, METAL)),
  ];
}

export function riser(): BufferGeometry[] {
  const rim = ASCEND_RADIUS;
  return [
    piece(turned([rim + 0.2, 0, rim + 0.14, 0.16, rim - 0.1, 0.2, rim - 0.25, 0.04], 40), COPPER, METAL),
    piece(turned([rim - 0.2, 0.05, 0, 0.05], 40), '#04191c', { glow: 1 }),
    ...radial(12, () => piece(box([0.95, 0, 0], [1, 0.04, 0.16]).rotateX(0.6).translate(0, 0.09, 0), BRASS, METAL)),
    ...radial(12, () => piece(nut(0.08, 0.1).translate(rim + 0.02, 0.22, 0), BRASS, METAL)),
    piece(hoop(0.42, 0.08, 0.1), COPPER, METAL),
  ];
}

export function vent(): BufferGeometry[] {
  const rim = WATER.vent.radius;
  return [
    piece(turned([rim, 0, rim - 0.05, 0.14, rim - 0.22, 0.16, rim - 0.28, 0.03]), '#5a5f66', METAL),
    piece(turned([rim - 0.25, 0.04, 0, 0.04]), SOOT),
    ...COILS.map((radius) => piece(hoop(radius, 0.07, 0.08), '#5a2a1c', { glow: 0.1 })),
    ...radial(3, () => piece(box([0, 0.16, 0], [rim * 1.7, 0.06, 0.07]), '#5a5f66', METAL)),
  ];
}

/** A vent's element, while it is hot. */
export function coils(): BufferGeometry[] {
  return COILS.map((radius) => piece(hoop(radius, 0.085, 0.09), '#d8ffe8', { glow: 1.1 }));
}

export function baffle(): BufferGeometry[] {
  const { length, thickness } = BAFFLE;
  const ribs = Array.from({ length: length + 1 }, (_, index) => index - length / 2);
  return [
    piece(box([0, 0.55, 0], [length, 0.95, thickness * 0.6]), COPPER, METAL),
    piece(new CylinderGeometry(0.19, 0.19, length, 10).rotateZ(Math.PI / 2).translate(0, 1.05, 0), BRASS, METAL),
    piece(box([0, 0.2, 0], [length, 0.08, thickness * 1.1]), '#58d6ff', { glow: 1.2 }),
    ...ribs.map((x) => piece(box([x, 0.64, 0], [0.14, 1.25, thickness * 1.2]), '#5a5f66', METAL)),
    piece(turned([0.5, 1, 0.5, 1.4, 0.3, 1.55, 0, 1.6]), BRASS, METAL),
    ...radial(12, () => piece(box([0.6, 1.3, 0], [0.3, 0.2, 0.16]), BRASS, METAL)),
  ];
}

export function crystal(): BufferGeometry[] {
  const shard = (height: number): BufferGeometry =>
    new OctahedronGeometry(1).scale(0.2, height, 0.2).translate(0, height * 0.7, 0);
  return [
    piece(shard(0.8), '#ffc4f6', { glow: 0.6 }),
    ...radial(5, (index) => piece(shard(0.4 + (index % 3) * 0.1).rotateZ(0.65), '#d54fe0', { glow: 0.55 })),
  ];
}

export function bead(): BufferGeometry[] {
  return [piece(blob([0, 0, 0], 0.17), '#f4f8ff', { metal: true, glow: 0.45 })];
}

export function drop(): BufferGeometry[] {
  return [piece(turned([0, -0.3, 0.2, -0.23, 0.3, 0, 0.2, 0.3, 0.06, 0.62, 0, 0.85], 12), '#5fe0ee', { glow: 0.9 })];
}

/** The two phenyl rings, which a ketyl wears as wings. */
export function wings(colour: string, glow: number): BufferGeometry[] {
  return [-1, 1].flatMap((side) => [
    piece(
      new TorusGeometry(0.27, 0.04, 5, 6)
        .rotateX(Math.PI / 2)
        .translate(0.62, 0, 0)
        .rotateY(Math.PI / 2 - side * 2.05),
      colour,
      { glow, sway: (x) => Math.abs(x) * 0.06 },
    ),
    piece(limb([[0, 0, 0], [side * 0.32, 0, -0.17]], 0.04, 1, 1), colour, { glow }),
  ]);
}

/** A ketyl gone to glass, cracked open where it fell. */
export function husk(): BufferGeometry[] {
  return [
    piece(turned([0, 0, 0.3, 0.06, 0.5, 0.3, 0.52, 0.55, 0.44, 0.5, 0.3, 0.2, 0, 0.14], 9).rotateZ(0.3), '#5d5c78', {
      glow: 0.08,
    }),
    ...radial(5, (index) =>
      piece(new OctahedronGeometry(0.2).scale(0.3, 1.2 + (index % 2) * 0.7, 1).translate(0.46, 0.55, 0), '#5d5c78', {
        glow: 0.08,
      }),
    ),
    ...wings('#8a88a6', 0.1).map((wing) => wing.scale(1.5, 1.5, 1.5).translate(0, 0.1, 0)),
  ];
}

export function phial(): BufferGeometry[] {
  return [
    piece(turned([0, 0, 0.36, 0.02, 0.38, 0.1, 0.24, 0.42], 14), '#6a35ff', { glow: 1.6 }),
    piece(turned([0.24, 0.42, 0.11, 0.7, 0.11, 0.92, 0.16, 0.96], 14), '#d9e6ff', { glow: 0.6 }),
    piece(turned([0.1, 0.9, 0.13, 1.12, 0, 1.12], 10), '#a8743c'),
  ];
}
