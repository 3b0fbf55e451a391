import type { Point } from 'nightloop';
import type { View } from 'nightloop/browser';
import { LANTERN } from './palette';

/** The lantern shines from over the player's head, so that one wide shadow map covers the floor evenly. */
const LAMP = { height: 2.5, angle: 1.36, intensity: 30, metres: 13, decay: 1.25, shuttered: 0.45 } as const;

export function lightTheNight({ lights: { sky, sun, spots } }: View): void {
  sky.color.set('#6079b8');
  sky.groundColor.set('#14141f');
  sky.intensity = 0.5;
  sun.color.set('#9db4f5');
  sun.intensity = 0.55;
  sun.position.set(-1, 2, 0.9);
  sun.target.position.set(0, 0, 0);
  Object.assign(spots[0], { angle: LAMP.angle, penumbra: 0.15, decay: LAMP.decay, distance: LAMP.metres });
  spots[0].color.copy(LANTERN);
  Object.assign(spots[0].shadow, { radius: 2, bias: -0.0002 });
  spots[0].shadow.camera.near = 0.15;
}

/** `shutter` runs from 0, open, to 1. */
export function holdLantern({ lights, settings }: View, { x, y, z }: Point, shutter: number, time: number): void {
  const [lamp] = lights.spots;
  const waver = settings.peek().flashing ? 1 + 0.03 * Math.sin(time * 5.3) + 0.02 * Math.sin(time * 8.9) : 1;
  lamp.position.set(x, y + LAMP.height, z);
  lamp.target.position.set(x, y, z - 0.001);
  lamp.intensity = LAMP.intensity * waver * (1 - shutter * (1 - LAMP.shuttered));
  lamp.distance = LAMP.metres * (1 - shutter * 0.5);
}
