// Each paints a plate from above, in metres about its middle. They are kept darker than what must be seen on them.
import { type RandomStream, TAU } from 'nightloop';
import { STILL } from '../../../../components/ketyl/tuning';
import { type Brush, dot, smudge } from '../../../common/easel';

export type Painter = (brush: Brush, random: RandomStream) => void;

const EDGE = STILL.radius;

function flood(brush: Brush, colour: string): void {
  brush.fillStyle = colour;
  brush.fillRect(-EDGE, -EDGE, EDGE * 2, EDGE * 2);
}

function stroke(brush: Brush, colour: string, width: number, trace: () => void): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.beginPath();
  trace();
  brush.stroke();
}

function ring(brush: Brush, x: number, y: number, radius: number, width: number, colour: string): void {
  stroke(brush, colour, width, () => brush.arc(x, y, radius, 0, TAU));
}

function spokes(brush: Brush, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate((TAU * index) / count);
    draw(index);
    brush.restore();
  }
}

/** Calls `draw` with the origin at each point of a grid. Odd rows are shifted by `stagger` of a column. */
function grid(brush: Brush, [across, down, stagger = 0]: number[], draw: (column: number, row: number) => void): void {
  const [columns, rows] = [Math.ceil(EDGE / across), Math.ceil(EDGE / down)];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      brush.save();
      brush.translate((column + (row & 1) * stagger) * across, row * down);
      draw(column, row);
      brush.restore();
    }
  }
}

function stain(brush: Brush, { between }: RandomStream, colour: string, count: number, alpha: number): void {
  for (let left = count; left > 0; left--)
    smudge(brush, colour, between(-EDGE, EDGE), between(-EDGE, EDGE), between(1, 3.4), alpha);
}

/** A line that wanders off from an x, a y and an angle, thinning and forking. */
function vein(brush: Brush, random: RandomStream, colour: string, width: number, from: number[]): void {
  let [x, y, angle] = from;
  for (let left = width; left > 0.025; left *= 0.88) {
    angle += random.between(-0.45, 0.45);
    stroke(brush, colour, left, () => {
      brush.moveTo(x, y);
      x += Math.cos(angle) * 0.6;
      y += Math.sin(angle) * 0.6;
      brush.lineTo(x, y);
    });
    if (random.random() < 0.2) vein(brush, random, colour, left * 0.6, [x, y, angle + random.between(-1, 1)]);
  }
}

const SEAMS = [2.3, 6.2, 10.7];

function engrave(brush: Brush): void {
  const rivet = (x: number, y: number): void => {
    dot(brush, '#2c2412', x, y, 0.1);
    dot(brush, '#d9bd72', x, y, 0.07);
  };
  for (const [band, panels] of [6, 12].entries()) {
    const [inner, outer] = [SEAMS[band], SEAMS[band + 1]];
    spokes(brush, panels, (index) => {
      brush.fillStyle = `rgb(${index % 2 ? '0 0 0 / 0.16' : '255 230 170 / 0.04'})`;
      brush.beginPath();
      brush.arc(0, 0, outer, 0, TAU / panels);
      brush.arc(0, 0, inner, TAU / panels, 0, true);
      brush.fill();
      brush.fillStyle = '#1c170c';
      brush.fillRect(inner, -0.025, outer - inner, 0.05);
      for (let along = inner + 0.75; along < outer - 0.4; along += 0.8)
        for (const side of [-0.2, 0.2]) rivet(along, side);
      for (let radius = inner + 0.95; radius < outer - 0.8; radius += 0.42) {
        const holes = Math.floor(((TAU / panels) * radius - 1.3) / 0.42);
        for (let hole = 0; hole <= holes; hole++) {
          const angle = TAU / panels / 2 + ((hole - holes / 2) * 0.42) / radius;
          dot(brush, '#17140c', Math.cos(angle) * radius, Math.sin(angle) * radius, 0.055);
        }
      }
    });
  }
  for (const seam of SEAMS) {
    ring(brush, 0, 0, seam, 0.34, '#a88c4c');
    for (const side of [-0.18, 0.18]) ring(brush, 0, 0, seam + side, 0.045, '#1c170c');
    spokes(brush, Math.round(seam * 6), () => rivet(seam, 0));
  }
  brush.font = '0.42px serif';
  brush.textAlign = 'center';
  spokes(brush, 180, (index) => {
    brush.fillStyle = '#1c170c';
    brush.fillRect(-0.018, -11.85, 0.036, index % 5 ? 0.2 : 0.38);
    if (index % 15 === 0) brush.fillText(String(index * 2), 0, -11.03);
  });
  // The ketyl's own skeleton: two rings and an oxygen.
  brush.strokeStyle = '#2a220f';
  brush.lineWidth = 0.06;
  for (const side of [-1, 1]) {
    brush.beginPath();
    brush.moveTo(0, -0.85);
    brush.lineTo(0, -0.25);
    for (let corner = 0; corner <= 6; corner++) {
      const angle = (TAU * (corner + 3.5)) / 6;
      brush.lineTo(side * (1.04 + Math.cos(angle) * 0.6), 0.35 + Math.sin(angle) * 0.6);
    }
    brush.stroke();
    ring(brush, side * 1.04, 0.35, 0.33, 0.05, '#2a220f');
  }
  ring(brush, 0, -1.15, 0.2, 0.06, '#2a220f');
}

