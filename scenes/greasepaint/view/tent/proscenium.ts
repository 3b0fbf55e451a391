import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  DoubleSide,
  MeshLambertMaterial,
  PlaneGeometry,
  TorusGeometry,
  type Vector3,
} from 'three';
import { ball, reshape } from '../sculptor';
import { ARCH, GOLD, NAVY, VELVET, type Workshop } from './workshop';

function drape(width: number, height: number, gather: (point: Vector3) => void): BufferGeometry {
  return reshape(new PlaneGeometry(width, height, Math.round(width * 18), 12), (point) => {
    point.z = Math.sin(point.x * 11 + Math.sin(point.x * 3.1) * 1.6) * 0.09;
    gather(point);
  });
}

/** The arch and the curtains that the clowns come on through. */
export function proscenium({ sculptor, top, bulb }: Workshop): void {
  const { half, height, z } = ARCH;
  const cloth = (colour: string): MeshLambertMaterial => new MeshLambertMaterial({ color: colour, side: DoubleSide });
  const velvet = cloth(VELVET);
  sculptor.add(
    top,
    drape(half * 2, height, (point) => point.setZ(point.z * 0.6)),
    cloth('#2b6272'),
    { at: [0, height / 2, z - 0.2] },
  );
  for (const side of [-1, 1]) {
    const tiedBack = drape(2.2, height, (point) => {
      const spread =
        0.3 + 0.7 * Math.max(0, (point.y + 1) / (height / 2 + 1)) ** 1.5 + Math.max(0, -1 - point.y) * 0.08;
      point.x = side * (half - (1.1 - side * point.x) * spread);
    });
    sculptor.add(top, tiedBack, velvet, { at: [0, height / 2, z + 0.1] });
    sculptor.add(top, new TorusGeometry(0.36, 0.04, 6, 12), GOLD, {
      at: [side * (half - 0.33), 1.65, z + 0.1],
      turn: [1.57, side * 0.3, 0],
      size: [1, 0.5, 1],
    });
    sculptor.add(top, new BoxGeometry(0.5, height, 0.4), NAVY, { at: [side * (half + 0.2), height / 2, z + 0.2] });
    for (const y of [0.2, height - 0.1])
      sculptor.add(top, new BoxGeometry(0.7, 0.4, 0.55), GOLD, { at: [side * (half + 0.2), y, z + 0.2] });
    for (let y = 0.7; y < height - 0.4; y += 0.42)
      sculptor.add(top, ball(0.055, 8), bulb, { at: [side * (half + 0.2), y, z + 0.45] });
  }
  const rays = 15;
  for (let ray = 0; ray < rays; ray++) {
    const fan = new CircleGeometry(half + 0.4, 2, (ray * Math.PI) / rays, Math.PI / rays);
    sculptor.add(top, fan, ray % 2 ? GOLD : NAVY, { at: [0, height, z + 0.3], size: [1, 0.5, 1] });
    const angle = ((ray + 0.5) * Math.PI) / rays;
    sculptor.add(top, ball(0.055, 8), bulb, {
      at: [Math.cos(angle) * (half + 0.2), height + Math.sin(angle) * (half + 0.2) * 0.5, z + 0.4],
    });
  }
  const swags = drape(half * 2, 0.5, (point) => {
    if (point.y < 0.2) point.y -= Math.abs(Math.sin((point.x / half) * Math.PI * 2)) * (0.2 - point.y) * 0.8;
  });
  sculptor.add(top, swags, velvet, { at: [0, height - 0.2, z + 0.3] });
}
