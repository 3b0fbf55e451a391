import { TAU } from 'nightloop';
import {
  type BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Triple } from '../../common/shapes';

/** Turned on a lathe from pairs of radius and height, listed from the bottom up. */
export function turned(profile: readonly number[], sides = 24): BufferGeometry {
  const points = Array.from(
    { length: profile.length / 2 },
    (_, at) => new Vector2(profile[at * 2], profile[at * 2 + 1]),
  );
  return new LatheGeometry(points, sides);
}

export function hoop(radius: number, thickness: number, y: number, sides = 32): BufferGeometry {
  return new TorusGeometry(radius, thickness, 8, sides).rotateX(Math.PI / 2).translate(0, y, 0);
}

/** A tube through points, which tapers to `tip` times its radius. */
export function limb(through: readonly Triple[], radius: number, tip = 0.15, steps = 10, sides = 6): BufferGeometry {
  const path = new CatmullRomCurve3(through.map((point) => new Vector3(...point)));
  const tube = new TubeGeometry(path, steps, radius, sides);
  const points = tube.getAttribute('position');
  const point = new Vector3();
  for (let index = 0; index < points.count; index++) {
    const along = Math.floor(index / (sides + 1)) / steps;
    point.fromBufferAttribute(points, index).lerp(path.getPointAt(along), along * (1 - tip));
    points.setXYZ(index, point.x, point.y, point.z);
  }
  return tube;
}

/** Copies of something, set round the upright axis. */
export function radial(count: number, make: (index: number) => BufferGeometry, turn = 0): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => make(index).rotateY((TAU * (index + turn)) / count));
}