/** A sieve plate of turned brass: panels, rivets, perforations, a degree scale, and verdigris. */
export const brass: Painter = (brush, random) => {
  const { between } = random;
  flood(brush, '#7d6a3c');
  for (let radius = 0.05; radius < EDGE; radius += 0.045)
    ring(brush, 0, 0, radius, 0.03, `rgb(${between(0, 1) < 0.5 ? '255 235 180' : '20 14 0'} / ${between(0, 0.09)})`);
  engrave(brush);
  stain(brush, random, '#0e1614', 40, 0.22);
  for (let left = 600; left > 0; left--) {
    const [angle, radius] = [
      Math.floor(left / 9) * 2.4 + between(0, 0.1),
      SEAMS[left % 27 < 9 ? 1 : 2] + between(-0.6, 0.6),
    ];
    smudge(brush, '#34806c', Math.cos(angle) * radius, Math.sin(angle) * radius, between(0.08, 0.55), 0.3);
  }
};

/** Bottle glass in a honeycomb of lead. */
export const leadedGlass: Painter = (brush, { between }) => {
  const side = 1.25;
  grid(brush, [side * Math.sqrt(3), side * 1.5, 0.5], () => {
    stroke(brush, '#0a130d', 0.2, () => {
      for (let corner = 0; corner <= 6; corner++)
        brush.lineTo(Math.sin((corner * TAU) / 6) * side, Math.cos((corner * TAU) / 6) * side);
    });
    brush.fillStyle = `hsl(${between(118, 150)} 34% ${between(20, 29)}%)`;
    brush.fill();
    brush.lineWidth = 0.12;
    brush.stroke();
    for (const radius of [0.16, 0.45, 0.75]) ring(brush, 0, 0, radius, 0.09, '#c8ffd812');
    smudge(brush, '#b8ffd0', -0.35, -0.4, 0.6, 0.12);
  });
};

/** Cast iron, with an element wound through it. */
export const castIron: Painter = (brush, random) => {
  flood(brush, '#43403f');
  for (let left = 5000; left > 0; left--)
    dot(brush, left % 2 ? '#00000038' : '#ffffff12', random.between(-EDGE, EDGE), random.between(-EDGE, EDGE), 0.05);
  const element = (): void => {
    for (let angle = TAU / 2; angle < TAU * 5.6; angle += 0.04)
      brush.lineTo(Math.cos(angle) * angle * 0.32, Math.sin(angle) * angle * 0.32);
  };
  stroke(brush, '#141010', 0.7, element);
  stroke(brush, '#4a2416', 0.4, element);
  stroke(brush, '#6e3018', 0.24, element);
  brush.fillStyle = '#474240';
  spokes(brush, 6, () => brush.fillRect(1.6, -0.2, EDGE, 0.4));
  stain(brush, random, '#000000', 30, 0.3);
};

