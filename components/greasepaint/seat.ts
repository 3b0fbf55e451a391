import type { ClownId } from './ids';

/** x, y and z in metres, with y up and the audience towards +z. */
export type Triple = readonly [number, number, number];

export const ANCHORS = {
  /** Where a clown stands. */
  mark: [0, 0, 0],
  /** Where it comes on. */
  curtain: [0, 0, -6],
  lamp: [-2.6, 7.4, 5.2],
} as const satisfies Record<string, Triple>;

/** The front row. `fov` is vertical, so a head keeps its height in the frame in any aspect. */
export const SEAT: { readonly pos: Triple; readonly lookAt: Triple; readonly fov: number } = {
  pos: [0, 1.45, 7.5],
  lookAt: [0, 1.5, 0],
  fov: 50,
};

export interface Framing {
  /** Added to the height of the seat's look-at. */
  readonly lookY: number;
  readonly fov: number;
}

/** Each puts its clown's head at 0.30 of the frame's height. */
export const FRAMING: Readonly<Record<ClownId, Framing>> = {
  pinch: { lookY: -1.56, fov: 45 },
  bello: { lookY: -1.07, fov: 55 },
  slats: { lookY: -0.53, fov: 58 },
  marrow: { lookY: -0.99, fov: 55 },
};

export const EMPTY_RING: Framing = { lookY: 0, fov: SEAT.fov };
