import { hypot } from '../../math/scalar';
import type { TriangleMesh } from '../../nav/baked-mesh';

/** A closed surface's area vectors cancel. This share of its area may be left over, for cracks. */
const MOST_OPEN = 0.01;

/** Whether these parts together close round a space, with their faces looking into it. */
function isInsideOut(parts: readonly TriangleMesh[]): boolean {
  const origin = parts[0]?.positions ?? [];
  let [area, volume, openX, openY, openZ] = [0, 0, 0, 0, 0];
  for (const { positions, indices } of parts) {
    const at = (corner: number, axis: number): number => positions[indices[corner] * 3 + axis] - origin[axis];
    for (let first = 0; first < indices.length; first += 3) {
      const side = (corner: number, axis: number): number => at(first + corner, axis) - at(first, axis);
      const x = side(1, 1) * side(2, 2) - side(1, 2) * side(2, 1);
      const y = side(1, 2) * side(2, 0) - side(1, 0) * side(2, 2);
      const z = side(1, 0) * side(2, 1) - side(1, 1) * side(2, 0);
      area += hypot(x, y, z);
      volume += x * at(first, 0) + y * at(first, 1) + z * at(first, 2);
      openX += x;
      openY += y;
      openZ += z;
    }
  }
  return volume < 0 && hypot(openX, openY, openZ) <= MOST_OPEN * area;
}

/**
 * Applying a mirror in Blender leaves a block inside out, and a double-sided material hides that. Such a shape may as well
 * be a room, so it keeps its faces and gains their backs: there is floor on it, as there is seen to be, and in it.
 */
export function withOutsides(parts: readonly TriangleMesh[]): readonly TriangleMesh[] {
  if (!isInsideOut(parts)) return parts;
  return [...parts, ...parts.map(({ positions, indices }) => ({ positions, indices: indices.toReversed() }))];
}
