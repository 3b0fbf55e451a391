import { type RandomStream, TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { BINDINGS, BRASS, CHINA, type Finish, finish, GLASS, LINEN, SOOT } from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';

export interface Job {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly random: RandomStream;
  /** Tells apart pieces of one kind. */
  readonly variant: number;
}

/** Builds a piece about the middle of its underside. Clutter keeps to the back, since items lie at the front. */
export type Maker = (model: MeshBuilder, job: Job) => void;

const TURNING = [0.5, 0, 0.75, 0.05, 0.45, 0.1, 0.8, 0.5, 1.15, 0.68, 0.55, 0.76, 1, 0.82, 1, 1];

export function turnedLeg(model: MeshBuilder, wood: Finish, height: number, at: Triple, radius = 0.035): void {
  model.lathe(
    wood,
    TURNING.map((value, index) => value * (index % 2 ? height : radius)),
    at,
    6,
  );
}

export function table(model: MeshBuilder, wood: Finish, { width, depth, height }: Job, leg = 0.035): void {
  model.box(wood, [width, 0.04, depth], [0, height - 0.04, 0], 0.014);
  model.box(wood, [width - 0.1, 0.11, depth - 0.1], [0, height - 0.15, 0]);
  corners(width - 0.14, depth - 0.14, (x, z) => turnedLeg(model, wood, height - 0.1, [x, 0, z], leg));
}

/** A raised and fielded panel, on a face at `z`. */
export function panel(model: MeshBuilder, wood: Finish, width: number, height: number, [x, y, z]: Triple): void {
  model.box({ ...wood, colour: wood.colour.clone().multiplyScalar(0.4) }, [width, height, 0.006], [x, y, z], 0);
  model.box(wood, [width - 0.04, height - 0.04, 0.03], [x, y + 0.02, z], 0.013);
}

/** A chest with rows and columns of drawers or doors. */
export function chest(
  model: MeshBuilder,
  wood: Finish,
  [width, height, depth]: Triple,
  columns: number,
  rows: number,
): void {
  model.box(wood, [width - 0.02, 0.09, depth - 0.02]);
  model.box(wood, [width - 0.06, height - 0.04, depth - 0.06]);
  model.box(wood, [width, 0.04, depth], [0, height - 0.04, 0], 0.014);
  const [across, tall] = [(width - 0.12) / columns, (height - 0.17) / rows];
  spread(columns, across * (columns - 1), (x) => {
    for (let row = 0; row < rows; row++) {
      panel(model, wood, across - 0.03, tall - 0.02, [x, 0.11 + row * tall, depth / 2 - 0.03]);
      model.ball(BRASS, 0.018, [x, 0.1 + (row + 0.5) * tall, depth / 2], 5);
    }
  });
}

/** An open case from `from` up. `stock` fills each shelf, given its height. */
export function shelving(
  model: MeshBuilder,
  wood: Finish,
  [width, height, depth]: Triple,
  from: number,
  stock: (y: number) => void,
): void {
  const count = Math.round((height - from) / 0.4);
  model.box(
    { ...wood, colour: wood.colour.clone().multiplyScalar(0.4) },
    [width, height - from, 0.02],
    [0, from, 0.01 - depth / 2],
    0,
  );
  for (const side of SIGNS) model.box(wood, [0.05, height - from, depth], [side * (width / 2 - 0.025), from, 0]);
  model.box(wood, [width + 0.06, 0.08, depth + 0.05], [0, height - 0.07, 0], 0.025);
  for (let shelf = 0; shelf < count; shelf++) {
    const y = from + (shelf * (height - from - 0.08)) / count;
    model.box(wood, [width - 0.05, 0.03, depth - 0.02], [0, y, 0]);
    stock(y + 0.03);
  }
}

export function books(model: MeshBuilder, random: RandomStream, width: number, [middle, y, z]: Triple): void {
  for (let x = middle - width / 2; x < middle + width / 2 - 0.08; ) {
    const [thick, tall] = [random.between(0.035, 0.075), random.between(0.2, 0.3)];
    if (random.random() > 0.1) {
      model.box(random.pick(BINDINGS), [thick - 0.004, tall, 0.18], [x + thick / 2, y, z], 0);
      model.sheet(BRASS, thick - 0.014, 0.02, [x + thick / 2, y + tall * 0.7, z + 0.092]);
    }
    x += thick;
  }
}

export function candlestick(model: MeshBuilder, [x, y, z]: Triple): void {
  model.lathe(BRASS, [0.055, 0, 0.012, 0.03, 0.022, 0.1, 0.01, 0.16, 0.03, 0.2], [x, y, z], 7);
  model.lathe(LINEN, [0.012, 0.2, 0.012, 0.31, 0, 0.32], [x, y, z], 5);
}

export function vase(model: MeshBuilder, glaze: Finish, height: number, at: Triple): void {
  model.lathe(
    glaze,
    [0.18, 0, 0.33, 0.3, 0.32, 0.55, 0.13, 0.8, 0.2, 1].map((value) => value * height),
    at,
    9,
  );
}

export function deadFlowers(model: MeshBuilder, random: RandomStream, [x, y, z]: Triple): void {
  vase(model, CHINA, 0.28, [x, y, z]);
  for (let stem = 0; stem < 7; stem++) {
    const [aside, ahead] = [random.between(-0.2, 0.2), random.between(-0.12, 0.12)];
    const curve = (along: number): Triple => [
      x + aside * along * along,
      y + 0.25 + Math.sin(along * 2.1) * 0.3,
      z + ahead * along,
    ];
    model.tube(BINDINGS[4], curve, [0.004, 0.003], 3);
    model.ball(BINDINGS[0], 0.024, curve(1), 5);
  }
}

const CROCKS = [CHINA, GLASS, finish('china', '#8a6a40'), finish('china', '#44583c')];

export function jars(model: MeshBuilder, random: RandomStream, width: number, [middle, y, z]: Triple): void {
  spread(Math.round(width / 0.2), width, (x) => {
    const [radius, tall] = [random.between(0.04, 0.075), random.between(0.12, 0.28)];
    const profile = [radius, 0, radius, tall * 0.7, radius * 0.55, tall * 0.85, radius * 0.6, tall, 0, tall];
    if (random.random() > 0.25) model.lathe(random.pick(CROCKS), profile, [middle + x, y, z], 7);
  });
}

export function plate(model: MeshBuilder, at: Triple, tilt = 0): void {
  model.within({ at, tilt }, () => model.lathe(CHINA, [0.125, 0.022, 0.08, 0.006, 0, 0.005], [0, 0, 0], 10));
}

export function frame(
  model: MeshBuilder,
  wood: Finish,
  width: number,
  height: number,
  [x, y, z]: Triple,
  bar = 0.08,
): void {
  for (const side of SIGNS) {
    model.box(wood, [bar, height, 0.06], [x + (side * (width - bar)) / 2, y, z], 0.02);
    model.box(wood, [width - bar, bar, 0.055], [x, y + ((side + 1) / 2) * (height - bar), z], 0.02);
  }
}

/** A hoop that faces +z. */
export function hoop(model: MeshBuilder, metal: Finish, radius: number, thickness: number, [x, y, z]: Triple): void {
  model.surface(metal, 14, 4, (u, v) => {
    const out = radius + Math.cos(v * TAU) * thickness;
    return [x + Math.cos(u * TAU) * out, y + Math.sin(u * TAU) * out, z + Math.sin(v * TAU) * thickness];
  });
}

/** Cloth thrown over something: it hangs in folds from a lumpy top. */
export function drape(model: MeshBuilder, cloth: Finish, [width, height, depth]: Triple, lumps: number): void {
  model.surface(cloth, 48, 9, (u, v) => {
    const fold = Math.sin(u * TAU * 11 + Math.sin(u * TAU * 3) * 2) * (1 - v);
    const out = Math.sqrt(1 - v ** 3) * (0.47 + 0.04 * fold);
    const [x, z] = [Math.sin(u * TAU) * out, Math.cos(u * TAU) * out];
    const y = Math.sin((v * Math.PI) / 2) * (1 - lumps + lumps * Math.sin(x * 9 + z * 7 + 1));
    return [x * width * 1.08, y * height, z * depth * 1.08, 0.8 + 0.2 * fold];
  });
}

export function hollow(model: MeshBuilder, width: number, height: number, at: Triple): void {
  model.sheet(SOOT, width, height, at);
}
