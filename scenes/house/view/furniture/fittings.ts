import { TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import {
  BRASS,
  BULB,
  CHINA,
  CLOCK_FACE,
  EBONY,
  finish,
  IRON,
  MAHOGANY,
  MIRROR,
  NIGHT,
  OAK,
  quarterOf,
} from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { frame, hollow, hoop, type Maker, panel } from './joinery';

const BONE = finish('skin', '#c8bca0');
const SAFE_GREEN = finish('metal', '#3c5a48');

const shade = (model: MeshBuilder, at: Triple): void =>
  model.lathe(BULB, [0.015, 0, 0.05, 0.04, 0.052, 0.09, 0.07, 0.14], at, 7);

const carpet: Maker = (model, { width, depth }) => {
  const lengths = Math.max(1, Math.round(depth / width / 1.4));
  model.within({ at: [0, 0.008, 0], tilt: -TAU / 4 }, () => {
    for (let part = 0; part < lengths; part++)
      model.sheet(finish('rug'), width, depth / lengths, [0, depth * (part / lengths - 0.5), 0]);
  });
};

/** The gap that the front door's leaves fill. They move, and are hung with the other things. */
export const FRONT_DOORWAY = { width: 1.6, height: 2.12 } as const;

export const FITTINGS = {
  rug: carpet,
  runner: carpet,
  clock(model, { width, depth }) {
    model.box(MAHOGANY, [width, 0.5, depth], [0, 0, 0], 0.02);
    panel(model, MAHOGANY, 0.4, 0.32, [0, 0.09, depth / 2]);
    model.box(MAHOGANY, [0.4, 1.1, depth - 0.1], [0, 0.5, -0.03]);
    frame(model, MAHOGANY, 0.36, 0.98, [0, 0.55, 0.12], 0.05);
    hollow(model, 0.28, 0.9, [0, 0.6, 0.098]);
    model.box(MAHOGANY, [width - 0.04, 0.5, depth - 0.04], [0, 1.58, 0], 0.02);
    model.box(MAHOGANY, [width + 0.03, 0.07, depth + 0.03], [0, 2.06, 0], 0.03);
    model.sheet(CLOCK_FACE, 0.36, 0.36, [0, 1.65, 0.158]);
    frame(model, BRASS, 0.41, 0.41, [0, 1.625, 0.145], 0.03);
    spread(3, 0.44, (x) => model.ball(BRASS, 0.035, [x, 2.165, 0.1], 6));
  },
  safe(model, { width, height, depth }) {
    model.box(SAFE_GREEN, [width, height, depth - 0.06], [0, 0, -0.03], 0.04);
    hollow(model, width - 0.2, height - 0.24, [0, 0.12, depth / 2 - 0.057]);
  },
  fuseBoard(model, { width, height }) {
    model.box(OAK, [width, height, 0.05], [0, 0, -0.075], 0.02);
    model.box(EBONY, [width - 0.1, height - 0.1, 0.03], [0, 0.05, -0.04]);
    spread(3, 0.36, (x) => {
      for (const y of [0.16, 0.38]) model.box(BRASS, [0.07, 0.04, 0.06], [x - 0.12, y, 0]);
      model.rod(IRON, [x, height, -0.07], [x, 2.2, -0.07], 0.016);
    });
    hoop(model, BRASS, 0.12, 0.035, [-0.12, 0.7, -0.01]);
    model.sheet(CLOCK_FACE, 0.19, 0.19, [-0.12, 0.605, -0.01]);
    model.box(CHINA, [0.14, 0.4, 0.03], [0.27, 0.25, -0.02]);
    model.ball(BULB, 0.035, [0.27, 0.82, 0]);
  },
  frontDoor(model, { width, height }) {
    frame(model, MAHOGANY, width + 0.1, height + 0.15, [0, -0.15, 0.02], 0.15);
    for (const side of SIGNS)
      model.box(MAHOGANY, [0.1, 2.2, 0.2], [side * (FRONT_DOORWAY.width / 2 + 0.05), 0, -0.06], 0);
    model.box(MAHOGANY, [width, 0.06, 0.2], [0, FRONT_DOORWAY.height, -0.12], 0);
    model.sheet(NIGHT, width - 0.2, 0.4, [0, 2.17, -0.02]);
    model.box(MAHOGANY, [width, 0.09, 0.1], [0, 2.12, 0]);
    for (const roll of [-1.2, -0.7, 0, 0.7, 1.2])
      model.within({ at: [0, 2.18, 0], roll }, () =>
        model.rod(EBONY, [0, 0, 0], [0, 0.4 / Math.max(0.5, Math.cos(roll)), 0], 0.012),
      );
  },
  portrait(model, { width, height, variant }) {
    model.within({ roll: ((variant % 3) - 1) * 0.035 }, () => {
      frame(model, BRASS, width, height, [0, 0, 0.02], 0.09);
      model.sheet(quarterOf('portraits', variant), width - 0.14, height - 0.14, [0, 0.07, 0.02]);
    });
  },
  mirror(model, { width, height }) {
    frame(model, BRASS, width, height, [0, 0, 0.01]);
    model.sheet(MIRROR, width - 0.1, height - 0.1, [0, 0.05, 0.01]);
    for (let crack = 0; crack < TAU; crack += 0.9) {
      model.rod(
        CHINA,
        [0.1, 0.55, 0.012],
        [0.1 + Math.sin(crack) * 0.38, 0.55 + Math.cos(crack) * 0.38, 0.012],
        0.002,
        0.001,
        3,
      );
    }
    model.ball(BRASS, [0.16, 0.08, 0.03], [0, height, 0.01]);
  },
  antlers(model) {
    model.ball(OAK, [0.17, 0.22, 0.03], [0, 0.2, -0.17]);
    model.within({ at: [0, 0.18, -0.07], tilt: -0.5 }, () =>
      model.lathe(BONE, [0, -0.2, 0.035, -0.18, 0.05, 0, 0.085, 0.09, 0, 0.16]),
    );
    for (const side of SIGNS) {
      const beam = (along: number): Triple => [
        side * (0.04 + Math.sin(along * 2) * 0.38),
        0.3 + along * along * 0.5,
        along * 0.2 - 0.1,
      ];
      model.tube(BONE, beam, [0.02, 0.006], 6);
      model.ball(EBONY, 0.02, [side * 0.05, 0.25, -0.045], 5);
      for (const along of [0.25, 0.5, 0.7]) {
        const [x, y, z] = beam(along);
        model.rod(BONE, [x, y, z], [x * 0.75, y + 0.2, z + 0.1], 0.013, 0.002);
      }
    }
  },
  drawings(model, { random }) {
    spread(4, 1.2, (x, index) =>
      model.within({ at: [x, random.between(0.05, 0.45), 0.03], roll: random.between(-0.15, 0.15) }, () =>
        model.sheet(quarterOf('drawings', index), 0.35, 0.38),
      ),
    );
  },
  chandelier(model, { height }) {
    model.lathe(BRASS, [0, 0, 0.06, 0.07, 0.02, 0.16, 0.045, 0.26, 0.01, 0.36, 0.01, height - 0.06, 0.16, height]);
    for (let arm = 0; arm < 5; arm++) {
      model.within({ turn: (arm * TAU) / 5 }, () => {
        model.tube(BRASS, (along) => [0, 0.16 - Math.sin(along * Math.PI) * 0.13, along * 0.4], 0.011, 5);
        shade(model, [0, 0.17, 0.4]);
        model.ball(CHINA, [0.012, 0.035, 0.012], [0, 0, 0.33], 4);
      });
    }
  },
  sconce(model) {
    model.ball(BRASS, [0.05, 0.1, 0.02], [0, 0.1, -0.09]);
    model.tube(BRASS, (along) => [0, 0.1 - Math.sin(along * 3.8) * 0.08, along * 0.14 - 0.09], 0.01, 4);
    shade(model, [0, 0.15, 0.05]);
  },
} satisfies Record<string, Maker>;

/** About its hinge, and running to +x. */
export function safeDoor(model: MeshBuilder): void {
  model.box(SAFE_GREEN, [0.6, 0.9, 0.06], [0.3, 0, 0], 0.02);
  frame(model, BRASS, 0.52, 0.8, [0.3, 0.05, 0.005], 0.012);
  hoop(model, BRASS, 0.07, 0.025, [0.3, 0.58, 0.04]);
  model.ball(CHINA, [0.055, 0.055, 0.03], [0.3, 0.58, 0.04]);
  model.box(BRASS, [0.16, 0.03, 0.04], [0.4, 0.34, 0.05], 0.012);
}
