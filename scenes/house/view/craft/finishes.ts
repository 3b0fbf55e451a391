import type { Finish as PlainFinish } from 'nightloop/browser';
import { Color } from 'three';
import { PALETTE } from '../../../../components/house/rules/look';
import { LAYER_NAMES, LAYERS, type LayerName } from './layers';

/** A painted layer, tinted. */
export interface Finish extends PlainFinish {
  readonly layer: LayerName;
  readonly colour: Color;
}

export function finish(layer: LayerName, colour = '#ffffff', brightness = 1): Finish {
  const laid = {
    tile: LAYERS[layer].metres,
    grain: layer === 'wood',
    attributes: { layer: LAYER_NAMES.indexOf(layer) },
  };
  return { ...laid, layer, colour: new Color(colour).multiplyScalar(brightness) };
}

/** One of the four pictures on a layer. */
export function quarterOf(layer: LayerName, quarter: number): Finish {
  return { ...finish(layer), region: [(quarter & 1) / 2, (quarter & 2) / 4, 0.5, 0.5] };
}

export const MAHOGANY = finish('wood', '#7c5038');
export const OAK = finish('wood', '#85603c');
export const PINE = finish('wood', '#b09870');
export const EBONY = finish('wood', '#2a2220');
export const PAINT = finish('wood', '#a8a290');
export const BRASS = finish('metal', PALETTE.brass, 1.5);
export const IRON = finish('metal', '#4a4a4e');
export const COPPER = finish('metal', '#c87848');
export const GLASS = finish('china', '#6c7c88');
export const MIRROR = finish('tarnish');
export const CHINA = finish('china', '#dcd8cc');
export const STONE = finish('plaster', '#9a988c');
export const SOOT = finish('cloth', '#0c0b0b');
export const LINEN = finish('cloth', '#b0aa9a');
export const VELVET = finish('cloth', '#60262a');
export const LEATHER = finish('skin', '#5c3622');
export const SILK = finish('skin', PALETTE.silk, 0.42);
export const EGG = finish('china', '#84784c');
export const CLAY = finish('plain', '#9a5a3c');
export const LEAF = finish('wood', '#56663a');
export const DEAD_LEAF = finish('wood', '#7a6a3c');
export const BINDINGS = ['#6a2a24', '#2f4634', '#7a5c34', '#2a3450', '#4a3020', '#a08c64'].map((dye) =>
  finish('cloth', dye),
);
export const PARTY_PAPERS = ['#84382e', '#948048', '#3c5870', '#8c8878'].map((dye) => finish('plaster', dye));
export const BULB = finish('bulb', '#f0dcb4');
export const EMBER = finish('glow', '#ff5a14', 3);
export const NIGHT = finish('night');
export const CLOCK_FACE = quarterOf('papers', 0);
export const LETTER = quarterOf('papers', 1);
export const LABEL = quarterOf('papers', 2);
