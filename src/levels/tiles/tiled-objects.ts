import { cos, sin } from '../../math/portable';
import { type Point, TAU } from '../../math/scalar';
import type { LevelObject } from '../level';
import { partOf, pathFrom, quoted, type SourceFile } from '../source-file';
import { readTiledFile, Template, type TiledObject } from './tiled-file';
import { type TileFacts, Tilesets } from './tilesets';

/** Metres for each pixel, and where a layer's pixel 0, 0 lies, in pixels. */
export interface Placement {
  readonly scaleX: number;
  readonly scaleZ: number;
  readonly offsetx: number;
  readonly offsety: number;
}

/** Which point of its box an object's x and y give, as shares of its size. */
function anchorOf(tile: TileFacts | undefined): [number, number] {
  if (!tile) return [0, 0];
  const { objectalignment: word = 'unspecified' } = tile.tileset;
  if (word === 'unspecified') return [0, 1];
  const share = (low: string, high: string): number => (word.includes(low) ? 0 : word.includes(high) ? 1 : 0.5);
  return [share('left', 'right'), share('top', 'bottom')];
}

function objectOf(
  object: TiledObject,
  tile: TileFacts | undefined,
  { scaleX, scaleZ, offsetx, offsety }: Placement,
): LevelObject {
  const { x = 0, y = 0, rotation = 0, name = '', polygon, polyline } = object;
  const { width = tile?.picture?.across ?? 0, height = tile?.picture?.down ?? 0 } = object;
  // Rounding makes quarter turns exact.
  const [cosine, sine] = [cos, sin].map((part) => Math.round(part((rotation * TAU) / 360) * 1e12) / 1e12);
  const pointAt = (right: number, down: number): Point => ({
    x: (offsetx + x + right * cosine - down * sine) * scaleX,
    y: 0,
    z: (offsety + y + right * sine + down * cosine) * scaleZ,
  });
  const common = {
    name,
    type: object.type || object.class || tile?.type || '',
    heading: { x: 0 - sine, z: cosine + 0 },
    properties: { ...(object.text && { text: object.text.text }), ...tile?.properties, ...object.properties },
  };
  const points = (polygon ?? polyline)?.map((point) => pointAt(point.x, point.y));
  if (points) return { ...common, place: pointAt(0, 0), shape: { kind: polygon ? 'polygon' : 'polyline', points } };
  if (width === 0 && height === 0) return { ...common, place: pointAt(0, 0), shape: { kind: 'point' } };
  const [anchorX, anchorY] = anchorOf(tile);
  const centre = pointAt((0.5 - anchorX) * width, (0.5 - anchorY) * height);
  const size = { width: width * scaleX, depth: height * scaleZ, height: 0 };
  return { ...common, place: centre, shape: { kind: object.ellipse ? 'ellipse' : 'box', centre, ...size } };
}

/** Returns a reader of a map's objects, which fills each in from its template and its tile. */
export function objectReader(
  file: SourceFile,
  tilesets: Tilesets,
): (object: TiledObject, placement: Placement) => Promise<LevelObject> {
  const templates = new Map<string, { object: TiledObject; tile?: TileFacts }>();
  const templateAt = async (path: string): Promise<{ object: TiledObject; tile?: TileFacts }> => {
    const { object, tileset } = readTiledFile(
      `its template ${quoted(path)}`,
      Template,
      await partOf(file, 'template', path),
    );
    const own = await Tilesets.of(file, path, tileset ? [tileset] : []);
    return { object, tile: object.gid ? own.tile(object.gid) : undefined };
  };
  return async (object, placement) => {
    const path = object.template && pathFrom('', object.template);
    if (path && !templates.has(path)) templates.set(path, await templateAt(path));
    const template = path ? templates.get(path) : undefined;
    const properties = { ...template?.object.properties, ...object.properties };
    const tile = object.gid ? tilesets.tile(object.gid) : template?.tile;
    return objectOf({ ...template?.object, ...object, properties }, tile, placement);
  };
}
