import type { Object3D } from 'three';
import type { PoseAtlas } from './pose-atlas';
import type { SkinPart } from './skin';

export interface DetailLevel {
  readonly parts: readonly SkinPart[];
  readonly triangles: number;
  /** It is for figures that are at least this long on the screen. */
  readonly pixels: number;
}

/** A model made ready for crowds. */
export interface BakedModel {
  /** From the finest to the coarsest. */
  readonly levels: readonly DetailLevel[];
  readonly far: DetailLevel;
  readonly atlas: PoseAtlas;
  readonly joints: number;
}

/** By a model's scene. The loader puts them here, so that only a game with models fetches the simplifier. */
export const bakers = new WeakMap<Object3D, (hide: readonly string[]) => BakedModel>();
