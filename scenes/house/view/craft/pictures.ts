import { type RandomStream, TAU } from 'nightloop';
import { type Brush, dot, smudge } from '../../../common/easel';
import { blots, cracks, fill, grey, line, type Painter, specks, write } from './brushes';

// These are stretched once over whatever shows them.

export const rug: Painter = (colour, height, random) => {
  const [red, navy, gold] = ['#4e2622', '#232830', '#75644a'];
  [red, gold, navy, gold, red].forEach((dye, band) => {
    const inset = [0, 0.02, 0.03, 0.12, 0.13][band];
    fill(colour, dye, inset, inset, 1 - inset * 2, 1 - inset * 2);
  });
  const rosette = (x: number, y: number, size: number, dye: string, petals = 4): void => {
    for (let petal = 0; petal < petals; petal++) dot(colour, dye, x, y, size, size * 0.3, (petal * TAU) / petals / 2);
  };
  for (let row = 0; row < 13; row++) {
    for (let column = 0; column < 13; column++) {
      const [x, y, edge] = [0.075 + column * 0.0708, 0.075 + row * 0.0708, row % 12 === 0 || column % 12 === 0];
      rosette(x, y, edge ? 0.028 : 0.02, edge || (row + column) % 2 ? gold : navy);
      dot(colour, red, x, y, 0.007);
    }
  }
  [gold, navy, gold, red, gold].forEach((dye, ring) =>
    rosette(0.5, 0.5, [0.25, 0.235, 0.14, 0.125, 0.05][ring], dye, 8),
  );
  blots(colour, random, '#463e32', 0.45, 26, 0.14);
  for (const brush of [colour, height]) specks(brush, random, 5000, 0.25);
};

function sitter(brush: Brush, random: RandomStream, who: number): void {
  const [woman, child] = [who % 2 === 1, who > 1];
  const y = child ? 0.45 : 0.33;
  fill(brush, '#1d1c15');
  smudge(brush, '#7d7048', 0.42, 0.35, 0.4, 0.8);
  dot(brush, ['#101014', '#2e1a24', '#1e2a40', '#b5ab94'][who], 0.5, y + 0.62, child ? 0.28 : 0.38, 0.44);
  dot(brush, '#20140c', 0.5, y + (woman ? 0.01 : -0.04), woman ? 0.19 : 0.14, woman ? 0.19 : 0.12);
  dot(brush, '#cfc6ad', 0.5, y + 0.21, 0.085, 0.06);
  dot(brush, '#a38868', 0.5, y + 0.14, 0.055, 0.07);
  dot(brush, '#d2b896', 0.5, y + 0.01, 0.12, 0.13);
  smudge(brush, '#28180c', 0.62, y + 0.05, 0.14, 0.6);
  for (const x of [0.45, 0.55]) {
    smudge(brush, '#1e100a', x, y - 0.005, 0.045, 0.9);
    dot(brush, '#0a0605', x, y - 0.005, 0.017, 0.01);
  }
  line(brush, '#80603f', 0.008, [0.505, y, 0.515, y + 0.05, 0.495, y + 0.055]);
  const mouth = [0.46, y + 0.09, 0.5, y + 0.082, 0.54, y + 0.09];
  line(brush, who === 0 ? '#20140c' : '#6a3028', who === 0 ? 0.022 : 0.009, mouth);
  // The boy's face has been rubbed away by someone's thumb.
  for (let rub = 0; rub < (who === 2 ? 40 : 0); rub++) {
    const [x, down] = [random.between(0.38, 0.58), y + random.between(-0.12, 0.04)];
    line(brush, '#d8d0b8aa', 0.006, [x, down, x + 0.06, down + 0.1]);
  }
}

function inQuarters(paint: (brush: Brush, random: RandomStream, quarter: number) => void): Painter {
  return (colour, height, random) => {
    for (let quarter = 0; quarter < 4; quarter++) {
      colour.save();
      colour.translate((quarter % 2) / 2, quarter < 2 ? 0.5 : 0);
      colour.scale(0.5, 0.5);
      colour.beginPath();
      colour.rect(0, 0, 1, 1);
      colour.clip();
      paint(colour, random, quarter);
      colour.restore();
    }
    cracks([height], random, 12);
    blots(colour, random, '#463214', 0.2, 16, 0.12);
  };
}

export const portraits = inQuarters(sitter);

function stickFigure(brush: Brush, crayon: string, x: number, top: number): void {
  const [hip, neck] = [(top + 0.9) / 2 + 0.06, top + 0.1];
  dot(brush, crayon, x, top + 0.04, 0.055);
  line(brush, crayon, 0.02, [x - 0.07, 0.9, x, hip, x + 0.07, 0.9]);
  line(brush, crayon, 0.02, [x - 0.12, hip, x, neck, x + 0.12, hip]);
  line(brush, crayon, 0.02, [x, neck, x, hip]);
}

