import { TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import {
  BRASS,
  CHINA,
  EBONY,
  type Finish,
  finish,
  GLASS,
  IRON,
  LEATHER,
  LETTER,
  LINEN,
  MAHOGANY,
  OAK,
  SOOT,
  STONE,
  VELVET,
} from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';
import {
  books,
  candlestick,
  chest,
  deadFlowers,
  frame,
  hollow,
  hoop,
  type Job,
  type Maker,
  panel,
  plate,
  shelving,
  table,
  turnedLeg,
  vase,
} from './joinery';

const BLUE_CHINA = finish('china', '#5a7aa0');

function upholstered(model: MeshBuilder, cloth: Finish, { width, depth, height }: Job, seats: number): void {
  corners(width - 0.16, depth - 0.16, (x, z) => turnedLeg(model, MAHOGANY, 0.18, [x, 0, z], 0.04));
  model.box(cloth, [width - 0.06, 0.2, depth - 0.06], [0, 0.16, 0], 0.04);
  const seat = (width - 0.3) / seats;
  spread(seats, seat * (seats - 1), (x, index) => {
    const tall = height - 0.36 - (seats > 1 && index !== 1 ? 0.1 : 0);
    model.box(cloth, [seat, 0.15, depth - 0.2], [x, 0.35, 0.08], 0.06);
    model.within({ at: [x, 0.34, 0.17 - depth / 2], tilt: -0.12 }, () => {
      model.box(cloth, [seat + 0.08, tall, 0.2], [0, 0, 0], 0.09);
      for (const y of [0.3, 0.45]) spread(3, seat * 0.55, (aside) => model.ball(SOOT, 0.012, [aside, y, 0.098], 4));
      model.box(LINEN, [0.3, 0.14, 0.215], [0, tall - 0.132, 0], 0.06);
    });
  });
  for (const side of SIGNS) {
    const x = side * (width / 2 - 0.09);
    model.box(cloth, [0.13, 0.3, depth - 0.12], [x, 0.3, 0], 0.04);
    model.within({ at: [x, 0.62, 0], tilt: TAU / 4 }, () =>
      model.lathe(cloth, [0, -0.38, 0.08, -0.37, 0.09, 0, 0.095, 0.36, 0.07, 0.4, 0, 0.4]),
    );
  }
}

export const LIVING = {
  hallTable(model, job) {
    table(model, MAHOGANY, job);
    deadFlowers(model, job.random, [-0.28, job.height, -0.13]);
    candlestick(model, [0.4, job.height, -0.15]);
  },
  roundTable(model, { height }) {
    model.lathe(MAHOGANY, [0.1, 0.14, 0.06, 0.25, 0.12, 0.42, 0.05, 0.58, 0.12, height - 0.06]);
    model.lathe(
      MAHOGANY,
      [0, -0.07, 0.52, -0.07, 0.55, -0.03, 0.55, -0.01, 0.535, 0, 0.52, 0, 0, 0],
      [0, height, 0],
      24,
    );
    for (let foot = 0; foot < 3; foot++) {
      model.within({ turn: (foot * TAU) / 3 }, () =>
        model.tube(MAHOGANY, (along) => [0, 0.13 + 0.11 * Math.cos(along * 3), along * 0.42], [0.05, 0.03], 5),
      );
    }
    candlestick(model, [0.1, height, -0.3]);
  },
  sideTable(model, job) {
    table(model, MAHOGANY, job, 0.025);
    model.box(MAHOGANY, [job.width - 0.14, 0.02, job.depth - 0.14], [0, 0.2, 0]);
    books(model, job.random, 0.4, [0, 0.22, 0]);
    candlestick(model, [0.18, job.height, -0.15]);
  },
  diningTable(model, job) {
    const { width, depth, height } = job;
    table(model, MAHOGANY, { ...job, height: height - 0.006 }, 0.07);
    model.box(LINEN, [width + 0.02, 0.2, depth + 0.02], [0, height - 0.2, 0], 0.02);
    spread(3, 2.4, (x, index) => {
      plate(model, [x, height, -0.42]);
      if (index !== 1) plate(model, [x, height, 0.42]);
      model.lathe(finish('plain', index ? '#a8483c' : '#c0a048'), [0.06, 0, 0, 0.19], [x + 0.25, height, -0.3]);
      candlestick(model, [x * 0.6 + (index === 1 ? 1.4 : 0), height, 0]);
    });
    // The birthday cake, never cut.
    model.lathe(CHINA, [0.12, 0, 0.03, 0.04, 0.04, 0.1, 0.27, 0.12], [0, height, 0], 12);
    model.lathe(
      finish('skin', '#c8bc98'),
      [0.22, 0.12, 0.22, 0.23, 0.2, 0.25, 0.15, 0.25, 0.14, 0.35, 0, 0.36],
      [0, height, 0],
      14,
    );
    for (let candle = 0; candle < TAU; candle += TAU / 6) {
      model.lathe(VELVET, [0.006, 0.35, 0.006, 0.44], [Math.sin(candle) * 0.1, height, Math.cos(candle) * 0.1], 4);
    }
  },
  sideboard(model, { width, height, depth }) {
    chest(model, MAHOGANY, [width, height, depth], 4, 1);
    model.box(MAHOGANY, [width - 0.1, 0.25, 0.04], [0, height, 0.03 - depth / 2], 0.018);
    spread(3, 0.8, (x) => plate(model, [x, height + 0.125, -0.22], 1.35));
    for (const side of SIGNS) vase(model, BLUE_CHINA, 0.36, [side * 0.8, height, -0.12]);
  },
  desk(model, { width, height, depth, random }) {
    for (const side of SIGNS)
      model.within({ at: [side * 0.62, 0, 0] }, () => chest(model, OAK, [0.52, height - 0.04, depth - 0.06], 1, 3));
    model.box(OAK, [width, 0.05, depth], [0, height - 0.052, 0], 0.016);
    model.box(finish('skin', '#2c4a36'), [width - 0.3, 0.004, depth - 0.2], [0, height - 0.004, 0], 0);
    books(model, random, 0.45, [0.55, height, -0.28]);
    model.lathe(BRASS, [0.09, 0, 0.015, 0.04, 0.015, 0.36], [-0.6, height, -0.22]);
    model.lathe(finish('china', '#3c7a54'), [0.16, 0.3, 0.13, 0.4, 0.03, 0.45], [-0.6, height, -0.22]);
    vase(model, GLASS, 0.08, [0.1, height, -0.2]);
  },
  chair(model, { height }) {
    corners(0.38, 0.38, (x, z) => turnedLeg(model, MAHOGANY, 0.42, [x, 0, z], 0.024));
    model.box(MAHOGANY, [0.45, 0.05, 0.45], [0, 0.4, 0]);
    model.box(VELVET, [0.4, 0.06, 0.4], [0, 0.43, 0.01], 0.028);
    model.within({ at: [0, 0.44, -0.19], tilt: -0.08 }, () => {
      spread(5, 0.38, (x, index) => turnedLeg(model, MAHOGANY, height - 0.5, [x, 0, 0], index % 4 ? 0.013 : 0.022));
      model.box(MAHOGANY, [0.46, 0.09, 0.035], [0, height - 0.53, 0], 0.016);
    });
  },
  armchair: (model, job) => upholstered(model, job.variant % 2 ? LEATHER : finish('damask', '#6a7850'), job, 1),
  sofa: (model, job) => upholstered(model, VELVET, job, 3),
  piano(model, { width, height }) {
    model.box(EBONY, [width - 0.04, height - 0.03, 0.36], [0, 0, -0.14]);
    model.box(EBONY, [width, 0.04, 0.42], [0, height - 0.04, -0.12], 0.014);
    model.box(EBONY, [width - 0.04, 0.1, 0.3], [0, 0.62, 0.17]);
    spread(3, 0.92, (x) => panel(model, MAHOGANY, 0.42, 0.36, [x, 0.84, 0.04]));
    spread(36, 1.26, (x, key) => {
      model.box(CHINA, [0.033, 0.02, 0.15], [x, 0.72, 0.23], 0);
      if (key % 7 !== 2 && key % 7 !== 6) model.box(SOOT, [0.018, 0.035, 0.09], [x + 0.018, 0.72, 0.2], 0);
    });
    for (const side of SIGNS) {
      turnedLeg(model, EBONY, 0.62, [side * 0.66, 0, 0.26], 0.045);
      candlestick(model, [side * 0.55, height, -0.1]);
      model.within({ at: [side * 0.11, 0.8, 0.12], tilt: -0.2 }, () => model.sheet(LETTER, 0.21, 0.28));
    }
  },
  gramophone(model) {
    chest(model, OAK, [0.5, 0.85, 0.5], 1, 2);
    model.lathe(SOOT, [0.17, 0.85, 0.17, 0.87, 0, 0.87], [0, 0, 0.03], 14);
    model.rod(BRASS, [0, 0.85, -0.2], [0, 1.06, -0.2], 0.022);
    model.within({ at: [0, 1.04, -0.2], tilt: 1 }, () =>
      model.lathe(BRASS, [0.022, 0, 0.04, 0.18, 0.09, 0.33, 0.18, 0.44, 0.28, 0.48], [0, 0, 0], 14),
    );
  },
  fireplace(model, { width, height, depth }) {
    model.box(STONE, [width, 0.05, depth]);
    model.box(finish('glazed', '#3c5c4c'), [width - 0.4, height - 0.1, 0.2], [0, 0, -0.12]);
    hollow(model, 0.7, 0.8, [0, 0.05, -0.015]);
    frame(model, IRON, 0.82, 0.9, [0, 0, -0.01], 0.07);
    spread(7, 0.56, (x) => model.rod(IRON, [x, 0.05, 0.1], [x, 0.32, 0.13], 0.012));
    model.rod(BRASS, [-0.34, 0.31, 0.13], [0.34, 0.31, 0.13], 0.014);
    for (const side of SIGNS) {
      model.box(STONE, [0.24, height - 0.1, 0.3], [side * 0.72, 0, -0.07], 0.02);
      turnedLeg(model, STONE, height - 0.33, [side * 0.72, 0.05, 0.12], 0.07);
      vase(model, BLUE_CHINA, 0.28, [side * 0.78, height, -0.1]);
    }
    model.box(STONE, [width - 0.08, 0.24, depth - 0.07], [0, height - 0.29, -0.03], 0.02);
    model.box(STONE, [width, 0.06, depth], [0, height - 0.06, 0], 0.02);
  },
  bookcase(model, { width, height, depth, random }) {
    shelving(model, OAK, [width, height, depth], 0.05, (y) => books(model, random, width - 0.12, [0, y, 0.06]));
  },
  chinaCabinet(model, { width, height, depth }) {
    chest(model, MAHOGANY, [width, 0.8, depth], 2, 1);
    shelving(model, MAHOGANY, [width - 0.06, height, depth - 0.06], 0.8, (y) =>
      spread(4, 0.85, (x) => plate(model, [x, y + 0.125, -0.1], 1.35)),
    );
    for (const side of SIGNS) frame(model, MAHOGANY, 0.6, 1.14, [side * 0.3, 0.8, 0.19], 0.045);
  },
  globe(model) {
    model.lathe(MAHOGANY, [0.28, 0, 0.24, 0.04, 0.04, 0.1, 0.07, 0.3, 0.03, 0.55]);
    model.ball(finish('damp', '#c0a870'), 0.27, [0, 0.85, 0], 14);
    hoop(model, BRASS, 0.3, 0.012, [0, 0.85, 0]);
    model.within({ at: [0, 0.85, 0], tilt: TAU / 4 }, () => hoop(model, MAHOGANY, 0.31, 0.02, [0, 0, 0]));
  },
  coatStand(model, { height }) {
    model.lathe(OAK, [0.24, 0, 0.2, 0.04, 0.03, 0.1, 0.025, height - 0.05, 0, height]);
    for (let peg = 0; peg < 4; peg++)
      model.within({ turn: (peg * TAU) / 4 }, () => model.rod(BRASS, [0, 1.62, 0], [0, 1.78, 0.2], 0.01));
    model.surface(finish('cloth', '#3a3830'), 20, 5, (u, v) => {
      const out = (0.2 + 0.025 * Math.sin(u * TAU * 6)) * Math.sqrt(1 - v ** 6);
      return [Math.sin(u * TAU) * out, 0.6 + v * 1.1, 0.12 + Math.cos(u * TAU) * out * 0.55];
    });
    model.lathe(SOOT, [0.16, 0, 0.1, 0.01, 0.1, 0.08, 0.06, 0.13, 0, 0.14], [0.16, 1.72, 0]);
  },
  screen(model, { height }) {
    spread(3, 1.08, (x, leaf) =>
      model.within({ at: [x, 0, 0], turn: leaf % 2 ? 0.35 : -0.35 }, () => {
        frame(model, EBONY, 0.58, height, [0, 0, 0], 0.05);
        model.sheet(finish('sprig', '#c0a878'), 0.5, height - 0.08, [0, 0.04, 0]);
      }),
    );
  },
} satisfies Record<string, Maker>;
