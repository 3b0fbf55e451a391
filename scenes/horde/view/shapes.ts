import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  Color,
  CylinderGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = readonly [number, number, number];

const UP = new Vector3(0, 1, 0);

export function blob(centre: Triple, radii: Triple, sides = 7): BufferGeometry {
  return new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(...radii).translate(...centre);
}

export function box(centre: Triple, size: Triple): BufferGeometry {
  return new BoxGeometry(...size).translate(...centre);
}

/** A tapering rod through the points: a limb, a horn, a candle. */
export function rod(points: readonly Triple[], radii: readonly number[], sides = 5): BufferGeometry {
  return mergeGeometries(
    points.slice(1).map((end, at) => {
      const from = new Vector3(...points[at]);
      const span = new Vector3(...end).sub(from);
      const length = span.length();
      return new CylinderGeometry(radii[at + 1], radii[at], length, sides)
        .translate(0, length / 2, 0)
        .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()))
        .translate(from.x, from.y, from.z);
    }),
  );
}

/** Gives every vertex the same value of an attribute. */
export function stamp(geometry: BufferGeometry, name: string, value: readonly number[]): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const values = Float32Array.from({ length: count * value.length }, (_, at) => value[at % value.length]);
  return geometry.setAttribute(name, new BufferAttribute(values, value.length));
}

/** Merges shapes into one of a single colour. `glow` is how brightly it shines by itself. */
export function painted(colour: string, shapes: readonly BufferGeometry[], glow = 0): BufferGeometry {
  return stamp(stamp(mergeGeometries([...shapes]), 'color', new Color(colour).toArray()), 'glow', [glow]);
}

export const joined = (...parts: BufferGeometry[]): BufferGeometry => mergeGeometries(parts);

export const bothSides = <Part>(make: (side: number) => Part): Part[] => [make(-1), make(1)];

/** A unit block standing on the origin, with its top edges chamfered by these shares of its width and height. */
export function dressedStone(inset: number, drop: number): BufferGeometry {
  const half = Math.SQRT1_2;
  const body = new CylinderGeometry(half, half, 1 - drop, 4, 1, true).translate(0, (1 - drop) / 2, 0);
  const top = new CylinderGeometry(half * (1 - inset), half, drop, 4, 1, true).translate(0, 1 - drop / 2, 0);
  const cap = new CircleGeometry(half * (1 - inset), 4).rotateX(-Math.PI / 2).translate(0, 1, 0);
  return painted('#ffffff', [body, top, cap]).rotateY(Math.PI / 4);
}
