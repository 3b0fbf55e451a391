import { createRandom } from 'nightloop';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { type Brush, dot, easel, smudge } from '../../../common/easel';
import { fill, stroke } from '../brushwork';

// A face is painted from the front, on a square from -100 to 100 with y down.

export type Expression = 'leer' | 'laugh' | 'dead';

const SIZE = 384;
const [WHITE, BLACK, RED, BLUE, TOOTH] = ['#efe8da', '#0c0709', '#b80f16', '#1c56a0', '#f3e6bb'];

/** Where each pair of eyes is, which the model needs too. */
export const EYES: Readonly<Record<ClownId, readonly [number, number]>> = {
  pinch: [37, -18],
  bello: [30, -28],
  slats: [38, -20],
  marrow: [38, -20],
};

interface Mouth {
  readonly half: number;
  /** The heights of its corners, and of the middle of each lip. */
  readonly corner: number;
  readonly top: number;
  readonly bottom: number;
  readonly lips: string;
  readonly lipWidth: number;
  readonly teeth: number;
  readonly pointed?: boolean;
}

function mouth(brush: Brush, { half, corner, top, bottom, lips, lipWidth, teeth, pointed }: Mouth): void {
  const outline = `M${-half} ${corner}Q0 ${2 * top - corner} ${half} ${corner}Q0 ${2 * bottom - corner} ${-half} ${corner}Z`;
  stroke(brush, BLACK, lipWidth + 3, outline);
  stroke(brush, lips, lipWidth, outline);
  fill(brush, '#1a0305', outline);
  brush.save();
  brush.clip(new Path2D(outline));
  const width = half / teeth;
  for (let tooth = 0; tooth < teeth; tooth++) {
    const x = -half + width * (2 * tooth + 1);
    const middle = 1 - (x / half) ** 2;
    for (const [lip, way] of [
      [top, 1],
      [bottom, -1],
    ]) {
      const root = corner + (lip - corner) * middle - way * 5;
      const tip = root + way * (pointed ? 19 : 14 + ((tooth * 7) % 3));
      const edge = pointed ? 0 : width - 1.4;
      fill(brush, TOOTH, `M${x - width + 0.8} ${root}H${x + width - 0.8}L${x + edge} ${tip}H${x - edge}Z`);
    }
  }
  brush.restore();
}

function mirrored(brush: Brush, paint: () => void): void {
  for (const side of [1, -1]) {
    brush.save();
    brush.scale(side, 1);
    paint();
    brush.restore();
  }
}

/** `open` is how far the jaw has dropped, from 0 to 1. */
const PAINTERS: Readonly<Record<ClownId, (brush: Brush, open: number) => void>> = {
  pinch(brush, open) {
    mirrored(brush, () => {
      fill(brush, '#136b45', 'M37 -78L56 -18L37 24L18 -18Z');
      dot(brush, BLACK, 37, -18, 21, 20);
      dot(brush, '#f2d24b', 37, -18, 14, 13);
      dot(brush, BLACK, 37, -18, 7.5);
      stroke(brush, BLACK, 7, 'M11 -32Q35 -42 66 -60');
      dot(brush, '#dc3d48', 72, 8, 12);
    });
    mouth(brush, {
      half: 68,
      corner: 18,
      top: 36,
      bottom: 64 + open * 18,
      lips: RED,
      lipWidth: 13,
      teeth: 9,
      pointed: true,
    });
  },
  bello(brush, open) {
    smudge(brush, '#3b4658', 0, 62, 85, 0.75);
    mirrored(brush, () => {
      fill(brush, BLUE, 'M8 -22Q4 -70 22 -74Q52 -56 64 -12Q36 -2 8 -22Z');
      stroke(brush, BLACK, 6, 'M12 -76Q34 -74 64 -42');
      fill(brush, BLACK, 'M13 -40Q34 -46 52 -18Q26 -8 13 -24Z');
      stroke(brush, '#10233f', 5, 'M30 -14Q29 2 32 18');
      stroke(brush, '#10233f', 3.5, 'M44 -14Q48 4 47 22');
      fill(brush, BLUE, 'M62 -4Q76 20 62 24Q50 20 62 -4Z');
    });
    stroke(brush, WHITE, 46, 'M-46 62Q0 10 46 62');
    mouth(brush, { half: 46, corner: 64, top: 30, bottom: 48 + open * 30, lips: RED, lipWidth: 17, teeth: 5 });
  },
  slats(brush, open) {
    mirrored(brush, () => {
      smudge(brush, '#3d2a55', 38, -16, 48, 0.9);
      fill(brush, BLACK, 'M38 -92L47 -20L38 56L29 -20Z');
      dot(brush, BLACK, 38, -20, 25, 17);
      stroke(brush, BLACK, 3, 'M10 -48Q38 -84 72 -46');
      stroke(brush, RED, 4, 'M30 54Q60 48 74 22');
      dot(brush, RED, 74, 20, 7, 5);
    });
    mouth(brush, {
      half: 42,
      corner: 52,
      top: 52 - open * 12,
      bottom: 66 + open * 22,
      lips: '#5c0a22',
      lipWidth: 9,
      teeth: 8,
    });
    if (open === 0) for (let x = -30; x <= 30; x += 15) stroke(brush, BLACK, 2.5, `M${x} 42L${x + 2} 74`);
  },
  marrow(brush, open) {
    mirrored(brush, () => {
      smudge(brush, '#2b2026', 80, 22, 42, 0.95);
      fill(brush, RED, 'M26 -44L40 -84L52 -42ZM30 0L39 30L48 0Z');
      fill(brush, BLACK, 'M9 -22Q20 -40 58 -50Q76 -30 64 -4Q36 12 16 -4Z');
      fill(brush, BLACK, 'M0 -2L13 24L0 19Z');
      stroke(brush, RED, 6, 'M64 32Q80 22 82 4');
    });
    mouth(brush, { half: 68, corner: 28, top: 42, bottom: 66 + open * 22, lips: RED, lipWidth: 8, teeth: 10 });
  },
};

/** Old paint cracks. The same face cracks the same way in every expression. */
function crack(brush: Brush, id: ClownId): void {
  const random = createRandom(7, id);
  for (let count = 0; count < 26; count++) {
    let heading = random.between(0, 6.3);
    let path = `M${random.between(-90, 90)} ${random.between(-95, 90)}`;
    for (let bend = 0; bend < 5; bend++) {
      heading += random.between(-0.9, 0.9);
      path += `l${Math.cos(heading) * 7} ${Math.sin(heading) * 7}`;
    }
    stroke(brush, '#3a2a2299', random.between(0.3, 1), path);
    smudge(brush, '#6b4d36', random.between(-90, 90), random.between(-90, 90), random.between(6, 22), 0.14);
  }
}

export function paintFace(id: ClownId, expression: Expression): Brush {
  const brush = easel(SIZE);
  brush.setTransform(SIZE / 200, 0, 0, SIZE / 200, SIZE / 2, SIZE / 2);
  dot(brush, WHITE, 0, 0, 150);
  PAINTERS[id](brush, expression === 'laugh' ? 1 : 0);
  const [x, y] = EYES[id];
  if (expression === 'dead') {
    mirrored(brush, () => {
      dot(brush, BLACK, x, y, 17);
      stroke(brush, WHITE, 5, `M${x - 11} ${y - 11}l22 22m0 -22l-22 22`);
    });
  }
  crack(brush, id);
  return brush;
}
