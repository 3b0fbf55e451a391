import {
  type BufferGeometry,
  CatmullRomCurve3,
  Color,
  Euler,
  LatheGeometry,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  Quaternion,
  SphereGeometry,
  SplineCurve,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Triple } from '../../../components/greasepaint/seat';
import { stamp } from '../../common/shapes';

interface Placing {
  readonly at?: Triple;
  readonly turn?: Triple;
  readonly size?: Triple;
}

/** Gathers shapes, and merges those that share a parent and a material into one draw call. */
export class Sculptor {
  readonly #shapes = new Map<Object3D, Map<Material, BufferGeometry[]>>();

  /** `paint` takes vertex colours, and is the material of every shape that is given a colour. */
  constructor(private readonly paint: Material) {}

  add(parent: Object3D, shape: BufferGeometry, finish: string | Material, placing: Placing = {}): void {
    const { at = [0, 0, 0], turn = [0, 0, 0], size = [1, 1, 1] } = placing;
    const rotation = new Quaternion().setFromEuler(new Euler(...turn));
    shape.applyMatrix4(new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size)));
    stamp(shape, 'color', new Color(typeof finish === 'string' ? finish : '#ffffff').toArray());
    const material = typeof finish === 'string' ? this.paint : finish;
    const byMaterial = this.#shapes.get(parent) ?? new Map<Material, BufferGeometry[]>();
    this.#shapes.set(parent, byMaterial.set(material, [...(byMaterial.get(material) ?? []), shape]));
  }

  /** Figures cast shadows and scenery takes them: thin pleats that did both would blacken themselves. */
  finish(castShadow: boolean): void {
    for (const [parent, byMaterial] of this.#shapes) {
      for (const [material, shapes] of byMaterial) {
        parent.add(
          Object.assign(new Mesh(mergeGeometries(shapes), material), { castShadow, receiveShadow: !castShadow }),
        );
      }
    }
  }
}

export const ball = (radius: number, detail = 12): BufferGeometry => new SphereGeometry(radius, detail, detail * 0.75);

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

export function rope(radius: number, ...points: Triple[]): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return new TubeGeometry(curve, points.length * 4, radius, 6);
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
