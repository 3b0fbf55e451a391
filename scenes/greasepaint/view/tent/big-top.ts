import { type RandomStream, TAU } from 'nightloop';
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  Group,
  LatheGeometry,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  SphereGeometry,
  type Texture,
  TorusGeometry,
  Vector2,
} from 'three';
import { ANCHORS, type Triple } from '../../../../components/greasepaint/seat';
import { grimyPaint } from '../clowns/wardrobe';
import { ball, reshape, rope, Sculptor, turned } from '../sculptor';
import { ringCloth, sawdust, stripedCanvas } from './surfaces';

const [RED, CREAM, GOLD, NAVY, WOOD, VELVET] = ['#8e1718', '#cdb98f', '#b98a2e', '#1c3a55', '#4a2f1a', '#7c0f16'];
const TENT = { radius: 10.5, wall: 5, peak: 11.5, panels: 14 } as const;
const RING_RADIUS = 4.3;
const ARCH = { half: 2.9, height: 5.3, z: ANCHORS.curtain[2] } as const;

/** The benches. Angles run from the curtain, round either side. */
export const STANDS = { tiers: 4, radius: 6.7, tread: 0.8, rise: 0.48, from: 0.56, to: 2.05 } as const;

export const around = (angle: number, radius: number, y: number): Triple => [
  Math.sin(angle) * radius,
  y,
  -Math.cos(angle) * radius,
];

interface Workshop {
  readonly s: Sculptor;
  readonly top: Group;
  readonly random: RandomStream;
  readonly bulb: MeshBasicMaterial;
}

/** Turns an outline with hard corners through part of a circle. */
function arc(
  outline: readonly (readonly [number, number])[],
  from: number,
  length: number,
  steps: number,
): BufferGeometry {
  const corners = outline.flatMap(([radius, y]) => [new Vector2(radius, y), new Vector2(radius, y + 0.001)]);
  return new LatheGeometry(corners, steps, Math.PI - from - length, length);
}

function canvas({ s, top, random }: Workshop): void {
  const stripes = stripedCanvas(random);
  const wall = new CylinderGeometry(TENT.radius, TENT.radius, TENT.wall, 224, 2, true).translate(0, TENT.wall / 2, 0);
  const roof = new CylinderGeometry(0.6, TENT.radius, TENT.peak - TENT.wall, 224, 8, true);
  roof.translate(0, (TENT.peak + TENT.wall) / 2, 0);
  for (const sheet of [wall, roof]) {
    reshape(sheet, (point, index) => {
      const angle = Math.atan2(point.x, point.z);
      const { uv } = sheet.attributes;
      if (sheet === roof)
        point.y -= Math.sin(uv.getY(index) * Math.PI) * (0.7 + Math.abs(Math.sin((angle * TENT.panels) / 2)) * 0.5);
      else point.multiplyScalar(1 + Math.sin(angle * 56) * 0.008);
      uv.setX(index, uv.getX(index) * TENT.panels);
    });
    s.add(top, sheet, stripes);
  }
  for (let scallop = 0; scallop < 64; scallop++) {
    const angle = (scallop * TAU) / 64;
    const at = around(angle, TENT.radius - 0.25, TENT.wall);
    s.add(top, new CircleGeometry(0.5, 8, Math.PI, Math.PI), scallop % 2 ? NAVY : GOLD, { at, turn: [0, -angle, 0] });
  }
}

function ring({ s, top, random, bulb }: Workshop): void {
  const flat = { turn: [-Math.PI / 2, 0, 0] } as const;
  s.add(top, new CircleGeometry(12, 24), sawdust(random), flat);
  s.add(top, new CircleGeometry(2.5, 32), ringCloth(random), { ...flat, at: [0, 0.01, 0] });
  const [inner, outer] = [RING_RADIUS, RING_RADIUS + 0.42];
  const block = TAU / 36;
  for (let index = 2; index < 34; index++) {
    s.add(
      top,
      arc(
        [
          [outer, 0],
          [outer, 0.26],
          [inner, 0.26],
          [inner, 0],
        ],
        index * block,
        block,
        2,
      ),
      index % 2 ? RED : CREAM,
    );
    s.add(top, ball(0.035, 8), bulb, { at: around((index + 0.5) * block, inner - 0.03, 0.16) });
  }
  const cushion = [
    [outer + 0.03, 0.26],
    [outer, 0.33],
    [inner, 0.33],
    [inner - 0.03, 0.26],
  ] as const;
  s.add(top, arc(cushion, 2 * block, 32 * block, 64), '#4d0b10');
}

