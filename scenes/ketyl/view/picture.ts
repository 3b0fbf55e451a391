import type { Entity, Point } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Vector3 } from 'three';
import { fieldOf } from '../../../components/ketyl/arc';
import { plateY } from '../../../components/ketyl/rules';
import type { Assets } from './assets';
import { drawCreatures } from './cast';
import { Effects } from './effects';
import { drawFittings } from './fittings';
import type { Frame } from './frame';
import { gradePicture } from './grading';
import { lightPlate } from './lighting';
import { lookOf } from './plates/looks';
import { reactToEvents } from './reactions';
import { followKetyl } from './spotlight';

/** Draws the run, frame by frame. */
export function showPicture(view: View, assets: Assets): void {
  const { world } = view;
  const { stage, floor, column, spark, glows, decals } = assets;
  const sparks = view.particles();
  const effects = new Effects((from, burst) => sparks.burst(from, burst));
  const light = lightPlate(view, assets);
  const swarm = followKetyl(view, floor.uniforms.spotlight);
  const scratch = new Vector3();
  const at = (entity: Entity, lift = 0): Point => {
    const { x, y, z } = view.positionOf(entity, scratch);
    return { x, y: y - stage.position.y + lift, z };
  };
  const reset = (): void => {
    floor.reset(fieldOf(world));
    spark.reset();
    effects.clear();
  };
  stage.position.y = sparks.mesh.position.y = plateY(world.level);
  floor.dress(lookOf(world.level), column.textures[world.level - 1]);
  assets.glassware.seenFrom(world.level);
  view.root.add(stage);
  view.scene.environment = assets.reflections;
  reset();
  view.onRestore(reset);
  reactToEvents(view, effects);
  gradePicture(view);

  let seconds = 0;
  view.onFrame((real) => {
    const dt = real.dt * world.timeScale;
    seconds += dt;
    const frame: Frame = { world, dt, seconds, swarm: swarm(real.dt), camera: view.camera, glows, decals, at };
    floor.update(fieldOf(world), dt);
    column.draw(frame, floor.uniforms.gloom.value, view.settings.peek().motion === 0);
    drawFittings(frame, assets.fittings, assets.gifts);
    drawCreatures(frame, assets.creatures);
    light(frame, spark.draw(frame));
    effects.calm = !view.settings.peek().flashing;
    effects.draw(frame);
    for (const batch of assets.batches) batch.flush();
  });
}
