import { TAU } from 'nightloop';
import {
  BINDINGS,
  BRASS,
  CHINA,
  EBONY,
  finish,
  IRON,
  LEATHER,
  LINEN,
  MAHOGANY,
  PARTY_PAPERS,
  STONE,
  VELVET,
} from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';
import { hoop, type Maker, plate, turnedLeg, vase } from './joinery';

const HESSIAN = finish('cloth', '#77623e');
const ZINC = finish('metal', '#7c8080');
const COACHWORK = finish('china', '#3c5068');
const OILCLOTH = finish('skin', '#5c5648');

/** Width, height and depth, and where each stands. */
const PARCELS = [
  [0.55, 0.42, 0.55, -0.24, 0, 0],
  [0.42, 0.3, 0.5, 0.3, 0, 0.08],
  [0.4, 0.24, 0.36, -0.2, 0.42, 0],
  [0.26, 0.2, 0.28, 0.3, 0.3, 0.05],
  [0.2, 0.14, 0.2, -0.18, 0.66, 0],
] as const;

export const BELONGINGS = {
  presents(model, { random }) {
    PARCELS.forEach(([width, height, depth, x, y, z], index) =>
      model.within({ at: [x, y, z], turn: random.between(-0.3, 0.3) }, () => {
        const ribbon = index % 4 ? VELVET : LINEN;
        model.box({ ...finish('stripe'), colour: PARTY_PAPERS[index % 4].colour }, [width, height, depth]);
        model.box(ribbon, [width + 0.006, height + 0.003, 0.035], [0, 0, 0], 0);
        model.box(ribbon, [0.035, height + 0.003, depth + 0.006], [0, 0, 0], 0);
        for (const side of index > 2 ? SIGNS : []) hoop(model, ribbon, 0.03, 0.008, [side * 0.03, height + 0.025, 0]);
      }),
    );
  },
  luggage(model, { width, depth, random }) {
    [0.3, 0.22, 0.17].reduce((y, tall, index) => {
      const [wide, deep] = [width - 0.05 - index * 0.2, depth - 0.05 - index * 0.07];
      model.within({ at: [0, y, 0], turn: random.between(-0.15, 0.15) * index }, () => {
        model.box(index === 1 ? HESSIAN : LEATHER, [wide, tall, deep], [0, 0, 0], 0.03);
        spread(2, wide * 0.55, (x) => model.box(EBONY, [0.04, tall + 0.004, deep + 0.008], [x, 0, 0], 0.015));
        model.box(BRASS, [0.14, 0.025, 0.05], [0, tall * 0.55, deep / 2]);
      });
      return y + tall;
    }, 0);
    model.lathe(PARTY_PAPERS[3], [0.17, 0.69, 0.17, 0.82, 0.178, 0.82, 0.178, 0.86, 0, 0.86], [0.08, 0, 0], 14);
  },
  teaTable(model, { width, height }) {
    corners(width * 0.55, width * 0.55, (x, z) => turnedLeg(model, MAHOGANY, height, [x, 0, z], 0.025));
    model.surface(LINEN, 32, 3, (u, v) => {
      const fold = Math.sin(u * TAU * 8) * Math.max(0, 1 - v * 3);
      const out = v === 1 ? 0 : width / 2 + fold * 0.02 - v * 0.03;
      return [
        Math.sin(u * TAU) * out,
        height - Math.max(0, 0.6 - v) ** 2 * 0.7,
        Math.cos(u * TAU) * out,
        0.6 + 0.15 * fold,
      ];
    });
    model.ball(CHINA, [0.09, 0.075, 0.09], [0, height + 0.07, 0], 10);
    model.rod(CHINA, [0.07, height + 0.06, 0], [0.16, height + 0.14, 0], 0.02, 0.009);
    hoop(model, CHINA, 0.045, 0.008, [-0.11, height + 0.08, 0]);
    for (const side of SIGNS) plate(model, [side * 0.06, height, side * 0.21]);
  },
  standardLamp(model, { height }) {
    model.lathe(MAHOGANY, [0.2, 0, 0.17, 0.04, 0.03, 0.09, 0.045, 0.5, 0.02, 0.6, 0.035, 1, 0.015, height - 0.2]);
    model.within({ at: [0, height - 0.36, 0], roll: 0.14 }, () => {
      model.lathe(finish('damask', '#98845c'), [0.26, 0.06, 0.19, 0.16, 0.12, 0.36], [0, 0, 0], 8);
      model.lathe(VELVET, [0.255, -0.01, 0.26, 0.06], [0, 0, 0], 8);
    });
  },
  bookStacks(model, { height, random }) {
    spread(3, 0.5, (x, stack) => {
      for (let y = 0; y < height * [0.6, 0.95, 0.4][stack]; ) {
        const thick = random.between(0.04, 0.075);
        model.within({ at: [x, y, (stack % 2) * 0.2 - 0.1], turn: random.between(-0.35, 0.35) }, () => {
          model.box(random.pick(BINDINGS), [0.22, thick, 0.29], [0, 0, 0], 0);
          model.box(STONE, [0.2, thick - 0.016, 0.294], [0.012, 0.008, 0], 0);
        });
        y += thick;
      }
    });
  },
  sacks(model, { width, height, depth, random }) {
    spread(3, width * 0.58, (x, sack) =>
      model.within({ at: [x, 0, (0.5 - (sack % 2)) * depth * 0.35], roll: random.between(-0.12, 0.12) }, () =>
        model.surface(HESSIAN, 16, 8, (u, v) => {
          const crease = Math.sin(u * TAU * 5 + v * 4) * v;
          const out = [0.2, 0.26, 0.27, 0.26, 0.25, 0.22, 0.15, 0.04, 0.1][Math.round(v * 8)] * (1 + 0.12 * crease);
          return [
            Math.sin(u * TAU) * out,
            v * height * (sack % 2 ? 1 : 0.85),
            Math.cos(u * TAU) * out,
            0.75 + 0.25 * crease,
          ];
        }),
      ),
    );
  },
  hipBath(model, { width, depth }) {
    model.surface(ZINC, 20, 3, (u, v) => {
      const out = [0, 0.38, 0.47, 0.5][Math.round(v * 3)];
      const rim = 0.45 + 0.3 * Math.max(0, -Math.cos(u * TAU));
      return [Math.sin(u * TAU) * out * width, v < 0.5 ? 0.01 : rim, Math.cos(u * TAU) * out * depth];
    });
    model.ball(finish('china', '#10140e'), [width * 0.43, 0.002, depth * 0.43], [0, 0.28, 0], 14);
    model.box(LINEN, [0.06, 0.3, 0.3], [width * 0.48, 0.17, 0.1], 0.025);
    vase(model, ZINC, 0.36, [width * 0.4, 0, depth * 0.48]);
  },
  pram(model, { width }) {
    corners(width - 0.05, 0.52, (x, z) =>
      model.within({ at: [x, 0.22, z], turn: TAU / 4 }, () => {
        hoop(model, IRON, 0.21, 0.012, [0, 0, 0]);
        spread(4, 2.36, (roll) =>
          model.within({ roll }, () => model.rod(IRON, [-0.21, 0, 0], [0.21, 0, 0], 0.004, 0.004, 3)),
        );
      }),
    );
    model.within({ scale: [0.55, 1, 1] }, () =>
      model.lathe(COACHWORK, [0, 0.36, 0.3, 0.38, 0.41, 0.52, 0.44, 0.72], [0, 0, 0], 14),
    );
    model.ball(LINEN, [0.22, 0.05, 0.4], [0, 0.66, 0]);
    model.surface(OILCLOTH, 10, 6, (u, v) => {
      const [across, back] = [u * Math.PI, v * 1.7 - 0.13];
      const out = Math.sin(across) * (0.4 + 0.015 * Math.cos(v * TAU * 3));
      return [Math.cos(across) * 0.25, 0.71 + Math.cos(back) * out, -0.03 - Math.sin(back) * out];
    });
    for (const side of SIGNS) model.rod(IRON, [side * 0.2, 0.22, -0.2], [side * 0.2, 0.95, 0.52], 0.011);
    model.rod(CHINA, [-0.22, 0.95, 0.52], [0.22, 0.95, 0.52], 0.017);
  },
} satisfies Record<string, Maker>;
