export const SIGNS = [-1, 1] as const;

/** Calls `place` at `count` even steps across a span that is centred on 0. */
export function spread(count: number, span: number, place: (offset: number, index: number) => void): void {
  for (let index = 0; index < count; index++) place(count > 1 ? (index / (count - 1) - 0.5) * span : 0, index);
}

export function corners(width: number, depth: number, place: (x: number, z: number) => void): void {
  for (const x of SIGNS) for (const z of SIGNS) place((x * width) / 2, (z * depth) / 2);
}
