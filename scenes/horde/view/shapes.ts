import { type BufferGeometry, Color, CylinderGeometry, Quaternion, Vector3 } from 'three';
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
