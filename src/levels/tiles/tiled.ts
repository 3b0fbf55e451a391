import { InputError } from '../../errors';
import { FLIP, type LevelData } from '../level';
import type { LevelOptions } from '../level-options';
import { quoted, type SourceFile, shaped } from '../source-file';
import { MAX_GRID_SIDE, type Rectangle } from './grid-rooms';
import { SolidRule } from './solid-rule';
import { checkGridSize, rectangleAround, Storey, TileList, tileLevel } from './tile-level';
import { type Chunk, gidsOf, Layer, readTiledFile, TiledMap } from './tiled-file';
import { objectReader } from './tiled-objects';
import { ID_BITS, type TileFacts, Tilesets } from './tilesets';

/** Sixteen full layers of the largest map. */
const MOST_CELLS = 16 * MAX_GRID_SIDE * MAX_GRID_SIDE;

/** A layer, with what its groups hand down to it. */
interface FlatLayer extends Layer {
  readonly isSolid?: boolean;
}

interface Block extends Chunk {
  readonly layer: FlatLayer;
  readonly gids: Uint32Array;
}

function flatten(layers: readonly unknown[], rule: SolidRule, group?: FlatLayer): FlatLayer[] {
  return layers.flatMap((given) => {
    const layer = shaped(`the layer ${quoted(String(Object(given).name ?? ''))}`, Layer, given);
    const flat = {
      ...layer,
      isSolid:
        rule.of({ names: [layer.name, layer.class ?? ''], properties: layer.properties }, true) ?? group?.isSolid,
      visible: layer.visible && (group?.visible ?? true),
      opacity: layer.opacity * (group?.opacity ?? 1),
      offsetx: layer.offsetx + (group?.offsetx ?? 0),
      offsety: layer.offsety + (group?.offsety ?? 0),
    };
    return [flat, ...flatten(layer.layers, rule, flat)];
  });
}

function blocksOf(map: TiledMap, layers: readonly FlatLayer[]): Block[] {
  const chunks = layers
    .filter(({ type }) => type === 'tilelayer')
    .flatMap((layer) => {
      const { name, data, width = map.width, height = map.height } = layer;
      if (layer.chunks || map.infinite) return (layer.chunks ?? []).map((chunk) => ({ ...chunk, layer }));
      if (data === undefined) throw new InputError(`the data of the layer ${quoted(name)} is missing`);
      return [{ x: 0, y: 0, width, height, data, layer }];
    });
  if (chunks.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_CELLS)
    throw new InputError(`its layers are past the limit of ${MOST_CELLS.toLocaleString('en')} tiles in all`);
  return chunks.map((chunk) => ({ ...chunk, gids: gidsOf(chunk.layer, chunk) }));
}

function eachTile({ x, y, width, gids }: Block, visit: (gid: number, column: number, row: number) => void): void {
  for (let at = 0; at < gids.length; at++)
    if (gids[at] & ID_BITS) visit(gids[at], x + (at % width), y + Math.floor(at / width));
}

/** An infinite map ends with its last tiles, not with the chunks that hold them. */
function paintedPart(blocks: readonly Block[]): Rectangle {
  const parts = blocks.flatMap((block) => {
    const cells: Rectangle[] = [];
    eachTile(block, (_, column, row) => cells.push({ column, row, columns: 1, rows: 1 }));
    return cells.length > 0 ? [rectangleAround(cells)] : [];
  });
  if (parts.length === 0) throw new InputError('it is an infinite map with no tiles');
  return rectangleAround(parts);
}

/** Returns whether a tile blocks its cell on a layer. The layer's "no" comes first, then the tile's own word. */
function tileJudge(rule: SolidRule): (tile: TileFacts, layer: FlatLayer) => boolean {
  const verdicts = new Map<TileFacts, boolean | undefined>();
  return (tile, { isSolid }) => {
    if (!verdicts.has(tile)) verdicts.set(tile, rule.of({ names: [tile.type], properties: tile.properties }, true));
    const blocks = isSolid !== false && (verdicts.get(tile) ?? isSolid ?? (rule.isAutomatic && tile.hasShapes));
    if (blocks) rule.noteMark();
    return blocks;
  };
}

/** A Tiled map, in XML or JSON. */
export async function readTiled(file: SourceFile, options: LevelOptions): Promise<LevelData> {
  const map = readTiledFile('the map', TiledMap, file.bytes);
  if (map.orientation !== 'orthogonal')
    throw new InputError(`its orientation is ${quoted(map.orientation)}, and only orthogonal maps are read`);
  if (!map.infinite) checkGridSize(map.width, map.height);
  const { tileSize = 1 } = options;
  const [scaleX, scaleZ] = [tileSize / map.tilewidth, tileSize / map.tileheight];
  const rule = new SolidRule(options);
  const layers = flatten(map.layers, rule);
  const tilesets = await Tilesets.of(file, '', map.tilesets);
  const blocks = blocksOf(map, layers);
  const area = map.infinite ? paintedPart(blocks) : { column: 0, row: 0, columns: map.width, rows: map.height };
  const [storey, drawn, isBlocking] = [new Storey([area], tileSize), new TileList(), tileJudge(rule)];

  for (const block of blocks) {
    const { layer } = block;
    const [shiftX, shiftZ] = [layer.offsetx / map.tilewidth, layer.offsety / map.tileheight];
    eachTile(block, (gid, column, row) => {
      const tile = tilesets.tile(gid);
      if (isBlocking(tile, layer)) storey.block(Math.round(column + shiftX), Math.round(row + shiftZ));
      if (!layer.visible || !tile.picture || drawn.isFull) return;
      const { file: image, left, top, across, down } = tile.picture;
      const flips = (gid >>> 31) * FLIP.x + ((gid >>> 30) & 1) * FLIP.z + ((gid >>> 29) & 1) * FLIP.diagonal;
      const [width, depth] =
        flips & FLIP.diagonal ? [down * scaleX, across * scaleZ] : [across * scaleX, down * scaleZ];
      // A tile that is larger than its cell stands on the cell's lower left corner.
      const x = (column + shiftX) * tileSize + tile.tileset.tileoffset.x * scaleX;
      const z = (row + 1 + shiftZ) * tileSize + tile.tileset.tileoffset.y * scaleZ - depth;
      drawn.add(image, { left, top, across, down, x, y: 0, z, width, depth, flips, opacity: layer.opacity });
    });
  }

  const readObject = objectReader(file, tilesets);
  for (const { objects, offsetx, offsety, isSolid = false } of layers) {
    for (const given of objects) {
      const object = await readObject(given, { scaleX, scaleZ, offsetx, offsety });
      const own = rule.of({ names: [object.type], properties: object.properties }, true);
      storey.add(object, own ?? isSolid);
    }
  }
  rule.check(layers.map(({ name }) => name));
  return tileLevel([storey], drawn, options);
}