function stands({ s, top }: Workshop): void {
  const { tiers, radius, tread, rise, from, to } = STANDS;
  for (const start of [from, -to]) {
    for (let tier = 0; tier < tiers; tier++) {
      const [front, y] = [radius + tier * tread - 0.3, (tier + 1) * rise];
      s.add(
        top,
        arc(
          [
            [front + tread, y],
            [front, y],
            [front, y - rise],
          ],
          start,
          to - from,
          14,
        ),
        WOOD,
      );
    }
    for (let board = 0; board < 12; board++) {
      const length = (to - from) / 12;
      const angle = start + (board + 0.5) * length;
      const turn: Triple = [0, -angle, 0];
      s.add(top, new BoxGeometry(0.74, 0.8, 0.06), NAVY, { at: around(angle, radius - 0.6, 0.4), turn });
      s.add(top, new BoxGeometry(0.8, 0.07, 0.14), GOLD, { at: around(angle, radius - 0.6, 0.82), turn });
      s.add(top, new CircleGeometry(0.24, 4), board % 2 ? GOLD : CREAM, {
        at: around(angle, radius - 0.65, 0.42),
        turn,
      });
    }
  }
}

function drape(
  width: number,
  height: number,
  gather: (point: { x: number; y: number; z: number }) => void,
): BufferGeometry {
  return reshape(new PlaneGeometry(width, height, Math.round(width * 18), 12), (point) => {
    point.z = Math.sin(point.x * 11 + Math.sin(point.x * 3.1) * 1.6) * 0.09;
    gather(point);
  });
}

function proscenium({ s, top, bulb }: Workshop): void {
  const { half, height, z } = ARCH;
  const cloth = (colour: string): MeshLambertMaterial => new MeshLambertMaterial({ color: colour, side: DoubleSide });
  const velvet = cloth(VELVET);
  s.add(
    top,
    drape(half * 2, height, (point) => Object.assign(point, { z: point.z * 0.6 })),
    cloth('#2b6272'),
    { at: [0, height / 2, z - 0.2] },
  );
  for (const side of [-1, 1]) {
    const tiedBack = drape(2.2, height, (point) => {
      const spread =
        0.3 + 0.7 * Math.max(0, (point.y + 1) / (height / 2 + 1)) ** 1.5 + Math.max(0, -1 - point.y) * 0.08;
      point.x = side * (half - (1.1 - side * point.x) * spread);
    });
    s.add(top, tiedBack, velvet, { at: [0, height / 2, z + 0.1] });
    s.add(top, new TorusGeometry(0.36, 0.04, 6, 12), GOLD, {
      at: [side * (half - 0.33), 1.65, z + 0.1],
      turn: [1.57, side * 0.3, 0],
      size: [1, 0.5, 1],
    });
    s.add(top, new BoxGeometry(0.5, height, 0.4), NAVY, { at: [side * (half + 0.2), height / 2, z + 0.2] });
    for (const y of [0.2, height - 0.1])
      s.add(top, new BoxGeometry(0.7, 0.4, 0.55), GOLD, { at: [side * (half + 0.2), y, z + 0.2] });
    for (let y = 0.7; y < height - 0.4; y += 0.42)
      s.add(top, ball(0.055, 8), bulb, { at: [side * (half + 0.2), y, z + 0.45] });
  }
  const rays = 15;
  for (let ray = 0; ray < rays; ray++) {
    const fan = new CircleGeometry(half + 0.4, 2, (ray * Math.PI) / rays, Math.PI / rays);
    s.add(top, fan, ray % 2 ? GOLD : NAVY, { at: [0, height, z + 0.3], size: [1, 0.5, 1] });
    const angle = ((ray + 0.5) * Math.PI) / rays;
    s.add(top, ball(0.055, 8), bulb, {
      at: [Math.cos(angle) * (half + 0.2), height + Math.sin(angle) * (half + 0.2) * 0.5, z + 0.4],
    });
  }
  const swags = drape(half * 2, 0.5, (point) => {
    if (point.y < 0.2) point.y -= Math.abs(Math.sin((point.x / half) * Math.PI * 2)) * (0.2 - point.y) * 0.8;
  });
  s.add(top, swags, velvet, { at: [0, height - 0.2, z + 0.3] });
}

/** A sagging line, hung with bulbs (some of them dead) or with pennants. */
function festoon({ s, top, random, bulb }: Workshop, from: Triple, to: Triple, hung: 'bulbs' | 'pennants'): void {
  const count = Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / 0.42);
  const points = Array.from({ length: count + 1 }, (_, index): Triple => {
    const share = index / count;
    const along = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
    return [along(0), along(1) - Math.sin(share * Math.PI) * 0.75, along(2)];
  });
  s.add(top, rope(0.012, ...points), '#1a120c');
  const facing = -Math.atan2(to[2] - from[2], to[0] - from[0]);
  for (const [index, [x, y, z]] of points.entries()) {
    if (hung === 'bulbs')
      s.add(top, ball(0.045, 8), random.random() < 0.82 ? bulb : '#333333', { at: [x, y - 0.06, z] });
    else
      s.add(top, new CircleGeometry(0.2, 3, -Math.PI / 2), [RED, CREAM, NAVY, GOLD][index % 4], {
        at: [x, y - 0.15, z],
        turn: [0, facing, 0],
        size: [1, 1.5, 1],
      });
  }
}

