// biome-ignore-all format: a path through a few points reads best on one line
import type { Finish, MeshBuilder, Triple } from 'nightloop/browser';

/** A rigid part, and how it moves about its pivot, in radians. */
export interface Limb {
  readonly pivot: Triple;
  /** Its place in the stride, as a share of the cycle. */
  readonly beat?: number;
  /** With each stride: forward and back, and from side to side. */
  readonly swing?: number;
  readonly sweep?: number;
  /** How far it is raised to reach for prey. A wind-up raises it twice as far. */
  readonly reach?: number;
  /** It stays upright when the body leans. */
  readonly planted?: boolean;
  build(model: MeshBuilder): void;
}

export interface Beast {
  readonly limbs: readonly Limb[];
  /** What the body leans about, and how far, against a stance's own lean. */
  readonly hips: Triple;
  readonly lean: number;
  readonly strideMetres: number;
}

const shade = (colour: string, eye = 0): Finish => ({ colour, attributes: { eye } });
const BONE = shade('#a9a18c');
const FLESH = shade('#78827d');
const SHROUD = shade('#584a63');
const CHITIN = shade('#6a4a44');
const EARS = shade('#8a4f4a');
const shining = (strength: number): Finish => shade('#000000', strength);
const SIDES = [-1, 1];

/** Tapering rods from point to point: a limb or a horn. */
function bones(model: MeshBuilder, finish: Finish, points: readonly Triple[], radii: readonly number[], sides = 5): void {
  points.slice(1).forEach((end, at) => model.rod(finish, points[at], end, radii[at], radii[at + 1], sides));
}

function ghoulArm(side: number): Limb {
  const shoulder: Triple = [side * 0.27, 1.2, 0.16];
  const wrist: Triple = [side * 0.42, 0.42, 0.42];
  return {
    pivot: shoulder, beat: side * 0.25, swing: 0.5, reach: 1.05,
    build(model) {
      model.ball(FLESH, [0.11, 0.1, 0.11], shoulder, 5);
      model.tube(FLESH, [shoulder, [side * 0.52, 0.84, 0.04], wrist], [0.085, 0.075, 0.055]);
      model.ball(FLESH, 0.06, wrist, 4);
      for (const finger of [-1, 0, 1]) {
        bones(model, BONE, [wrist, [wrist[0] + finger * 0.09, 0.24, 0.58], [wrist[0] + finger * 0.12, 0.06, 0.56]], [0.03, 0.022, 0], 3);
      }
    },
  };
}

function ghoulLeg(side: number): Limb {
  const hip: Triple = [side * 0.13, 0.74, -0.16];
  const path: Triple[] = [hip, [side * 0.22, 0.46, 0.08], [side * 0.2, 0.18, -0.2], [side * 0.22, 0, 0.06]];
  return {
    pivot: hip, beat: -side * 0.25, swing: 0.65, planted: true,
    build: (model) => model.tube(FLESH, path, [0.09, 0.075, 0.055, 0.04]),
  };
}

const GHOUL_HEAD: Limb = {
  pivot: [0, 1.25, 0.3], beat: 0.1, swing: 0.08, sweep: 0.22, reach: 0.25,
  build(model) {
    model.ball(BONE, [0.16, 0.14, 0.18], [0, 1.34, 0.48], 7);
    bones(model, BONE, [[0, 1.33, 0.54], [0, 1.2, 0.84], [0, 1.195, 0.85]], [0.115, 0.04, 0]);
    model.mirrored(() => {
      bones(model, BONE, [[0.1, 1.42, 0.42], [0.3, 1.6, 0.36], [0.36, 1.9, 0.46]], [0.05, 0.04, 0], 4);
      bones(model, BONE, [[0.3, 1.6, 0.36], [0.54, 1.7, 0.3]], [0.026, 0], 3);
      bones(model, BONE, [[0.2, 1.51, 0.39], [0.19, 1.72, 0.58]], [0.022, 0], 3);
      model.ball(shining(1), [0.062, 0.052, 0.08], [0.1, 1.41, 0.58], 5);
    });
  },
};

