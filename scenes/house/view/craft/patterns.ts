import { TAU } from 'nightloop';
import { type Brush, dot } from '../../../common/easel';
import { blots, cracks, fill, grey, line, type Painter, specks } from './brushes';

// These tile, and are mostly grey: a finish gives them their colour.

export const plain: Painter = (colour, height, random) => {
  fill(colour, grey(235));
  blots(colour, random, '#3c3228', 0.16, 16, 0.2);
  for (const brush of [colour, height]) specks(brush, random, 1500, 0.1);
};

export const wood: Painter = (colour, height, random) => {
  fill(colour, grey(215));
  specks(colour, random, 900, 0.22, 0.004, 0.5);
  specks(colour, random, 60, 0.16, 0.04, 0.9);
  specks(height, random, 500, 0.05, 0.003, 0.3);
};

export const boards: Painter = (colour, height, random) => {
  const width = 1 / 12;
  for (let board = 0; board < 12; board++) fill(colour, grey(random.between(165, 230)), board * width, 0, width, 1);
  specks(colour, random, 1600, 0.24, 0.002, 0.25);
  specks(height, random, 900, 0.08, 0.002, 0.2);
  for (let board = 0; board < 12; board++) {
    const [x, joint] = [board * width, random.between(0.05, 0.95)];
    dot(colour, grey(60, 0.5), x + width * random.between(0.3, 0.7), random.random(), 0.005, 0.012);
    for (const brush of [colour, height]) {
      fill(brush, grey(25), x, 0, 0.004, 1);
      fill(brush, grey(25), x, joint, width, 0.003);
      for (const nail of [0.25, 0.75]) dot(brush, grey(40), x + width * nail, joint + 0.012, 0.0025);
    }
  }
};

export const panelling: Painter = (colour, height, random) => {
  wood(colour, height, random);
  for (const x of [0.06, 0.56]) {
    [70, 20, 60, 100, 125].forEach((level, step) => {
      const inset = [0, 0.008, 0.03, 0.038, 0.046][step];
      fill(height, grey(level), x + inset, 0.12 + inset, 0.38 - inset * 2, 0.6 - inset * 2);
    });
    line(colour, grey(0, 0.5), 0.02, [x, 0.12, x + 0.38, 0.12, x + 0.38, 0.72, x, 0.72, x, 0.12]);
  }
};

function masonry(columns: number, rows: number, joint: number, darkest: number, mortar: number): Painter {
  return (colour, height, random) => {
    fill(colour, grey(mortar));
    fill(height, grey(40));
    for (let block = 0; block < columns * rows; block++) {
      const row = Math.floor(block / columns);
      const [x, level] = [((block % columns) + (row % 2) / 2) / columns, random.between(darkest, 240)];
      for (const left of [x, x - 1]) {
        fill(colour, grey(level), left, row / rows, 1 / columns - joint, 1 / rows - joint);
        fill(height, grey(level * 0.7), left, row / rows, 1 / columns - joint, 1 / rows - joint);
      }
    }
    blots(colour, random, '#1e1c14', 0.25, 24, 0.14);
    for (const brush of [colour, height]) specks(brush, random, 2500, (240 - darkest) / 450);
    cracks([colour, height], random, 2);
  };
}

export const brick = masonry(6, 18, 0.009, 120, 95);
export const flags = masonry(3, 4, 0.008, 160, 55);
export const glazed = masonry(6, 12, 0.006, 215, 80);

export const chequer: Painter = (colour, height, random) => {
  fill(colour, '#34302c');
  fill(height, grey(50));
  const side = Math.SQRT1_2 / 2 - 0.007;
  for (let row = 0; row <= 4; row++) {
    for (let column = row % 2; column <= 4; column += 2) {
      for (const brush of [colour, height]) {
        brush.save();
        brush.translate(column / 4, row / 4);
        brush.rotate(TAU / 8);
        fill(brush, brush === height ? grey(140) : row % 2 ? '#d6cfbb' : '#3b3836', -side / 2, -side / 2, side, side);
        brush.restore();
      }
    }
  }
  blots(colour, random, '#3c301e', 0.25, 30, 0.13);
  specks(colour, random, 1500, 0.14);
  cracks([colour, height], random, 4);
};

export const plaster: Painter = (colour, height, random) => {
  plain(colour, height, random);
  blots(height, random, '#000000', 0.2, 30, 0.1);
  blots(colour, random, '#5a4623', 0.2, 10, 0.16);
  cracks([colour, height], random, 5);
};

