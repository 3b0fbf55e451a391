import { InputError } from '../../errors';
import type { Point } from '../../math/scalar';
import type { LevelData, LevelObject } from '../level';
import type { LevelOptions } from '../level-options';
import { jsonOf, listed, partOf, pathFrom, quoted, type SourceFile, shaped } from '../source-file';
import { type LdtkEntity, type LdtkLayer, LdtkLevel, LdtkProject } from './ldtk-file';
import { SolidRule, wordsOf } from './solid-rule';
import { Storey, TileList, tileLevel } from './tile-level';

/** Values that a layer of collisions may hold besides its walls. */
const PASSABLE_WORD = /^(floors?|paths?|doors?|ladders?|walkable)$/;

type World = Pick<LdtkProject, 'identifier' | 'worldLayout' | 'levels'>;
type Definitions = LdtkProject['defs'];

/** A level, and the pixel that its top left corner lies on. */
interface Placed {
  readonly level: LdtkLevel;
  readonly left: number;
  readonly top: number;
}

async function worldsOf(file: SourceFile, project: LdtkProject, only: string | undefined): Promise<World[]> {
  const all = project.worlds.length > 0 ? project.worlds : [project];
  const worlds: World[] = [];
  for (const world of all) {
    const levels: LdtkLevel[] = [];
    for (const level of world.levels) {
      if (only !== undefined && only !== world.identifier && only !== level.identifier) continue;
      const path = !level.layerInstances && level.externalRelPath && pathFrom('', level.externalRelPath);
      const what = `its level ${quoted(path || level.identifier)}`;
      const whole = path ? shaped(what, LdtkLevel, jsonOf(what, await partOf(file, 'level', path))) : level;
      if (!whole.layerInstances) throw new InputError(`in ${what}, layerInstances is missing`);
      levels.push({ ...level, layerInstances: whole.layerInstances });
    }
    if (levels.length > 0) worlds.push({ ...world, levels });
  }
  if (worlds.length > 0) return worlds;
  const names = all.flatMap(({ identifier, levels }) => [identifier, ...levels.map((level) => level.identifier)]);
  throw new InputError(
    only === undefined ? 'it has no levels' : `it has no world or level ${quoted(only)}, only ${listed(names)}`,
  );
}

/** Levels with no place of their own, and further worlds, are set side by side a tile apart, so that they do not join. */
function layOut(worlds: readonly World[], grid: number): Placed[] {
  const past = (pixel: number): number => (Math.ceil(pixel / grid) + 1) * grid;
  let placed: Placed[] = [];
  for (const { worldLayout, levels } of worlds) {
    let next = 0;
    const own = levels.map((level): Placed => {
      if (!worldLayout?.startsWith('Linear')) return { level, left: level.worldX, top: level.worldY };
      const [start, isRow] = [next, worldLayout === 'LinearHorizontal'];
      next = past(start + (isRow ? level.pxWid : level.pxHei));
      return { level, left: isRow ? start : 0, top: isRow ? 0 : start };
    });
    const right = placed.reduce((most, { left, level }) => Math.max(most, left + level.pxWid), -Infinity);
    const shift =
      placed.length > 0 ? past(right) - own.reduce((least, { left }) => Math.min(least, left), Infinity) : 0;
    const snapped = (pixel: number): number => Math.round(pixel / grid) * grid;
    placed = placed.concat(
      own.map(({ level, left, top }) => ({ level, left: snapped(left + shift), top: snapped(top) })),
    );
  }
  return placed;
}

/** The top left pixels of a layer's solid cells. */
function solidCellsOf(
  layer: LdtkLayer,
  { layers, tilesets }: Definitions,
  rule: SolidRule,
  hasIntGrid: boolean,
): number[][] {
  const { __identifier, __type, __cWid: columns, __gridSize: size, intGridCsv } = layer;
  // Beside an IntGrid, a layer of tiles called Walls is only their picture.
  const isSolid = rule.of({ names: [__identifier] }, __type === 'IntGrid' || !hasIntGrid);
  if (__type === 'IntGrid') {
    const values = layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues ?? [];
    const verdicts = new Map(
      values.map(({ value, identifier }) => {
        const name = identifier ?? '';
        const isPassable = rule.isAutomatic && wordsOf(name).some((word) => PASSABLE_WORD.test(word));
        return [value, rule.of({ names: [name] }, true) ?? (isSolid && !isPassable)];
      }),
    );
    return intGridCsv.flatMap((value, at) =>
      value !== 0 && (verdicts.has(value) ? verdicts.get(value) : isSolid)
        ? [[(at % columns) * size, Math.floor(at / columns) * size]]
        : [],
    );
  }
  const tags = tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ?? [];
  const tagged = new Set(
    tags.flatMap(({ enumValueId, tileIds }) => (rule.of({ names: [enumValueId] }, !hasIntGrid) ? tileIds : [])),
  );
  return [...layer.gridTiles, ...layer.autoLayerTiles]
    .filter(({ t = -1 }) => isSolid || tagged.has(t))
    .map(({ px }) => px);
}

