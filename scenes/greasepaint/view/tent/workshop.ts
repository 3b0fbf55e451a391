import type { RandomStream } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import type { MeshBasicMaterial } from 'three';
import { ANCHORS, type Triple } from '../../../../components/greasepaint/seat';

// The paints, the measurements and the tools that every part of the big top is built with.

export const RED = '#8e1718';
export const CREAM = '#cdb98f';
export const GOLD = '#b98a2e';
export const NAVY = '#1c3a55';
export const WOOD = '#4a2f1a';
export const VELVET = '#7c0f16';

export const TENT = { radius: 10.5, wall: 5, peak: 11.5, panels: 14 } as const;
export const RING_RADIUS = 4.3;
export const ARCH = { half: 2.9, height: 5.3, z: ANCHORS.curtain[2] } as const;
export const STANDS = { tiers: 4, radius: 6.7, tread: 0.8, rise: 0.48, from: 0.56, to: 2.05 } as const;

/** A place on a circle about the mark. Angles run from the curtain, round either side. */
export function around(angle: number, radius: number, y: number): Triple {
  return [Math.sin(angle) * radius, y, -Math.cos(angle) * radius];
}

export interface Workshop {
  readonly model: MeshBuilder;
  readonly random: RandomStream;
  readonly bulb: MeshBasicMaterial;
}
