import { type RandomStream, TAU } from 'nightloop';

export type Pen = CanvasRenderingContext2D;

/** Paints a tile's colours and, as greys, its heights. Both canvases run from 0 to 1. */
export type Painter = (colour: Pen, height: Pen, random: RandomStream) => void;

export const grey = (level: number, alpha = 1): string => `rgba(${level},${level},${level},${alpha})`;

export function fill(pen: Pen, style: string, x = 0, y = 0, width = 1, height = 1): void {
  pen.fillStyle = style;
  pen.fillRect(x, y, width, height);
}

export function oval(pen: Pen, style: string, x: number, y: number, across: number, down = across, turn = 0): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.ellipse(x, y, across, down, turn, 0, TAU);
  pen.fill();
}

/** `points` are x and y in turn. */
export function line(pen: Pen, style: string, width: number, points: readonly number[]): void {
  Object.assign(pen, { strokeStyle: style, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  for (let index = 0; index < points.length; index += 2) pen.lineTo(points[index], points[index + 1]);
  pen.stroke();
}

export function haze(pen: Pen, rgb: string, alpha: number, x: number, y: number, radius: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, `rgba(${rgb},${alpha})`);
  gradient.addColorStop(1, `rgba(${rgb},0)`);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** Soft blots that wrap round the tile's edges. */
export function blots(pen: Pen, random: RandomStream, rgb: string, alpha: number, count: number, size: number): void {
  for (let blot = 0; blot < count; blot++) {
    const [x, y, radius] = [random.random(), random.random(), size * random.between(0.3, 1)];
    for (const across of [x, x - Math.sign(x - 0.5)]) {
      for (const down of [y, y - Math.sign(y - 0.5)]) haze(pen, rgb, alpha, across, down, radius);
    }
  }
}

export function specks(pen: Pen, random: RandomStream, count: number, alpha: number, wide = 0.004, tall = wide): void {
  for (let speck = 0; speck < count; speck++) {
    const y = random.random();
    const [style, x] = [grey(random.pick([0, 0, 255]), alpha * random.random()), random.random()];
    fill(pen, style, x, y, wide, tall);
    if (y + tall > 1) fill(pen, style, x, y - 1, wide, tall);
  }
}

export function cracks(pens: readonly Pen[], random: RandomStream, count: number): void {
  for (let crack = 0; crack < count; crack++) {
    const points = [random.between(0.2, 0.8), random.between(0, 0.6)];
    for (let step = 0; step < 20; step += 2) {
      points.push(points[step] + random.between(-0.025, 0.025), points[step + 1] + random.between(0, 0.04));
    }
    for (const pen of pens) line(pen, grey(20, 0.4), 0.002, points);
  }
}

export function write(pen: Pen, style: string, text: string, x: number, y: number, size: number, font: string): void {
  pen.save();
  pen.translate(x, y);
  // Browsers will not set type at a fraction of a pixel.
  pen.scale(size / 40, size / 40);
  Object.assign(pen, { fillStyle: style, font: `40px "${font}"`, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** A lone picture, painted from 0 to 1. */
export function picture(size: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser gives no 2D canvas to paint on.');
  pen.scale(size, size);
  paint(pen);
  return canvas;
}
