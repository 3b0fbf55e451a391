import type { Point } from '../math/scalar';

/**
 * A shut door stops sight, costs a sound 6 m, and holds a walker up until it is opened. No route leads through a locked
 * one.
 *
 * @example
 * const state: DoorState = plan.door(0);
 */
export type DoorState = 'open' | 'shut' | 'locked';

/** Triangles, as three numbers a vertex and three indices a triangle. */
export interface TriangleMesh {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** A way to jump or climb between two points on the floor. */
export interface OffMeshLink {
  readonly from: Point;
  readonly to: Point;
  /** It cannot be taken from `to` to `from`. */
  readonly oneWay?: boolean;
}

/** A door that stands on the floor between two jambs. */
export interface MeshDoor {
  readonly id?: string;
  readonly from: Point;
  readonly to: Point;
  readonly height: number;
  readonly door: DoorState;
}

/** A level of any shape, as Recast leaves it. Metres, with y up. @internal */
export interface BakedMesh {
  /**
   * Where a walker's centre may be: convex, nearly flat polygons, as x, y and z for each corner, wound either way.
   * Two are joined wherever their edges run together within a step's height, so they need share no corners.
   */
  readonly polygons: readonly (readonly number[])[];
  /** The level's own geometry, which blocks sight. */
  readonly solid: TriangleMesh;
  readonly links: readonly OffMeshLink[];
  readonly doors: readonly MeshDoor[];
  /** The walker that it was baked for. */
  readonly radius: number;
  readonly height: number;
  readonly step: number;
}
