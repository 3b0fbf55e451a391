import { createRandom, smoothstep, TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { FACE, turnAt } from '../craft/faces';
import { type Finish, finish } from '../craft/finishes';
import { spread } from '../craft/spacing';
import { bump } from './anatomy';

const TEETH = ['#b8a878', '#8c7848', '#c4b894'].map((stain) => finish('skin', stain, 0.6));

/** A starved head, about its middle. Sizes are metres from there. */
export interface Skull {
  readonly skin: Finish;
  readonly wide: number;
  readonly tall: number;
  /** How far the nose stands out and the eyes sink, as shares of `wide`. */
  readonly nose: number;
  readonly sockets: number;
  /** How far the jaw has dropped, as a share of `tall`. */
  readonly gape: number;
}

/** Half the mouth's width and height, as a turn and a `y`. */
const MOUTH = { wide: 0.46, tall: 0.05 } as const;

/** From 1 inside the mouth to 0 on the lips. */
const inMouth = (turn: number, y: number): number =>
  smoothstep((1 - (turn / MOUTH.wide) ** 4 - ((y - FACE.mouth) / MOUTH.tall) ** 2) * 2.5);

/** A point of the skin, and how far out of the light it is. */
export function skinAt(
  skull: Skull,
  turn: number,
  y: number,
): readonly [x: number, y: number, z: number, shade: number] {
  const { wide, tall, nose, sockets, gape } = skull;
  const { eye, brow, noseTip, mouth } = FACE;
  const x = Math.abs(turn);
  const socket = bump(x - eye.turn, y - eye.y, 0.26, 0.13);
  const cheek = bump(x - 0.85, y + 0.34, 0.3, 0.24);
  const bridge = y > noseTip ? bump(turn, y - noseTip, 0.11, 0.34) : bump(turn, y - noseTip, 0.11, 0.055);
  const hollow = inMouth(turn, y);
  const relief =
    nose * (bridge + 0.4 * bump(x - 0.17, y - noseTip + 0.01, 0.08, 0.06)) +
    0.13 * bump(x - 0.36, y - brow, 0.42, 0.07) +
    0.15 * bump(x - 0.78, y + 0.02, 0.26, 0.09) +
    0.12 * bump(turn, y - mouth, 0.5, 0.16) +
    0.3 * bump(turn, y + 0.86, 0.45, 0.13) -
    0.1 * bump(x - 1.15, y - 0.4, 0.25, 0.2) -
    sockets * socket -
    0.22 * cheek -
    0.55 * hollow;
  const out = Math.sqrt(Math.max(0, 1 - Math.abs(y) ** 3)) * (0.88 + 0.15 * y) * (1 + relief) * wide;
  // The lips part sharply. Toward the ears, the whole cheek stretches instead.
  const parting = MOUTH.tall * 1.6 + 0.7 * smoothstep((x - MOUTH.wide * 0.55) / 0.5);
  const dropped = gape * smoothstep(0.5 + (mouth - y) / parting) * (1 - smoothstep((x - 1.2) / 1.4));
  const shade = Math.max(0, 1 - sockets * 2 * socket - 0.45 * cheek) * (1 - hollow) ** 3;
  return [Math.sin(turn) * out, (y - dropped) * tall, Math.cos(turn) * out * 1.12 - dropped * tall * 0.12, shade];
}

export function placeOn(skull: Skull, turn: number, y: number, proud = 0): Triple {
  const [east, up, ahead] = skinAt(skull, turn, y);
  return [east + Math.sin(turn) * proud, up, ahead + Math.cos(turn) * proud];
}

/** `fine` is for a head that is near enough to be looked at. */
export function sculptHead(model: MeshBuilder, skull: Skull, fine: boolean): void {
  model.surface(skull.skin, fine ? 84 : 26, fine ? 100 : 32, (u, v) => skinAt(skull, turnAt(u), v * 2 - 1));
  const random = createRandom(1, 'teeth');
  for (const jaw of [-1, 1]) {
    spread(fine ? 9 : 4, MOUTH.wide * 1.35, (turn) => {
      const [x, y, z] = placeOn(skull, turn, FACE.mouth + jaw * MOUTH.tall * 1.02, -0.008);
      const long = random.between(0.007, 0.013);
      model.within({ at: [x, y - jaw * long * 0.5, z], turn, roll: random.between(-0.2, 0.2) }, () =>
        model.ball(random.pick(TEETH), [0.0042, long, 0.003], [0, 0, 0], fine ? 6 : 3),
      );
    });
  }
}

/** Lank locks that hang from a line of the scalp, leaving `parting` radians of the face clear. */
export function lankHair(
  model: MeshBuilder,
  skull: Skull,
  hair: Finish,
  { locks, from, length, parting }: { locks: number; from: number; length: number; parting: number },
): void {
  const random = createRandom(1, 'hair');
  for (let lock = 0; lock < locks; lock++) {
    const turn = random.between(parting / 2, TAU - parting / 2) - TAU * Number(lock % 2);
    const facing = Math.atan2(Math.sin(turn), Math.cos(turn));
    const [top, long, wave] = [from * random.between(0.75, 1), length * random.between(0.5, 1), random.between(4, 9)];
    model.tube(
      hair,
      (along) => {
        const y = top - (along * long) / skull.tall;
        const [x, , z] = placeOn(skull, facing, Math.max(y, 0.05), 0.002 + along * 0.014);
        return [x + Math.sin(along * wave) * 0.008 * along, y * skull.tall, z];
      },
      [0.0028, 0.0008],
      6,
    );
  }
}