function rigging(shop: Workshop): void {
  const { s, top } = shop;
  for (const side of [-1, 1]) {
    const [x, z] = [side * 5.3, -1.6];
    for (let band = 0; band < 16; band++) {
      s.add(top, new CylinderGeometry(0.12, 0.12, 0.5, 10, 1, true), band % 2 ? CREAM : RED, {
        at: [x, band * 0.5 + 0.25, z],
      });
    }
    festoon(shop, [x, 4.3, z], [side * ARCH.half, 4.9, ARCH.z + 0.4], 'bulbs');
    festoon(shop, [x, 4.3, z], around(side * 1.5, TENT.radius, 4.8), 'bulbs');
    festoon(shop, [x, 3.5, z], around(side * 1.95, TENT.radius, 4.4), 'pennants');
    festoon(shop, [x, 6, z], [0, 8.4, -3], 'bulbs');
    s.add(top, rope(0.015, [side * 0.5 + 1.8, 9, -2], [side * 0.5 + 1.8, 6.1, -2]), CREAM);
  }
  festoon(shop, [-5.3, 5.6, -1.6], [5.3, 5.6, -1.6], 'pennants');
  s.add(top, rope(0.03, [1.2, 6.1, -2], [2.4, 6.1, -2]), GOLD);
}

function props({ s, top, random }: Workshop): void {
  for (const [x, z, size] of [
    [-3.1, -1.7, 1],
    [3.3, -1.2, 0.8],
  ]) {
    for (let stave = 0; stave < 12; stave++) {
      const shape = new CylinderGeometry(0.42, 0.6, 0.65, 2, 1, true, (stave * TAU) / 12, TAU / 12);
      s.add(top, shape, stave % 2 ? CREAM : NAVY, { at: [x, 0.325 * size, z], size: [size, size, size] });
    }
    s.add(top, new CylinderGeometry(0.47 * size, 0.47 * size, 0.08, 20), RED, { at: [x, 0.67 * size, z] });
  }
  for (let gore = 0; gore < 6; gore++) {
    const shape = new SphereGeometry(0.36, 4, 12, (gore * TAU) / 6, TAU / 6);
    s.add(top, shape, [RED, CREAM, GOLD][gore % 3], { at: [2.55, 0.36, -2.3], turn: [0.7, 0, 0.5] });
  }
  for (const [x, z, turn] of [
    [-2.3, 1.2, 0.5],
    [-2.6, 0.8, 2],
    [2.4, 1.5, -0.9],
  ]) {
    const club = turned([
      [0, -0.25],
      [0.06, -0.2],
      [0.075, -0.05],
      [0.025, 0.12],
      [0.02, 0.28],
      [0, 0.3],
    ]);
    s.add(top, club, CREAM, { at: [x, 0.07, z], turn: [0, turn, Math.PI / 2] });
  }
  for (let balloon = 0; balloon < 3; balloon++) {
    const at: Triple = [-3.45 + balloon * 0.33, 1.9 + random.between(0, 0.5), -1.7 - (balloon % 2) * 0.3];
    s.add(top, ball(0.2, 16), '#b3141a', { at, size: [1, 1.2, 1] });
    s.add(top, rope(0.004, [-3.1, 0.7, -1.7], at), CREAM);
  }
}

/** Everything in the tent that never moves, and the material that all of its bulbs share. */
export function buildBigTop(
  random: RandomStream,
  banners: readonly Texture[],
): { top: Group; bulb: MeshBasicMaterial } {
  const top = new Group();
  const bulb = new MeshBasicMaterial({ color: new Color() });
  const shop = { s: new Sculptor(grimyPaint()), top, random, bulb };
  for (const build of [canvas, ring, stands, proscenium, rigging, props]) build(shop);
  for (const [index, map] of banners.entries()) {
    const angle = [-0.86, -0.57, 0.57, 0.86][index];
    const material = new MeshLambertMaterial({ map, color: '#8894a8', emissiveMap: map, emissive: '#30261e' });
    const sheet = reshape(new PlaneGeometry(1.75, 2.45, 12, 1), (point) => point.setZ(Math.sin(point.x * 7) * 0.04));
    shop.s.add(top, sheet, material, {
      at: around(angle, 9.4, 4),
      turn: [0, -angle * 0.7, random.between(-0.05, 0.05)],
    });
  }
  shop.s.finish(false);
  return { top, bulb };
}
