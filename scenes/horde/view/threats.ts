import { type Entity, type Point, Position, type ReadWorld } from 'nightloop';
import { Mind } from 'nightloop/monsters';
import { isHunting } from '../../../components/horde/rules';

export interface Threats {
  /** The few nearest monsters, nearest first. */
  nearest: Entity[];
  /** To the nearest of them. */
  metres: number;
  hunted: boolean;
}

const COUNTED = 4;
const HUNT_METRES = 12;

/** What the sound, the lessons and the HUD all want to know about the monsters nearby. */
export function sizeUp(world: ReadWorld, near: readonly Entity[], from: Point): Threats {
  const { x, z } = world.read(Position);
  const { state } = world.read(Mind);
  const metresTo = (monster: Entity): number => Math.hypot(x[monster] - from.x, z[monster] - from.z);
  const close = near.filter((monster) => metresTo(monster) < HUNT_METRES).sort((a, b) => metresTo(a) - metresTo(b));
  return {
    nearest: close.slice(0, COUNTED),
    metres: close.length > 0 ? metresTo(close[0]) : Infinity,
    hunted: close.some((monster) => isHunting(state[monster])),
  };
}
