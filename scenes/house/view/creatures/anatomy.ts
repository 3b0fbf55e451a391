import { TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { type Finish, finish } from '../craft/finishes';
import { spread } from '../craft/spacing';

export const PALLOR = finish('skin', '#8a887c');
const NAIL = finish('skin', '#382c1c');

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

/** The lengths of a finger's bones, as shares of the whole, and how much each joint takes of a curl. */
const PHALANGES = [
  [0.42, 0.55],
  [0.33, 0.9],
  [0.25, 0.7],
] as const;

/** Along +y from its knuckle, curling toward +z. */
export function finger(
  model: MeshBuilder,
  skin: Finish,
  length: number,
  radius: number,
  curl: number,
  nail?: Finish,
): void {
  const bone = (index: number): void => {
    const [share, bend] = PHALANGES[index];
    const [long, thick] = [length * share, radius * (1 - index * 0.14)];
    model.within({ tilt: curl * bend }, () => {
      model.ball(skin, thick * 1.12, [0, 0, 0], 8);
      model.lathe(
        skin,
        [thick, 0, thick * 0.78, long * 0.4, thick * 0.74, long * 0.7, thick * 0.84, long],
        [0, 0, 0],
        8,
      );
      model.within({ at: [0, long, 0] }, () => {
        if (index + 1 < PHALANGES.length) return bone(index + 1);
        model.ball(skin, thick * 0.84, [0, 0, 0], 8);
        if (nail) model.ball(nail, [thick * 0.72, thick * 2.6, thick * 0.3], [0, thick * 0.7, -thick * 0.6], 6);
      });
    });
  };
  bone(0);
}

/**
 * A starved hand from the wrist, with fingers along +y for about `length` and its palm to +z. Its thumb is toward
 * `side` of x, and `curl` runs from 0, flat, to 1, a claw.
 */
export function claw(model: MeshBuilder, length: number, side: number, curl: number): void {
  const palm = length * 0.36;
  model.ball(PALLOR, [0.024, 0.03, 0.018], [0, 0, 0], 8);
  model.ball(PALLOR, [0.04, palm * 0.56, 0.012], [0, palm * 0.55, 0], 10);
  spread(4, 0.068, (x, index) => {
    model.rod(PALLOR, [x * 0.3, 0.01, -0.008], [x, palm, -0.003], 0.006, 0.008);
    model.within({ at: [x, palm, 0], roll: -x * (2.5 + curl * 5) }, () =>
      finger(model, PALLOR, length * (index % 3 ? 0.64 : 0.54), 0.0095, curl * (0.8 + ((index * 3) % 4) * 0.1), NAIL),
    );
  });
  model.within({ at: [side * 0.022, palm * 0.2, 0.004], roll: -side * 0.7, turn: -side * 0.5 }, () =>
    finger(model, PALLOR, length * 0.46, 0.011, curl * 0.5, NAIL),
  );
}

/** The same hand, as it needs to be from across a room. */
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
