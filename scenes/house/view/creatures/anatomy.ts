import { TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { type Finish, finish, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';

export const PALLOR = finish('skin', '#8e9290');
const TOOTH = finish('china', '#c8bc90');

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

/** A starved head about its middle, with sunken eyes and a jaw that hangs `gape` long. */
export function skull(model: MeshBuilder, skin: Finish, wide: number, tall: number, gape: number): void {
  model.surface(skin, 30, 24, (u, v) => {
    const { turn, y, girth } = onHead(u, v);
    const x = Math.abs(turn);
    const socket = bump(x - 0.45, y - 0.22, 0.27, 0.17);
    const mouth = Math.min(1, 1.6 * bump(turn, y + 0.52, 0.3, gape));
    const cheek = bump(x - 0.85, y + 0.3, 0.3, 0.26);
    const nostril = bump(turn, y + 0.08, 0.12, 0.06);
    const relief =
      0.13 * bump(turn, y - 0.04, 0.11, 0.14) +
      0.1 * bump(x - 0.4, y - 0.44, 0.45, 0.08) +
      0.1 * bump(x - 0.8, y - 0.02, 0.25, 0.1) -
      0.3 * socket -
      0.3 * mouth -
      0.2 * cheek;
    const out = girth * (0.9 + 0.14 * y) * (1 + relief) * wide;
    const shade = Math.max(0, 1 - 2.3 * socket - 1.6 * mouth - 0.7 * cheek - nostril) ** 2;
    return [Math.sin(turn) * out, y * tall, Math.cos(turn) * out * 1.12, shade];
  });
  for (const jaw of SIGNS) {
    spread(5, wide * 0.36, (x) => {
      const y = (-0.52 + jaw * gape * 0.95) * tall;
      const z = wide * (jaw > 0 ? 0.86 : 0.62);
      model.rod(TOOTH, [x, y, z], [x, y - jaw * 0.018, z], 0.005, 0.002, 4);
    });
  }
}

/** From the wrist, with fingers running along +y for about `length`. */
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

export function eyes(model: MeshBuilder, apart: number, y: number, z: number): void {
  for (const side of SIGNS) {
    model.ball(SOOT, 0.02, [side * apart, y, z - 0.016], 5);
    model.ball(finish('glow', '#fff0c8', 4), 0.0048, [side * apart, y, z + 0.002], 5);
  }
}
