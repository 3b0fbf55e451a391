import { Matrix4, type PerspectiveCamera, type Sphere } from 'three';

/** Near figures are sorted into so many bands of depth. */
export const BANDS = 1024;
/** A shadow may fall into the picture from this many of the figure's radii outside it. */
const SHADOW_RADII = 2.5;
const MOST_OFFSTAGE = 256;

export interface CullSettings {
  readonly camera: PerspectiveCamera;
  /** Around the origin of a figure of scale 1. */
  readonly radius: number;
  /** Depths, for a figure of scale 1: beyond the first it is far, and beyond the second it has no shadow. */
  readonly nearDepth: number;
  readonly shadowDepth: number;
  readonly within: Sphere | undefined;
}

/** Sorts a crowd into the near, the far, those out of sight whose shadows may not be, and the rest. */
export class Culler {
  near = new Uint32Array(0);
  nearCount = 0;
  /** For each band, how many are in those before it. The last entry is `nearCount`. */
  readonly before = new Uint32Array(BANDS + 1);
  far = new Uint32Array(0);
  farCount = 0;
  readonly offstage = new Uint32Array(MOST_OFFSTAGE);
  offstageCount = 0;
  /** For each of `near`, its band. */
  #bands = new Uint16Array(0);
  #sorted = new Uint32Array(0);
  readonly #runOfBand = new Uint8Array(BANDS);
  readonly #toClip = new Matrix4();

  /** Makes room for so many figures. */
  begin(count: number): void {
    if (count > this.near.length) {
      this.near = new Uint32Array(count * 2);
      this.#bands = new Uint16Array(count * 2);
      this.#sorted = new Uint32Array(count * 2);
      this.far = new Uint32Array(count * 2);
    }
    this.nearCount = this.farCount = this.offstageCount = 0;
    this.before.fill(0);
  }

  // The one loop that visits every figure on every frame, so all that it needs is in locals.
  add(
    slots: Uint32Array,
    { x, y, z }: Readonly<Record<string, Float32Array>>,
    scales: Float32Array,
    { camera, radius, nearDepth, shadowDepth, within }: CullSettings,
  ): void {
    const { elements } = this.#toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const [ax, bx, , wx, ay, by, , wy, az, bz, , wz, a0, b0, , w0] = elements;
    const lens = camera.projectionMatrix.elements;
    // In clip space, a metre outside a side of the picture is this much.
    const acrossMargin = radius * Math.hypot(lens[0], 1 + Math.abs(lens[8]));
    const upMargin = radius * Math.hypot(lens[5], 1 + Math.abs(lens[9]));
    const farthest = camera.far;
    const bandsPerMetre = BANDS / nearDepth;
    const { x: centreX, y: centreY, z: centreZ } = within?.center ?? camera.position;
    const reach = within?.radius ?? Infinity;
    const bands = this.#bands;
    const { near, before, far, offstage } = this;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      const px = x[slot];
      if (Math.abs(px - centreX) > reach) continue;
      const py = y[slot];
      const pz = z[slot];
      if (within && (px - centreX) ** 2 + (py - centreY) ** 2 + (pz - centreZ) ** 2 > reach * reach) continue;
      const scale = scales[slot];
      const depth = wx * px + wy * py + wz * pz + w0;
      const across = Math.abs(ax * px + ay * py + az * pz + a0) - depth;
      const up = Math.abs(bx * px + by * py + bz * pz + b0) - depth;
      if (across <= acrossMargin * scale && up <= upMargin * scale && depth <= farthest + radius * scale) {
        if (depth >= nearDepth * scale || scale === 0) far[this.farCount++] = slot;
        else {
          const band = depth > 0 ? Math.min(BANDS - 1, ((depth / scale) * bandsPerMetre) | 0) : 0;
          before[band + 1]++;
          bands[this.nearCount] = band;
          near[this.nearCount++] = slot;
        }
      } else if (shadowDepth > 0 && depth < shadowDepth * scale && this.offstageCount < MOST_OFFSTAGE) {
        const radii = SHADOW_RADII * scale;
        if (across <= acrossMargin * radii && up <= upMargin * radii) offstage[this.offstageCount++] = slot;
      }
    }
  }

  end(): void {
    for (let band = 1; band <= BANDS; band++) this.before[band] += this.before[band - 1];
  }

  /**
   * The near figures in runs of bands, each of which ends at one of the ascending `ends`. Those past the last go to `far`.
   * A run stays in the order of its slots, in which the loops that follow read memory fastest.
   */
  sort(ends: readonly number[]): Uint32Array {
    const { near, nearCount, far } = this;
    const [bands, sorted, runOfBand] = [this.#bands, this.#sorted, this.#runOfBand.fill(ends.length)];
    const next = ends.map((end, run) => {
      runOfBand.fill(run, ends[run - 1] ?? 0, end);
      return this.before[ends[run - 1] ?? 0];
    });
    for (let index = 0; index < nearCount; index++) {
      const run = runOfBand[bands[index]];
      if (run < next.length) sorted[next[run]++] = near[index];
      else far[this.farCount++] = near[index];
    }
    return sorted;
  }
}
