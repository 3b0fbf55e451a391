import type { Instances, Loader } from 'nightloop/browser';
import { Group, type Texture } from 'three';
import { creatureFigures } from './cast';
import { Decals } from './decals';
import { figureMaterial } from './figures';
import { fittingFigures } from './fittings';
import { Floor } from './floor';
import { buildGlassware } from './glassware';
import { Glows } from './glows';
import { Spark } from './spark';
import { condensationTexture, reflectionTexture } from './textures';

export interface Assets {
  /** Everything that is drawn. Its origin is the middle of the plate in play. */
  readonly stage: Group;
  readonly floor: Floor;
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
  await progress(0.5);
  const material = figureMaterial(floor.uniforms.gloom);
  const parts = { spark: new Spark(material), glows: new Glows(), decals: new Decals() };
  const creatures = creatureFigures(material);
  const fittings = fittingFigures(material);
  await progress(0.8);
  const batches = [
    parts.spark.wings,
    parts.spark.badge,
    parts.glows,
    parts.decals,
    ...Object.values(creatures),
    ...Object.values(fittings),
  ];
  const glassware = buildGlassware(floor.uniforms.gloom, condensationTexture());
  const stage = new Group().add(floor.mesh, glassware, ...batches.map(({ mesh }) => mesh));
  return { ...parts, stage, floor, creatures, fittings, batches, reflections: reflectionTexture() };
}
