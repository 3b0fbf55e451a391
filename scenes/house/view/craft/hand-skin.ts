import type { RandomStream } from 'nightloop';
import { type Brush, smudge } from '../../../common/easel';
import { blots, fill, grey, line, type Painter, specks } from './brushes';

// Each picture goes once round, with the palm at its edges and the back in its middle. The wrist is at the bottom.

/** How far along a finger its joints are, for the sculpture and the paint alike. */
export const JOINTS = [0.12, 0.48, 0.76] as const;

function starve(colour: Brush, height: Brush, random: RandomStream): void {
  fill(colour, '#cfc8b4');
  blots(colour, random, '#5c5a48', 0.3, 50, 0.14);
  blots(colour, random, '#58384c', 0.2, 24, 0.12);
  blots(colour, random, '#4a3424', 0.6, 46, 0.018);
  blots(height, random, '#000000', 0.16, 260, 0.025);
  for (const brush of [colour, height]) specks(brush, random, 5000, 0.18, 0.012, 0.003);
}

/** A fold of skin across `middle`, `along` the picture, that bows toward the tip. */
function fold(colour: Brush, height: Brush, middle: number, along: number, half: number, bow: number): void {
  const points = Array.from({ length: 9 }, (_, step) => [
    middle + (step / 4 - 1) * half,
    1 - along - Math.sin((step * Math.PI) / 8) * bow,
  ]).flat();
  for (const width of [0.012, 0.005]) line(height, grey(0, 0.2), width, points);
  line(colour, 'rgba(70,44,44,0.22)', 0.012, points);
  line(colour, 'rgba(36,18,18,0.55)', 0.004, points);
}

function soil(colour: Brush, stops: Readonly<Record<number, string>>): void {
  const dirt = colour.createLinearGradient(0, 1, 0, 0);
  for (const [along, dye] of Object.entries(stops)) dirt.addColorStop(Number(along), dye);
  colour.fillStyle = dirt;
  colour.fillRect(0, 0, 1, 1);
}

export const hand: Painter = (colour, height, random) => {
  starve(colour, height, random);
  const vein = (x: number, y: number, heading: number, width: number): void => {
    const points = [x, y];
    for (let step = 1; step <= 4; step++)
      points.push(x + heading * step * 0.012 + random.between(-0.007, 0.007), y - step * 0.055);
    line(colour, '#30405860', width, points);
    for (const share of [1.6, 0.8]) line(height, grey(255, 0.25), width * share, points);
    if (width > 0.008)
      for (const side of [-1, 1]) vein(points[8], points[9], side * random.between(0.4, 1), width * 0.7);
  };
  for (const side of [-1, 1]) vein(0.5 + side * 0.07, 0.9, side * 0.5, 0.016);
  for (const edge of [0, 1]) {
    smudge(colour, '#38242c', edge, 0.42, 0.2, 0.55);
    for (const [along, bow] of [
      [0.52, 0.1],
      [0.7, -0.05],
      [0.78, 0.03],
    ])
      fold(colour, height, edge + 0.03, along, 0.18, bow);
  }
  for (let ring = 0; ring < 4; ring++) fold(colour, height, 0.5, 0.14 + ring * 0.03, 0.5, random.between(-0.02, 0.02));
};

export const finger: Painter = (colour, height, random) => {
  starve(colour, height, random);
  for (const joint of JOINTS.slice(1)) {
    smudge(colour, '#6c2c2c', 0.5, 1 - joint, 0.16, 0.4);
    for (let ring = -2; ring <= 2; ring++) {
      fold(colour, height, 0.5, joint + ring * 0.012, random.between(0.16, 0.26), ring * 0.012);
      if (ring % 2) for (const edge of [0, 1]) fold(colour, height, edge, joint + ring * 0.011, 0.24, 0);
    }
  }
  // They have been feeling their way along the walls for years.
  soil(colour, { 0.4: '#20141800', 0.75: '#28181c70', 1: '#140c0ce8' });
};
