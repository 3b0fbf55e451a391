import { type RandomStream, TAU } from 'nightloop';
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Group,
  LatheGeometry,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type Texture,
  Vector2,
} from 'three';
import type { Triple } from '../../../../components/greasepaint/seat';
import { grimyPaint } from '../grime';
import { ball, type Outline, reshape, Sculptor } from '../sculptor';
import { props } from './props';
import { proscenium } from './proscenium';
import { rigging } from './rigging';
import { ringCloth, sawdust, stripedCanvas } from './surfaces';
import { around, CREAM, GOLD, NAVY, RED, RING_RADIUS, STANDS, TENT, WOOD, type Workshop } from './workshop';

/** Turns an outline with hard corners through part of a circle. */
function arc(from: number, length: number, steps: number, ...outline: Outline): BufferGeometry {
  const corners = outline.flatMap(([radius, y]) => [new Vector2(radius, y), new Vector2(radius, y + 0.001)]);
  return new LatheGeometry(corners, steps, Math.PI - from - length, length);
}

function canvas({ sculptor, top, random }: Workshop): void {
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
    sculptor.add(top, sheet, stripes);
  }
  for (let scallop = 0; scallop < 64; scallop++) {
    const angle = (scallop * TAU) / 64;
    const at = around(angle, TENT.radius - 0.25, TENT.wall);
    sculptor.add(top, new CircleGeometry(0.5, 8, Math.PI, Math.PI), scallop % 2 ? NAVY : GOLD, {
      at,
      turn: [0, -angle, 0],
    });
  }
}

function ring({ sculptor, top, random, bulb }: Workshop): void {
  const flat = { turn: [-Math.PI / 2, 0, 0] } as const;
  sculptor.add(top, new CircleGeometry(12, 24), sawdust(random), flat);
  sculptor.add(top, new CircleGeometry(2.5, 32), ringCloth(random), { ...flat, at: [0, 0.01, 0] });
  const [inner, outer] = [RING_RADIUS, RING_RADIUS + 0.42];
  const block = TAU / 36;
  for (let index = 2; index < 34; index++) {
    const kerb = arc(index * block, block, 2, [outer, 0], [outer, 0.26], [inner, 0.26], [inner, 0]);
    sculptor.add(top, kerb, index % 2 ? RED : CREAM);
    sculptor.add(top, ball(0.035, 8), bulb, { at: around((index + 0.5) * block, inner - 0.03, 0.16) });
  }
  const cushion = [
    [outer + 0.03, 0.26],
    [outer, 0.33],
    [inner, 0.33],
    [inner - 0.03, 0.26],
  ] as const;
  sculptor.add(top, arc(2 * block, 32 * block, 64, ...cushion), '#4d0b10');
}

function stands({ sculptor, top }: Workshop): void {
  const { tiers, radius, tread, rise, from, to } = STANDS;
  for (const start of [from, -to]) {
    for (let tier = 0; tier < tiers; tier++) {
      const [front, y] = [radius + tier * tread - 0.3, (tier + 1) * rise];
      sculptor.add(top, arc(start, to - from, 14, [front + tread, y], [front, y], [front, y - rise]), WOOD);
    }
    for (let board = 0; board < 12; board++) {
      const length = (to - from) / 12;
      const angle = start + (board + 0.5) * length;
      const turn: Triple = [0, -angle, 0];
      sculptor.add(top, new BoxGeometry(0.74, 0.8, 0.06), NAVY, { at: around(angle, radius - 0.6, 0.4), turn });
      sculptor.add(top, new BoxGeometry(0.8, 0.07, 0.14), GOLD, { at: around(angle, radius - 0.6, 0.82), turn });
      sculptor.add(top, new CircleGeometry(0.24, 4), board % 2 ? GOLD : CREAM, {
        at: around(angle, radius - 0.65, 0.42),
        turn,
      });
    }
  }
}

/** Everything in the tent that never moves, and the material that all of its bulbs share. */
export function buildBigTop(
  random: RandomStream,
  banners: readonly Texture[],
): { top: Group; bulb: MeshBasicMaterial } {
  const top = new Group();
  const bulb = new MeshBasicMaterial();
  const shop = { sculptor: new Sculptor(grimyPaint()), top, random, bulb };
  for (const build of [canvas, ring, stands, proscenium, rigging, props]) build(shop);
  for (const [index, map] of banners.entries()) {
    const angle = [-0.86, -0.57, 0.57, 0.86][index];
    const material = new MeshLambertMaterial({ map, color: '#8894a8', emissiveMap: map, emissive: '#30261e' });
    const sheet = reshape(new PlaneGeometry(1.75, 2.45, 12, 1), (point) => point.setZ(Math.sin(point.x * 7) * 0.04));
    shop.sculptor.add(top, sheet, material, {
      at: around(angle, 9.4, 4),
      turn: [0, -angle * 0.7, random.between(-0.05, 0.05)],
    });
  }
  shop.sculptor.finish(false);
  return { top, bulb };
}
