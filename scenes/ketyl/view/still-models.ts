// biome-ignore-all format: a profile reads best on one line
// Each model stands on the plate at the origin.
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { CylinderGeometry, OctahedronGeometry, TorusGeometry } from 'three';
import { ASCEND_RADIUS, BAFFLE, WATER } from '../../../components/ketyl/tuning';
import { lit, metal } from './figures';

const [BRASS, COPPER, STEEL] = [metal('#c9a04e'), metal('#b8663a'), metal('#5a5f66')];
const COILS = [0.22, 0.5, 0.78];
const AXIS: Triple = [0, 0, 0];

const nut = (radius: number, height: number): CylinderGeometry => new CylinderGeometry(radius, radius, height, 6);

/** Its dome is white, to be tinted by its plate. */
export function cap(model: MeshBuilder): void {
  model.lathe(metal('#ffffff'), [0.84, 0, 0.84, 0.07, 0.7, 0.1, 0.68, 0.62, 0.72, 0.66, 0.68, 0.74, 0.58, 0.94, 0.36, 1.08, 0, 1.13], AXIS, 24);
  model.radial(14, () => model.box(lit('#2f8f99', 0.25), [0.05, 0.36, 0.12], [0.68, 0.14, 0], 0));
  model.shape(COPPER, nut(0.17, 0.16), { at: [0, 1.17, 0] });
}

export function riser(model: MeshBuilder): void {
  const rim = ASCEND_RADIUS;
  model.lathe(COPPER, [rim + 0.2, 0, rim + 0.14, 0.16, rim - 0.1, 0.2, rim - 0.25, 0.04], AXIS, 40);
  model.lathe(lit('#04191c', 1), [rim - 0.2, 0.05, 0, 0.05], AXIS, 40);
  model.radial(12, () => {
    model.within({ at: [0.95, 0.09, 0], tilt: 0.6 }, () => model.box(BRASS, [1, 0.04, 0.16], [0, -0.02, 0], 0));
    model.shape(BRASS, nut(0.08, 0.1), { at: [rim + 0.02, 0.22, 0] });
  });
  model.torus(COPPER, 0.42, 0.08, [0, 0.1, 0]);
}

export function vent(model: MeshBuilder): void {
  const rim = WATER.vent.radius;
  model.lathe(STEEL, [rim, 0, rim - 0.05, 0.14, rim - 0.22, 0.16, rim - 0.28, 0.03], AXIS, 24);
  model.lathe(lit('#0b0a08'), [rim - 0.25, 0.04, 0, 0.04], AXIS, 24);
  for (const radius of COILS) model.torus(lit('#5a2a1c', 0.1), radius, 0.07, [0, 0.08, 0]);
  model.radial(3, () => model.box(STEEL, [rim * 1.7, 0.06, 0.07], [0, 0.13, 0]));
}

/** A vent's element, while it is hot. */
export function coils(model: MeshBuilder): void {
  for (const radius of COILS) model.torus(lit('#5fe8a8', 0.8), radius, 0.085, [0, 0.09, 0]);
}

export function baffle(model: MeshBuilder): void {
  const { length, thickness } = BAFFLE;
  model.box(COPPER, [length, 0.95, thickness * 0.6], [0, 0.075, 0]);
  model.shape(BRASS, new CylinderGeometry(0.19, 0.19, length, 10), { at: [0, 1.05, 0], roll: Math.PI / 2 });
  model.box(lit('#58d6ff', 1.2), [length, 0.08, thickness * 1.1], [0, 0.16, 0]);
  for (let x = -length / 2; x <= length / 2; x++) model.box(STEEL, [0.14, 1.25, thickness * 1.2], [x, 0.015, 0]);
  model.lathe(BRASS, [0.5, 1, 0.5, 1.4, 0.3, 1.55, 0, 1.6], AXIS, 24);
  model.radial(12, () => model.box(BRASS, [0.3, 0.2, 0.16], [0.6, 1.2, 0]));
}

export function crystal(model: MeshBuilder): void {
  const shard = new OctahedronGeometry(1).translate(0, 0.7, 0);
  model.shape(lit('#ffc4f6', 0.6), shard, { scale: [0.2, 0.8, 0.2] });
  model.radial(5, (index) => model.shape(lit('#d54fe0', 0.55), shard, { roll: 0.65, scale: [0.2, 0.4 + (index % 3) * 0.1, 0.2] }));
}

export function bead(model: MeshBuilder): void {
  model.ball({ ...metal('#f4f8ff'), glow: 0.45 }, 0.17, AXIS, 10);
}

export function drop(model: MeshBuilder): void {
  model.lathe(lit('#5fe0ee', 0.9), [0, -0.3, 0.2, -0.23, 0.3, 0, 0.2, 0.3, 0.06, 0.62, 0, 0.85], AXIS, 12);
}

/** The two phenyl rings, which a ketyl wears as wings. */
export function wings(model: MeshBuilder, colour: string, glow: number): void {
  const ring = new TorusGeometry(0.27, 0.04, 5, 6).rotateX(Math.PI / 2).translate(0.62, 0, 0).rotateY(Math.PI / 2 - 2.05);
  model.mirrored(() => {
    model.shape(lit(colour, glow, (x) => Math.abs(x) * 0.06), ring);
    model.rod(lit(colour, glow), AXIS, [0.32, 0, -0.17], 0.04);
  });
}

/** A ketyl gone to glass, cracked open where it fell. */
export function husk(model: MeshBuilder): void {
  const glass = lit('#5d5c78', 0.08);
  model.within({ roll: 0.3 }, () => model.lathe(glass, [0, 0, 0.3, 0.06, 0.5, 0.3, 0.52, 0.55, 0.44, 0.5, 0.3, 0.2, 0, 0.14]));
  model.radial(5, (index) => model.shape(glass, new OctahedronGeometry(0.2), { at: [0.46, 0.55, 0], scale: [0.3, 1.2 + (index % 2) * 0.7, 1] }));
  model.within({ at: [0, 0.1, 0], scale: 1.5 }, () => wings(model, '#8a88a6', 0.1));
}
