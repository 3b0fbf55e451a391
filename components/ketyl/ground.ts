import { type Entities, hypot, type Position, type ReadOf } from 'nightloop';
import type { Wet } from './creatures';
import { cellAt, SLIME, type Slime } from './slime';
import type { Tide } from './still';

/** What it takes to tell where the plate is wet. A system's context fits, and so does a bot's or a view's. */
export interface Ground {
  readonly slime: ReadOf<typeof Slime>;
  readonly tide: ReadOf<typeof Tide>;
  readonly position: ReadOf<typeof Position>;
  readonly wet: ReadOf<typeof Wet>;
  readonly puddles: Entities;
}

type Footing = 'dry' | 'slime' | 'water';

function isWater({ tide, position, wet, puddles }: Ground, x: number, z: number): boolean {
  for (let index = 0; index < puddles.length; index++) {
    const puddle = puddles[index];
    if (hypot(x - position.x[puddle], z - position.z[puddle]) < wet.radius[puddle]) return true;
  }
  return hypot(x, z) > tide.edge;
}

export function footingAt(ground: Ground, x: number, z: number): Footing {
  if (ground.slime.thickness[cellAt(x, z)] >= SLIME.wet) return 'slime';
  return isWater(ground, x, z) ? 'water' : 'dry';
}
