import { TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { type Finish, finish } from '../craft/finishes';
import { spread } from '../craft/spacing';

export const PALLOR = finish('skin', '#8a887c');

/** A soft hill about the origin, 1 at its top. */
export const bump = (x: number, y: number, wide: number, tall: number): number =>
  Math.exp(-((x / wide) ** 2) - (y / tall) ** 2);

/** A place on a plain head: `turn` from the nose, and `y` from -1 to 1. Most of `u` is spent on the face. */
export function onHead(u: number, v: number): { turn: number; y: number; girth: number } {
  const half = u * 2 - 1;
  const y = -Math.cos(v * Math.PI) * 0.5 + (v - 0.5);
  return {
    turn: Math.PI * half * (0.35 + 0.65 * half * half),
    y,
    girth: Math.sqrt(Math.max(0, 1 - Math.abs(y) ** 2.8)),
  };
}

/** A hand as it needs to be from across a room. */
export function hand(model: MeshBuilder, skin: Finish, length: number): void {
  model.ball(skin, [0.045, length * 0.22, 0.018], [0, length * 0.16, 0], 6);
  spread(4, 0.066, (x, finger) => {
    const long = length * (finger % 3 ? 0.72 : 0.6);
    model.tube(
      skin,
      (along) => [x * (1 + along * 1.3), length * 0.3 + along * long, along * along * 0.06],
      [0.011, 0.004],
      3,
    );
  });
  model.tube(skin, (along) => [0.035 + along * 0.06, length * (0.12 + along * 0.35), along * 0.04], [0.012, 0.005], 2);
}

/** Rags or hair, hanging from a ring to ragged ends. It leaves `gap` radians open at the front. */
export function tatters(
  model: MeshBuilder,
  cloth: Finish,
  top: number,
  bottom: number,
  length: number,
  gap: number,
): void {
  model.surface(cloth, 28, 3, (u, v) => {
    const turn = gap / 2 + u * (TAU - gap);
    const ragged = 0.8 + 0.2 * Math.sin(u * 87) * Math.cos(u * 23);
    const out = (top + (bottom - top) * Math.sqrt(1 - v)) * (1 + 0.07 * Math.sin(u * 60) * (1 - v));
    return [Math.sin(turn) * out, -(1 - v) * length * ragged, Math.cos(turn) * out];
  });
}
