import { clamp } from '../../math/scalar';

const ADAPT = {
  windowMs: 1500,
  slowMs: 22,
  smoothMs: 17.5,
  least: 0.5,
  down: 0.85,
  up: 1.1,
  smoothWindows: 4,
} as const;

/** Trades pixels for frame rate. It climbs back slowly, since a capped frame rate hides how much is to spare. */
export class AdaptiveResolution {
  scale = 1;
  #elapsedMs = 0;
  #scriptMs = 0;
  #frames = 0;
  #smoothWindows = 0;

  /** Returns whether the scale changed. `scriptMs` is the part of the frame that fewer pixels would not shorten. */
  observe(frameMs: number, scriptMs: number): boolean {
    this.#elapsedMs += Math.min(frameMs, 250);
    this.#scriptMs += scriptMs;
    this.#frames++;
    if (this.#elapsedMs < ADAPT.windowMs) return false;
    const meanMs = this.#elapsedMs / this.#frames;
    const before = this.scale;
    this.#smoothWindows = meanMs < ADAPT.smoothMs ? this.#smoothWindows + 1 : 0;
    if (meanMs > ADAPT.slowMs && this.#scriptMs < this.#elapsedMs * 0.7) this.scale *= ADAPT.down;
    else if (this.#smoothWindows > 0 && this.#smoothWindows % ADAPT.smoothWindows === 0) this.scale *= ADAPT.up;
    this.scale = clamp(this.scale, ADAPT.least, 1);
    this.#elapsedMs = this.#scriptMs = this.#frames = 0;
    return this.scale !== before;
  }
}
