// How a crowd's numbers are laid out for its shaders.

/** In texels. Every WebGL2 device allows a square of this side, and most allow one much taller. */
export const ATLAS_WIDTH = 2048;
export const TEXELS_PER_JOINT = 3;

/** The attributes of an instance, in order, with the floats in each. */
export type InstanceLayout = Readonly<Record<string, number>>;

/**
 * Place is x, y, z and scale. Turn is a quaternion of any length. Frames are this clip's, the last clip's, and how much
 * of the last is left. Tint ends with how solid the figure is, and glow with its flash.
 */
export const NEAR_LAYOUT = { figurePlace: 4, figureTurn: 4, figureFrames: 3, figureTint: 4, figureGlow: 4 } as const;
/** Packed are three whole numbers of 24 bits, which a float holds exactly: frame and yaw, tint, and glow and flash. */
export const FAR_LAYOUT = { figurePlace: 4, figurePacked: 3 } as const;

export const floatsIn = (layout: InstanceLayout): number => Object.values(layout).reduce((sum, size) => sum + size);

// Enums, here and in the other hot loops, because the bundler writes their numbers in place. It makes a constant a
// variable, which is loaded and checked at each use.

/** Where each part of a near instance starts, and its length. */
export enum Near {
  scale = 3,
  turn = 4,
  frames = 8,
  tint = 11,
  solidity = 14,
  glow = 15,
  flash = 18,
  floats = 19,
}
export enum Far {
  scale = 3,
  packed = 4,
  floats = 7,
}

/** Each channel as its square root, from 0 up to 2, in so many bits. */
function packColour(values: Float32Array, at: number, bits: number): number {
  const one = 1 << (bits - 1);
  let packed = 0;
  for (let channel = at; channel < at + 3; channel++) {
    packed = (packed << bits) | Math.min(2 * one - 1, Math.sqrt(values[channel]) * one + 0.5);
  }
  return packed;
}

/** Writes the `figurePacked` of a far instance from a near one. */
export function packFar(near: Float32Array, from: number, packed: Float32Array, to: number): void {
  const halfYaw = Math.atan2(near[from + Near.turn + 1], near[from + Near.turn + 3]);
  packed[to] = (Math.round(near[from + Near.frames]) << 6) | (Math.round((halfYaw * 64) / Math.PI) & 63);
  packed[to + 1] = packColour(near, from + Near.tint, 8);
  packed[to + 2] = (packColour(near, from + Near.glow, 7) << 3) | Math.round(near[from + Near.flash] * 7);
}
