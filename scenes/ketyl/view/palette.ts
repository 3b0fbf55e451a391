import { Color } from 'three';

/** Blue is the ketyl's own, mint and violet help it, and red, orange and lime are the blennoma's. */
export const PALETTE = {
  arc: new Color('#1f62ff'),
  charge: new Color('#5aa2ff'),
  spark: new Color('#cfe6ff'),
  slime: new Color('#ff7d14'),
  vein: new Color('#ff4a14'),
  spit: new Color('#c4ff2e'),
  danger: new Color('#ff3d2e'),
  water: new Color('#4fe3e0'),
  sodium: new Color('#fff3a8'),
  peroxide: new Color('#ff3fd8'),
  gift: new Color('#b79bff'),
  ghost: new Color('#6a3cff'),
  clear: new Color('#3dffa8'),
  vapour: new Color('#8fb8d0'),
  white: new Color('#ffffff'),
  black: new Color('#000000'),
} as const;

const WETNESS = ['#5a2cff', '#1560ff', '#25e08a', '#ffe03a', '#dfe8e6'].map((hex) => new Color(hex));

/** Violet when dry, then blue, green and yellow, and clear when quenched. */
export function colourOfWetness(wetness: number, into: Color): Color {
  const along = wetness * (WETNESS.length - 1);
  const from = Math.min(WETNESS.length - 2, Math.floor(along));
  return into.lerpColors(WETNESS[from], WETNESS[from + 1], along - from);
}
