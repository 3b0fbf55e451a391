import { gunzipSync, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import * as v from 'valibot';
import { InputError } from '../../errors';
import { decodeText } from '../../text';
import { bytesOfBase64 } from '../base64';
import { jsonOf, quoted, shaped } from '../source-file';
import { tiledJsonOf } from './tmx';

const number = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const size = v.pipe(number, v.gtValue(0));
const text = v.optional(v.string());
const points = v.optional(v.array(v.object({ x: number, y: number })));
/** Tiled before 1.2 saved a record. */
const properties = v.optional(
  v.union([
    v.pipe(
      v.array(v.object({ name: v.string(), value: v.unknown() })),
      v.transform((all): Record<string, unknown> => Object.fromEntries(all.map(({ name, value }) => [name, value]))),
    ),
    v.record(v.string(), v.unknown()),
  ]),
  [],
);
/** Tiled 1.9 alone saved an object's or a tile's type as `class`. */
const classed = { type: text, class: text, properties };
const image = { image: text, imagewidth: v.optional(number, 0), imageheight: v.optional(number, 0) };

const TiledObject = v.object({
  ...classed,
  ...{ name: text, template: text, gid: v.optional(count), x: v.optional(number), y: v.optional(number) },
  ...{ width: v.optional(number), height: v.optional(number), rotation: v.optional(number) },
  ...{ ellipse: v.optional(v.boolean()), polygon: points, polyline: points, text: v.optional(v.object({ text })) },
});
export type TiledObject = v.InferOutput<typeof TiledObject>;

const cells = v.union([v.string(), v.array(count)]);
const Chunk = v.object({ x: whole, y: whole, width: count, height: count, data: cells });
export type Chunk = v.InferOutput<typeof Chunk>;

export const Layer = v.object({
  ...classed,
  ...{ name: v.optional(v.string(), ''), visible: v.optional(v.boolean(), true), opacity: v.optional(number, 1) },
  ...{
    offsetx: v.optional(number, 0),
    offsety: v.optional(number, 0),
    width: v.optional(count),
    height: v.optional(count),
  },
  ...{
    encoding: v.optional(v.picklist(['csv', 'base64'])),
    compression: v.optional(v.picklist(['', 'gzip', 'zlib', 'zstd'])),
  },
  ...{ data: v.optional(cells), chunks: v.optional(v.array(Chunk)) },
  ...{ objects: v.optional(v.array(TiledObject), []), layers: v.optional(v.array(v.unknown()), []) },
});
export type Layer = v.InferOutput<typeof Layer>;

const Tile = v.object({
  ...classed,
  ...image,
  ...{
    id: count,
    x: v.optional(number, 0),
    y: v.optional(number, 0),
    width: v.optional(number),
    height: v.optional(number),
  },
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(v.unknown()), []) })),
});
export type Tile = v.InferOutput<typeof Tile>;

export const Tileset = v.object({
  ...image,
  ...{ tilewidth: size, tileheight: size, margin: v.optional(number, 0), spacing: v.optional(number, 0) },
  ...{
    columns: v.optional(count),
    transparentcolor: text,
    objectalignment: text,
    tiles: v.optional(v.array(Tile), []),
  },
  tileoffset: v.optional(v.object({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
});
export type Tileset = v.InferOutput<typeof Tileset>;

const TilesetUse = v.looseObject({ firstgid: count, source: text });
export type TilesetUse = v.InferOutput<typeof TilesetUse>;

export const Template = v.object({ object: TiledObject, tileset: v.optional(TilesetUse) });

export const TiledMap = v.object({
  ...{ orientation: v.string(), width: count, height: count, tilewidth: size, tileheight: size },
  ...{
    infinite: v.optional(v.boolean(), false),
    tilesets: v.optional(v.array(TilesetUse), []),
    layers: v.array(v.unknown()),
  },
});
export type TiledMap = v.InferOutput<typeof TiledMap>;

/** One of Tiled's files, in either of its forms. */
export function readTiledFile<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  bytes: Uint8Array,
): v.InferOutput<Schema> {
  const content = decodeText(bytes);
  return shaped(what, schema, /^\s*</.test(content) ? tiledJsonOf(what, content) : jsonOf(what, bytes));
}

/** Stops soon after `most` bytes, so that a small file cannot fill the memory. */
function unpacked(bytes: Uint8Array, compression: Layer['compression'], most: number): Uint8Array {
  if (!compression) return bytes;
  const out = new Uint8Array(most);
  if (compression !== 'zstd') return (compression === 'gzip' ? gunzipSync : unzlibSync)(bytes, { out });
  let length = 0;
  new Decompress((piece) => {
    out.set(piece, length);
    length += piece.length;
  }).push(bytes, true);
  return out.subarray(0, length);
}

/** The tiles of a layer or of one of its chunks, row by row, with their flips in the top bits. */
export function gidsOf({ name, compression }: Layer, { data, width, height }: Chunk): Uint32Array {
  let gids: Uint32Array;
  try {
    gids = Array.isArray(data)
      ? Uint32Array.from(data)
      : new Uint32Array(unpacked(bytesOfBase64(data), compression, (width * height + 1) * 4).slice().buffer);
  } catch {
    throw new InputError(`the ${compression || 'base64'} data of the layer ${quoted(name)} is damaged`);
  }
  if (gids.length === width * height) return gids;
  const fault = gids.length < width * height ? 'few' : 'many';
  throw new InputError(`the layer ${quoted(name)} has too ${fault} tiles for its size of ${width} by ${height}`);
}
