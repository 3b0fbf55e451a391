import { type RandomStream, TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { CLAY, DEAD_LEAF, EGG, type Finish, finish, LEAF, MAHOGANY, SILK, SOOT, STONE } from '../craft/finishes';
import { spread } from '../craft/spacing';
import type { Maker } from './joinery';

const WICKER = finish('brick', '#c0a470');

function pot(model: MeshBuilder, radius: number, y: number): void {
  model.lathe(
    CLAY,
    [0.6, 0, 0.9, 1.1, 1, 1.12, 1, 1.3, 0.85, 1.3].map((value) => value * radius),
    [0, y, 0],
    12,
  );
  model.lathe(SOOT, [radius * 0.9, radius * 1.2, 0, radius * 1.25], [0, y, 0]);
}

const arc = (length: number, droop: number, along: number): Triple => [
  0,
  length * along * (1 - droop * along),
  length * along * 0.65,
];

function blades(
  model: MeshBuilder,
  leaf: Finish,
  random: RandomStream,
  at: Triple,
  length: number,
  count: number,
): void {
  for (let blade = 0; blade < count; blade++) {
    const [long, droop] = [length * random.between(0.6, 1), random.between(0.2, 1)];
    model.within({ at, turn: blade * 2.4 }, () =>
      model.surface(leaf, 2, 5, (u, v) => {
        const [, y, z] = arc(long, droop, v);
        const wide = Math.sin(v * v * 3) * 0.13 + 0.008;
        return [(u - 0.5) * wide, y + Math.abs(u - 0.5) * wide * 0.6, z];
      }),
    );
  }
}

function frond(model: MeshBuilder, leaf: Finish, length: number, droop: number): void {
  model.tube(leaf, (along) => arc(length, droop, along), [0.012, 0.004], 5);
  for (let along = 0.2; along < 1; along += 0.055) {
    const [, y, z] = arc(length, droop, along);
    const reach = Math.sin(along * 2.7) * 0.32;
    model.surface(leaf, 4, 1, (u, v) => {
      const out = Math.abs(u - 0.5) * 2;
      return [(u - 0.5) * 2 * reach, y - out * out * reach * 0.9, z + out * 0.08 + v * 0.045 * (1 - out * out)];
    });
  }
}

export const GARDEN = {
  aspidistra(model, { random }) {
    model.lathe(MAHOGANY, [0.2, 0, 0.18, 0.04, 0.04, 0.1, 0.07, 0.35, 0.035, 0.6, 0.18, 0.68, 0, 0.68]);
    pot(model, 0.18, 0.68);
    blades(model, LEAF, random, [0, 0.88, 0], 0.75, 16);
  },
  palm(model, { random }) {
    pot(model, 0.38, 0);
    const trunk = Array.from({ length: 16 }, (_, ring) => [
      0.085 - ring * 0.002 + (ring % 2) * 0.02,
      0.45 + ring * 0.11,
    ]);
    model.lathe(finish('skin', '#5a4630'), trunk.flat(), [0, 0, 0], 7);
    for (let index = 0; index < 11; index++) {
      model.within({ at: [0, 2.05, 0], turn: index * 2.4 }, () =>
        frond(model, index % 3 ? DEAD_LEAF : LEAF, random.between(1.2, 1.7), random.between(0.5, 1.45)),
      );
    }
  },
  planter(model, { width, depth, random }) {
    model.box(finish('brick', '#a06a50'), [width - 0.06, 0.6, depth - 0.06]);
    model.box(STONE, [width, 0.07, depth], [0, 0.6, 0], 0.02);
    model.box(SOOT, [width - 0.2, 0.02, depth - 0.2], [0, 0.66, 0]);
    spread(5, width - 0.5, (x, index) => blades(model, index % 2 ? DEAD_LEAF : LEAF, random, [x, 0.67, 0], 0.9, 11));
  },
  fountain(model) {
    model.lathe(STONE, [0.7, 0, 0.64, 0.1, 0.68, 0.4, 0.75, 0.46, 0.74, 0.53, 0.63, 0.53, 0.6, 0.35], [0, 0, 0], 20);
    model.lathe(finish('china', '#14201c'), [0.62, 0.42, 0, 0.42], [0, 0, 0], 20);
    model.lathe(
      STONE,
      [
        0.2, 0.4, 0.09, 0.55, 0.15, 0.75, 0.07, 0.92, 0.36, 1.04, 0.42, 1.13, 0.36, 1.12, 0.06, 1.08, 0.05, 1.25, 0.11,
        1.35, 0, 1.5,
      ],
      [0, 0, 0],
      14,
    );
  },
  wickerChair(model, { height }) {
    model.lathe(WICKER, [0.33, 0, 0.24, 0.22, 0.34, 0.42, 0.3, 0.46, 0, 0.46], [0, 0, 0], 12);
    const rim = (u: number, v: number): Triple => {
      const [turn, out] = [(u - 0.5) * 4, 0.31 + v * 0.07];
      return [
        Math.sin(turn) * out,
        0.42 + v * (height - 0.42) * (0.6 + 0.4 * Math.cos(turn * 1.4)),
        -Math.cos(turn) * out,
      ];
    };
    spread(21, 1, (offset) => model.rod(WICKER, rim(offset + 0.5, 0), rim(offset + 0.5, 1), 0.011, 0.011, 4));
    for (const v of [0.35, 0.7, 1]) model.tube(WICKER, (u) => rim(u, v), 0.018, 12);
  },
  nest(model, { width, height, depth, random }) {
    const wall = (u: number, v: number): Triple => {
      const turn = (u - 0.5) * 4.9;
      const out = Math.sqrt(1 - v * v * 0.97) * (0.47 + 0.08 * Math.sin(u * 31 + v * 9) * Math.cos(v * 17));
      return [Math.sin(turn) * out * width, v * height, -Math.cos(turn) * out * depth];
    };
    model.surface(SILK, 30, 12, (u, v) => [...wall(u, v), 0.3 + 0.25 * Math.sin(v * 40 + u * 20)]);
    model.ball(SILK, [0.8, 0.72, 0.55], [0, 0, 0.1], 12);
    for (let strand = 0; strand < 90; strand++) {
      const from = wall(random.random(), random.between(0.3, 1));
      model.rod(
        SILK,
        from,
        [from[0] * random.between(1, 3), strand % 3 ? 3.2 : 0, from[2] * 1.2 + random.between(0, 0.7)],
        0.012,
        0.002,
        3,
      );
    }
    for (let egg = 0; egg < 60; egg++) {
      const turn = random.random() * TAU;
      model.ball(
        EGG,
        random.between(0.07, 0.14),
        [Math.sin(turn) * 0.72, random.between(0.08, 0.6), 0.15 + Math.cos(turn) * 0.42],
        7,
      );
    }
  },
} satisfies Record<string, Maker>;
