import { type BufferGeometry, CircleGeometry, Color, CylinderGeometry, Quaternion, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { stamp, type Triple } from '../../common/shapes';

const UP = new Vector3(0, 1, 0);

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

/** Merges shapes into one of a single colour. `glow` is how brightly it shines by itself. */
export function painted(colour: string, shapes: readonly BufferGeometry[], glow = 0): BufferGeometry {
  return stamp(stamp(mergeGeometries([...shapes]), 'color', new Color(colour).toArray()), 'glow', [glow]);
}

export const joined = (...parts: BufferGeometry[]): BufferGeometry => mergeGeometries(parts);

/** A unit block standing on the origin, with its top edges chamfered by these shares of its width and height. */
export function dressedStone(inset: number, drop: number): BufferGeometry {
  const half = Math.SQRT1_2;
  const body = new CylinderGeometry(half, half, 1 - drop, 4, 1, true).translate(0, (1 - drop) / 2, 0);
  const top = new CylinderGeometry(half * (1 - inset), half, drop, 4, 1, true).translate(0, 1 - drop / 2, 0);
  const cap = new CircleGeometry(half * (1 - inset), 4).rotateX(-Math.PI / 2).translate(0, 1, 0);
  return painted('#ffffff', [body, top, cap]).rotateY(Math.PI / 4);
}
