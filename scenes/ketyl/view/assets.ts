import type { Instances, Loader } from 'nightloop/browser';
import { Group, type Texture, Vector4 } from 'three';
import { creatureFigures } from './cast';
import { Decals } from './decals';
import { figureMaterial } from './figures';
import { fittingFigures, giftFigures } from './fittings';
import { Floor } from './floor';
import { Glassware } from './glassware';
import { Glows } from './glows';
import { Column } from './plates/column';
import { Spark } from './spark';
import { condensationTexture, reflectionTexture } from './textures';

export interface Assets {
  /** Everything that is drawn. Its origin is the middle of the plate in play. */
  readonly stage: Group;
  readonly floor: Floor;
  readonly column: Column;
  readonly glassware: Glassware;
  readonly gifts: ReturnType<typeof giftFigures>;
  readonly spark: Spark;
  readonly glows: Glows;
  readonly decals: Decals;
  readonly creatures: ReturnType<typeof creatureFigures>;
  readonly fittings: ReturnType<typeof fittingFigures>;
  readonly batches: readonly Instances[];
  readonly reflections: Texture;
}

export async function loadAssets({ progress }: Loader): Promise<Assets> {
  const floor = new Floor();
  await progress(0.2);
  const material = figureMaterial(floor.uniforms.gloom, floor.uniforms.spotlight);
  // The spotlight is for the plate in play: it leaves the rest of the still alone.
  const column = new Column(figureMaterial(floor.uniforms.gloom, { value: new Vector4(0, 0, 0, 0) }));
  await progress(0.7);
  const parts = { spark: new Spark(material), glows: new Glows(), decals: new Decals() };
  const creatures = creatureFigures(material);
  const fittings = fittingFigures(material);
  const gifts = giftFigures(material);
  await progress(0.9);
  const batches = [
    parts.spark.wings,
    parts.spark.badge,
    parts.glows,
    parts.decals,
    ...column.batches,
    ...Object.values(gifts),
    ...Object.values(creatures),
    ...Object.values(fittings),
  ];
  const glassware = new Glassware(floor.uniforms.gloom, condensationTexture());
  const stage = new Group().add(floor.mesh, glassware.group, column.group, ...batches.map(({ mesh }) => mesh));
  return {
    ...parts,
    stage,
    floor,
    column,
    glassware,
    gifts,
    creatures,
    fittings,
    batches,
    reflections: reflectionTexture(),
  };
}
