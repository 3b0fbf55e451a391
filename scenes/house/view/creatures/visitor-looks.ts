import { lerp, TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { BRASS, EBONY, type Finish, finish, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { TEAM_COLOURS } from '../team';
import { bump, onHead } from './anatomy';

export interface Outfit {
  readonly coat: Finish;
  readonly scarf: Finish;
  readonly felt: Finish;
  readonly skin: Finish;
  readonly hair: Finish;
  readonly hat: 'cloche' | 'trilby';
}

const DYES = [
  { coat: '#3e3324', felt: '#33261c', skin: '#806454', hair: '#24140c', hat: 'cloche' },
  { coat: '#28303e', felt: '#22242a', skin: '#785c4a', hair: '#181210', hat: 'trilby' },
  { coat: '#34202a', felt: '#2c1820', skin: '#523a2c', hair: '#0e0a0a', hat: 'cloche' },
  { coat: '#30382a', felt: '#3a3024', skin: '#846656', hair: '#40200e', hat: 'trilby' },
] as const;

/** By slot: four people who came in out of the rain in November 1926. */
export const OUTFITS = DYES.map(
  ({ coat, felt, skin, hair, hat }, slot): Outfit => ({
    coat: finish('cloth', coat),
    scarf: finish('cloth', TEAM_COLOURS[slot], 0.22),
    felt: finish('cloth', felt),
    skin: finish('plain', skin),
    hair: finish('cloth', hair),
    hat,
  }),
);

const EYE_WHITE = finish('china', '#88847c');
const DARK_LEATHER = finish('skin', '#2c1c14');
const TROUSERS = finish('cloth', '#24221f');

function face(model: MeshBuilder, skin: Finish): void {
  model.surface(skin, 36, 36, (u, v) => {
    const { turn, y, girth } = onHead(u, v);
    const x = Math.abs(turn);
    const socket = bump(x - 0.42, y - 0.06, 0.26, 0.12);
    const nose = 0.12 * bump(turn, y + 0.04, 0.1, 0.16) + 0.2 * bump(turn, y + 0.23, 0.16, 0.09);
    const lips = 0.07 * bump(turn, y + 0.52, 0.3, 0.09);
    const chin = 0.22 * bump(turn, y + 0.85, 0.45, 0.18);
    const cheek = 0.05 * bump(x - 0.75, y + 0.15, 0.3, 0.14);
    const out = girth * (0.94 + 0.12 * y) * 0.078;
    const relief = 1 + nose + lips + chin + cheek - 0.09 * socket;
    const mouth = 0.85 * bump(turn, y + 0.52, 0.28, 0.035) + 3 * lips;
    const brow = 0.9 * bump(x - 0.42, y - 0.25 + (x - 0.42) * 0.15, 0.25, 0.04);
    const shade = Math.max(0.05, 1 - 0.6 * socket - mouth - brow - 0.6 * bump(turn, y + 0.33, 0.15, 0.035));
    return [Math.sin(turn) * out * relief, y * 0.112, Math.cos(turn) * out * relief * 1.18, shade];
  });
  for (const side of SIGNS) {
    model.ball(EYE_WHITE, [0.013, 0.0055, 0.006], [side * 0.029, 0.006, 0.071]);
    model.ball(SOOT, [0.0062, 0.0058, 0.004], [side * 0.029, 0.007, 0.0745], 6);
    model.ball(skin, [0.008, 0.026, 0.015], [side * 0.074, -0.01, -0.005], 6);
  }
}

/** Hair that falls `length` at the nape, and a share of that at the `temples`. It leaves `gap` radians for the face. */
function hairstyle(model: MeshBuilder, hair: Finish, length: number, gap: number, temples: number): void {
  model.surface(hair, 24, 4, (u, v) => {
    const turn = gap / 2 + u * (TAU - gap);
    const out = 0.079 + Math.sin(v * 2.6 + 0.4) * length * 0.08 + 0.002 * Math.sin(u * 70);
    return [
      Math.sin(turn) * out,
      0.06 - (1 - v) * length * lerp(temples, 1, Math.sin(u * Math.PI)),
      Math.cos(turn) * out * 1.17,
    ];
  });
}

/** About its middle. */
export function head(model: MeshBuilder, { skin, hair, felt, scarf, hat }: Outfit): void {
  face(model, skin);
  const cloche = hat === 'cloche';
  hairstyle(model, hair, cloche ? 0.14 : 0.11, cloche ? 1.9 : 2.5, cloche ? 1 : 0.45);
  model.within({ at: [0, 0.048, 0], tilt: cloche ? -0.1 : 0.06, roll: 0.07, scale: [1, 1, 1.17] }, () => {
    const profile = cloche
      ? [0.118, -0.02, 0.094, 0, 0.092, 0.04, 0.082, 0.078, 0.05, 0.103, 0, 0.11]
      : [0.142, 0.008, 0.125, -0.002, 0.085, 0.002, 0.083, 0.03, 0.072, 0.098, 0.05, 0.106, 0, 0.085];
    model.lathe(felt, profile, [0, 0, 0], 18);
    const girth = cloche ? 0.096 : 0.087;
    model.lathe(scarf, [girth, 0.004, girth - 0.002, 0.028], [0, 0, 0], 18);
  });
}

/** From the hip up: a belted coat, with a scarf and a satchel. */
export function trunk(model: MeshBuilder, { coat, scarf, skin }: Outfit): void {
  const girths = [0.18, 0.165, 0.152, 0.16, 0.178, 0.19, 0.2, 0.19, 0.13, 0.06];
  const heights = [-0.03, 0.06, 0.13, 0.2, 0.29, 0.38, 0.46, 0.51, 0.55, 0.58];
  model.surface(coat, 28, 9, (u, v) => {
    const row = Math.round(v * 9);
    const fold = Math.sin(u * TAU * 7 + row) * bump(0, row - 2, 1, 2.5);
    const out = girths[row] * (1 + 0.035 * fold);
    return [Math.sin(u * TAU) * out, heights[row], Math.cos(u * TAU) * out * 0.68, 0.82 + 0.18 * fold];
  });
  model.within({ scale: [1, 1, 0.7] }, () => model.lathe(DARK_LEATHER, [0.162, 0.105, 0.162, 0.15], [0, 0, 0], 16));
  model.box(BRASS, [0.04, 0.05, 0.01], [0, 0.103, 0.115]);
  for (const side of SIGNS) {
    spread(2, 0.09, (y) => model.ball(EBONY, [0.012, 0.012, 0.005], [side * 0.05, 0.25 + y, 0.115 + y * 0.12], 6));
    model.surface(coat, 1, 2, (u, v) => [
      side * (v * 0.05 + u * v * 0.085),
      0.3 + v * 0.21,
      0.14 - u * v * 0.018,
      0.55,
    ]);
  }
  model.rod(skin, [0, 0.55, 0], [0, 0.67, 0.012], 0.044, 0.04, 8);
  model.surface(scarf, 20, 6, (u, v) => {
    const wrap = Math.sin(v * 11 + u * TAU);
    const out = lerp(0.095, 0.055, v) + 0.008 * wrap;
    const y = 0.535 + v * 0.085 - Math.cos(u * TAU) * 0.018;
    return [Math.sin(u * TAU) * out, y, Math.cos(u * TAU) * out + 0.01, 0.8 + 0.2 * wrap];
  });
  // One end hangs in front and one behind, so that the colour shows from either side.
  for (const end of SIGNS) {
    model.surface(scarf, 4, 5, (u, v) => [
      end * 0.035 + (u - 0.5) * 0.075,
      0.56 - v * 0.3,
      end * (0.092 + Math.min(1, v * 5) * 0.058) + Math.sin(u * 9) * 0.005,
      0.8 + 0.2 * Math.sin(u * 9),
    ]);
  }
  model.box(DARK_LEATHER, [0.07, 0.19, 0.24], [0.2, -0.12, -0.02], 0.025);
}

/** The skirt of the coat, hanging from the hip. */
export function skirt(model: MeshBuilder, { coat }: Outfit): void {
  model.surface(coat, 36, 4, (u, v) => {
    const gap = 0.3 * (1 - v);
    const turn = gap + u * (TAU - gap * 2);
    const fold = Math.sin(u * TAU * 8 + Math.sin(u * 17)) * (1 - v);
    const out = lerp(0.235, 0.18, v * v) * (1 + 0.07 * fold);
    return [Math.sin(turn) * out, (v - 1) * 0.44, Math.cos(turn) * out * lerp(0.85, 0.68, v), 0.78 + 0.22 * fold];
  });
}

/** These two are a metre long, to be stretched between joints. */
export function sleeve(model: MeshBuilder, { coat }: Outfit): void {
  model.lathe(coat, [0, -0.17, 0.042, -0.11, 0.056, 0.05, 0.05, 0.4, 0.052, 0.6, 0.045, 0.95, 0.03, 1.05, 0, 1.06]);
}

export function leg(model: MeshBuilder): void {
  model.lathe(TROUSERS, [0, -0.13, 0.05, -0.08, 0.068, 0.05, 0.066, 0.4, 0.055, 0.95, 0.035, 1.06, 0, 1.08]);
}

/** From the ankle. */
export function boot(model: MeshBuilder): void {
  model.ball(DARK_LEATHER, [0.046, 0.045, 0.125], [0, -0.035, 0.055]);
  model.box(SOOT, [0.085, 0.022, 0.24], [0, -0.08, 0.055], 0.01);
}

/** From the wrist, with fingers that curl forward from +z. */
export function glove(model: MeshBuilder): void {
  model.ball(DARK_LEATHER, [0.038, 0.022, 0.05], [0, 0, 0.045]);
  spread(4, 0.054, (x) =>
    model.tube(DARK_LEATHER, (along) => [x, -along * along * 0.04, 0.07 + along * 0.07], [0.011, 0.008], 3),
  );
  model.rod(DARK_LEATHER, [-0.025, 0, 0.03], [-0.055, -0.02, 0.085], 0.013, 0.009);
}
