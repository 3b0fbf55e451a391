// biome-ignore-all format: a profile reads best on one line
// What stands round each plate, and gives it its outline. Nothing tall stands on the near side, where it would hide play.
import { randomAt, TAU } from 'nightloop';
import type { Finish, MeshBuilder, Triple } from 'nightloop/browser';
import { CylinderGeometry, OctahedronGeometry } from 'three';
import { STILL } from '../../../../components/ketyl/tuning';
import { lit, metal } from '../figures';

const RIM = STILL.radius;
const AXIS: Triple = [0, 0, 0];

/** The band that joins a plate to the glass. */
function flange(model: MeshBuilder, finish: Finish, width = 1.15): void {
  model.lathe(finish, [RIM - 0.4, -1.1, RIM + width - 0.25, -0.9, RIM + width, -0.6, RIM + width, 0.1, RIM + width - 0.15, 0.28, RIM + 0.15, 0.28, RIM, 0.15, RIM - 0.08, 0], AXIS, 64);
}

/** As `radial`, with how far round to the back each copy is: 0 nearest the camera, and 1 furthest. */
function ringOf(model: MeshBuilder, count: number, build: (back: number, index: number) => void): void {
  model.radial(count, (index) => build(0.5 + 0.5 * Math.sin((TAU * index) / count), index));
}

/** A riveted copper pot with two handles, on a ring of gas. */
export function pot(model: MeshBuilder): void {
  const copper = metal('#c0703c');
  flange(model, metal('#8a6c34'));
  model.lathe(copper, [6, -9, 11, -7, 13.8, -4, 14, -2.2, RIM + 0.9, -0.9], AXIS, 48);
  model.radial(40, () => model.shape(metal('#c9a04e'), new CylinderGeometry(0.22, 0.22, 0.24, 6), { at: [RIM + 0.68, 0.38, 0] }));
  model.mirrored(() => model.tube(copper, [[12.6, -0.4, -3], [15.2, 0.2, -2.6], [16, 0.5, 0], [15.2, 0.2, 2.6], [12.6, -0.4, 3]], 0.42, 16, 8));
  model.radial(44, (index) => model.tube(lit('#1038ff', 1.8, () => 0.25), [[12.5, -6.5, 0], [14.6, -5, 0], [15.2, -2.6 - (index % 3) * 0.5, 0]], [0.2, 0.55, 0], 4));
}

/** A condenser's coil, wound right round. */
export function coil(model: MeshBuilder): void {
  flange(model, metal('#3f6a50'), 0.6);
  const turn = (along: number): Triple => {
    const out = RIM + 1.55 + Math.cos(along * TAU * 36) * 0.95;
    return [Math.sin(along * TAU) * out, Math.sin(along * TAU * 36) * 0.95 - 0.5, Math.cos(along * TAU) * out];
  };
  model.tube(lit('#58c88c', 0.3), turn, 0.2, 36 * 10, 5);
  model.torus(metal('#b8663a'), RIM + 1.55, 0.3, [0, -0.5, 0], 64);
}

/** A square stove top, with a dial at each corner. */
export function stove(model: MeshBuilder): void {
  const iron = metal('#4a4442');
  flange(model, iron, 0.6);
  model.box(lit('#6a6058', 0.04), [RIM * 2 + 2, 1.4, RIM * 2 + 2], [0, -1.6, 0], 0.3);
  model.radial(4, () => {
    model.lathe(lit('#d8ccb0', 0.1), [1.35, -0.2, 1.25, 0.3, 0, 0.35], [11, 0, 11], 16);
    model.within({ at: [11, 0.3, 11], turn: 0.6 }, () => model.box(lit('#151212'), [2.2, 0.45, 0.45]));
    for (let along = -RIM; along <= RIM; along += 1.2) {
      model.box(iron, [1.1, 1.3, 0.5], [RIM + 1.5, -1.6, along], 0);
      model.box(lit('#ff4a14', 1.1), [0.5, 0.1, 0.5], [RIM + 1.25, -0.9, along + 0.6], 0);
    }
  });
}