const GHOUL_BODY: Limb = {
  pivot: [0, 0.75, -0.1], sweep: 0.14,
  build(model) {
    model.ball(SHROUD, [0.3, 0.26, 0.32], [0, 1.13, 0.06], 7);
    model.ball(SHROUD, [0.19, 0.24, 0.19], [0, 0.84, -0.12], 6);
    for (const at of [-2, -1, 0, 1, 2]) {
      const hem: Triple = [at * 0.17, 0.3 + Math.abs(at) * 0.08, -0.5 + Math.abs(at) * 0.08];
      bones(model, SHROUD, [[at * 0.08, 1.14, -0.05], [at * 0.09, 1.1, -0.08], hem], [0, 0.14, 0], 3);
    }
    for (const at of [0, 1, 2]) {
      bones(model, shining(0.35), [[0, 1.34 - at * at * 0.04, 0.16 - at * 0.15], [0, 1.56 - at * at * 0.05, 0.08 - at * 0.2]], [0.04, 0], 3);
    }
  },
};

/** A stooped thing in a shroud, with a stag's skull and arms that reach the ground. */
const GHOUL: Beast = {
  limbs: [GHOUL_BODY, GHOUL_HEAD, ...SIDES.map(ghoulArm), ...SIDES.map(ghoulLeg)],
  hips: GHOUL_BODY.pivot, lean: 1.15, strideMetres: 1.5,
};

function crawlerLeg(side: number, pair: number): Limb {
  const hip: Triple = [side * 0.13, 0.36, 0.14 - pair * 0.13];
  const splay = 0.5 - pair * 0.5;
  const knee: Triple = [side * 0.42, 0.72, hip[2] + splay * 0.55];
  return {
    pivot: hip, beat: pair / 2 + side * 0.25, sweep: 0.4 * side, reach: pair === 0 ? 0.6 : 0, planted: true,
    build(model) {
      bones(model, CHITIN, [hip, knee], [0.05, 0.04], 4);
      model.ball(CHITIN, 0.05, knee, 4);
      bones(model, BONE, [knee, [side * 0.66, 0, hip[2] + splay * 1.15]], [0.042, 0.008], 4);
    },
  };
}

const CRAWLER_ABDOMEN: Limb = {
  pivot: [0, 0.4, 0], sweep: 0.2,
  build(model) {
    [0.2, 0.24, 0.21, 0.14].forEach((radius, at) => model.ball(BONE, [radius, radius * 0.85, 0.045], [0, 0.44, -0.14 - at * 0.13], 6));
    bones(model, BONE, [[0, 0.44, -0.5], [0, 0.56, -0.78], [0, 0.86, -0.84]], [0.06, 0.04, 0], 4);
    model.ball(shining(0.2), [0.17, 0.15, 0.26], [0, 0.44, -0.3], 6);
  },
};

const CRAWLER_HEAD: Limb = {
  pivot: [0, 0.4, 0.1], beat: 0.5, sweep: 0.12, reach: 0.3,
  build(model) {
    model.ball(CHITIN, [0.18, 0.14, 0.22], [0, 0.38, 0.04], 6);
    model.ball(BONE, [0.16, 0.13, 0.17], [0, 0.44, 0.34], 7);
    model.mirrored(() => {
      model.tube(EARS, [[0.08, 0.5, 0.3], [0.22, 0.68, 0.28], [0.36, 0.92, 0.2]], [0.04, 0.11, 0], 2, 3);
      bones(model, BONE, [[0.08, 0.38, 0.44], [0.13, 0.32, 0.6], [0.02, 0.26, 0.72]], [0.035, 0.028, 0], 3);
      model.ball(shining(1), [0.04, 0.04, 0.045], [0.07, 0.52, 0.44], 5);
    });
  },
};

/** A rib cage on six legs, all ears and hardly any eyes. */
const CRAWLER: Beast = {
  limbs: [CRAWLER_ABDOMEN, CRAWLER_HEAD, ...[0, 1, 2].flatMap((pair) => SIDES.map((side) => crawlerLeg(side, pair)))],
  hips: CRAWLER_ABDOMEN.pivot, lean: 0.5, strideMetres: 1,
};

/** By kind. */
export const BEASTS: readonly Beast[] = [GHOUL, CRAWLER];
