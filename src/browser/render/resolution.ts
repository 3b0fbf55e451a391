import { clamp } from '../../math/scalar';

const ADAPT = { windowMs: 1500, trialMs: 300, least: 0.5, down: 0.85, up: 1.1, smoothWindows: 4 } as const;
/** Mean frames that are too slow, and smooth, at 60 Hz and under a cap of 30 Hz, as in low-power mode. */
const FRAME_MS = { free: { slow: 22, smooth: 17.5 }, capped: { slow: 40, smooth: 35 } } as const;
const CAP_MS = { from: 31.5, to: 35 } as const;

/** Trades pixels for frame rate. It climbs back slowly, since a capped frame rate hides how much is to spare. */
export class AdaptiveResolution {
  scale = 1;
  #elapsedMs = 0;
  #scriptMs = 0;
  #frames = 0;
  #smoothWindows = 0;
  #capped = false;
  #tried = false;
  /** While the least scale is on trial, the scale to go back to. */
  #beforeTrial: number | undefined;

  /** Returns whether the scale changed. `scriptMs` is the part of the frame that fewer pixels would not shorten. */
  observe(frameMs: number, scriptMs: number): boolean {
    this.#elapsedMs += Math.min(frameMs, 250);
    this.#scriptMs += scriptMs;
    this.#frames++;
    if (this.#elapsedMs < (this.#beforeTrial === undefined ? ADAPT.windowMs : ADAPT.trialMs)) return false;
    const before = this.scale;
    const scriptBound = this.#scriptMs >= this.#elapsedMs * 0.7;
    this.scale = clamp(this.#nextScale(this.#elapsedMs / this.#frames, scriptBound), ADAPT.least, 1);
    this.#elapsedMs = this.#scriptMs = this.#frames = 0;
    return this.scale !== before;
  }

  /** A cap and a slow GPU both give 30 Hz. Only the GPU gets quicker with fewer pixels, so that is tried, once. */
  #nextScale(meanMs: number, scriptBound: boolean): number {
    const [scale, beforeTrial] = [this.scale, this.#beforeTrial];
    this.#beforeTrial = undefined;
    if (beforeTrial !== undefined) {
      this.#capped = meanMs >= CAP_MS.from;
      return this.#capped ? beforeTrial : beforeTrial * ADAPT.down;
    }
    const at30 = meanMs >= CAP_MS.from && meanMs <= CAP_MS.to && !scriptBound;
    if (this.#capped && meanMs < FRAME_MS.free.slow) this.#capped = this.#tried = false;
    else if (at30 && scale === ADAPT.least) this.#capped = true;
    else if (at30 && !this.#capped && !this.#tried) {
      [this.#tried, this.#beforeTrial] = [true, scale];
      return ADAPT.least;
    }
    const { slow, smooth } = FRAME_MS[this.#capped ? 'capped' : 'free'];
    this.#smoothWindows = meanMs < smooth ? this.#smoothWindows + 1 : 0;
    if (meanMs > slow && !scriptBound) return scale * ADAPT.down;
    return this.#smoothWindows > 0 && this.#smoothWindows % ADAPT.smoothWindows === 0 ? scale * ADAPT.up : scale;
  }
}