export const drawings = inQuarters((brush, _, quarter) => {
  fill(brush, '#d9cfb4');
  write(brush, '#8c2a22', ['PAPA IS IT', 'ME AND NELL', '98 99 100', 'SHH'][quarter], 0.5, 0.12, 0.17, 'Caveat');
  line(brush, '#4a7040', 0.03, [0.05, 0.92, 0.4, 0.9, 0.95, 0.93]);
  if (quarter % 2 === 0) stickFigure(brush, '#1c1a1a', 0.3, 0.24);
  else stickFigure(brush, '#a03a30', 0.3, 0.56);
  stickFigure(brush, '#2c4a8c', 0.7, 0.58);
  if (quarter === 3) line(brush, '#1c1a1a', 0.05, [0.53, 0.9, 0.53, 0.46, 0.88, 0.46, 0.88, 0.9]);
});

/** A clock face stopped at ten past five, a letter and a bottle's label. */
export const papers = inQuarters((brush, random, quarter) => {
  fill(brush, '#e4d8bc');
  if (quarter === 0) {
    ['XII', 'I', 'II', 'III', 'IIII', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'].forEach((hour, index) => {
      const turn = (index * TAU) / 12;
      write(brush, '#241c16', hour, 0.5 + Math.sin(turn) * 0.38, 0.5 - Math.cos(turn) * 0.38, 0.11, 'IM Fell English');
    });
    line(brush, '#120e0a', 0.03, [0.78, 0.34, 0.5, 0.5, 0.59, 0.7]);
  } else if (quarter === 2) {
    fill(brush, '#8c1c1c', 0.4, 0.15, 0.2, 0.7);
    fill(brush, '#8c1c1c', 0.15, 0.4, 0.7, 0.2);
  } else {
    for (let y = 0.15; y < 0.9; y += 0.08) {
      const scrawl = Array.from({ length: 40 - random.randomIndex(12) }, (_, step) => [
        0.1 + step * 0.02,
        y + random.between(-0.016, 0.016),
      ]);
      line(brush, '#3a2c20', 0.007, scrawl.flat());
    }
  }
});

function bough(brush: Brush, random: RandomStream, x: number, y: number, turn: number, length: number): void {
  const [endX, endY] = [x + Math.sin(turn) * length * 0.7, y - Math.cos(turn) * length];
  line(brush, '#060a12', length * 0.085, [x, y, endX, endY]);
  if (length < 0.014) return;
  for (const side of [-1, 1]) {
    bough(brush, random, endX, endY, turn + side * random.between(0.15, 0.7), length * random.between(0.6, 0.8));
  }
}

/** What every window looks out on: a quarter of the horizon, which lies three quarters of the way down. */
export const night: Painter = (colour, _, random) => {
  const sky = colour.createLinearGradient(0, 0, 0, 1);
  ['#2c4166', '#4c6a98', '#7f9cc6', '#a5bcdc', '#33445e'].forEach((stop, index) => sky.addColorStop(index / 4, stop));
  colour.fillStyle = sky;
  colour.fillRect(0, 0, 1, 1);
  blots(colour, random, '#121a2c', 0.55, 30, 0.16);
  blots(colour, random, '#c8d7f0', 0.2, 12, 0.1);
  for (let bush = 0; bush <= 60; bush++) dot(colour, '#1a2538', bush / 60, 0.78, 0.02, random.between(0.02, 0.05));
  fill(colour, '#25344c', 0, 0.79, 1, 0.21);
  for (const x of [0.14, 0.3, 0.48, 0.66, 0.84]) bough(colour, random, x, 0.84, 0, random.between(0.06, 0.14));
  specks(colour, random, 300, 0.12, 0.002, 0.04);
  fill(colour, grey(0, 0.1));
};

/** A looking glass whose silver has perished. It still holds a dim room, with a window and someone beside it. */
export const tarnish: Painter = (colour, _, random) => {
  fill(colour, '#3a3a34');
  fill(colour, '#1c1a16', 0, 0.72, 1, 0.28);
  smudge(colour, '#8c9488', 0.3, 0.35, 0.45, 0.6);
  for (let pane = 0; pane < 6; pane++)
    fill(colour, '#c4ccc490', 0.18 + (pane % 2) * 0.12, 0.16 + Math.floor(pane / 2) * 0.14, 0.105, 0.125);
  for (let step = 0; step < 9; step++) smudge(colour, '#000000', 0.7, 0.3 + step * 0.06, step < 2 ? 0.06 : 0.11, 0.55);
  for (const x of [0.1, 0.22, 0.7]) line(colour, grey(255, 0.07), 0.06, [x, 1, x + 0.4, 0]);
  blots(colour, random, '#6c5430', 0.6, 40, 0.1);
  blots(colour, random, '#0c0a06', 0.9, 160, 0.014);
};
