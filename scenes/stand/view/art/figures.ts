import type { MeshBuilder, Triple } from 'nightloop/browser';
import type { Figure } from './rig';

const [BONE, SHROUD, FLESH, HIDE, IRON, STEEL, LEATHER] = [
  '#dcd8c0',
  '#3f5a5c',
  '#8fa383',
  '#6b3440',
  '#26242a',
  '#c3ccd6',
  '#4a3020',
];

/** Two bones with a bend between them, hanging `length` metres. */
const limb =
  (colour: string, length: number, radius: number, bend: number, end = colour) =>
  (model: MeshBuilder): void => {
    model.tube(
      colour,
      [
        [0, 0, 0],
        [radius * 0.5, -length / 2, bend],
        [0, -length * 0.95, 0],
      ],
      [radius, radius * 0.75, radius * 0.6],
      2,
      4,
    );
    model.ball(end, [radius * 0.9, radius * 0.8, radius * 1.5], [0, radius * 0.7 - length, radius * 0.5], 4);
  };

const eyes =
  (at: Triple, radius: number) =>
  (model: MeshBuilder): void =>
    model.mirrored(() => model.ball('#ffffff', radius, at, 4));

function skull(model: MeshBuilder, [x, y, z]: Triple, radius: number): void {
  model.ball(BONE, [radius, radius * 1.05, radius * 1.1], [x, y, z], 6);
  model.box(BONE, [radius, radius * 0.6, radius], [x, y - radius * 1.45, z + radius * 0.45], 0);
}

