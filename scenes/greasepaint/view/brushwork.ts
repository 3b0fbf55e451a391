import type { RandomStream } from 'nightloop';
import { type Brush, smudge } from '../../common/easel';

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

/** Years of damp and handling, over the whole canvas. */
export function stain(brush: Brush, random: RandomStream, count: number, alpha: number): void {
  const { width, height } = brush.canvas;
  for (let index = 0; index < count; index++) {
    const radius = random.between(0.03, 0.16) * width;
    smudge(brush, '#2a1608', random.between(radius, width - radius), random.random() * height, radius, alpha);
  }
}

/** The SVG path of a star about the origin. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}Z`;
}
