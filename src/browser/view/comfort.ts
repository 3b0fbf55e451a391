import type { Settings } from '../storage/settings';

const FLASH_GAP_SECONDS = 1 / 3;
const SHAKE = { decay: 7, most: 0.6 } as const;

/** The effects that some players cannot bear, behind their settings. */
export class Comfort {
  #shake = 0;
  #lastFlash = -Infinity;

  shake(metres: number): void {
    this.#shake = Math.min(SHAKE.most, Math.max(this.#shake, metres));
  }

  mayFlash(seconds: number, { flashing }: Pick<Settings, 'flashing'>): boolean {
    if (!flashing || seconds - this.#lastFlash <= FLASH_GAP_SECONDS) return false;
    this.#lastFlash = seconds;
    return true;
  }

  advance(dt: number): void {
    this.#shake *= Math.exp(-SHAKE.decay * dt);
  }

  /** How far to move the camera to its right and up. */
  offset(seconds: number, { motion }: Pick<Settings, 'motion'>): [number, number] {
    const size = this.#shake * motion;
    return [size * Math.sin(seconds * 47), size * Math.sin(seconds * 59 + 1)];
  }
}
