import type { RandomStream } from 'nightloop';
import { paintSurface } from 'nightloop/browser';
import { DoubleSide, MeshLambertMaterial, type Texture } from 'three';
import { CLOWNS } from '../../../../components/greasepaint/clowns';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { FONTS, PALETTE } from '../../../../components/greasepaint/theme';
import { type Brush, dot, easel, smudge, textureOf } from '../../../common/easel';
import { fill, stain, star, stroke } from '../brushwork';
import { CREAM, RED } from './workshop';

/** Widths of canvas, red and cream by turns, with their seams, a patch, and rain stains. */
export function stripedCanvas(random: RandomStream): MeshLambertMaterial {
  const surface = paintSurface({
    paint(colour, height, size) {
      for (let stripe = 0; stripe < 4; stripe++) {
        const left = (stripe * size) / 4;
        fill(colour, stripe % 2 ? CREAM : RED, `M${left} 0h${size / 4}v${size}H${left}Z`);
        stroke(colour, '#00000066', 2, `M${left} 0v${size}`);
        stroke(height, '#ffffff', 4, `M${left} 0v${size}`);
      }
      for (let drip = 0; drip < 90; drip++) {
        const path = `M${random.random() * size} ${random.random() * size}v${random.between(30, 220)}`;
        stroke(colour, '#24120618', random.between(2, 12), path);
        stroke(height, '#00000020', random.between(2, 12), path);
      }
      fill(colour, '#6d5a3c', 'M160 150l52 3l-3 30l-50 -2Z');
      stain(colour, random, 36, 0.3);
    },
  });
  return new MeshLambertMaterial({ ...surface, side: DoubleSide });
}

export function sawdust(random: RandomStream): MeshLambertMaterial {
  const surface = paintSurface({
    metres: 2.6 / 24,
    relief: 1.6,
    paint(colour, height, size) {
      dot(colour, '#8a6840', 0, 0, size * 2);
      stain(colour, random, 30, 0.2);
      for (let shaving = 0; shaving < 9000; shaving++) {
        const box = [
          random.random() * size,
          random.random() * size,
          random.between(1, 6),
          random.between(1, 4),
        ] as const;
        colour.fillStyle = random.pick(['#b8935c', '#a37d4a', '#63482a', '#c9a872']);
        height.fillStyle = random.pick(['#b0b0b0', '#606060']);
        colour.fillRect(...box);
        height.fillRect(...box);
      }
    },
  });
  return new MeshLambertMaterial(surface);
}

/** The star painted round the mark, scuffed through to the sawdust. */
export function ringCloth(random: RandomStream): MeshLambertMaterial {
  const brush = easel(768);
  brush.translate(384, 384);
  dot(brush, '#7d1616', 0, 0, 380);
  dot(brush, '#c9b184', 0, 0, 356);
  dot(brush, '#182f45', 0, 0, 344);
  fill(brush, '#c9b184', star(8, 340, 150));
  fill(brush, RED, star(8, 290, 122));
  dot(brush, '#c59a3c', 0, 0, 84);
  brush.globalCompositeOperation = 'destination-out';
  for (let scuff = 0; scuff < 110; scuff++) {
    smudge(brush, '#000000', random.between(-384, 384), random.between(-384, 384), random.between(14, 70), 0.5);
  }
  for (let grain = 0; grain < 14000; grain++)
    brush.fillRect(random.between(-384, 384), random.between(-384, 384), 3, 2);
  return new MeshLambertMaterial({ map: textureOf(brush), transparent: true, depthWrite: false });
}

function letter(brush: Brush, text: string, font: string, colour: string, y: number): void {
  const { width } = brush.canvas;
  Object.assign(brush, { font, textAlign: 'center', fillStyle: colour });
  brush.fillText(text, width / 2, y, width * 0.84);
}

/** A sideshow banner. */
export function banner(id: ClownId, portrait: HTMLCanvasElement, random: RandomStream): Texture {
  const brush = easel(320, 448);
  dot(brush, PALETTE.blood, 0, 0, 900);
  fill(brush, PALETTE.paper, 'M14 14H306V434H14Z');
  brush.drawImage(portrait, 26, 92, 268, 268);
  letter(brush, CLOWNS[id].name.toUpperCase(), `58px ${FONTS.display}`, PALETTE.blood, 76);
  letter(brush, CLOWNS[id].billing.toUpperCase(), `26px ${FONTS.slab}`, PALETTE.ink, 406);
  stain(brush, random, 40, 0.3);
  return textureOf(brush);
}

/** A spectator's mask: two holes, and no mouth until the house warms. */
export function mask(grinning: boolean): Texture {
  const brush = easel(64);
  dot(brush, '#d8cdb8', 32, 32, 23, 30);
  smudge(brush, '#1a0e10', 32, 70, 40, 0.7);
  for (const x of [22, 42]) dot(brush, '#050203', x, 26, 5.5, grinning ? 4 : 7);
  if (grinning) {
    stroke(brush, '#d01218', 6, 'M13 37Q32 47 51 37Q32 68 13 37Z');
    fill(brush, '#fff6dc', 'M13 37Q32 47 51 37Q32 66 13 37Z');
    for (let x = 20; x < 48; x += 6) stroke(brush, '#30080a', 1, `M${x} 41v10`);
  }
  return textureOf(brush);
}
