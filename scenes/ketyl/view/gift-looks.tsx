import { TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import type { VNode } from 'preact';
import { CylinderGeometry } from 'three';
import type { GiftName } from '../../../components/ketyl/gifts';
import { lit } from './figures';

/** x and y in turn, from -10 to 10, with y up. */
type Stroke = readonly number[];

/** A gift is known by its colour and its sign: on the plate, on its card and in the margin. */
interface GiftLook {
  readonly colour: string;
  readonly sign: readonly Stroke[];
}

function arc(x: number, y: number, radius: number, from = 0, to = 1, steps = 12): Stroke {
  const angles = Array.from({ length: steps + 1 }, (_, step) => TAU * (from + ((to - from) * step) / steps));
  return angles.flatMap((angle) => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]);
}

// biome-ignore format: a table reads best as rows
export const GIFT_LOOKS: Readonly<Record<GiftName, GiftLook>> = {
  lance: { colour: '#6fb4ff', sign: [[-7, -7, 7, 7], [0, 7, 7, 7, 7, 0]] },
  fork: { colour: '#58e8ff', sign: [[0, -9, 0, -2, -5, 3, -8, 4], [-5, 3, -4, 8], [0, -2, 5, 3, 8, 4], [5, 3, 4, 8]] },
  backlash: { colour: '#a48cff', sign: [[-9, 0, 9, 0], [-4, 5, -9, 0, -4, -5], [4, 5, 9, 0, 4, -5]] },
  liveWire: { colour: '#fff06a', sign: [[3, 9, -5, -1, 0, -1, -3, -9, 5, 1, 0, 1, 3, 9]] },
  volatile: { colour: '#8affd0', sign: [[-7, 6, -1, 0, -7, -6], [1, 6, 7, 0, 1, -6]] },
  affinity: { colour: '#ff8ab0', sign: [[-6, 7, ...arc(0, -2, 6, 0.5, 1), 6, 7], [-8, 3, -4, 3], [4, 3, 8, 3]] },
  sieve: { colour: '#e8d8a8', sign: [[-3, 8, -3, -8], [3, 8, 3, -8], [-8, 3, 8, 3], [-8, -3, 8, -3]] },
  reflux: { colour: '#5ce08a', sign: [arc(0, 0, 7, 0.25, 1.05), [2, 0, 6.7, 2.2, 9, -2]] },
  mirror: { colour: '#e4f0ff', sign: [[0, 9, 7, 0, 0, -9, -7, 0, 0, 9], [-2, -1, 2, 3]] },
  brink: { colour: '#3cc8d8', sign: [[0, 9, ...arc(0, -3, 5.5, 0.42, 1.08), 0, 9]] },
  wax: { colour: '#ffd0a0', sign: [[...arc(0, 0, 8, 0, 0.5), 8, 0], [0, 0, ...arc(-2, -6, 2, 1, 0.5, 4)]] },
  flash: { colour: '#ff9a4a', sign: [[0, 9, 2, 3, 8, 5, 4, 0, 8, -5, 2, -3, 0, -9, -2, -3, -8, -5, -4, 0, -8, 5, -2, 3, 0, 9]] },
  leyden: { colour: '#e08aff', sign: [[-5, 3, -5, -8, 5, -8, 5, 3, -5, 3], [0, -4, 0, 6], arc(0, 7.5, 1.5, 0, 1, 6)] },
  wire: { colour: '#c8f05a', sign: [[-9, -4, -6, 5, -3, -5, 0, 5, 3, -5, 6, 5, 9, -4]] },
};

const MEDAL = { radius: 0.78, tilt: -0.9, metresAUnit: 0.058 } as const;

/** The gift as it hovers by a husk: a medal that leans back to face the camera. */
export function giftMedal(model: MeshBuilder, { colour, sign }: GiftLook): void {
  model.within({ at: [0, 0.5, 0], tilt: MEDAL.tilt }, () => {
    model.within({ tilt: Math.PI / 2 }, () => {
      model.shape(lit('#05030c'), new CylinderGeometry(MEDAL.radius, MEDAL.radius, 0.08, 20));
      model.torus(lit(colour, 0.9), MEDAL.radius, 0.06);
    });
    for (const stroke of sign) {
      const point = (at: number): Triple => [stroke[at] * MEDAL.metresAUnit, stroke[at + 1] * MEDAL.metresAUnit, 0.1];
      for (let at = 2; at < stroke.length; at += 2) model.rod(lit(colour, 1.5), point(at - 2), point(at), 0.06);
    }
  });
}

export function GiftSign({ name }: { name: GiftName }): VNode {
  const { colour, sign } = GIFT_LOOKS[name];
  return (
    <svg class="k-sign" viewBox="-14 -14 28 28" style={{ color: colour }} aria-hidden="true">
      <circle r="13" />
      {sign.map((stroke) => (
        <polyline key={stroke} points={stroke.join(' ')} transform="scale(1 -1)" />
      ))}
    </svg>
  );
}
