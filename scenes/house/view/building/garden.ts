import { createRandom, type Point, type RandomStream, TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import type { BufferGeometry } from 'three';
import type { Layout } from '../../../../components/house/layout/layout';
import { HOUSE } from '../../../../components/house/rules/look';
import { type Finish, finish, IRON, NIGHT, PAINT, STONE } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { FRONT_DOORWAY } from '../furniture/fittings';
import { frame } from '../furniture/joinery';

const BRICK = finish('brick', '#8c6c5c');
const SNOW = finish('plain', '#d8dce8');
const PATH = finish('flags', '#8c8478');
const BARK = finish('wood', '#3a322c');
const YEW = finish('cloth', '#3c5038');
const PANE = finish('china', '#1c2430');

const GROUND = -0.36;
const EAVES = 2 * HOUSE.storeyHeight;
const GATE_METRES = 13;
const SKY_METRES = 70;

function sash(model: MeshBuilder, x: number, y: number): void {
  const { width, height } = HOUSE.window;
  model.sheet(PANE, width, height, [x, y, 0.02]);
  frame(model, PAINT, width, height, [x, y, 0.03]);
  spread(2, width / 3, (aside) => model.box(PAINT, [0.035, height, 0.03], [x + aside, y, 0.03], 0));
  spread(3, height / 2, (up) => model.box(PAINT, [width, 0.04, 0.03], [x, y + height / 2 + up, 0.03], 0));
  model.box(STONE, [width + 0.3, 0.12, 0.3], [x, y - 0.12, 0], 0.02);
  model.box(STONE, [width + 0.3, 0.26, 0.12], [x, y + height, 0], 0.02);
}

function gable(model: MeshBuilder, x: number, wide: number, tall: number): void {
  model.surface(BRICK, 1, 1, (u, v) => [x + (u - 0.5) * wide * (1 - v * 0.99), EAVES + v * tall, 0.3]);
  for (const side of SIGNS) {
    model.rod(PAINT, [x + side * (wide / 2 + 0.3), EAVES - 0.1, 0.4], [x, EAVES + tall + 0.15, 0.4], 0.13, 0.13, 4);
    model.surface(SNOW, 1, 1, (u, v) => [x + side * u * (wide / 2 + 0.3), EAVES + (1 - u) * tall + 0.15, 0.4 - v * 5]);
  }
  model.ball(PANE, [0.4, 0.4, 0.03], [x, EAVES + tall * 0.35, 0.3], 12);
}

/** The front of the house, from `west` to `east`, with the ground floor's real windows and one above each. */
function facade(model: MeshBuilder, west: number, east: number, windows: readonly number[]): void {
  const half = FRONT_DOORWAY.width / 2;
  const wall = (left: number, right: number, from: number): void =>
    model.sheet(BRICK, right - left, EAVES - from, [(left + right) / 2, from, 0]);
  wall(west, -half, GROUND);
  wall(half, east, GROUND);
  wall(-half, half, FRONT_DOORWAY.height);
  const [middle, wide] = [(west + east) / 2, east - west];
  for (const y of [HOUSE.storeyHeight, EAVES - 0.2]) model.box(STONE, [wide + 0.3, 0.2, 0.4], [middle, y, 0], 0.03);
  model.surface(SNOW, 1, 1, (u, v) => [middle + (u - 0.5) * (wide + 0.6 - v * 6), EAVES + v * 4, 0.3 - v * 5]);
  for (const x of [west + 4, east - 4]) gable(model, x, 6.5, 3.4);
  gable(model, 0, 3.4, 2);
  for (const x of [west + 8, east - 8.5]) {
    model.box(BRICK, [1.5, 4.4, 0.8], [x, EAVES + 1, -3]);
    spread(3, 0.9, (pot) => model.lathe(STONE, [0.16, 0, 0.11, 0.7], [x + pot, EAVES + 5.4, -3]));
  }
  for (const x of windows) sash(model, x, HOUSE.window.sill);
  // The secret room, at the west end, has none.
  for (const x of [
    0,
    ...windows
      .slice()
      .sort((a, b) => a - b)
      .slice(1),
  ])
    sash(model, x, HOUSE.storeyHeight + HOUSE.window.sill);
}

function porch(model: MeshBuilder): void {
  for (const step of [0, 1])
    model.box(STONE, [3.6 + step * 0.7, 0.18, 1.5 + step * 0.4], [0, -0.18 * (step + 1), 0.65 + step * 0.2], 0.02);
  for (const side of SIGNS) {
    model.box(STONE, [0.24, 2.7, 0.2], [side * (FRONT_DOORWAY.width / 2 + 0.12), 0, 0], 0.02);
    model.lathe(STONE, [0.2, 0, 0.2, 0.12, 0.14, 0.2, 0.115, 2.5, 0.19, 2.62, 0.19, 2.7], [side * 1.45, 0, 1.1], 12);
  }
  model.box(STONE, [3.5, 0.35, 1.45], [0, 2.7, 0.7], 0.04);
  model.box(SNOW, [3.6, 0.1, 1.5], [0, 3.05, 0.72], 0.04);
}

function bough(model: MeshBuilder, random: RandomStream, length: number, radius: number): void {
  model.rod(BARK, [0, 0, 0], [0, length * 1.03, 0], radius, radius * 0.66, radius > 0.05 ? 7 : 3);
  if (radius < 0.018) return;
  const turn = random.random() * TAU;
  for (let fork = 0; fork < 2 + Number(radius > 0.1); fork++) {
    model.within({ at: [0, length, 0], turn: turn + fork * 2.5, tilt: random.between(0.25, 0.7) }, () =>
      bough(model, random, length * random.between(0.62, 0.8), radius * 0.6),
    );
  }
}

/** Clipped once, and now shaggy, with snow on each tier. */
function yew(model: MeshBuilder): void {
  for (let tier = 0; tier < 6; tier++) {
    const [radius, y] = [0.62 - tier * 0.09, 0.1 + tier * 0.24];
    const skirt = (dye: Finish, reach: number, lift: number): void =>
      model.surface(dye, 40, 3, (u, v) => {
        const out =
          radius * reach * (1 - v) * (1 + 0.1 * Math.sin(u * TAU * 13 + tier) + 0.1 * Math.sin(u * TAU * 3 + tier * 2));
        return [Math.sin(u * TAU) * out, y + lift + 0.45 * (1 - (out / radius) ** 1.6), Math.cos(u * TAU) * out];
      });
    skirt(YEW, 1, 0);
    skirt(SNOW, 0.84, 0.015);
  }
}

function grounds(model: MeshBuilder, random: RandomStream): void {
  model.surface(SNOW, 60, 40, (u, v) => {
    const [x, z] = [(u - 0.5) * 60, (1 - v) * 40];
    const drift = Math.sin(x * 0.9 + Math.sin(z * 0.7) * 2) * Math.cos(z * 0.8) + 1;
    return [x, drift * 0.16 * Math.min(1, Math.abs(x) / 3) - 0.06, z, 0.8 + drift * 0.1];
  });
  model.within({ tilt: -TAU / 4 }, () => model.sheet(PATH, 1.7, 30, [0, -30, 0.03]));
  for (const side of SIGNS) {
    model.box(BRICK, [0.55, 2, 0.55], [side * 1.4, 0, GATE_METRES]);
    model.box(STONE, [0.7, 0.14, 0.7], [side * 1.4, 2, GATE_METRES], 0.03);
    model.ball(STONE, 0.22, [side * 1.4, 2.35, GATE_METRES], 10);
    spread(60, 14, (x) =>
      model.rod(IRON, [side * 8.7 + x, 0, GATE_METRES], [side * 8.7 + x, 1.5, GATE_METRES], 0.018, 0.008, 4),
    );
    for (const y of [0.4, 1.25]) model.box(IRON, [14, 0.04, 0.03], [side * 8.7, y, GATE_METRES], 0);
    spread(3, 6, (z) => model.within({ at: [side * 3, 0, 6.5 + z], turn: z + side }, () => yew(model)));
    for (const [x, z] of [
      [6, 16],
      [12, 9],
      [17, 2],
      [9, 24],
      [3.5, 28],
    ]) {
      model.within({ at: [side * x + random.between(-1, 1), 0, z + random.between(-1, 1)] }, () =>
        bough(model, random, random.between(2.2, 3.2), 0.3),
      );
    }
  }
}

/** What lies beyond the front door, whose sill is at `threshold`: the house's front, its garden and the sky. */
export function gardenGeometry({ rooms }: Layout, threshold: Point): BufferGeometry {
  const front = rooms.filter(({ z, depth, storey }) => storey === 0 && z + depth === threshold.z);
  const edges = front.flatMap(({ x, width }) => [x - threshold.x, x + width - threshold.x]);
  const windows = front.flatMap((room) => room.windows.filter(({ side }) => side === 'south'));
  return buildMesh((model) =>
    model.within({ at: [threshold.x, 0, threshold.z + HOUSE.wallThickness / 2] }, () => {
      facade(
        model,
        Math.min(...edges),
        Math.max(...edges),
        windows.map(({ x }) => x - threshold.x),
      );
      porch(model);
      model.within({ at: [0, GROUND, 0] }, () => grounds(model, createRandom(1, 'garden')));
      model.ball(NIGHT, SKY_METRES, [0, 0, 0], 12);
    }),
  ).geometry();
}