function objectOf(
  entity: LdtkEntity,
  pointAt: (x: number, y: number) => Point,
  grid: number,
  scale: number,
): LevelObject {
  const { __identifier: type, __pivot: pivot, px, width, height, fieldInstances } = entity;
  const placeOf = (cell: unknown): unknown =>
    Array.isArray(cell)
      ? cell.map(placeOf)
      : cell && pointAt((Object(cell).cx + 0.5) * grid, (Object(cell).cy + 0.5) * grid);
  const properties = Object.fromEntries(
    fieldInstances.map(({ __identifier, __type, __value }) => [
      __identifier,
      /^(Array<)?Point>?$/.test(__type) ? placeOf(__value) : __value,
    ]),
  );
  const centre = pointAt(px[0] + (0.5 - pivot[0]) * width, px[1] + (0.5 - pivot[1]) * height);
  const name = properties.name ?? properties.Name;
  return {
    ...{ name: typeof name === 'string' ? name : '', type, place: centre, heading: { x: 0, z: 1 } },
    shape: { kind: 'box', centre, width: width * scale, depth: height * scale, height: 0 },
    properties: { iid: entity.iid, ...properties },
  };
}

/** An LDtk project, with all its levels on one plan. Each world depth is a storey. */
export async function readLdtk(file: SourceFile, json: unknown, options: LevelOptions): Promise<LevelData> {
  const project = shaped('the project', LdtkProject, json);
  const worlds = await worldsOf(file, project, options.only);
  const layers = worlds.flatMap(({ levels }) => levels.flatMap(({ layerInstances }) => layerInstances ?? []));
  const rule = new SolidRule(options);
  const onIntGrids = layers
    .filter(({ __type }) => __type === 'IntGrid')
    .flatMap((layer) => solidCellsOf(layer, project.defs, rule, true));
  const solidCells = new Map(
    layers.map((layer) => [layer, solidCellsOf(layer, project.defs, rule, onIntGrids.length > 0)]),
  );
  const finest = layers.reduce(
    (least, layer) => (solidCells.get(layer)?.length ? Math.min(least, layer.__gridSize) : least),
    Infinity,
  );
  const grid = Number.isFinite(finest) ? finest : (project.defaultGridSize ?? layers[0]?.__gridSize ?? 1);
  const { tileSize = 1 } = options;
  const scale = tileSize / grid;
  const placed = layOut(worlds, grid);
  const drawn = new TileList();

  const paint = (storey: Storey, layer: LdtkLayer, left: number, top: number): void => {
    const pointAt = (x: number, y: number): Point => ({ x: (left + x) * scale, y: storey.y, z: (top + y) * scale });
    const span = Math.max(1, Math.round(layer.__gridSize / grid));
    for (const [x, y] of solidCells.get(layer) ?? []) {
      for (let part = 0; part < span * span; part++)
        storey.block(
          Math.round((left + x) / grid) + (part % span),
          Math.round((top + y) / grid) + Math.floor(part / span),
        );
    }
    for (const entity of layer.entityInstances) {
      const object = objectOf(entity, pointAt, layer.__gridSize, scale);
      storey.add(object, rule.of({ names: [object.type], properties: object.properties }, false) ?? false);
    }
    const tileset = project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
    if (!tileset?.relPath || !layer.visible) return;
    const [image, side] = [{ path: pathFrom('', tileset.relPath) }, tileset.tileGridSize];
    for (const { px, src, f: flips, a } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      const pixels = { left: src[0], top: src[1], across: side, down: side };
      drawn.add(image, {
        ...pixels,
        ...pointAt(...px),
        width: side * scale,
        depth: side * scale,
        flips,
        opacity: a * layer.__opacity,
      });
    }
  };

  const depths = [...new Set(placed.map(({ level }) => level.worldDepth))].sort((a, b) => a - b);
  const storeys = depths.map((depth) => {
    const levels = placed.filter(({ level }) => level.worldDepth === depth);
    const areas = levels.map(({ level, left, top }) => ({
      ...{ column: Math.round(left / grid), row: Math.round(top / grid) },
      ...{ columns: Math.ceil(level.pxWid / grid), rows: Math.ceil(level.pxHei / grid) },
    }));
    const storey = new Storey(areas, tileSize, depth);
    for (const { level, left, top } of levels) {
      // LDtk lists the top layer first.
      for (const layer of level.layerInstances?.toReversed() ?? [])
        paint(storey, layer, left + layer.__pxTotalOffsetX, top + layer.__pxTotalOffsetY);
    }
    return storey;
  });
  rule.check(layers.map(({ __identifier }) => __identifier));
  return tileLevel(storeys, drawn, options);
}
