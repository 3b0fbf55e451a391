import * as v from 'valibot';

const number = v.pipe(v.number(), v.finite());
const size = v.pipe(number, v.gtValue(0));
const pair = v.tuple([number, number]);
const list = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> => v.optional(v.array(item), []);

const Tile = v.object({ px: pair, src: pair, f: number, t: v.optional(number), a: v.optional(number, 1) });

const Entity = v.object({
  ...{ __identifier: v.string(), __pivot: pair, iid: v.optional(v.string()), px: pair, width: number, height: number },
  fieldInstances: list(v.object({ __identifier: v.string(), __type: v.string(), __value: v.unknown() })),
});
export type LdtkEntity = v.InferOutput<typeof Entity>;

const Layer = v.object({
  ...{ __identifier: v.string(), __type: v.string(), __cWid: size, __gridSize: size, __opacity: v.optional(number, 1) },
  ...{ __pxTotalOffsetX: number, __pxTotalOffsetY: number, __tilesetDefUid: v.nullish(number), layerDefUid: number },
  ...{ visible: v.optional(v.boolean(), true), intGridCsv: v.array(number) },
  ...{ autoLayerTiles: list(Tile), gridTiles: list(Tile), entityInstances: list(Entity) },
});
export type LdtkLayer = v.InferOutput<typeof Layer>;

export const LdtkLevel = v.object({
  ...{ identifier: v.string(), worldX: number, worldY: number, pxWid: size, pxHei: size },
  worldDepth: v.optional(v.pipe(number, v.integer()), 0),
  ...{ externalRelPath: v.nullish(v.string()), layerInstances: v.nullish(v.array(Layer)) },
});
export type LdtkLevel = v.InferOutput<typeof LdtkLevel>;

const world = {
  identifier: v.optional(v.string(), ''),
  worldLayout: v.nullish(v.string()),
  levels: v.array(LdtkLevel),
};

export const LdtkProject = v.object({
  ...world,
  worlds: list(v.object(world)),
  defaultGridSize: v.optional(size),
  defs: v.object({
    layers: list(
      v.object({ uid: number, intGridValues: list(v.object({ value: number, identifier: v.nullish(v.string()) })) }),
    ),
    tilesets: list(
      v.object({
        ...{ uid: number, relPath: v.nullish(v.string()), tileGridSize: size },
        enumTags: list(v.object({ enumValueId: v.string(), tileIds: v.array(number) })),
      }),
    ),
  }),
});
export type LdtkProject = v.InferOutput<typeof LdtkProject>;
