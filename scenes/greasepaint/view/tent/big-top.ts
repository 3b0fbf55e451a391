import { type RandomStream, TAU } from 'nightloop';
import { MeshBuilder } from 'nightloop/browser';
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
import { grimyPaint } from '../grime';
import { type Outline, reshape } from '../tailoring';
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

function canvas({ model, random }: Workshop): void {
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
    model.shape(stripes, sheet);
  }
  for (let scallop = 0; scallop < 64; scallop++) {
    const angle = (scallop * TAU) / 64;
    const at = around(angle, TENT.radius - 0.25, TENT.wall);
    model.shape(scallop % 2 ? NAVY : GOLD, new CircleGeometry(0.5, 8, Math.PI, Math.PI), { at, turn: -angle });
  }
}

function ring({ model, random, bulb }: Workshop): void {
  const flat = { tilt: -Math.PI / 2 } as const;
  model.shape(sawdust(random), new CircleGeometry(12, 24), flat);
  model.shape(ringCloth(random), new CircleGeometry(2.5, 32), { ...flat, at: [0, 0.01, 0] });
  const [inner, outer] = [RING_RADIUS, RING_RADIUS + 0.42];
  const block = TAU / 36;
  for (let index = 2; index < 34; index++) {
    const kerb = arc(index * block, block, 2, [outer, 0], [outer, 0.26], [inner, 0.26], [inner, 0]);
    model.shape(index % 2 ? RED : CREAM, kerb);
    model.ball(bulb, 0.035, around((index + 0.5) * block, inner - 0.03, 0.16));
  }
  const cushion = [
    [outer + 0.03, 0.26],
    [outer, 0.33],
    [inner, 0.33],
    [inner - 0.03, 0.26],
  ] as const;
  model.shape('#4d0b10', arc(2 * block, 32 * block, 64, ...cushion));
}

function stands({ model }: Workshop): void {
  const { tiers, radius, tread, rise, from, to } = STANDS;
  for (const start of [from, -to]) {
    for (let tier = 0; tier < tiers; tier++) {
      const [front, y] = [radius + tier * tread - 0.3, (tier + 1) * rise];
      model.shape(WOOD, arc(start, to - from, 14, [front + tread, y], [front, y], [front, y - rise]));
    }
    for (let board = 0; board < 12; board++) {
      const length = (to - from) / 12;
      const angle = start + (board + 0.5) * length;
      const turn = -angle;
      model.shape(NAVY, new BoxGeometry(0.74, 0.8, 0.06), { at: around(angle, radius - 0.6, 0.4), turn });
      model.shape(GOLD, new BoxGeometry(0.8, 0.07, 0.14), { at: around(angle, radius - 0.6, 0.82), turn });
      model.shape(board % 2 ? GOLD : CREAM, new CircleGeometry(0.24, 4), {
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
  const model = new MeshBuilder();
  const bulb = new MeshBasicMaterial();
  const shop = { model, random, bulb };
  for (const build of [canvas, ring, stands, proscenium, rigging, props]) build(shop);
  for (const [index, map] of banners.entries()) {
    const angle = [-0.86, -0.57, 0.57, 0.86][index];
    const material = new MeshLambertMaterial({ map, color: '#8894a8', emissiveMap: map, emissive: '#30261e' });
    const sheet = reshape(new PlaneGeometry(1.75, 2.45, 12, 1), (point) => point.setZ(Math.sin(point.x * 7) * 0.04));
    model.shape(material, sheet, { at: around(angle, 9.4, 4), turn: -angle * 0.7, roll: random.between(-0.05, 0.05) });
  }
  // Figures cast shadows and scenery takes them: thin pleats that did both would blacken themselves.
  return { top: new Group().add(Object.assign(model.mesh(grimyPaint()), { castShadow: false })), bulb };
}
