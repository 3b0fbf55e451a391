import type { RandomStream } from 'nightloop';
import type { CanvasTexture } from 'three';
import { type Brush, easel, smudge, textureOf } from '../../../common/easel';

/** Paints a tile's colours and, as greys, its heights. Both canvases run from 0 to 1. */
export type Painter = (colour: Brush, height: Brush, random: RandomStream) => void;

export const grey = (level: number, alpha = 1): string => `rgba(${level},${level},${level},${alpha})`;

export function fill(brush: Brush, style: string, x = 0, y = 0, width = 1, height = 1): void {
  brush.fillStyle = style;
  brush.fillRect(x, y, width, height);
}

/** `points` are x and y in turn. */
export function line(brush: Brush, style: string, width: number, points: readonly number[]): void {
  Object.assign(brush, { strokeStyle: style, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.beginPath();
  for (let index = 0; index < points.length; index += 2) brush.lineTo(points[index], points[index + 1]);
  brush.stroke();
}

/** Soft blots that wrap round the tile's edges. */
export function blots(
  brush: Brush,
  random: RandomStream,
  colour: string,
  alpha: number,
  count: number,
  size: number,
): void {
  for (let blot = 0; blot < count; blot++) {
    const [x, y, radius] = [random.random(), random.random(), size * random.between(0.3, 1)];
    for (const across of [x, x - Math.sign(x - 0.5)]) {
      for (const down of [y, y - Math.sign(y - 0.5)]) smudge(brush, colour, across, down, radius, alpha);
    }
  }
}

export function specks(
  brush: Brush,
  random: RandomStream,
  count: number,
  alpha: number,
  wide = 0.004,
  tall = wide,
): void {
  for (let speck = 0; speck < count; speck++) {
    const y = random.random();
    const [style, x] = [grey(random.pick([0, 0, 255]), alpha * random.random()), random.random()];
    fill(brush, style, x, y, wide, tall);
    if (y + tall > 1) fill(brush, style, x, y - 1, wide, tall);
  }
}

export function cracks(brushes: readonly Brush[], random: RandomStream, count: number): void {
  for (let crack = 0; crack < count; crack++) {
    const points = [random.between(0.2, 0.8), random.between(0, 0.6)];
    for (let step = 0; step < 20; step += 2) {
      points.push(points[step] + random.between(-0.025, 0.025), points[step + 1] + random.between(0, 0.04));
    }
    for (const brush of brushes) line(brush, grey(20, 0.4), 0.002, points);
  }
}

export function write(
  brush: Brush,
  style: string,
  text: string,
  x: number,
  y: number,
  size: number,
  font: string,
): void {
  brush.save();
  brush.translate(x, y);
  // Browsers will not set type at a fraction of a pixel.
  brush.scale(size / 40, size / 40);
  Object.assign(brush, { fillStyle: style, font: `40px "${font}"`, textAlign: 'center', textBaseline: 'middle' });
  brush.fillText(text, 0, 0);
  brush.restore();
}

/** A lone picture, painted from 0 to 1. */
export function picture(size: number, paint: (brush: Brush) => void): CanvasTexture {
  const brush = easel(size);
  brush.scale(size, size);
  paint(brush);
  return textureOf(brush);
}
