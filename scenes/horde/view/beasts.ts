// biome-ignore-all format: a path through a few points reads best on one line
import type { BufferGeometry } from 'three';
import { blob, bothSides, stamp, type Triple } from '../../common/shapes';
import { joined, painted, rod } from './shapes';

/** How a part moves about its pivot, in radians. The crowd's vertex shader does the moving. */
interface Joint {
  readonly pivot: Triple;
  /** Its place in the stride, as a share of the cycle. */
  readonly beat?: number;
  /** With each stride: forward and back, and from side to side. */
  readonly swing?: number;
  readonly sweep?: number;
  /** How far it is raised to reach for prey. A wind-up raises it twice as far. */
  readonly reach?: number;
}

const BONE = '#a9a18c';
const FLESH = '#78827d';
const SHROUD = '#584a63';
const CHITIN = '#6a4a44';
const EYES = '#000000';

function jointed(
  { pivot, beat = 0, swing = 0, sweep = 0, reach = 0 }: Joint,
  ...parts: BufferGeometry[]
): BufferGeometry {
  return stamp(stamp(joined(...parts), 'joint', [...pivot, beat]), 'motion', [swing, sweep, reach]);
}

function ghoulArm(side: number): BufferGeometry {
  const shoulder: Triple = [side * 0.27, 1.2, 0.16];
  const wrist: Triple = [side * 0.42, 0.42, 0.42];
  const claws = [-1, 0, 1].map((finger) =>
    rod(
      [wrist, [side * 0.42 + finger * 0.09, 0.24, 0.58], [side * 0.42 + finger * 0.12, 0.06, 0.56]],
      [0.03, 0.022, 0],
      3,
    ),
  );
  return jointed(
    { pivot: shoulder, beat: side * 0.25, swing: 0.5, reach: 1.05 },
    painted(FLESH, [
      blob(shoulder, [0.11, 0.1, 0.11], 5),
      rod([shoulder, [side * 0.52, 0.84, 0.04], wrist], [0.085, 0.065, 0.055]),
    ]),
    painted(BONE, claws),
  );
}

function ghoulLeg(side: number): BufferGeometry {
  const hip: Triple = [side * 0.13, 0.74, -0.16];
  const leg = rod(
    [hip, [side * 0.22, 0.46, 0.08], [side * 0.2, 0.18, -0.2], [side * 0.22, 0, 0.06]],
    [0.09, 0.06, 0.04, 0.05],
  );
  return jointed({ pivot: hip, beat: -side * 0.25, swing: 0.65 }, painted(FLESH, [leg]));
}

function ghoulHead(): BufferGeometry {
  const antlers = bothSides((side) => [
    rod([[side * 0.1, 1.42, 0.42], [side * 0.3, 1.6, 0.36], [side * 0.36, 1.9, 0.46]], [0.05, 0.04, 0], 4),
    rod([[side * 0.3, 1.6, 0.36], [side * 0.54, 1.7, 0.3]], [0.026, 0], 3),
    rod([[side * 0.2, 1.51, 0.39], [side * 0.19, 1.72, 0.58]], [0.022, 0], 3),
  ]).flat();
  const skull = [blob([0, 1.34, 0.48], [0.16, 0.14, 0.18], 7), rod([[0, 1.33, 0.54], [0, 1.2, 0.84]], [0.115, 0.04])];
  return jointed(
    { pivot: [0, 1.25, 0.3], beat: 0.1, swing: 0.08, sweep: 0.22, reach: 0.25 },
    painted(BONE, [...skull, ...antlers]),
    painted(
      EYES,
      bothSides((side) => blob([side * 0.1, 1.41, 0.58], [0.062, 0.052, 0.08], 5)),
      1,
    ),
  );
}

/** A stooped thing in a shroud, with a stag's skull and arms that reach the ground. It faces +z. */
export function ghoul(): BufferGeometry {
  const tatters = [-2, -1, 0, 1, 2].map((at) =>
    rod([[at * 0.09, 1.1, -0.08], [at * 0.17, 0.3 + Math.abs(at) * 0.08, -0.5 + Math.abs(at) * 0.08]], [0.14, 0], 3),
  );
  const spines = [0, 1, 2].map((at) =>
    rod([[0, 1.34 - at * at * 0.04, 0.16 - at * 0.15], [0, 1.56 - at * at * 0.05, 0.08 - at * 0.2]], [0.04, 0], 3),
  );
  const body = jointed(
    { pivot: [0, 0.75, -0.1], sweep: 0.14 },
    painted(SHROUD, [
      blob([0, 1.13, 0.06], [0.3, 0.26, 0.32], 7),
      blob([0, 0.84, -0.12], [0.19, 0.24, 0.19], 6),
      ...tatters,
    ]),
    painted(EYES, spines, 0.35),
  );
  return joined(body, ghoulHead(), ...bothSides(ghoulArm), ...bothSides(ghoulLeg));
}

function crawlerLeg(side: number, pair: number): BufferGeometry {
  const hip: Triple = [side * 0.13, 0.36, 0.14 - pair * 0.13];
  const splay = 0.5 - pair * 0.5;
  const knee: Triple = [side * 0.42, 0.72, hip[2] + splay * 0.55];
  return jointed(
    { pivot: hip, beat: pair / 2 + side * 0.25, sweep: 0.4 * side, reach: pair === 0 ? 0.6 : 0 },
    painted(CHITIN, [rod([hip, knee], [0.05, 0.04], 4)]),
    painted(BONE, [rod([knee, [side * 0.66, 0, hip[2] + splay * 1.15]], [0.042, 0.008], 4)]),
  );
}

/** A rib cage on six legs, all ears and hardly any eyes. */
export function crawler(): BufferGeometry {
  const ribs = [0.2, 0.24, 0.21, 0.14].map((radius, at) =>
    blob([0, 0.44, -0.14 - at * 0.13], [radius, radius * 0.85, 0.045], 6),
  );
  const tail = rod([[0, 0.44, -0.5], [0, 0.56, -0.78], [0, 0.86, -0.84]], [0.06, 0.04, 0], 4);
  const ears = bothSides((side) =>
    rod([[side * 0.08, 0.5, 0.3], [side * 0.22, 0.68, 0.28], [side * 0.36, 0.92, 0.2]], [0.04, 0.11, 0], 3),
  );
  const fangs = bothSides((side) =>
    rod([[side * 0.08, 0.38, 0.44], [side * 0.13, 0.32, 0.6], [side * 0.02, 0.26, 0.72]], [0.035, 0.028, 0], 3),
  );
  const abdomen = jointed(
    { pivot: [0, 0.4, 0], sweep: 0.2 },
    painted(BONE, [...ribs, tail]),
    painted(EYES, [blob([0, 0.44, -0.3], [0.17, 0.15, 0.26], 6)], 0.2),
  );
  const head = jointed(
    { pivot: [0, 0.4, 0.1], beat: 0.5, sweep: 0.12, reach: 0.3 },
    painted(CHITIN, [blob([0, 0.38, 0.04], [0.18, 0.14, 0.22], 6)]),
    painted('#8a4f4a', ears),
    painted(BONE, [blob([0, 0.44, 0.34], [0.16, 0.13, 0.17], 7), ...fangs]),
    painted(
      EYES,
      bothSides((side) => blob([side * 0.07, 0.52, 0.44], [0.04, 0.04, 0.045], 5)),
      1,
    ),
  );
  return joined(abdomen, head, ...[0, 1, 2].flatMap((pair) => bothSides((side) => crawlerLeg(side, pair))));
}
