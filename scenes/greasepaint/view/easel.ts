import type { RandomStream } from 'nightloop';
import { CanvasTexture, SRGBColorSpace } from 'three';

export type Brush = CanvasRenderingContext2D;

export function easel(width: number, height = width): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('This browser gives no 2D canvas to paint on.');
  brush.lineCap = brush.lineJoin = 'round';
  return brush;
}

export function textureOf({ canvas }: Brush): CanvasTexture {
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** Fills an SVG path. */
export function fill(brush: Brush, colour: string, path: string): void {
  brush.fillStyle = colour;
  brush.fill(new Path2D(path));
}

export function stroke(brush: Brush, colour: string, width: number, path: string): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke(new Path2D(path));
}

export function dot(brush: Brush, colour: string, x: number, y: number, radius: number, tall = radius): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.ellipse(x, y, radius, tall, 0, 0, Math.PI * 2);
  brush.fill();
}

/** A soft patch of a `#rrggbb` colour. */
export function smudge(brush: Brush, colour: string, x: number, y: number, radius: number, alpha: number): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour}00`);
  brush.save();
  brush.globalAlpha = alpha;
  brush.fillStyle = gradient;
  brush.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  brush.restore();
}

/** Years of damp and handling, over the whole canvas. */
export function stain(brush: Brush, random: RandomStream, count: number, alpha: number): void {
  const { width, height } = brush.canvas;
  for (let index = 0; index < count; index++) {
    const radius = random.between(0.03, 0.16) * width;
    smudge(brush, '#2a1608', random.between(radius, width - radius), random.random() * height, radius, alpha);
  }
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}Z`;
}
