import type { ReadWorld } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Clog, Heart } from '../../../components/ketyl/creatures';
import { Burst, Fanned } from '../../../components/ketyl/events';
import { plateOf } from '../../../components/ketyl/plates';
import { plateY } from '../../../components/ketyl/rules';
import { around } from '../../../components/ketyl/spots';
import { easing } from '../../common/easing';
import type { Assets } from './assets';
import type { Frame } from './frame';
import { PALETTE } from './palette';
import { lookOf } from './plates/looks';

const LIGHT = { sun: 1.15, sky: 0.45, reflections: 0.8, ketyl: 10, inTheDark: 45, flash: 40 } as const;
const DUSK_RATE = 1.3;
const GLOOM_PER_HEART_STAGE = 0.2;

/** One plate is dark, and the heart puts the lamp out stage by stage. */
function gloomOf(world: ReadWorld): number {
  if (plateOf(world.level).dark) return 1;
  return [...world.query(Heart)].reduce(
    (sum, heart) => sum + world.read(Heart).stage[heart] * GLOOM_PER_HEART_STAGE,
    0,
  );
}

/** Lights the plate: its lamp, the ketyl's own glow, and the flash of each discharge. */
export function lightPlate(view: View, { floor, spark }: Assets): (frame: Frame, ketylSize: number) => void {
  const { world, lights, scene } = view;
  const y = plateY(world.level);
  const flash = { at: { x: 0, y, z: 0 }, colour: PALETTE.arc, left: 0 };
  let gloom = 0;
  const look = lookOf(world.level);
  lights.sun.color.set(look.lamp);
  lights.sun.position.set(...look.lampAt).y += y;
  lights.sun.target.position.set(0, y, 0);
  lights.sky.color.set(look.glass);
  view.on(Fanned, (fan) => {
    const at = { ...around(fan, Math.atan2(fan.dirX, fan.dirZ), 2.5), y: y + 2.2 };
    if (view.mayFlash()) Object.assign(flash, { at, colour: PALETTE.arc, left: 1 });
  });
  view.on(Burst, ({ x, z, cause }) => {
    if (cause === 'peroxide' && view.mayFlash())
      Object.assign(flash, { at: { x, y: y + 2, z }, colour: PALETTE.peroxide, left: 1.5 });
  });
  return (frame, ketylSize) => {
    gloom += (gloomOf(world) - gloom) * easing(DUSK_RATE, frame.dt);
    const lamp = 1 - gloom * 0.96;
    floor.uniforms.gloom.value = gloom;
    lights.sun.intensity = LIGHT.sun * lamp;
    lights.sky.intensity = LIGHT.sky * (1 - gloom * 0.6);
    scene.environmentIntensity = LIGHT.reflections * lamp;
    lights.glow(
      frame.at(view.player, y + 1.4),
      spark.colour
        .clone()
        .lerp(PALETTE.arc, 0.5 - gloom * 0.3)
        .lerp(PALETTE.white, gloom * 0.4),
      (LIGHT.ketyl + LIGHT.inTheDark * gloom) * ketylSize,
      11,
    );
    lights.glow(flash.at, flash.colour, LIGHT.flash * flash.left, 14);
    for (const clog of world.query(Clog)) lights.glow(frame.at(clog, y + 4.5), PALETTE.slime, 18 * lamp, 10);
    flash.left *= 1 - easing(9 - gloom * 5, frame.dt);
  };
}
