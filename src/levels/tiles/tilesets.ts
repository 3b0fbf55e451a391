import { InputError } from '../../errors';
import type { PictureFile } from '../level';
import { partOf, pathFrom, quoted, type SourceFile, shaped } from '../source-file';
import { readTiledFile, type Tile, Tileset, type TilesetUse } from './tiled-file';

/** The rest of a gid's bits are its flips. */
export const ID_BITS = 0x0fff_ffff;

/** All that is known of one tile of a tileset. */
export interface TileFacts {
  readonly tileset: Tileset;
  readonly type: string;
  readonly properties: Tile['properties'];
  readonly hasShapes: boolean;
  /** Its pixels, unless its tileset names no image. */
  readonly picture?: { file: PictureFile; left: number; top: number; across: number; down: number };
}

interface Loaded {
  readonly firstgid: number;
  readonly tileset: Tileset;
  readonly tiles: ReadonlyMap<number, Tile>;
  /** The file that it is written in. */
  readonly path: string;
}

function pictureOf({ tileset, path }: Loaded, id: number, tile: Tile | undefined): TileFacts['picture'] {
  if (tile?.image) {
    const { x: left, y: top, width: across = tile.imagewidth, height: down = tile.imageheight } = tile;
    return { file: { path: pathFrom(path, tile.image) }, left, top, across, down };
  }
  const { image, imagewidth, tilewidth: across, tileheight: down, margin, spacing, transparentcolor } = tileset;
  if (!image) return undefined;
  const columns = tileset.columns || Math.max(1, Math.floor((imagewidth - margin + spacing) / (across + spacing)));
  return {
    file: { path: pathFrom(path, image), transparent: transparentcolor?.slice(-6) },
    left: margin + (id % columns) * (across + spacing),
    top: margin + Math.floor(id / columns) * (down + spacing),
    ...{ across, down },
  };
}

/** The tilesets of a map or a template, by the numbers that it gives their tiles. */
export class Tilesets {
  readonly #facts = new Map<number, TileFacts>();

  private constructor(private readonly loaded: readonly Loaded[]) {}

  /** `user` is the path of the file that lists them. */
  static async of(file: SourceFile, user: string, uses: readonly TilesetUse[]): Promise<Tilesets> {
    const loaded: Loaded[] = [];
    for (const use of uses) {
      const path = use.source ? pathFrom(user, use.source) : user;
      const tileset = use.source
        ? readTiledFile(`its tileset ${quoted(path)}`, Tileset, await partOf(file, 'tileset', path))
        : shaped('one of its tilesets', Tileset, use);
      loaded.push({
        firstgid: use.firstgid,
        tileset,
        path,
        tiles: new Map(tileset.tiles.map((tile) => [tile.id, tile])),
      });
    }
    return new Tilesets(loaded.sort((a, b) => b.firstgid - a.firstgid));
  }

  tile(gid: number): TileFacts {
    const number = gid & ID_BITS;
    const known = this.#facts.get(number);
    if (known) return known;
    const owner = this.loaded.find(({ firstgid }) => firstgid <= number);
    if (!owner) throw new InputError(`it uses tile ${number}, whose tileset is missing`);
    const tile = owner.tiles.get(number - owner.firstgid);
    const facts = {
      tileset: owner.tileset,
      type: tile?.type || tile?.class || '',
      properties: tile?.properties ?? {},
      hasShapes: Boolean(tile?.objectgroup?.objects.length),
      picture: pictureOf(owner, number - owner.firstgid, tile),
    };
    this.#facts.set(number, facts);
    return facts;
  }
}
