// How a crowd's numbers are laid out for its shaders.
import type { Color } from 'three';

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

export const packPose = (frame: number, yaw: number): number => (frame << 6) | (Math.round((yaw * 32) / Math.PI) & 63);

/** Each channel as its square root, from 0 up to 2, in so many bits. */
function packColour({ r, g, b }: Color, bits: number): number {
  const [one, most] = [1 << (bits - 1), (1 << bits) - 1];
  const red = Math.min(most, Math.sqrt(r) * one + 0.5);
  const green = Math.min(most, Math.sqrt(g) * one + 0.5);
  const blue = Math.min(most, Math.sqrt(b) * one + 0.5);
  return (red << (2 * bits)) | (green << bits) | blue;
}

export const packTint = (tint: Color): number => packColour(tint, 8);
export const packGlow = (glow: Color, flash: number): number => (packColour(glow, 7) << 3) | Math.round(flash * 7);
