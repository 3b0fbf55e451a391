import { type Loader, paintSurface } from 'nightloop/browser';
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, SRGBColorSpace } from 'three';
import { keysOf } from '../../../../components/common/tables';
import type { Painter } from './brushes';
import * as faces from './faces';
import * as hands from './hand-skin';
import * as patterns from './patterns';
import * as pictures from './pictures';

interface Layer {
  readonly paint: Painter;
  /** The size of one tile. A picture has none, and is stretched to fit. */
  readonly metres?: number;
  readonly roughness: number;
  readonly metalness?: number;
}

const TABLE = {
  plain: { paint: patterns.plain, metres: 0.6, roughness: 0.7 },
  china: { paint: patterns.plain, metres: 0.6, roughness: 0.25 },
  metal: { paint: patterns.plain, metres: 0.3, roughness: 0.38, metalness: 0.55 },
  /** Shines once the power is on. */
  bulb: { paint: patterns.plain, metres: 1, roughness: 0.3 },
  /** Always shines. */
  glow: { paint: patterns.plain, metres: 1, roughness: 1 },
  wood: { paint: patterns.wood, metres: 0.8, roughness: 0.42 },
  boards: { paint: patterns.boards, metres: 2, roughness: 0.48 },
  panelling: { paint: patterns.panelling, metres: 1, roughness: 0.45 },
  brick: { paint: patterns.brick, metres: 1.4, roughness: 0.85 },
  flags: { paint: patterns.flags, metres: 2, roughness: 0.55 },
  glazed: { paint: patterns.glazed, metres: 1, roughness: 0.28 },
  chequer: { paint: patterns.chequer, metres: 1.1, roughness: 0.32 },
  plaster: { paint: patterns.plaster, metres: 2.2, roughness: 0.9 },
  damask: { paint: patterns.damask, metres: 1, roughness: 0.75 },
  stripe: { paint: patterns.stripe, metres: 0.8, roughness: 0.8 },
  sprig: { paint: patterns.sprig, metres: 0.7, roughness: 0.85 },
  cloth: { paint: patterns.cloth, metres: 0.35, roughness: 1 },
  skin: { paint: patterns.skin, metres: 0.4, roughness: 0.5 },
  damp: { paint: patterns.damp, metres: 5, roughness: 1 },
  clouds: { paint: patterns.clouds, metres: 1, roughness: 1 },
  rug: { paint: pictures.rug, roughness: 1 },
  portraits: { paint: pictures.portraits, roughness: 0.6 },
  drawings: { paint: pictures.drawings, roughness: 0.9 },
  papers: { paint: pictures.papers, roughness: 0.9 },
  father: { paint: faces.father, roughness: 0.55 },
  mother: { paint: faces.mother, roughness: 0.45 },
  hand: { paint: hands.hand, roughness: 0.6 },
  finger: { paint: hands.finger, roughness: 0.55 },
  tarnish: { paint: pictures.tarnish, roughness: 0.3 },
  night: { paint: pictures.night, roughness: 1 },
} as const satisfies Record<string, Layer>;

export type LayerName = keyof typeof TABLE;
export const LAYERS: Readonly<Record<LayerName, Layer>> = TABLE;
export const LAYER_NAMES = keysOf(TABLE);

export interface LayerStack {
  readonly colours: DataArrayTexture;
  readonly normals: DataArrayTexture;
}

const SIZE = 512;
const BYTES = SIZE * SIZE * 4;

function stack(pixels: Uint8Array): DataArrayTexture {
  return Object.assign(new DataArrayTexture(pixels, SIZE, SIZE, LAYER_NAMES.length), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });
}

function pixelsOf(image: unknown): ArrayLike<number> {
  return (image instanceof HTMLCanvasElement && image.getContext('2d')?.getImageData(0, 0, SIZE, SIZE).data) || [];
}

/** Paints every surface into one stack of textures, so that a whole furnished room is a single draw call. */
export async function paintLayers({ random, progress }: Loader): Promise<LayerStack> {
  const [colours, normals] = [0, 1].map(() => new Uint8Array(BYTES * LAYER_NAMES.length));
  for (const [index, name] of LAYER_NAMES.entries()) {
    const { paint } = LAYERS[name];
    const twin = LAYER_NAMES.findIndex((other) => LAYERS[other].paint === paint);
    if (twin < index) {
      for (const pixels of [colours, normals]) pixels.copyWithin(index * BYTES, twin * BYTES, (twin + 1) * BYTES);
      continue;
    }
    const { map, normalMap } = paintSurface({
      size: SIZE,
      paint(colour, height) {
        for (const pen of [colour, height]) pen.scale(SIZE, SIZE);
        paint(colour, height, random);
      },
    });
    colours.set(pixelsOf(map.image), index * BYTES);
    normals.set(pixelsOf(normalMap.image), index * BYTES);
    await progress((0.8 * index) / LAYER_NAMES.length);
  }
  return { colours: Object.assign(stack(colours), { colorSpace: SRGBColorSpace }), normals: stack(normals) };
}
