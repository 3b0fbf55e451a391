import type { ClownId } from '../../../../components/greasepaint/ids';
import { dot, easel, smudge } from '../../../common/easel';
import { fill, star } from '../brushwork';
import { EYES, paintFace } from './faces';

const SIZE = 320;

/** The colour of each clown's bill, and what it wears behind and over its face. */
const SITTERS: Readonly<
  Record<ClownId, { ground: string; wide: number; behind: [string, string]; over: [string, string] }>
> = {
  pinch: {
    ground: '#1d5a3c',
    wide: 1.1,
    behind: [
      '#e2500f',
      'M0 0L-150 10L-112 -16L-168 -40L-116 -50L-152 -104L-92 -80L-96 -136L0 -50L96 -136L92 -80L152 -104L116 -50L168 -40L112 -16L150 10Z',
    ],
    over: ['#d9a520', 'M-16 -92L44 -160L54 -78Q20 -76 -16 -92Z'],
  },
  bello: {
    ground: '#8a5a16',
    wide: 1.08,
    behind: [
      '#2f6fb5',
      'M-90 10a28 28 0 0 1 -34 -40a28 28 0 0 1 24 -38a24 24 0 0 1 40 -10H60a24 24 0 0 1 40 10a28 28 0 0 1 24 38a28 28 0 0 1 -34 40Z',
    ],
    over: ['#1b161c', 'M-76 -78L-54 -92Q-62 -146 -20 -148Q18 -148 20 -102L42 -98Q-10 -76 -76 -78Z'],
  },
  slats: {
    ground: '#21485c',
    wide: 0.78,
    behind: ['#6a3fa6', 'M0 -110Q-130 -190 -160 -30Q-120 -100 -70 -40H70Q120 -100 160 -30Q130 -190 0 -110Z'],
    over: ['#6a3fa6', 'M-74 -56Q-60 -116 0 -114Q60 -116 74 -56Q30 -96 0 -70Q-30 -96 -74 -56Z'],
  },
  marrow: {
    ground: '#7d1016',
    wide: 0.88,
    behind: ['#ddd2b8', star(20, 138, 116)],
    over: ['#1b161c', 'M-116 -78L-66 -86L-68 -190L92 -176L70 -74L118 -54Q0 -56 -116 -78Z'],
  },
};

/** A clown's head on a sunburst, for the banners in the tent and the bills in the HUD. */
export function paintPortrait(id: ClownId): HTMLCanvasElement {
  const { ground, wide, behind, over } = SITTERS[id];
  const brush = easel(SIZE);
  brush.setTransform(SIZE / 330, 0, 0, SIZE / 330, SIZE / 2, SIZE * 0.53);
  dot(brush, ground, 0, 0, 300);
  fill(brush, '#ffe0a030', star(18, 420, 60));
  brush.save();
  brush.translate(0, 104);
  brush.scale(1, 0.42);
  fill(brush, '#8f8266', star(16, 156, 124));
  fill(brush, '#e6dbc0', star(14, 134, 100));
  brush.restore();
  fill(brush, ...behind);
  brush.save();
  brush.scale(wide, 1);
  dot(brush, '#140b0b', 0, 0, 104);
  brush.clip(new Path2D('M-100 0a100 100 0 1 0 200 0a100 100 0 1 0 -200 0'));
  brush.drawImage(paintFace(id, 'leer').canvas, -100, -100, 200, 200);
  smudge(brush, '#2a1420', 110, 50, 90, 0.55);
  for (const side of [-1, 1]) dot(brush, '#fff3c8', side * EYES[id][0], EYES[id][1], 3.5);
  brush.restore();
  dot(brush, '#b3141a', 0, 6, id === 'bello' ? 22 : 13);
  dot(brush, '#ffffffaa', -4, 1, 3.5);
  fill(brush, ...over);
  return brush.canvas;
}
