import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from 'three';

export interface SurfaceRecipe {
  /** Pixels a side. 512 unless given. */
  readonly size?: number;
  /** How many units of UV one tile covers: its size in metres, on geometry whose UVs are metres. */
  readonly metres?: number;
  /** How steep the relief is. 2 unless given. */
  readonly relief?: number;
  /** Paints the colours, and beside them the heights as greys, on a mid-grey ground. */
  paint(colour: CanvasRenderingContext2D, height: CanvasRenderingContext2D, size: number): void;
}

function easel(size: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new Error('This browser gives no 2D canvas to paint textures on.');
  return context;
}

function turnHeightsToNormals(context: CanvasRenderingContext2D, size: number, relief: number): void {
  const heights = context.getImageData(0, 0, size, size).data;
  const normals = context.createImageData(size, size);
  const at = (x: number, y: number): number => heights[(((y + size) % size) * size + ((x + size) % size)) * 4] / 255;
  for (let y = 0, pixel = 0; y < size; y++) {
    for (let x = 0; x < size; x++, pixel += 4) {
      const right = (at(x - 1, y) - at(x + 1, y)) * relief;
      const up = (at(x, y + 1) - at(x, y - 1)) * relief;
      const scale = 127 / Math.sqrt(right * right + up * up + 1);
      normals.data[pixel] = 128 + right * scale;
      normals.data[pixel + 1] = 128 + up * scale;
      normals.data[pixel + 2] = 128 + scale;
      normals.data[pixel + 3] = 255;
    }
  }
  context.putImageData(normals, 0, 0);
}

/**
 * A tiling colour map with its normal map, to spread into a material's parameters.
 *
 * @example
 * const stone = paintSurface({ metres: 2, paint: (colour, height, size) => height.fillRect(0, 0, size, 8) });
 */
export function paintSurface({ size = 512, metres = 1, relief = 2, paint }: SurfaceRecipe): {
  map: Texture;
  normalMap: Texture;
} {
  const [colour, height] = [easel(size), easel(size)];
  height.fillStyle = '#808080';
  height.fillRect(0, 0, size, size);
  paint(colour, height, size);
  turnHeightsToNormals(height, size, relief);
  const [map, normalMap] = [colour, height].map(({ canvas }) => {
    const texture = new CanvasTexture(canvas);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.repeat.setScalar(1 / metres);
    texture.anisotropy = 4;
    return texture;
  });
  map.colorSpace = SRGBColorSpace;
  return { map, normalMap };
}
