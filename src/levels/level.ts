import type { Point } from '../math/scalar';
import type { BakedMesh, TriangleMesh } from '../nav/baked-mesh';
import type { Plan } from '../nav/plan';

/**
 * The ground that an object takes up, in metres. `width` runs across its heading, and `depth` along it.
 *
 * @example
 * const area = shape.kind === 'box' ? shape.width * shape.depth : 0;
 */
export type ObjectShape =
  | { readonly kind: 'point' }
  | {
      readonly kind: 'box' | 'ellipse';
      /** The middle of its base. */
      readonly centre: Point;
      readonly width: number;
      readonly depth: number;
      /** 0 on a tile map. */
      readonly height: number;
    }
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] };

/**
 * A named node of a mesh, a Tiled object or an LDtk entity, for a game to spawn from.
 * @example
 * for (const { type, place } of yard.objects) if (type === 'Spawn') world.spawn(...monsterAt(place));
 */
export interface LevelObject {
  /** '' if it has none. */
  readonly name: string;
  /** Its class in Tiled, or its entity in LDtk. A node's is its `type` property, or its name without a number at the end. */
  readonly type: string;
  /** A node's origin, the middle of a rectangle or an ellipse, or the point that a line starts from. */
  readonly place: Point;
  /** A unit vector on the ground, as in `Heading`: where its +z side faces. */
  readonly heading: { readonly x: number; readonly z: number };
  readonly shape: ObjectShape;
  /** A node's extras, Tiled's custom properties or LDtk's fields. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** A file that a level's picture needs. */
export interface PictureFile {
  /** From the level's own folder. */
  readonly path: string;
  /** Where a page finds it. A build gives none to a file that is missing. */
  readonly url?: string;
  /** The colour, as `rrggbb`, that stands for nothing in a tileset. */
  readonly transparent?: string;
}

/** What a view draws a level from: a glTF file, or tiles in drawing order, `TILE_FIELDS` numbers each. @internal */
export type LevelPicture =
  | { readonly kind: 'model'; readonly files: readonly PictureFile[]; readonly scale: number }
  | { readonly kind: 'tiles'; readonly files: readonly PictureFile[]; readonly tiles: Float32Array };

export const MOST_TILES_DRAWN = 500_000;

/** Where each number of a drawn tile lies: its file, its pixels there, its rectangle on the ground, and its looks. */
export const TILE_FIELD = {
  ...{ file: 0, left: 1, top: 2, across: 3, down: 4 },
  ...{ x: 5, y: 6, z: 7, width: 8, depth: 9, flips: 10, opacity: 11 },
} as const;
export const TILE_FIELDS = 12;
/** The diagonal flip comes first. */
export const FLIP = { x: 1, z: 2, diagonal: 4 } as const;

/**
 * A level from a file.
 * @example
 * import yard from './yard.glb?level';
 * defineScene({ name: 'yard', uses: [FloorPlan.from(() => yard.plan), Physics.from(() => yard)], systems });
 */
export interface Level {
  /** For `FloorPlan.from` and `createNavGraph`. */
  readonly plan: Plan;
  readonly objects: readonly LevelObject[];
  /** What bodies collide with: a mesh's own triangles, or the floors, walls and furniture of any other plan. */
  readonly solid: TriangleMesh;
  /** For `loader.level`. */
  readonly picture?: LevelPicture;
}

/** What a reader gives: plain data, which a build can keep. */
export interface LevelData {
  readonly floor: Plan | BakedMesh;
  readonly objects: readonly LevelObject[];
  readonly picture?: LevelPicture;
}

export const isBaked = (floor: Plan | BakedMesh): floor is BakedMesh => 'polygons' in floor;
