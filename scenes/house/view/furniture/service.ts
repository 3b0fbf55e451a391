import { TAU } from 'nightloop';
import { BRASS, CHINA, CLAY, CLOCK_FACE, COPPER, EMBER, finish, IRON, LINEN, OAK, PINE, SOOT } from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';
import { chest, frame, hoop, jars, type Maker, panel, plate, shelving, table, vase } from './joinery';

const COAL = finish('china', '#1c1c20');
const RUST = finish('metal', '#7a5a48');
const POT = [0, 0, 0.14, 0, 0.15, 0.17, 0.16, 0.18, 0.13, 0.18, 0.13, 0.03];

export const SERVICE = {
  range(model, { width, height, depth }) {
    for (const side of SIGNS)
      model.box(finish('brick', '#a06a50'), [0.28, height, depth], [side * (width / 2 - 0.14), 0, 0]);
    model.box(OAK, [width + 0.06, 0.1, depth], [0, height - 0.04, 0], 0.02);
    model.box(IRON, [width - 0.5, height, 0.1], [0, 0, -0.34]);
    chest(model, IRON, [width - 0.56, 0.85, depth - 0.06], 3, 2);
    model.rod(BRASS, [-0.78, 0.8, 0.42], [0.78, 0.8, 0.42], 0.014);
    model.box(LINEN, [0.26, 0.4, 0.04], [0.4, 0.42, 0.42], 0.018);
    model.rod(IRON, [0, 0.85, -0.22], [0, 3.2, -0.22], 0.1, 0.1, 10);
    model.lathe(COPPER, POT, [-0.45, 0.85, 0.08]);
    model.ball(COPPER, [0.14, 0.11, 0.14], [0.42, 0.95, 0.1], 10);
    model.rod(COPPER, [0.32, 0.95, 0.1], [0.2, 1.07, 0.14], 0.025, 0.012);
    hoop(model, IRON, 0.1, 0.008, [0.42, 1.07, 0.1]);
    for (const side of SIGNS) vase(model, COPPER, 0.3, [side * 0.7, height + 0.06, 0.1]);
  },
  dresser(model, { width, height, depth }) {
    chest(model, PINE, [width, 0.9, depth], 3, 2);
    model.within({ at: [0, 0, -0.14] }, () =>
      shelving(model, PINE, [width - 0.06, height, 0.26], 0.9, (y) =>
        spread(5, 1.35, (x) => plate(model, [x, y + 0.125, -0.04], 1.35)),
      ),
    );
  },
  workTable(model, job) {
    table(model, PINE, job, 0.055);
    model.lathe(
      finish('china', '#c0a070'),
      [0.07, 0, 0.16, 0.07, 0.19, 0.15, 0.17, 0.15, 0.05, 0.03],
      [-0.7, job.height, -0.15],
      12,
    );
    model.rod(OAK, [-0.3, job.height + 0.03, -0.3], [0.1, job.height + 0.03, -0.12], 0.03);
    jars(model, job.random, 0.6, [0.65, job.height, -0.25]);
  },
  sink(model, { width, height, depth }) {
    for (const side of SIGNS) {
      model.box(finish('glazed', '#b8b4a0'), [0.2, 0.6, depth - 0.1], [side * 0.48, 0, 0]);
      model.box(CHINA, [0.06, 0.3, depth], [side * (width / 2 - 0.03), 0.6, 0], 0.02);
      model.box(CHINA, [width, 0.3, 0.06], [0, 0.6, side * (depth / 2 - 0.03)], 0.02);
      model.tube(
        BRASS,
        (along) => [side * 0.14, height + Math.sin(along * 2.4) * 0.22, along * along * 0.2 - 0.26],
        [0.016, 0.014],
        5,
      );
    }
    model.box(finish('china', '#1c2018'), [width - 0.06, 0.16, depth - 0.06], [0, 0.6, 0]);
    model.lathe(IRON, POT, [0, 0, 0.05]);
  },
  mangle(model) {
    corners(0.7, 0.5, (x, z) => model.rod(IRON, [x, 0, z], [x, 1.25, z * 0.15], 0.03));
    for (const y of [0.88, 1.04]) model.rod(PINE, [-0.35, y, 0], [0.35, y, 0], 0.075, 0.075, 10);
    model.box(IRON, [0.8, 0.07, 0.14], [0, 1.2, 0], 0.03);
    model.box(LINEN, [0.45, 0.55, 0.02], [0, 0.42, 0.085]);
    model.within({ at: [0.43, 0.9, 0], turn: TAU / 4 }, () => {
      hoop(model, IRON, 0.27, 0.02, [0, 0, 0]);
      for (const roll of [0, 1, 2]) model.within({ roll }, () => model.rod(IRON, [-0.27, 0, 0], [0.27, 0, 0], 0.012));
    });
  },
  shelves(model, { width, height, depth, random }) {
    shelving(model, PINE, [width, height, depth], 0.04, (y) => jars(model, random, width - 0.3, [0, y, 0.04]));
  },
  barrel(model, { height }) {
    model.lathe(
      finish('boards', '#8a6844'),
      [0.26, 0, 0.31, 0.22, 0.325, 0.45, 0.31, 0.68, 0.265, height, 0.25, height, 0, height],
      [0, 0, 0],
      14,
    );
    for (const y of [0.17, 0.68]) model.lathe(IRON, [0.313, y, 0.316, y + 0.05], [0, 0, 0], 14);
  },
  crate(model, { width, height, depth }) {
    model.box(finish('boards', '#a88c60'), [width - 0.05, height, depth - 0.05]);
    for (const side of SIGNS) frame(model, PINE, width, height - 0.004, [0, 0, side * (depth / 2 - 0.03)]);
    model.within({ at: [0, height / 2, depth / 2 - 0.02], roll: 0.62 }, () =>
      model.box(PINE, [0.92, 0.08, 0.03], [0, -0.04, 0]),
    );
  },
  boiler(model, { width, depth }) {
    model.box(finish('brick', '#8a5a44'), [width, 0.4, depth]);
    model.lathe(RUST, [0.82, 0.4, 0.82, 1.2, 0.82, 1.95, 0.7, 2.25, 0.4, 2.42, 0.2, 2.46, 0.2, 3.2], [0, 0, 0], 20);
    for (const y of [0.45, 1.3, 1.9]) {
      model.lathe(IRON, [0.82, y, 0.84, y + 0.01, 0.84, y + 0.09, 0.82, y + 0.1], [0, 0, 0], 20);
      for (let turn = 0; turn < TAU; turn += TAU / 20)
        model.ball(BRASS, 0.018, [Math.sin(turn) * 0.84, y + 0.05, Math.cos(turn) * 0.84], 4);
    }
    model.box(IRON, [0.75, 0.62, 0.2], [0, 0.55, 0.78], 0.03);
    spread(6, 0.5, (x) => model.sheet(EMBER, 0.045, 0.3, [x, 0.7, 0.883]));
    for (const side of SIGNS) {
      hoop(model, BRASS, 0.11, 0.035, [side * 0.22, 1.62, 0.84]);
      model.sheet(CLOCK_FACE, 0.17, 0.17, [side * 0.22, 1.535, 0.85]);
      model.tube(
        COPPER,
        (along) => [side * (0.7 + Math.sin(Math.min(1, along * 2) * 1.57) * 0.3), 1.6 + along * along * 1.6, 0],
        0.07,
        7,
      );
    }
  },
  coalHeap(model, { width, height, depth, random }) {
    model.ball(SOOT, [width * 0.46, height * 0.85, depth * 0.46]);
    for (let lump = 0; lump < 110; lump++) {
      const [turn, slope] = [random.random() * TAU, Math.acos(random.random())];
      const out = Math.sin(slope) * 0.44;
      const at = [Math.sin(turn) * out * width, Math.cos(slope) * height * 0.8, Math.cos(turn) * out * depth] as const;
      model.within({ at, turn, tilt: lump }, () => model.box(COAL, [0.15, 0.11, 0.12], [0, -0.05, 0], 0));
    }
    model.rod(OAK, [0.3, 0.5, 0.2], [0.55, 1.4, -0.4], 0.02);
  },
  bench(model, job) {
    table(model, PINE, job, 0.045);
    model.box(PINE, [job.width - 0.15, 0.03, job.depth - 0.15], [0, 0.2, 0]);
    spread(4, 1.2, (x) => model.lathe(CLAY, [0.07, 0, 0.11, 0.18, 0.125, 0.18, 0.125, 0.22, 0.09, 0.2], [x, 0.23, 0]));
    jars(model, job.random, 1.3, [0, job.height, -0.19]);
  },
  bellBoard(model, { width, height }) {
    panel(model, OAK, width, height, [0, 0, -0.04]);
    spread(6, 1, (x) => {
      hoop(model, IRON, 0.045, 0.005, [x, 0.3, 0.02]);
      model.lathe(BRASS, [0.06, 0.1, 0.04, 0.14, 0.035, 0.2, 0, 0.25], [x, 0, 0.03]);
    });
  },
  pans(model, { width, height }) {
    model.box(OAK, [width, 0.07, 0.03], [0, height - 0.07, -0.06]);
    spread(4, 1.1, (x, index) => {
      const radius = 0.1 + index * 0.02;
      model.rod(IRON, [x, height - 0.03, -0.03], [x, 0.28, -0.03], 0.012);
      model.within({ at: [x, 0.3 - radius, -0.06], tilt: TAU / 4 }, () =>
        model.lathe(COPPER, [radius, 0, radius, 0.08, radius - 0.02, 0.1, 0, 0.1], [0, 0, 0], 12),
      );
    });
  },
  pipes(model, { width, height }) {
    spread(4, width - 0.4, (x, index) => {
      model.rod(index % 2 ? COPPER : RUST, [x, 0, 0], [x, height, 0], 0.05, 0.05, 8);
      for (const y of [0.5, 2.3]) model.lathe(IRON, [0.05, y, 0.08, y, 0.08, y + 0.06, 0.05, y + 0.06], [x, 0, 0], 8);
      hoop(model, finish('metal', '#9a3028'), 0.1, 0.014, [x, 1.2 + index * 0.14, 0.08]);
    });
    model.rod(RUST, [-width / 2, 2.7, 0], [width / 2, 2.7, 0], 0.08, 0.08, 8);
  },
} satisfies Record<string, Maker>;