/** The glazed tiles of a sink, with a tide mark. */
export const tiles: Painter = (brush, random) => {
  flood(brush, '#22241f');
  grid(brush, [1.7, 1.7], (column, row) => {
    const dark = (column + row) & 1;
    brush.fillStyle = `hsl(44 ${dark ? 6 : 12}% ${random.between(0, 4) + (dark ? 30 : 46)}%)`;
    brush.fillRect(-0.8, -0.8, 1.6, 1.6);
    if (!dark) spokes(brush, 4, () => dot(brush, '#3c5070', 0.28, 0, 0.22, 0.11));
  });
  for (const radius of [6.1, 6.5, 7.4]) ring(brush, 0, 0, radius, 0.22, '#2a2a1430');
  stain(brush, random, '#101c14', 26, 0.25);
};

/** A crust of old salts, dried into facets. */
export const saltCrust: Painter = (brush, random) => {
  const { between } = random;
  flood(brush, '#3d2f55');
  grid(brush, [1.9, 1.9, 0.5], () => {
    brush.translate(between(-0.6, 0.6), between(-0.6, 0.6));
    brush.rotate(between(0, TAU));
    const reach = between(1.3, 2.1);
    spokes(brush, 5, () => {
      stroke(brush, '#8f7fb466', 0.05, () => {
        brush.moveTo(0, 0);
        for (const angle of [0, TAU / 5]) brush.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
        brush.closePath();
      });
      brush.fillStyle = `hsl(${between(256, 276)} 24% ${between(24, 36)}%)`;
      brush.fill();
    });
  });
  stain(brush, random, '#120a20', 24, 0.3);
};

/** Steel tread, with the sweep of the stirrer marked out. */
export const treadPlate: Painter = (brush, random) => {
  flood(brush, '#5b626a');
  grid(brush, [0.62, 0.62], (column, row) => {
    const turn = (column + row) & 1 ? 0.8 : -0.8;
    dot(brush, '#363b42', 0.03, 0.04, 0.27, 0.07, turn);
    dot(brush, '#7b838c', 0, 0, 0.27, 0.07, turn);
  });
  dot(brush, '#3b4148', 0, 0, 6.6);
  for (let radius = 0.8; radius < 6.6; radius += 0.09)
    ring(brush, 0, 0, radius, 0.04, `rgb(200 215 230 / ${random.between(0, 0.2)})`);
  for (const radius of [6.95, 11.6]) {
    ring(brush, 0, 0, radius, 0.7, '#17181a');
    brush.lineCap = 'butt';
    spokes(brush, Math.round(radius * 4), () =>
      stroke(brush, '#a08a22', 0.62, () => brush.arc(0, 0, radius, 0, 0.78 / radius)),
    );
  }
  stain(brush, random, '#14100a', 30, 0.3);
};

/** Slate, ruled like a dial in luminous paint. */
export const luminousDial: Painter = (brush, random) => {
  flood(brush, '#39404c');
  stain(brush, random, '#10141c', 50, 0.35);
  const paint = '#58a884';
  for (const radius of [3, 7, 11]) ring(brush, 0, 0, radius, 0.05, paint);
  brush.fillStyle = paint;
  brush.font = '1.3px serif';
  brush.textAlign = 'center';
  const hours = 'XII I II III IV V VI VII VIII IX X XI'.split(' ');
  spokes(brush, 60, (minute) => {
    brush.fillRect(-0.04, -11.7, 0.08, minute % 5 ? 0.3 : 0.7);
    if (minute % 5 === 0) brush.fillText(hours[minute / 5], 0, -9.5);
  });
};

/** Porcelain that the heart has grown through, until it is more like bone. */
export const veinedBone: Painter = (brush, random) => {
  flood(brush, '#766a60');
  stain(brush, random, '#b0a898', 40, 0.3);
  stain(brush, random, '#3c2c38', 30, 0.3);
  for (const radius of [4.2, 7.6, 10.8]) ring(brush, 0, 0, radius, 0.08, '#4a4044');
  spokes(brush, 13, () => vein(brush, random, '#40202e', 0.34, [1.5, 0, 0]));
};
