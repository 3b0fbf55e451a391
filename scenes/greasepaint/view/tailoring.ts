import { type BufferGeometry, LatheGeometry, SplineCurve, Vector2, Vector3 } from 'three';

/** [radius, height] pairs. */
export type Outline = readonly (readonly [number, number])[];

/** Turns a smooth outline, given from the bottom up. */
export function turned(...outline: Outline): BufferGeometry {
  const curve = new SplineCurve(outline.map(([radius, y]) => new Vector2(radius, y)));
  return new LatheGeometry(curve.getSpacedPoints(16), 28, Math.PI);
}

/** Gathers a turned shape like cloth, into folds that are this share of its radius deep. */
export function gathered(folds: number, shape: BufferGeometry): BufferGeometry {
  return reshape(shape, (point) => {
    const gather = 1 + folds * Math.sin(Math.atan2(point.x, point.z) * 7 + point.y * 6);
    point.x *= gather;
    point.z *= gather;
  });
}

/** A goffered collar or cuff. */
export function ruff(radius: number, depth: number, pleats = 14): BufferGeometry {
  const outline = [0.2, 0.6, 1].map((share) => new Vector2(radius * share, 0));
  return reshape(new LatheGeometry(outline, pleats * 6), (point) => {
    const out = Math.hypot(point.x, point.z) / radius;
    point.y = (Math.sin(Math.atan2(point.x, point.z) * pleats) - out) * depth * out;
  });
}

export function reshape(shape: BufferGeometry, move: (point: Vector3, index: number) => void): BufferGeometry {
  const { position } = shape.attributes;
  const point = new Vector3();
  for (let index = 0; index < position.count; index++) {
    move(point.fromBufferAttribute(position, index), index);
    position.setXYZ(index, point.x, point.y, point.z);
  }
  shape.computeVertexNormals();
  return shape;
}
