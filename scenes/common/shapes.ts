import { BoxGeometry, BufferAttribute, type BufferGeometry, SphereGeometry } from 'three';

export type Triple = readonly [number, number, number];

export function blob(centre: Triple, radii: Triple | number, sides = 10): BufferGeometry {
  const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
  return new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(x, y, z).translate(...centre);
}

export function box(centre: Triple, size: Triple): BufferGeometry {
  return new BoxGeometry(...size).translate(...centre);
}

/** Makes a part for the left, -1, and for the right, 1. */
export const bothSides = <Part>(make: (side: number) => Part): Part[] => [make(-1), make(1)];

/** Gives every vertex the same value of an attribute. */
export function stamp(geometry: BufferGeometry, name: string, value: readonly number[]): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const values = Float32Array.from({ length: count * value.length }, (_, at) => value[at % value.length]);
  return geometry.setAttribute(name, new BufferAttribute(values, value.length));
}
