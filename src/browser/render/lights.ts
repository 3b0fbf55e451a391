import {
  type ColorRepresentation,
  DirectionalLight,
  Group,
  HemisphereLight,
  PointLight,
  SpotLight,
  type Vector3,
} from 'three';
import type { Point } from '../../math/scalar';
import type { VisualStyle } from './visual-style';

/** The lights of a view. All start dark. Set their intensities, and never add, remove or hide one. */
export interface Lights {
  readonly sky: HemisphereLight;
  /** Lights nothing unless the view's `look` asks for it. */
  readonly sun: DirectionalLight;
  readonly spots: readonly SpotLight[];
  /** Asks for a point light for this frame. Those that matter most to the camera get the pool's lights. */
  glow(at: Point, color: ColorRepresentation, intensity: number, distance: number): void;
}

interface Glow extends Point {
  readonly color: ColorRepresentation;
  readonly intensity: number;
  readonly distance: number;
}

export class LightPool implements Lights {
  readonly group = new Group();
  readonly sky = new HemisphereLight(0xffffff, 0x000000, 0);
  readonly sun = new DirectionalLight(0xffffff, 0);
  readonly spots: readonly SpotLight[];
  readonly #points: readonly PointLight[];
  readonly #wanted: Glow[] = [];

  constructor({ glows = 4, spots = 0, shadows = 0, sun = false }: VisualStyle['lights'] = {}) {
    this.#points = Array.from({ length: glows }, () => new PointLight(0xffffff, 0));
    this.spots = Array.from({ length: spots }, () => new SpotLight(0xffffff, 0));
    this.spots.forEach((spot, index) => {
      spot.castShadow = index < shadows;
    });
    this.sun.castShadow = sun === 'shadows';
    for (const light of [...this.spots, this.sun]) light.shadow.normalBias = 0.02;
    const aimed = sun ? [...this.spots, this.sun] : this.spots;
    this.group.add(this.sky, ...this.#points, ...aimed, ...aimed.map(({ target }) => target));
  }

  glow({ x, y, z }: Point, color: ColorRepresentation, intensity: number, distance: number): void {
    if (intensity > 0) this.#wanted.push({ x, y, z, color, intensity, distance });
  }

  forgetGlows(): void {
    this.#wanted.length = 0;
  }

  assignGlows(eye: Vector3): void {
    const weight = (glow: Glow): number => glow.intensity / (4 + eye.distanceToSquared(glow));
    this.#wanted.sort((a, b) => weight(b) - weight(a));
    this.#points.forEach((light, index) => {
      const glow = this.#wanted.at(index);
      light.intensity = glow?.intensity ?? 0;
      if (!glow) return;
      light.position.copy(glow);
      light.color.set(glow.color);
      light.distance = glow.distance;
    });
  }

  darken(): void {
    for (const light of [this.sky, this.sun, ...this.spots]) light.intensity = 0;
    this.forgetGlows();
  }

  setShadowSize(size: number): void {
    for (const { shadow } of [this.sun, ...this.spots]) {
      shadow.dispose();
      shadow.map = null;
      shadow.mapSize.set(size, size);
    }
  }
}
