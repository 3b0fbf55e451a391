import type { ColorRepresentation } from 'three';

/**
 * How a game is lit and graded: a view's `look`. Tone mapping is always AgX.
 *
 * @example
 * defineView({ title: 'Crypt', look: { fog: { density: 0.04 }, lights: { sun: 'shadows' } }, mount });
 */
export interface VisualStyle {
  readonly background?: ColorRepresentation;
  /** Exponential, in the background's colour unless one is given. */
  readonly fog?: { readonly density: number; readonly color?: ColorRepresentation };
  readonly exposure?: number;
  /** How strongly what is brighter than `bloomFrom` glows; 0 for none. Not on low quality. */
  readonly bloom?: number;
  readonly bloomFrom?: number;
  readonly vignette?: number;
  readonly grain?: number;
  /** Applied after tone mapping, which flattens both. 1 leaves the picture alone. */
  readonly saturation?: number;
  readonly contrast?: number;
  /** The radius of ambient occlusion in metres, on high quality; 0 for none. */
  readonly ambientOcclusion?: number;
  /** The pool of lights. It is fixed, because adding a light recompiles every shader. */
  readonly lights?: {
    readonly glows?: number;
    readonly spots?: number;
    /** How many of the spots, from the first, cast shadows. */
    readonly shadows?: number;
    readonly sun?: boolean | 'shadows';
  };
}

export const STYLE_DEFAULTS = {
  background: 0x07080c,
  exposure: 1,
  bloom: 0.8,
  bloomFrom: 0.9,
  vignette: 0.5,
  grain: 0.04,
  saturation: 1.15,
  contrast: 1.08,
  ambientOcclusion: 0,
} as const;

export const QUALITY = {
  low: { pixelRatio: 1, shadowSize: 512, bloom: false, antialias: false, occlusion: false },
  medium: { pixelRatio: 1.5, shadowSize: 1024, bloom: true, antialias: true, occlusion: false },
  high: { pixelRatio: 2, shadowSize: 2048, bloom: true, antialias: true, occlusion: true },
} as const;
