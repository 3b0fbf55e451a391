import { createRandom } from 'nightloop';
import { MeshBuilder } from 'nightloop/browser';
import { FURNITURE, type FurnitureKind } from '../../../../components/house/layout/furniture';
import { BELONGINGS } from './belongings';
import { FITTINGS } from './fittings';
import { GARDEN } from './garden';
import type { Maker } from './joinery';
import { LIVING } from './living';
import { SERVICE } from './service';
import { UPSTAIRS } from './upstairs';

const MAKERS: Readonly<Record<FurnitureKind, Maker>> = {
  ...LIVING,
  ...SERVICE,
  ...GARDEN,
  ...UPSTAIRS,
  ...BELONGINGS,
  ...FITTINGS,
};
const VARIANTS: Partial<Record<FurnitureKind, number>> = { portrait: 4, armchair: 2, childBed: 2, bookcase: 2 };

const made = new Map<string, MeshBuilder>();

/** A piece of furniture. Each is made once, and copied into the rooms that have it. */
export function furnitureModel(kind: FurnitureKind, serial = 0): MeshBuilder {
  const variant = serial % (VARIANTS[kind] ?? 1);
  const name = `${kind} ${variant}`;
  const known = made.get(name);
  if (known) return known;
  const model = new MeshBuilder();
  const [width, depth, height] = FURNITURE[kind].size;
  MAKERS[kind](model, { width, depth, height, variant, random: createRandom(1, name) });
  made.set(name, model);
  return model;
}