/** A scalloped basin that spills from every lip, under two taps. */
export function basin(model: MeshBuilder): void {
  const [china, chrome] = [lit('#a8a498', 0.02), metal('#b8c8d4')];
  flange(model, china, 0.7);
  model.radial(18, () => {
    model.lathe(china, [0, -1.5, 1.5, -1.2, 2.1, -0.3, 1.95, -0.15, 1.7, -0.4], [RIM + 0.6, 0, 0], 14);
    model.lathe(lit('#0c4058', 0.3), [1.75, -0.38, 0, -0.38], [RIM + 0.6, 0, 0], 14);
    model.tube(lit('#3aa8c8', 0.5, () => 0.06), [[RIM + 2.2, -0.3, 0], [RIM + 3, -0.6, 0], [RIM + 3.5, -3, 0], [RIM + 3.7, -9, 0]], [0.3, 0.2, 0.05], 6);
  });
  for (const turn of [0.7, 2.44]) {
    model.within({ turn }, () => {
      model.tube(chrome, [[RIM + 2, -0.4, 0], [RIM + 2, 2.4, 0], [RIM + 1, 3.2, 0], [RIM - 0.1, 2.2, 0]], 0.42, 12, 8);
      model.rod(lit('#4fc8e8', 0.8), [RIM - 0.1, 2.2, 0], [RIM - 0.2, 0, 0], 0.2);
    });
  }
}

/** A crown of crystals. */
export function geode(model: MeshBuilder): void {
  flange(model, lit('#33264a'));
  const shard = new OctahedronGeometry(1).translate(0, 0.8, 0);
  ringOf(model, 66, (back, index) => {
    const [size, lean] = [0.7 + randomAt(5, index) ** 2 * 1.7, randomAt(6, index)];
    const finish = index % 4 ? lit('#6d4fb0', 0.22) : lit('#b9a4f0', 0.4);
    model.shape(finish, shard, { at: [RIM + 0.5, -0.2, 0], roll: -1.45 + back * 0.7 * lean, tilt: lean - 0.5, scale: [0.3 * size + 0.15, size, 0.3 * size + 0.15] });
  });
}

/** A great gear, with the pinions that drive the stirrer. */
export function gear(model: MeshBuilder): void {
  const steel = metal('#8c949c');
  flange(model, steel, 1);
  model.radial(30, () => model.box(steel, [1.5, 0.9, 1.35], [RIM + 1.5, -0.7, 0], 0.14));
  for (const turn of [0.52, 2.62]) {
    model.within({ turn }, () => model.within({ at: [RIM + 4.7, -0.7, 0] }, () => {
      model.lathe(metal('#c9a04e'), [2.3, 0, 2.3, 0.8, 1.8, 0.8, 1.7, 0.5, 0.7, 0.5, 0.6, 1.2, 0, 1.2], AXIS, 24);
      model.radial(8, () => model.box(metal('#c9a04e'), [1.3, 0.8, 1], [2.7, 0, 0], 0.14));
    }));
  }
}

/** An iron railing, and lamps that have gone out. */
export function lanterns(model: MeshBuilder): void {
  const iron = lit('#2c3440', 0.25);
  flange(model, iron);
  ringOf(model, 48, (back) => model.rod(iron, [RIM + 0.8, 0, 0], [RIM + 1.9, 0.6 + back * 1.8, 0], 0.13, 0));
  ringOf(model, 10, (back) => {
    const top = 0.4 + back * 2.6;
    model.tube(iron, [[RIM + 0.8, 0, 0], [RIM + 1.4, top, 0], [RIM + 2.6, top + 0.6, 0], [RIM + 3.2, top, 0]], 0.12, 8);
    model.lathe(iron, [1, -0.6, 0.35, -0.1, 0, 0], [RIM + 3.2, top, 0], 6);
    model.ball(lit('#58a884', 0.9), 0.62, [RIM + 3.2, top - 1.1, 0]);
  });
}

/** A cage of ribs, on a gum of flesh. */
export function ribs(model: MeshBuilder): void {
  const [flesh, bone] = [lit('#4a1020', 0.15), lit('#cfc4ac', 0.08)];
  flange(model, flesh);
  ringOf(model, 20, (back) => {
    const top = 0.4 + back * 4.4;
    model.ball(flesh, [1.2, 0.8, 1.5], [RIM + 1.1, -0.2, 0]);
    model.tube(bone, [[RIM + 1, -0.3, 0], [RIM + 2.9, top * 0.2, 0], [RIM + 3.3, top * 0.65, 0], [RIM + 2, top, 0]], [0.6, 0.45, 0.3, 0], 10, 6);
  });
}
