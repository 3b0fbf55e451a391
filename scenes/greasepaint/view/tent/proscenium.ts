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
import { reshape } from '../tailoring';
import { ARCH, GOLD, NAVY, VELVET, type Workshop } from './workshop';

function drape(width: number, height: number, gather: (point: Vector3) => void): BufferGeometry {
  return reshape(new PlaneGeometry(width, height, Math.round(width * 18), 12), (point) => {
    point.z = Math.sin(point.x * 11 + Math.sin(point.x * 3.1) * 1.6) * 0.09;
    gather(point);
  });
}

/** The arch and the curtains that the clowns come on through. */
export function proscenium({ model, bulb }: Workshop): void {
  const { half, height, z } = ARCH;
  const cloth = (colour: string): MeshLambertMaterial => new MeshLambertMaterial({ color: colour, side: DoubleSide });
  const velvet = cloth(VELVET);
  model.shape(
    cloth('#2b6272'),
    drape(half * 2, height, (point) => point.setZ(point.z * 0.6)),
    { at: [0, height / 2, z - 0.2] },
  );
  for (const side of [-1, 1]) {
    const tiedBack = drape(2.2, height, (point) => {
      const spread =
        0.3 + 0.7 * Math.max(0, (point.y + 1) / (height / 2 + 1)) ** 1.5 + Math.max(0, -1 - point.y) * 0.08;
      point.x = side * (half - (1.1 - side * point.x) * spread);
    });
    model.shape(velvet, tiedBack, { at: [0, height / 2, z + 0.1] });
    model.shape(GOLD, new TorusGeometry(0.36, 0.04, 6, 12), {
      at: [side * (half - 0.33), 1.65, z + 0.1],
      tilt: 1.57,
      turn: side * 0.3,
      scale: [1, 0.5, 1],
    });
    model.shape(NAVY, new BoxGeometry(0.5, height, 0.4), { at: [side * (half + 0.2), height / 2, z + 0.2] });
    for (const y of [0.2, height - 0.1])
      model.shape(GOLD, new BoxGeometry(0.7, 0.4, 0.55), { at: [side * (half + 0.2), y, z + 0.2] });
    for (let y = 0.7; y < height - 0.4; y += 0.42) model.ball(bulb, 0.055, [side * (half + 0.2), y, z + 0.45]);
  }
  const rays = 15;
  for (let ray = 0; ray < rays; ray++) {
    const fan = new CircleGeometry(half + 0.4, 2, (ray * Math.PI) / rays, Math.PI / rays);
    model.shape(ray % 2 ? GOLD : NAVY, fan, { at: [0, height, z + 0.3], scale: [1, 0.5, 1] });
    const angle = ((ray + 0.5) * Math.PI) / rays;
    model.ball(bulb, 0.055, [Math.cos(angle) * (half + 0.2), height + Math.sin(angle) * (half + 0.2) * 0.5, z + 0.4]);
  }
  const swags = drape(half * 2, 0.5, (point) => {
    if (point.y < 0.2) point.y -= Math.abs(Math.sin((point.x / half) * Math.PI * 2)) * (0.2 - point.y) * 0.8;
  });
  model.shape(velvet, swags, { at: [0, height - 0.2, z + 0.3] });
}
