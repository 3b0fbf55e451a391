import { Color, DoubleSide, MeshBasicMaterial, MeshStandardMaterial, type Texture } from 'three';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { type Brush, dot, textureOf } from '../../../common/easel';
import { fill } from '../brushwork';
import { CLOTH_SIZE, grimyPaint, worn } from '../grime';
import { type Expression, paintFace } from './faces';
import type { Wardrobe } from './puppet';

export interface DressingRoom extends Wardrobe {
  readonly face: MeshStandardMaterial;
  readonly faces: Readonly<Record<Expression, Texture>>;
}

const GLINTS: Readonly<Record<ClownId, string>> = {
  pinch: '#fff2b0',
  bello: '#bfe0ff',
  slats: '#d9ffd0',
  marrow: '#ff7a3a',
};

const CLOTHS: Readonly<Record<ClownId, (brush: Brush) => void>> = {
  pinch(brush) {
    dot(brush, '#d9a520', 0, 0, CLOTH_SIZE * 2);
    for (let x = 0; x <= CLOTH_SIZE; x += 32)
      for (let y = 0; y < CLOTH_SIZE; y += 85) fill(brush, '#0f5a3a', `M${x} ${y}l16 42l-16 43l-16 -43Z`);
  },
  bello(brush) {
    dot(brush, '#d9cdb2', 0, 0, CLOTH_SIZE * 2);
    for (let y = 0; y < CLOTH_SIZE; y += 52) fill(brush, '#a3161a', `M0 ${y}h${CLOTH_SIZE}v26H0Z`);
  },
  slats(brush) {
    dot(brush, '#d9cdb2', 0, 0, CLOTH_SIZE * 2);
    for (let x = 0; x < CLOTH_SIZE; x += 51) fill(brush, '#2a1745', `M${x} 0v${CLOTH_SIZE}h25V0Z`);
  },
  marrow: (brush) => dot(brush, '#8d0d16', 0, 0, CLOTH_SIZE * 2),
};

export function dressingRoom(id: ClownId): DressingRoom {
  const faceFor = (expression: Expression): Texture => textureOf(paintFace(id, expression));
  const faces = { leer: faceFor('leer'), laugh: faceFor('laugh'), dead: faceFor('dead') };
  return {
    faces,
    // A little light of its own keeps a face legible under a hat brim.
    face: new MeshStandardMaterial({ map: faces.leer, emissiveMap: faces.leer, emissive: '#24211e', roughness: 0.75 }),
    paint: grimyPaint(),
    cloth: new MeshStandardMaterial({ map: worn(CLOTHS[id]), roughness: 0.85, side: DoubleSide }),
    glint: new MeshBasicMaterial({ color: new Color(GLINTS[id]).multiplyScalar(7) }),
  };
}
