import { createRandom } from 'nightloop';
import { DoubleSide, MeshStandardMaterial, type Texture } from 'three';
import { type Brush, dot, easel, textureOf } from '../../common/easel';
import { stain } from './brushwork';

/** In pixels. */
export const CLOTH_SIZE = 256;

/** A square of cloth, painted and then soiled. */
export function worn(paint: (brush: Brush) => void): Texture {
  const brush = easel(CLOTH_SIZE);
  paint(brush);
  stain(brush, createRandom(3), 40, 0.22);
  return textureOf(brush);
}

/** Takes vertex colours, under a layer of grime. */
export function grimyPaint(): MeshStandardMaterial {
  const map = worn((brush) => dot(brush, '#ffffff', 0, 0, CLOTH_SIZE * 2));
  return new MeshStandardMaterial({ map, vertexColors: true, roughness: 0.55, side: DoubleSide });
}
