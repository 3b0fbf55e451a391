import { TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import {
  BRASS,
  CHINA,
  EBONY,
  type Finish,
  finish,
  GLASS,
  IRON,
  LEATHER,
  LINEN,
  MAHOGANY,
  MIRROR,
  OAK,
  PAINT,
  SOOT,
  VELVET,
} from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';
import { candlestick, chest, drape, frame, hoop, type Job, jars, type Maker, table, turnedLeg, vase } from './joinery';

/** Leaves room underneath for someone to lie. */
function bedstead(model: MeshBuilder, metal: Finish, quilt: Finish, { width, depth, height }: Job): void {
  model.box(LINEN, [width - 0.08, height - 0.42, depth - 0.1], [0, 0.38, 0], 0.07);
  model.box(quilt, [width, height - 0.35, depth * 0.68], [0, 0.35, depth * 0.13], 0.08);
  spread(Math.round(width), width * 0.45, (x) => model.ball(LINEN, [0.34, 0.09, 0.22], [x, height, 0.32 - depth / 2]));
  for (const end of SIGNS) {
    const [z, top] = [end * (depth / 2 - 0.03), height + (end < 0 ? 0.65 : 0.3)];
    for (const side of SIGNS) {
      model.rod(metal, [side * (width / 2 - 0.03), 0, z], [side * (width / 2 - 0.03), top, z], 0.025);
      model.ball(BRASS, 0.045, [side * (width / 2 - 0.03), top + 0.03, z]);
    }
    for (const y of [0.4, top - 0.1]) model.rod(metal, [-width / 2, y, z], [width / 2, y, z], 0.016);
    spread(Math.round(width * 6), width - 0.3, (x) =>
      model.rod(metal, [x, 0.4, z], [x, top - 0.1, z], 0.009, 0.009, 5),
    );
  }
}

/** Hollow. Its doors move, and are hung with the other things. */
function closet(model: MeshBuilder, wood: Finish, { width, depth, height }: Job): void {
  model.box(wood, [width, 0.14, depth], [0, 0, 0], 0.02);
  model.box(wood, [width - 0.04, 0.14, depth - 0.02], [0, height - 0.2, 0]);
  model.box(wood, [width + 0.08, 0.08, depth + 0.06], [0, height - 0.08, 0], 0.035);
  model.box(wood, [width - 0.04, height - 0.1, 0.02], [0, 0, 0.01 - depth / 2]);
  for (const side of SIGNS) {
    model.box(wood, [0.05, height - 0.1, depth - 0.02], [side * (width / 2 - 0.04), 0, 0]);
    model.box(finish('cloth', '#4a4438'), [0.14, 1.15, 0.42], [side * (width / 2 - 0.2), 0.7, -0.05], 0.06);
  }
}

function doll(model: MeshBuilder, [x, y, z]: Triple): void {
  model.lathe(finish('sprig', '#d0c0b0'), [0.1, 0, 0.04, 0.12, 0.05, 0.18, 0.015, 0.2], [x, y, z]);
  model.ball(CHINA, 0.052, [x, y + 0.245, z]);
  model.ball(LEATHER, 0.056, [x, y + 0.258, z - 0.014]);
  for (const side of SIGNS) {
    model.ball(SOOT, 0.011, [x + side * 0.02, y + 0.25, z + 0.044], 5);
    model.rod(CHINA, [x + side * 0.03, y + 0.015, z], [x + side * 0.06, y + 0.015, z + 0.17], 0.014);
  }
}

export const CLOSET_WOODS = { wardrobe: MAHOGANY, cupboard: OAK } as const;

export const UPSTAIRS = {
  bed: (model, job) => bedstead(model, BRASS, finish('damask', '#8a4a58'), job),
  childBed: (model, job) => bedstead(model, PAINT, finish('stripe', job.variant % 2 ? '#8098b8' : '#c09090'), job),
  wardrobe: (model, job) => closet(model, CLOSET_WOODS.wardrobe, job),
  cupboard: (model, job) => closet(model, CLOSET_WOODS.cupboard, job),
  dressingTable(model, job) {
    table(model, MAHOGANY, job);
    model.within({ at: [0, job.height + 0.4, -0.2], scale: [0.8, 1, 1] }, () => {
      hoop(model, MAHOGANY, 0.36, 0.03, [0, 0, 0]);
      model.ball(MIRROR, [0.35, 0.35, 0.01], [0, 0, 0], 12);
    });
    for (const side of SIGNS) vase(model, GLASS, 0.14, [side * 0.48, job.height, -0.14]);
  },
  drawers(model, { width, height, depth }) {
    chest(model, MAHOGANY, [width, height, depth], 2, 4);
    doll(model, [0, height, -0.16]);
    candlestick(model, [-0.4, height, -0.16]);
  },
  washstand(model, job) {
    table(model, PAINT, job, 0.028);
    model.box(finish('glazed', '#7a9a90'), [job.width, 0.3, 0.03], [0, job.height, -0.23]);
    vase(model, CHINA, 0.34, [0.28, job.height, -0.08]);
    model.lathe(CHINA, [0.06, 0, 0.15, 0.08, 0.14, 0.08, 0, 0.02], [-0.27, job.height, -0.06], 12);
  },
  chevalMirror(model, { width, height }) {
    for (const side of SIGNS) {
      turnedLeg(model, MAHOGANY, 1.25, [side * (width / 2 - 0.03), 0, 0], 0.028);
      model.box(MAHOGANY, [0.06, 0.06, 0.4], [side * (width / 2 - 0.03), 0, 0], 0.02);
    }
    model.within({ at: [0, 0.25, 0.06], tilt: -0.08 }, () => {
      frame(model, MAHOGANY, width - 0.12, height - 0.25, [0, 0, 0], 0.06);
      model.sheet(MIRROR, width - 0.2, height - 0.3, [0, 0.03, 0]);
    });
  },
  cot(model, { width, depth, height }) {
    corners(width - 0.05, depth - 0.05, (x, z) => turnedLeg(model, PAINT, height, [x, 0, z], 0.028));
    model.box(LINEN, [width - 0.08, 0.12, depth - 0.08], [0, 0.3, 0], 0.04);
    for (const side of SIGNS) {
      const z = side * (depth / 2 - 0.025);
      model.box(PAINT, [width, 0.04, 0.035], [0, height - 0.1, z]);
      model.box(PAINT, [0.025, 0.6, depth - 0.06], [side * (width / 2 - 0.025), 0.3, 0]);
      spread(10, width - 0.25, (x) => model.rod(PAINT, [x, 0.32, z], [x, height - 0.08, z], 0.011, 0.011, 4));
    }
    doll(model, [0.1, 0.42, 0]);
  },
  rockingHorse(model) {
    const dapple = finish('skin', '#d0c8b8');
    model.ball(dapple, [0.14, 0.15, 0.36], [0, 0.62, 0], 10);
    model.rod(dapple, [0, 0.64, 0.22], [0, 1, 0.37], 0.115, 0.065, 8);
    model.within({ at: [0, 0.97, 0.44], tilt: 0.7 }, () => model.ball(dapple, [0.06, 0.075, 0.18]));
    model.ball(VELVET, [0.15, 0.09, 0.15], [0, 0.71, -0.02]);
    model.tube(SOOT, (along) => [0, 1.06 - along * 0.3, 0.32 - along * 0.17], [0.035, 0.045], 4);
    model.tube(SOOT, (along) => [0, 0.68 - along * along * 0.35, -0.33 - along * 0.18], [0.025, 0.04], 4);
    for (const side of SIGNS) {
      model.ball(SOOT, 0.016, [side * 0.055, 1.02, 0.43], 5);
      model.rod(dapple, [side * 0.04, 1.04, 0.35], [side * 0.05, 1.14, 0.33], 0.022, 0.002);
      model.tube(VELVET, (along) => [side * 0.19, 0.025 + (along - 0.5) ** 2 * 0.8, (along - 0.5) * 1.28], 0.025);
      for (const end of SIGNS)
        model.rod(dapple, [side * 0.08, 0.58, end * 0.22], [side * 0.19, 0.11, end * 0.42], 0.05, 0.022);
    }
  },
  dollsHouse(model, job) {
    table(model, PAINT, { ...job, height: 0.4 });
    model.box(finish('brick', '#b87058'), [0.9, 0.62, 0.42], [0, 0.4, 0]);
    for (const side of SIGNS) {
      model.within({ at: [0, 1.13, side * 0.125], tilt: side * 0.75 }, () => model.box(IRON, [0.98, 0.02, 0.36]));
      model.box(VELVET, [0.08, 0.22, 0.08], [side * 0.33, 1.1, 0]);
    }
    spread(3, 0.56, (x, column) => {
      for (const y of [0.47, 0.76]) {
        frame(model, PAINT, 0.16, 0.2, [x, y, 0.195], 0.02);
        // One upstairs window has a light in it.
        model.sheet(column === 0 && y > 0.5 ? finish('glow', '#ffb050', 1.6) : SOOT, 0.14, 0.18, [x, y + 0.01, 0.213]);
      }
    });
  },
  trunk(model, { width, height, depth }) {
    model.box(LEATHER, [width - 0.02, height - 0.004, depth - 0.02], [0, 0, 0], 0.04);
    model.box(EBONY, [width - 0.01, 0.02, depth - 0.01], [0, 0.42, 0]);
    spread(2, 0.6, (x) => model.box(OAK, [0.06, height, depth], [x, 0, 0], 0.025));
    model.box(BRASS, [0.09, 0.12, 0.02], [0, 0.36, depth / 2 - 0.005]);
    corners(width - 0.08, depth - 0.08, (x, z) => model.ball(BRASS, 0.04, [x, height - 0.042, z], 6));
  },
  dressForm(model) {
    model.lathe(EBONY, [0.22, 0, 0.03, 0.08, 0.02, 1.58, 0.04, 1.61, 0, 1.65]);
    model.within({ scale: [1, 1, 0.72] }, () =>
      model.lathe(
        LINEN,
        [0.25, 0.75, 0.21, 0.95, 0.11, 1.12, 0.19, 1.32, 0.2, 1.44, 0.06, 1.5, 0.05, 1.56],
        [0, 0, 0],
        14,
      ),
    );
  },
  sheeted: (model, { width, height, depth }) => drape(model, LINEN, [width, height, depth], 0.17),
  blanket(model, { width, height, depth, random }) {
    drape(model, finish('stripe', '#8a8478'), [width, height, depth], 0.2);
    model.within({ at: [0, height * 0.75, -0.3], tilt: -0.4 }, () =>
      model.surface(finish('plain', '#e0b840'), 14, 1, (u, v) => [
        Math.sin(u * TAU) * 0.09,
        v * (Math.round(u * 14) % 2 ? 0.13 : 0.07),
        Math.cos(u * TAU) * 0.09,
      ]),
    );
    for (const side of SIGNS) model.ball(EBONY, [0.035, 0.07, 0.04], [side * 0.07, 0.06, depth / 2 + 0.02]);
    jars(model, random, 0.3, [0.6, 0, -0.4]);
  },
  littleChair(model, { height }) {
    corners(0.3, 0.3, (x, z) => turnedLeg(model, PAINT, z < 0 ? height : 0.3, [x, 0, z], 0.02));
    model.box(PAINT, [0.36, 0.03, 0.36], [0, 0.29, 0]);
    for (const y of [0.42, 0.53]) model.box(PAINT, [0.3, 0.06, 0.02], [0, y, -0.15]);
  },
} satisfies Record<string, Maker>;