export const FIGURES: Readonly<Record<string, Figure>> = {
  shambler: {
    hip: [0.11, 0.8, 0],
    shoulder: [0.23, 0.54, 0],
    trunk(model) {
      model.within({ scale: [1, 1, 0.7] }, () =>
        model.lathe(SHROUD, [0.27, -0.3, 0.16, 0.12, 0.27, 0.52, 0.06, 0.66], [0, 0, 0], 6),
      );
      for (const y of [0.24, 0.34, 0.44]) model.box(BONE, [y * 0.7, 0.04, 0.1], [0, y, 0.11], 0);
      skull(model, [0, 0.8, 0.07], 0.155);
    },
    leg: limb(BONE, 0.8, 0.065, 0.08),
    arm: limb(FLESH, 0.62, 0.06, -0.06, BONE),
    lit: ['#5cffd0', eyes([0.065, 0.84, 0.2], 0.045)],
    gait: [0.22, 1.55, 0.13, 0.55],
  },
  skitter: {
    hip: [0.13, 0.45, 0],
    shoulder: [0.16, 0.42, 0.03],
    trunk(model) {
      model.ball('#a39a52', [0.17, 0.33, 0.15], [0, 0.22, 0], 6);
      for (const y of [0.05, 0.22, 0.39]) model.rod(BONE, [0, y, -0.1], [0, y - 0.12, -0.36], 0.05, 0, 3);
      model.ball(BONE, [0.12, 0.18, 0.11], [0, 0.62, -0.04], 5);
      model.tube(
        '#a39a52',
        [
          [0, 0, 0],
          [0, -0.3, -0.1],
          [0, -0.45, -0.35],
        ],
        [0.06, 0],
        2,
        3,
      );
    },
    leg: limb('#6f6a3c', 0.45, 0.06, 0.16),
    arm: limb('#6f6a3c', 0.6, 0.045, -0.12, BONE),
    lit: ['#d6ff3c', eyes([0.07, 0.72, -0.11], 0.04)],
    gait: [1.25, 1.5, 0.1, 0.9],
  },
  brute: {
    hip: [0.36, 1.15, 0],
    shoulder: [0.8, 1.2, 0.05],
    trunk(model) {
      model.ball(HIDE, [0.55, 0.6, 0.48], [0, 0.3, 0.05]);
      model.ball(HIDE, [0.82, 0.62, 0.6], [0, 1.05, -0.05]);
      skull(model, [0, 1.55, 0.45], 0.27);
      model.mirrored(() => {
        model.tube(
          BONE,
          [
            [0.2, 1.65, 0.45],
            [0.55, 1.8, 0.5],
            [0.5, 2.25, 0.6],
          ],
          [0.1, 0],
          4,
        );
        model.ball(IRON, [0.36, 0.26, 0.38], [0.78, 1.36, 0], 6);
        for (const y of [0.7, 1.05, 1.4]) model.rod(BONE, [0.3, y, -0.4], [0.5, y + 0.35, -0.95], 0.11, 0, 4);
      });
    },
    leg: limb(HIDE, 1.15, 0.27, 0.15, IRON),
    arm(model) {
      limb(HIDE, 1.5, 0.26, -0.15)(model);
      model.ball(IRON, 0.33, [0, -1.45, 0.05], 6);
    },
    lit: [
      '#ff3a24',
      (model) => {
        eyes([0.12, 1.62, 0.69], 0.075)(model);
        model.ball('#ffffff', [0.2, 0.26, 0.12], [0, 0.85, 0.5], 5);
        model.ball('#ffffff', [0.08, 0.3, 0.3], [0, 1.35, -0.32], 5);
      },
    ],
    gait: [0.35, 0.55, 0.16, 0.45],
  },
  warden: {
    hip: [0.12, 0.9, 0],
    shoulder: [0.28, 0.52, 0],
    trunk(model) {
      model.lathe('#2f62d8', [0.31, -0.35, 0.2, 0.1, 0.28, 0.5, 0.08, 0.66], [0, 0, 0], 8);
      model.ball('#e0b08a', 0.14, [0, 0.75, 0.02], 6);
      model.lathe(STEEL, [0.29, 0.78, 0.16, 0.85, 0.12, 0.97, 0, 1.04], [0, 0, 0], 8);
      model.mirrored(() => model.ball(STEEL, [0.14, 0.1, 0.14], [0.28, 0.56, 0], 6));
      model.ball('#e9c25a', [0.27, 0.4, 0.06], [0.22, 0.2, 0.33], 6);
    },
    leg: limb(IRON, 0.9, 0.09, 0.05, LEATHER),
    arm: limb(STEEL, 0.6, 0.07, -0.08, LEATHER),
    held(model) {
      model.rod(LEATHER, [0, -0.55, -0.6], [0, -0.6, 1.3], 0.03);
      model.ball(STEEL, [0.03, 0.2, 0.3], [0, -0.66, 1.3], 4);
    },
    lit: ['#6aa8ff', (model) => model.ball('#ffffff', [0.04, 0.09, 0.14], [0, 1.08, -0.04], 5)],
    gait: [0.05, 0.7, 0.04, 0.6],
  },
  bearer: {
    hip: [0.12, 0.9, 0],
    shoulder: [0.27, 0.52, 0],
    trunk(model) {
      model.lathe('#d8341e', [0.46, -0.55, 0.28, 0.1, 0.26, 0.45], [0, 0, -0.05], 9);
      model.lathe('#f0e2c0', [0.4, 0.34, 0.29, 0.58, 0.08, 0.7], [0, 0, 0], 9);
      model.ball('#e0b08a', 0.14, [0, 0.77, 0.06], 6);
      model.tube(
        '#d8341e',
        [
          [0, 0.68, -0.02],
          [0, 0.92, -0.04],
          [0, 1.08, -0.34],
        ],
        [0.21, 0.18, 0],
        4,
        7,
      );
      model.tube(
        LEATHER,
        [
          [0.2, -0.1, -0.3],
          [0.25, 1.3, -0.25],
          [0.25, 1.85, 0],
          [0.25, 1.72, 0.32],
        ],
        0.035,
        8,
      );
      model.lathe(IRON, [0.19, 0, 0, 0.16], [0.25, 1.58, 0.32], 6);
    },
    leg: limb(IRON, 0.9, 0.09, 0.05, LEATHER),
    arm: limb('#d8341e', 0.58, 0.08, -0.08, LEATHER),
    lit: ['#ffb347', (model) => model.ball('#ffffff', [0.17, 0.21, 0.17], [0.25, 1.42, 0.32], 6)],
    gait: [0.08, 0.3, 0.04, 0.8],
  },
};
