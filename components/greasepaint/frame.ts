export interface Frame {
  readonly w: number;
  readonly h: number;
  /** A hundredth of the short side: the unit that every proportion is stated in. */
  readonly u: number;
  readonly wide: boolean;
}

interface Shape {
  readonly width: number;
  readonly height: number;
}

const WIDE_ASPECT = 1.25;
const HEADLESS: Shape = { width: 1280, height: 720 };

function liveShape(): Shape {
  const { innerWidth: width, innerHeight: height } = globalThis;
  return width > 0 && height > 0 ? { width, height } : HEADLESS;
}

/**
 * The frame to lay out in: the shape given, or else the window's, or 1280×720 where there is no window.
 *
 * @example
 * const { u, wide } = frame({ width: 844, height: 390 });
 */
export function frame({ width, height }: Shape = liveShape()): Frame {
  if (!(width > 0 && height > 0)) throw new RangeError(`A frame needs a width and a height, not ${width}×${height}.`);
  return { w: width, h: height, u: Math.min(width, height) / 100, wide: width / height >= WIDE_ASPECT };
}

/** A `#rrggbb` colour with an alpha, as CSS spells it. */
export function rgba(hex: string, alpha: number): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return `rgba(${red}, ${green}, ${blue}, ${alpha})`;
}

/** The width of a rule, in whole pixels and never less than one. */
export const hairline = (pixels: number): number => Math.max(1, Math.round(pixels));
