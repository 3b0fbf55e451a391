import type { MeshBuilder, Triple } from 'nightloop/browser';
import * as rims from './rims';
import * as surfaces from './surfaces';

/** What makes a plate its own: its material, its light and its outline. */
export interface PlateLook {
  readonly surface: surfaces.Painter;
  readonly metalness: number;
  readonly roughness: number;
  /** How much the brightest paint of the surface glows. */
  readonly inlay: number;
  readonly rim: (model: MeshBuilder) => void;
  /** What its bubble caps are made of. */
  readonly caps: string;
  readonly lamp: string;
  readonly lampAt: Triple;
  /** The light that the glass round it carries, which is also what fills the shadows. */
  readonly glass: string;
}

// biome-ignore format: a table reads best as rows
export const PLATE_LOOKS: readonly PlateLook[] = [
  { surface: surfaces.brass, metalness: 0.75, roughness: 0.46, inlay: 0, rim: rims.pot, caps: '#c9a04e',
    lamp: '#ffe2b0', lampAt: [-9, 16, -4], glass: '#4fa8e0' },
  { surface: surfaces.leadedGlass, metalness: 0.2, roughness: 0.3, inlay: 0, rim: rims.coil, caps: '#c87848',
    lamp: '#e4ffe0', lampAt: [10, 15, 2], glass: '#48d890' },
  { surface: surfaces.castIron, metalness: 0.3, roughness: 0.7, inlay: 2.2, rim: rims.stove, caps: '#9a9490',
    lamp: '#ffc49a', lampAt: [4, 14, 10], glass: '#e07040' },
  { surface: surfaces.tiles, metalness: 0.35, roughness: 0.3, inlay: 0, rim: rims.basin, caps: '#dfe8f0',
    lamp: '#e8f0ff', lampAt: [-10, 14, 4], glass: '#58b8d8' },
  { surface: surfaces.saltCrust, metalness: 0.25, roughness: 0.4, inlay: 0, rim: rims.geode, caps: '#b8b0d8',
    lamp: '#e6d4ff', lampAt: [11, 13, -5], glass: '#a868ff' },
  { surface: surfaces.treadPlate, metalness: 0.65, roughness: 0.42, inlay: 0, rim: rims.gear, caps: '#e0b830',
    lamp: '#fff4d0', lampAt: [-6, 18, -7], glass: '#d8c060' },
  { surface: surfaces.luminousDial, metalness: 0.3, roughness: 0.6, inlay: 0.3, rim: rims.lanterns, caps: '#8c98a8',
    lamp: '#7d9bff', lampAt: [-9, 16, -4], glass: '#4878a8' },
  { surface: surfaces.veinedBone, metalness: 0.4, roughness: 0.55, inlay: 0, rim: rims.ribs, caps: '#d8ccb8',
    lamp: '#ffeee4', lampAt: [0, 16, 9], glass: '#a04058' },
];

/** Plates count from 1. */
export const lookOf = (plate: number): PlateLook => PLATE_LOOKS[plate - 1];
