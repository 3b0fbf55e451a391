import { TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import type { BufferGeometry } from 'three';
import type { ItemId } from '../../../../components/house/rules/story';
import { BRASS, CHINA, COPPER, EBONY, finish, IRON, LABEL, LETTER, MAHOGANY, VELVET } from '../craft/finishes';
import { hoop } from '../furniture/joinery';

export type ItemShapes = Readonly<Record<ItemId | 'note', BufferGeometry>>;

const ORIGIN = [0, 0, 0] as const;

function lying(radius: number, build: (model: MeshBuilder) => void): BufferGeometry {
  return buildMesh((model) => model.within({ at: [0, radius, 0], roll: -TAU / 4 }, () => build(model))).geometry();
}

export function itemShapes(): ItemShapes {
  const key = buildMesh((model) => {
    model.within({ at: [0, 0.012, 0], tilt: -TAU / 4 }, () => {
      hoop(model, BRASS, 0.03, 0.008, [-0.06, 0, 0]);
      model.rod(BRASS, [-0.03, 0, 0], [0.1, 0, 0], 0.008);
      model.box(BRASS, [0.035, 0.035, 0.008], [0.075, -0.038, 0], 0);
      model.rod(VELVET, [-0.085, 0, 0], [-0.15, 0.05, 0], 0.005, 0.018);
    });
  }).geometry();
  const fuse = lying(0.03, (model) => {
    model.lathe(CHINA, [0.027, -0.06, 0.03, 0, 0.027, 0.06]);
    for (const y of [-0.09, 0.06]) model.lathe(COPPER, [0, y, 0.03, y, 0.03, y + 0.03, 0, y + 0.03]);
  });
  return {
    studyKey: key,
    serviceKey: key,
    windingKey: key,
    nurseryKey: key,
    glassKey: key,
    frontKey: key,
    stairKey: key,
    fuse,
    power: fuse,
    torch: lying(0.04, (model) => {
      model.lathe(MAHOGANY, [0.024, -0.12, 0.024, 0.06], ORIGIN, 14);
      for (const y of [-0.06, -0.03, 0.02])
        model.lathe(BRASS, [0.024, y, 0.027, y + 0.003, 0.024, y + 0.006], ORIGIN, 14);
      model.lathe(BRASS, [0, -0.145, 0.026, -0.14, 0.027, -0.115, 0.024, -0.114], ORIGIN, 14);
      model.lathe(
        BRASS,
        [0.024, 0.04, 0.027, 0.042, 0.027, 0.07, 0.028, 0.075, 0.042, 0.105, 0.045, 0.107, 0.045, 0.128, 0.038, 0.13],
        ORIGIN,
        18,
      );
      model.ball(CHINA, [0.038, 0.016, 0.038], [0, 0.128, 0]);
      model.box(IRON, [0.014, 0.04, 0.014], [-0.026, -0.01, 0], 0.005);
    }),
    battery: buildMesh((model) => {
      model.lathe(finish('plain', '#2c5488'), [0.032, 0, 0.032, 0.11, 0.031, 0.112, 0, 0.112]);
      model.lathe(finish('plain', '#e0c060'), [0.033, 0.035, 0.033, 0.075]);
      model.lathe(BRASS, [0.01, 0.11, 0.01, 0.13, 0, 0.13]);
    }).geometry(),
    medicine: buildMesh((model) => {
      model.box(finish('china', '#7a4418'), [0.09, 0.14, 0.05], ORIGIN, 0.016);
      model.lathe(CHINA, [0.016, 0.135, 0.016, 0.18, 0, 0.18]);
      for (const turn of [0, Math.PI]) model.within({ turn }, () => model.sheet(LABEL, 0.065, 0.075, [0, 0.03, 0.027]));
    }).geometry(),
    bottle: buildMesh((model) =>
      model.lathe(
        finish('china', '#2c6438'),
        [0, 0, 0.04, 0, 0.04, 0.16, 0.036, 0.185, 0.015, 0.22, 0.014, 0.28, 0, 0.285],
        ORIGIN,
        12,
      ),
    ).geometry(),
    cup: buildMesh((model) => {
      model.lathe(CHINA, [0.025, 0, 0.045, 0.03, 0.052, 0.075, 0.047, 0.073, 0, 0.015], ORIGIN, 12);
      hoop(model, BRASS, 0.02, 0.005, [0.062, 0.045, 0]);
    }).geometry(),
    block: buildMesh((model) => {
      model.box(finish('wood', '#b84030'), [0.085, 0.085, 0.085]);
      model.box(CHINA, [0.05, 0.05, 0.088], [0, 0.018, 0], 0);
    }).geometry(),
    musicBox: buildMesh((model) => {
      model.box(MAHOGANY, [0.2, 0.1, 0.14]);
      model.box(EBONY, [0.17, 0.002, 0.11], [0, 0.1, 0], 0);
      model.rod(BRASS, [-0.07, 0.1, 0], [0.13, 0.1, 0], 0.02, 0.012);
      model.within({ at: [0, 0.1, -0.07], tilt: -0.3 }, () => model.box(BRASS, [0.2, 0.14, 0.012]));
    }).geometry(),
    note: buildMesh((model) => {
      model.surface(LETTER, 2, 4, (u, v) => [(u - 0.5) * 0.2, 0.004 + Math.abs(v - 0.5) * 0.05, (0.5 - v) * 0.26]);
    }).geometry(),
  };
}
