import { createRuntime, Position } from 'nightloop';
import { Aim, Discharge } from '../../components/ketyl/controls';
import { Placement, Run } from '../../components/ketyl/core';
import { Flesh, Shell, standingAt, Wet } from '../../components/ketyl/creatures';
import { hoverY, plateY } from '../../components/ketyl/rules';
import { Slime } from '../../components/ketyl/slime';
import { Cap, Husk, Still, Vent } from '../../components/ketyl/still';
import scene from '../../scenes/ketyl/scene';
import { hear, until } from '../support/run';

/** A run that has just reached play, with shorthands. `bare` takes everything off the plate. */
export async function start({ plate = 1, seed = 1, bare = false, gifts = [], bot = undefined, practice = false } = {}) {
  const runtime = await createRuntime(scene, { seed, bot, options: { plate, practice } });
  const { world } = runtime;
  const run = world.write(Run);
  const ketyl = world.player();
  const position = world.write(Position);
  until(runtime, () => run.phase === 'play');
  run.gifts.push(...gifts);
  world.write(Still).gifts.push(...gifts);
  if (bare) {
    for (const part of [Wet, Husk, Vent, Cap]) for (const entity of world.query(part)) world.despawn(entity);
    world.write(Slime).thickness.fill(0);
  }
  return {
    runtime,
    world,
    run,
    ketyl,
    position,
    until: (done, most?) => until(runtime, done, most),
    controls: runtime.controls(),
    seconds: (seconds) => runtime.step(Math.round(seconds * 60)),
    spot: (entity = ketyl) => ({ x: position.x[entity], z: position.z[entity] }),
    health: (entity) => world.read(Flesh).health[entity],
    hear: (event) => hear(runtime, event),
    place({ x, z }) {
      world.write(Placement).placeAt = { x, y: hoverY(world.level), z };
      runtime.step();
    },
    /** A creature that stands still and does nothing. */
    dummy(kind, x, z, covers = undefined) {
      const shell = covers ? [Shell.with({ covers })] : [];
      return world.spawn(...standingAt({ x, y: plateY(world.level), z }, kind), ...shell);
    },
    /** One discharge, up the screen unless told. */
    fire(x = 0, y = 1) {
      runtime.controls().steer(Aim, x, y);
      runtime.step(21);
      runtime.controls().press(Discharge);
      runtime.step();
    },
  };
}
