import { type RandomStream, TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import type { HouseRoom } from '../../../../components/house/layout/layout';
import { HOUSE } from '../../../../components/house/rules/look';
import { BRASS, CHINA, finish, LINEN, NIGHT, OAK, PARTY_PAPERS, PINE, quarterOf, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { candlestick, plate } from '../furniture/joinery';

const CHALK = finish('plain', '#d0ccbc');
const SCORED = finish('plain', '#40281c');
const TUNICS = [finish('china', '#a02820'), finish('china', '#28407c')];
const FUR = finish('cloth', '#8a6838');
const CAKE = finish('plaster', '#6c6448');

/** Each letter as strokes, whose points are a column (0 to 2) and a row (0 to 4, upward). */
const LETTERS: Readonly<Record<string, string>> = {
  A: '001420 0222',
  E: '24040020 0212',
  G: '2414030110212212',
  I: '1014 0424 0020',
  L: '040020',
  M: '0004122420',
  N: '00042024',
  W: '0400122024',
};

/** In a wall's frame, centred on x = 0, in a child's capitals of a `size`. */
function chalkUp(model: MeshBuilder, random: RandomStream, words: string, y: number, size: number): void {
  spread(words.length, (words.length - 1) * size * 0.8, (x, index) =>
    model.within({ at: [x, y + random.between(-0.1, 0.1) * size, 0.03], roll: random.between(-0.16, 0.16) }, () => {
      for (const stroke of LETTERS[words[index]]?.split(' ') ?? []) {
        const at = (digit: number) => [((+stroke[digit] - 1) * size) / 4, (+stroke[digit + 1] * size) / 4, 0] as const;
        for (let digit = 2; digit < stroke.length; digit += 2)
          model.rod(CHALK, at(digit - 2), at(digit), size / 26, size / 34, 4);
      }
    }),
  );
}

/** Nothing is higher than a boy of six can reach. */
function gallery(model: MeshBuilder, random: RandomStream, from: number, to: number): void {
  for (let x = from; x < to; x += random.between(0.3, 0.42)) {
    model.within({ at: [x, random.between(1.05, 1.3), 0.012], roll: random.between(-0.25, 0.25) }, () =>
      model.sheet(quarterOf('drawings', random.randomIndex(4)), 0.28, 0.3),
    );
  }
}

export function clawMarks(model: MeshBuilder, random: RandomStream, x: number): void {
  for (let scrape = 0; scrape < 9; scrape++) {
    const at = [x + random.between(-0.2, 0.2), random.between(0.25, 0.75), 0.006] as const;
    model.within({ at, roll: random.between(-0.3, 0.3) }, () =>
      spread(4, 0.05, (aside) => model.sheet(SCORED, 0.005, random.between(0.1, 0.22), [aside, 0, 0])),
    );
  }
}

function soldier(model: MeshBuilder, tunic: number): void {
  model.lathe(SOOT, [0.022, 0, 0.012, 0.006, 0.013, 0.05], [0, 0, 0], 6);
  model.lathe(TUNICS[tunic], [0.017, 0.05, 0.019, 0.09, 0.006, 0.1], [0, 0, 0], 6);
  model.ball(CHINA, 0.011, [0, 0.106, 0], 6);
  model.ball(SOOT, [0.013, 0.02, 0.013], [0, 0.128, -0.002], 6);
  model.rod(BRASS, [0.022, 0.04, 0], [0.022, 0.14, 0], 0.002);
}

function bear(model: MeshBuilder): void {
  model.ball(FUR, [0.09, 0.12, 0.08], [0, 0.12, 0]);
  model.ball(FUR, 0.07, [0, 0.28, 0.015]);
  model.ball(LINEN, 0.028, [0, 0.265, 0.075]);
  for (const side of SIGNS) {
    model.ball(FUR, [0.028, 0.028, 0.012], [side * 0.055, 0.34, 0]);
    model.ball(SOOT, 0.009, [side * 0.028, 0.3, 0.076], 5);
    model.ball(FUR, [0.035, 0.035, 0.085], [side * 0.07, 0.035, 0.1]);
    model.ball(FUR, [0.028, 0.08, 0.028], [side * 0.1, 0.15, 0.03]);
  }
}

/** He took the birthday candles in with him, and burned them one at a time. */
function provisions(model: MeshBuilder, random: RandomStream): void {
  plate(model, [0, 0, 0]);
  model.box(CAKE, [0.07, 0.04, 0.1], [0.02, 0.008, 0], 0.015);
  candlestick(model, [-0.3, 0, -0.1]);
  spread(6, 0.55, (x, candle) => {
    model.ball(CHINA, [0.03, 0.004, 0.026], [x, 0, 0.25]);
    model.rod(PARTY_PAPERS[candle % 4], [x, 0, 0.25], [x, random.between(0.015, 0.04), 0.25], 0.008);
  });
}

/** The roof comes down over the west side, with one slate missing. */
function eaves(model: MeshBuilder, { width, depth }: HouseRoom): void {
  const [low, slope] = [1.95, 0.62];
  model.within({ at: [-width / 2, low, 0], roll: slope }, () => {
    spread(7, depth - 0.4, (z) => model.box(OAK, [2.4, 0.13, 0.09], [1.2, -0.06, z]));
    spread(14, 2.2, (x) => model.box(PINE, [0.145, 0.015, depth], [1.2 + x, 0.07, 0], 0));
    model.within({ at: [1.1, 0.06, -1.3], tilt: TAU / 4 }, () => model.sheet(NIGHT, 0.3, 0.34));
  });
}

/** What Tom made of the best place, about the middle of its floor. It lies flat or against a wall, and stops nobody. */
export function tomsDen(model: MeshBuilder, room: HouseRoom, random: RandomStream): void {
  const [west, north] = [room.width, room.depth].map((span) => (HOUSE.wallThickness - span) / 2);
  eaves(model, room);
  model.within({ at: [west, 0, 0], turn: TAU / 4 }, () => {
    chalkUp(model, random, 'I AM WINNING', 1.36, 0.24);
    gallery(model, random, -2.2, -1.2);
    gallery(model, random, 1.4, 2.3);
    chalkUp(model, random, 'NELL', 0.3, 0.12);
  });
  model.within({ at: [0, 0, north] }, () => gallery(model, random, west + 0.3, -west - 0.2));
  model.within({ at: [0, 0, -north], turn: Math.PI }, () => {
    gallery(model, random, west + 0.3, -west - 0.2);
    chalkUp(model, random, 'NELL NELL NELL', 0.6, 0.13);
  });
  model.within({ at: [-west, 0, 0], turn: -TAU / 4 }, () => {
    for (const side of SIGNS) clawMarks(model, random, side * 1.1);
    model.within({ at: [-1.7, 0, 0] }, () => chalkUp(model, random, 'NELL', 1.1, 0.2));
  });
  // His soldiers still stand guard round him, but for those who have fallen.
  spread(11, 1.9, (turn, index) => {
    const at = [west + 0.5 + Math.sin(0.6 + turn) * 0.95, 0.012, north + 0.75 + Math.cos(0.6 + turn) * 1.05] as const;
    model.within({ at, turn: 0.6 + turn, tilt: index % 4 === 1 ? 1.45 : 0, scale: [1.3, 1.3, 1.3] }, () =>
      soldier(model, index % 2),
    );
  });
  model.within({ at: [west + 0.16, 0, north + 1.55], turn: 1.2, roll: 0.2 }, () => bear(model));
  model.within({ at: [west + 0.6, 0.005, 0.3], turn: 1.4 }, () => provisions(model, random));
  for (let page = 0; page < 16; page++) {
    const at = [
      random.between(west + 0.3, -west - 0.3),
      0.004 + page * 0.0006,
      random.between(-0.6, -north - 0.3),
    ] as const;
    model.within({ at, turn: page * 2.4 }, () => {
      model.within({ tilt: -TAU / 4 }, () => model.sheet(quarterOf('drawings', page), 0.24, 0.26));
      model.rod(TUNICS[page % 2], [0.15, 0.006, 0], [0.2, 0.006, 0.05], 0.006);
    });
  }
}