/** One half of an acanthus, about the origin. */
function acanthus(brush: Brush, ink: string): void {
  dot(brush, ink, 0, -0.13, 0.016, 0.06);
  dot(brush, ink, 0, 0.01, 0.026, 0.045);
  dot(brush, ink, 0, 0.17, 0.012, 0.035);
  for (let leaf = 0; leaf < 6; leaf++) {
    const turn = 0.45 + leaf * 0.44;
    const reach = 0.085 + 0.02 * Math.cos(leaf * 1.3);
    dot(brush, ink, Math.sin(turn) * reach, -Math.cos(turn) * reach * 1.25, 0.013, 0.045, turn + 0.35);
    dot(brush, ink, Math.sin(turn + 0.2) * 0.15, -Math.cos(turn + 0.2) * 0.19, 0.007);
  }
  const ogee = Array.from({ length: 21 }, (_, step) => [
    0.125 + 0.11 * Math.cos((step / 20 - 0.5) * TAU),
    step / 40 - 0.25,
  ]);
  line(brush, ink, 0.005, ogee.slice(3, 18).flat());
}

function paper(ground: string, motif: (brush: Brush, raised: boolean) => void): Painter {
  return (colour, height, random) => {
    fill(colour, ground);
    for (const brush of [colour, height]) {
      for (let place = 0; place < 25; place++) {
        const [column, row] = [place % 5, Math.floor(place / 5)];
        for (const mirror of (column + row) % 2 ? [] : [1, -1]) {
          brush.save();
          brush.translate(column / 4, row / 4);
          brush.scale(mirror * 0.72, 0.72);
          motif(brush, brush === height);
          brush.restore();
        }
      }
      fill(brush, grey(30, 0.4), 0, 0, 0.003, 1);
    }
    specks(colour, random, 70, 0.09, 0.015, 0.6);
    specks(colour, random, 1500, 0.12);
  };
}

export const damask = paper(grey(150), (brush, raised) => acanthus(brush, raised ? grey(140) : '#e6dcb8'));

export const stripe = paper(grey(215), (brush, raised) => {
  const ink = grey(raised ? 136 : 135);
  fill(brush, ink, 0.11, -0.35, 0.065, 0.7);
  fill(brush, ink, 0.085, -0.35, 0.008, 0.7);
  for (const y of [-0.2, 0.15]) {
    dot(brush, ink, 0, y, 0.012, 0.04);
    dot(brush, ink, 0.028, y + 0.025, 0.008, 0.028, 0.8);
  }
});

export const sprig = paper(grey(225), (brush, raised) => {
  const [leaf, petal] = raised ? [grey(134), grey(138)] : ['#78886a', '#b06a68'];
  line(brush, leaf, 0.006, [0, 0, 0, 0.14]);
  dot(brush, leaf, 0.04, 0.085, 0.014, 0.042, 0.9);
  dot(brush, leaf, 0.17, 0.17, 0.008);
  for (let turn = 0; turn < 3; turn++)
    dot(brush, petal, Math.sin(turn * 1.26) * 0.034, -Math.cos(turn * 1.26) * 0.034, 0.021);
});

export const cloth: Painter = (colour, height, random) => {
  plain(colour, height, random);
  for (let thread = 0; thread < 1; thread += 1 / 64) {
    for (const brush of [colour, height]) {
      fill(brush, grey(0, 0.1), thread, 0, 0.006, 1);
      fill(brush, grey(0, 0.1), 0, thread, 1, 0.006);
    }
  }
};

export const skin: Painter = (colour, height, random) => {
  fill(colour, grey(235));
  blots(colour, random, '#50465a', 0.25, 50, 0.1);
  blots(height, random, '#000000', 0.3, 90, 0.05);
  cracks([colour, height], random, 26);
};

/** Damp, laid over everything at a scale that hides the tiling. */
export const damp: Painter = (colour, _, random) => {
  fill(colour, grey(255));
  blots(colour, random, '#6e5c34', 0.26, 22, 0.17);
  blots(colour, random, '#38402c', 0.22, 90, 0.025);
  specks(colour, random, 120, 0.07, 0.005, 0.22);
};

/** Only the sky uses it, at several scales at once. */
export const clouds: Painter = (colour, _, random) => {
  fill(colour, grey(150));
  for (const size of [0.25, 0.12, 0.05]) {
    for (const dye of ['#ffffff', '#000000']) blots(colour, random, dye, 0.7, 1.6 / size, size);
  }
};
