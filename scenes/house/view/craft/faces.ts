import type { RandomStream } from 'nightloop';
import { type Brush, smudge } from '../../../common/easel';
import { blots, fill, grey, line, type Painter, specks } from './brushes';

// A place on a face is a `turn` from the nose in radians, and a `y` from -1 at the chin to 1 at the crown.

/** Where the features are, for the sculpture and the paint alike. */
export const FACE = { eye: { turn: 0.43, y: 0.2 }, brow: 0.37, noseTip: -0.14, mouth: -0.44 } as const;

/** How much of the picture's width goes to the front of the head. */
const FRONT = 1.25;

export const turnAt = (u: number): number => (Math.PI * Math.tan((u * 2 - 1) * FRONT)) / Math.tan(FRONT);
const acrossAt = (turn: number): number => 0.5 + Math.atan((turn / Math.PI) * Math.tan(FRONT)) / FRONT / 2;
const downAt = (y: number): number => (1 - y) / 2;

type Curve = (along: number) => readonly [turn: number, y: number];

/** Paints both sides of a face, never quite alike. */
class FacePainter {
  constructor(
    readonly colour: Brush,
    readonly height: Brush,
    readonly random: RandomStream,
  ) {}

  stain(dye: string, turn: number, y: number, radius: number, alpha: number): void {
    for (const side of [-1, 1]) smudge(this.colour, dye, acrossAt(side * turn), downAt(y), radius, alpha);
  }

  stroke(brush: Brush, style: string, width: number, curve: Curve): void {
    for (const side of [-1, 1]) {
      const points = Array.from({ length: 13 }, (_, step) => {
        const [turn, y] = curve(step / 12);
        return [acrossAt(side * turn), downAt(y) + this.random.between(-0.0012, 0.0012)];
      });
      line(brush, style, width, points.flat());
    }
  }

  crease(depth: number, curve: Curve): void {
    for (const width of [0.016, 0.009, 0.004]) this.stroke(this.height, grey(0, 0.1 * depth), width, curve);
    this.stroke(this.colour, `rgba(70,44,44,${0.2 * depth})`, 0.011, curve);
    this.stroke(this.colour, `rgba(36,18,18,${0.55 * depth})`, 0.003, curve);
  }

  vein(dye: string, turn: number, y: number, heading: number, length: number): void {
    const [endTurn, endY] = [turn + Math.sin(heading) * length * 1.6, y + Math.cos(heading) * length];
    this.stroke(this.colour, dye, length * 0.05, (along) => [turn + (endTurn - turn) * along, y + (endY - y) * along]);
    if (length < 0.035) return;
    for (const side of [-1, 1])
      this.vein(dye, endTurn, endY, heading + side * this.random.between(0.1, 0.8), length * 0.7);
  }
}

/** What age and hunger have done to both of them. */
function wither(face: FacePainter, complexion: string): void {
  const { colour, height, random } = face;
  const { eye, brow, noseTip, mouth } = FACE;
  fill(colour, complexion);
  blots(colour, random, '#5c5a48', 0.3, 60, 0.08);
  blots(colour, random, '#4a3424', 0.55, 70, 0.012);
  blots(height, random, '#000000', 0.16, 260, 0.02);
  for (const brush of [colour, height]) specks(brush, random, 7000, 0.16, 0.003);
  face.stain('#3c3444', 0.85, -0.3, 0.13, 0.6);
  face.stain('#2c1620', eye.turn, eye.y - 0.02, 0.13, 1);
  face.stain('#701c18', eye.turn, eye.y - 0.06, 0.05, 0.8);
  face.stain('#000000', 0.1, noseTip - 0.06, 0.024, 1);
  face.vein('#34446470', 0.95, 0.25, -0.2, 0.13);
  for (let row = 0; row < 5; row++)
    face.crease(0.9 - row * 0.1, (t) => [t * 0.85, brow + 0.1 + row * 0.07 + 0.035 * Math.cos(t * 5 + row * 0.4)]);
  face.crease(1, (t) => [0.07 + t * t * 0.04, eye.y + 0.06 + t * 0.22]);
  for (let bag = 0; bag < 3; bag++)
    face.crease(0.9, (t) => [0.17 + t * 0.56, eye.y - 0.04 - Math.sin(t * 2.9) * (0.09 + bag * 0.045)]);
  for (let ray = -2; ray <= 2; ray++) face.crease(0.7, (t) => [0.68 + t * 0.4, eye.y + ray * (0.02 + t * 0.06)]);
  for (let fold = 0; fold < 3; fold++)
    face.crease(1 - fold * 0.2, (t) => [0.22 + fold * 0.2 + Math.sin(t * 2) * 0.36, noseTip + 0.04 - t * 0.72]);
  for (const width of [0.075, 0.055]) face.stroke(colour, '#40202880', width, (t) => [t * 0.42, mouth]);
  for (let pleat = 0.03; pleat < 0.45; pleat += 0.07)
    face.crease(0.55, (t) => [pleat * (1 + Math.abs(t - 0.5) * 0.4), mouth + (t - 0.5) * 0.3]);
}

export const father: Painter = (colour, height, random) => {
  const face = new FacePainter(colour, height, random);
  wither(face, '#cfc8b4');
  // Eighteen years of his hands over his eyes have left their marks.
  for (let finger = 0; finger < 4; finger++) face.stain('#30282c', 0.16 + finger * 0.19, 0.6, 0.04, 0.45);
  for (let bristle = 0; bristle < 420; bristle++) {
    const [turn, y] = [random.between(0, 1.4), random.between(-1, -0.55)];
    face.stroke(colour, grey(random.pick([30, 30, 210]), 0.5), 0.002, (t) => [turn, y - t * 0.025]);
  }
};

export const mother: Painter = (colour, height, random) => {
  const face = new FacePainter(colour, height, random);
  const { eye, mouth } = FACE;
  wither(face, '#d8d0cc');
  face.stain('#a03440', 0.72, -0.08, 0.075, 0.6);
  face.stroke(colour, '#6c1018d0', 0.06, (t) => [t * 0.26, mouth]);
  face.crease(1.6, (t) => [eye.turn + (t - 0.5) * 0.46, eye.y - Math.sin(t * Math.PI) * 0.035]);
  for (let tear = 0; tear < 5; tear++) {
    const [turn, length] = [eye.turn + random.between(-0.16, 0.16), random.between(0.25, 0.8)];
    face.stroke(colour, '#140c10a0', random.between(0.004, 0.011), (t) => [
      turn + Math.sin(t * 3) * 0.04,
      eye.y - 0.03 - t * length,
    ]);
  }
};
