import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  NearestFilter,
  type Object3D,
  SRGBColorSpace,
} from 'three';
import { InputError } from '../../errors';
import { FLIP, type Level, MOST_TILES_DRAWN, type PictureFile, TILE_FIELD, TILE_FIELDS } from '../../levels/level';
import type { TriangleMesh } from '../../nav/baked-mesh';
import type { Loader } from './api';

const PLAIN_COLOUR = 0x9a9a9a;
/** Pixels. Every WebGL 2 device in use takes a texture this large. */
const LARGEST_ATLAS = 4096;
/** Pixels. Keeps a tile's edge from sampling the next tile. */
const INSET = 0.02;
/** Round a tile so that it faces up. */
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

function urlOf({ path, url }: PictureFile): string {
  if (url === undefined) throw new InputError(`The level's picture needs ${path}, which is missing.`);
  return url;
}

function plainMesh({ positions, indices }: TriangleMesh): Mesh {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setIndex(new BufferAttribute(indices, 1));
  return new Mesh(geometry, new MeshLambertMaterial({ color: PLAIN_COLOUR, flatShading: true }));
}

interface Sheet {
  readonly image: HTMLImageElement;
  readonly transparent?: string;
}

/** Sets all tilesets on one canvas, in shelves, and returns where each one's corner went. */
function atlasOf(sheets: readonly Sheet[]): { canvas: HTMLCanvasElement; corners: Map<Sheet, number[]> } {
  const corners = new Map<Sheet, number[]>();
  let [left, top, width, height] = [0, 0, 1, 1];
  for (const sheet of sheets.toSorted((a, b) => b.image.height - a.image.height)) {
    if (left > 0 && left + sheet.image.width > LARGEST_ATLAS) [left, top] = [0, height];
    corners.set(sheet, [left, top]);
    left += sheet.image.width;
    [width, height] = [Math.max(width, left), Math.max(height, top + sheet.image.height)];
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new InputError(`The level's tilesets, at ${width} by ${height} pixels, are too large to draw.`);
  for (const [{ image, transparent }, [x, y]] of corners) {
    pen.drawImage(image, x, y);
    if (!transparent) continue;
    const pixels = pen.getImageData(x, y, image.width, image.height);
    const [{ data }, key] = [pixels, Number.parseInt(transparent, 16)];
    for (let at = 0; at < data.length; at += 4)
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
    pen.putImageData(pixels, x, y);
  }
  return { canvas, corners };
}

/** Every layer in one draw call. They lie in one plane, and cover each other by the order of their triangles. */
function tileMesh(tiles: Float32Array, sheets: readonly Sheet[]): Mesh {
  const count = tiles.length / TILE_FIELDS;
  const { canvas, corners } = atlasOf(sheets);
  const [positions, uvs, colours] = [3, 2, 4].map(
    (size) => new BufferAttribute(new Float32Array(count * 4 * size), size),
  );
  const indices = new Uint32Array(count * 6);
  for (let tile = 0; tile < count; tile++) {
    const field = (name: keyof typeof TILE_FIELD): number => tiles[tile * TILE_FIELDS + TILE_FIELD[name]];
    const [left, top] = corners.get(sheets[field('file')]) ?? [0, 0];
    const flips = field('flips');
    for (const [corner, [across, down]] of CORNERS.entries()) {
      const flipped = [flips & FLIP.x ? 1 - across : across, flips & FLIP.z ? 1 - down : down];
      const [u, v] = flips & FLIP.diagonal ? flipped.reverse() : flipped;
      const vertex = tile * 4 + corner;
      positions.setXYZ(vertex, field('x') + across * field('width'), field('y'), field('z') + down * field('depth'));
      uvs.setX(vertex, (left + field('left') + INSET + u * (field('across') - 2 * INSET)) / canvas.width);
      uvs.setY(vertex, 1 - (top + field('top') + INSET + v * (field('down') - 2 * INSET)) / canvas.height);
      colours.setXYZW(vertex, 1, 1, 1, field('opacity'));
    }
    indices.set(
      [0, 1, 2, 0, 2, 3].map((corner) => tile * 4 + corner),
      tile * 6,
    );
  }
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry
    .setAttribute('position', positions)
    .setAttribute('uv', uvs)
    .setAttribute('color', colours)
    .computeVertexNormals();
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, generateMipmaps: false });
  map.magFilter = map.minFilter = NearestFilter;
  const mesh = new Mesh(
    geometry,
    new MeshLambertMaterial({ map, vertexColors: true, transparent: true, depthWrite: false }),
  );
  mesh.renderOrder = -1;
  return mesh;
}

export async function loadLevelPicture(level: Level, loader: Loader): Promise<Group> {
  const { picture } = level;
  let drawn: Object3D;
  if (picture?.kind === 'model') {
    drawn = (await loader.model(urlOf(picture.files[0]))).scene;
    drawn.scale.setScalar(picture.scale);
  } else if (picture?.tiles.length) {
    if (picture.tiles.length > MOST_TILES_DRAWN * TILE_FIELDS)
      throw new InputError(
        `The level is past the limit of ${MOST_TILES_DRAWN.toLocaleString('en')} tiles that can be drawn.`,
      );
    const sheetOf = async (file: PictureFile): Promise<Sheet> => {
      const { image } = await loader.texture(urlOf(file));
      if (!(image instanceof HTMLImageElement)) throw new InputError(`${file.path} is not a picture.`);
      return { image, transparent: file.transparent };
    };
    drawn = tileMesh(picture.tiles, await Promise.all(picture.files.map(sheetOf)));
  } else drawn = plainMesh(level.solid);
  drawn.traverse((part) => {
    part.receiveShadow = true;
    part.castShadow = part.renderOrder === 0;
  });
  return new Group().add(drawn);
}
