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

export function dot(brush: Brush, colour: string, x: number, y: number, across: number, down = across, turn = 0): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.ellipse(x, y, across, down, turn, 0, Math.PI * 2);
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
