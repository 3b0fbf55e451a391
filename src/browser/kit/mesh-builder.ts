import { type BufferGeometry, CatmullRomCurve3, Euler, type Material, Matrix4, Mesh, Quaternion, Vector3 } from 'three';
import { lerp, TAU } from '../../math/scalar';
import { finishMaterial, type Paint, resolveFinish, type Triple } from './finish';
import { addBox, addGeometry, addSheet, addSurface, type Surface } from './tessellate';
import { Vertices } from './vertices';

/**
 * Where a part goes: it is scaled, rolled, tilted, turned and then moved.
 * @example const leaning: Placement = { at: [0, 1, 0], tilt: 0.2 };
 */
export interface Placement {
  readonly at?: Triple;
  /** Radians about y. */
  readonly turn?: number;
  /** Radians about x. */
  readonly tilt?: number;
  /** Radians about z. */
  readonly roll?: number;
  /** A negative one mirrors. */
  readonly scale?: Triple | number;
}

const ORIGIN: Triple = [0, 0, 0];
const UP = new Vector3(0, 1, 0);

const tripleOf = (value: Triple | number): Triple => (typeof value === 'number' ? [value, value, value] : value);

/**
 * Gathers shapes into one mesh, which is one draw call for each material. Sizes are metres, and fronts face +z. Every
 * shape starts with its finish: a CSS colour, a `Finish` or a material.
 * @example
 * const model = new MeshBuilder();
 * model.rod('#4a3020', [0, 0, 0], [0, 1.6, 0], 0.04);
 * model.ball({ colour: '#ffb040', glow: 4 }, 0.12, [0, 1.7, 0]);
 * view.root.add(model.mesh());
 */
export class MeshBuilder {
  readonly #vertices = new Vertices();

  /** A box with eased edges, standing on `at`. Its texture is always tiled, by the metre unless the finish says. */
  box(finish: Paint, size: Triple, at: Triple = ORIGIN, bevel = 0.008): void {
    addBox(this.#vertices, resolveFinish(finish), size, at, bevel);
  }

  /** A flat rectangle that faces +z, with its lower edge centred on `at`. Neighbours' tiles line up. */
  sheet(finish: Paint, width: number, height: number, at: Triple = ORIGIN): void {
    addSheet(this.#vertices, resolveFinish(finish), width, height, at);
  }

  /** An ellipsoid, centred on `at`. */
  ball(finish: Paint, radii: Triple | number, [x, y, z]: Triple = ORIGIN, sides = 8): void {
    const [wide, tall, deep] = tripleOf(radii);
    this.surface(finish, sides, Math.ceil(sides * 0.7), (u, v) => {
      const ring = Math.sin(v * Math.PI);
      const height = -Math.cos(v * Math.PI) * tall;
      return [x + Math.sin(u * TAU) * ring * wide, y + height, z + Math.cos(u * TAU) * ring * deep];
    });
  }

  /** Turns a profile, of radius and height in turn from the bottom up, about the upright through `at`. */
  lathe(finish: Paint, profile: readonly number[], [x, y, z]: Triple = ORIGIN, sides = 10): void {
    if (profile.length < 4 || profile.length % 2)
      throw new Error('A profile is a radius and a height for each of two points or more.');
    const rows = profile.length / 2 - 1;
    this.surface(finish, sides, rows, (u, v) => {
      const row = Math.round(v * rows) * 2;
      return [x + Math.sin(u * TAU) * profile[row], y + profile[row + 1], z + Math.cos(u * TAU) * profile[row]];
    });
  }

  /** A level ring round `at`. `thickness` is the radius of its wire. */
  torus(finish: Paint, radius: number, thickness: number, [x, y, z]: Triple = ORIGIN, sides = 24): void {
    this.surface(finish, sides, 6, (u, v) => {
      const out = radius + Math.cos(v * TAU) * thickness;
      return [x + Math.sin(u * TAU) * out, y + Math.sin(v * TAU) * thickness, z + Math.cos(u * TAU) * out];
    });
  }

  /** A straight rod with open ends. An `endRadius` of 0 makes a cone. */
  rod(finish: Paint, from: Triple, to: Triple, radius: number, endRadius = radius, sides = 6): void {
    const span = new Vector3(...to).sub(new Vector3(...from));
    const profile = [radius, 0, endRadius, span.length()];
    const matrix = new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()));
    this.#vertices.under(matrix.setPosition(...from), () => this.lathe(finish, profile, ORIGIN, sides));
  }

  /**
   * A limb, a horn or a rope, with open ends. Its path is points, or a function of the share of the way along; its
   * radii are spread evenly along it. More `steps` than the points give bend it smoothly through them.
   */
  tube(
    finish: Paint,
    path: readonly Triple[] | ((along: number) => Triple),
    radii: readonly number[] | number,
    steps = typeof path === 'function' ? 8 : path.length - 1,
    sides = 5,
  ): void {
    const points = typeof path === 'function' ? Array.from({ length: steps + 1 }, (_, at) => path(at / steps)) : path;
    if (points.length < 2) throw new Error('A tube needs two points or more.');
    const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
    const centres = curve.getPoints(steps);
    const widths = [radii].flat();
    const [frame, heading, point] = [new Quaternion(), UP.clone(), new Vector3()];
    // Each ring turns from the last by the least that it can, so the tube never twists.
    const frames = centres.map((_, step) => {
      const tangent = centres[Math.min(steps, step + 1)].clone().sub(centres[Math.max(0, step - 1)]);
      if (tangent.lengthSq() === 0) return frame.clone();
      frame.premultiply(new Quaternion().setFromUnitVectors(heading, tangent.normalize()));
      heading.copy(tangent);
      return frame.clone();
    });
    this.surface(finish, sides, steps, (u, v) => {
      const [step, place] = [Math.round(v * steps), v * (widths.length - 1)];
      const radius = lerp(widths[Math.floor(place)], widths[Math.ceil(place)], place % 1);
      point.set(Math.sin(u * TAU) * radius, 0, Math.cos(u * TAU) * radius);
      return point.applyQuaternion(frames[step]).add(centres[step]).toArray();
    });
  }

  /** A smooth surface through a grid of points. Seen from its front, `u` runs to the right and `v` up. */
  surface(finish: Paint, columns: number, rows: number, shape: Surface): void {
    addSurface(this.#vertices, resolveFinish(finish), columns, rows, shape);
  }

  /** Copies in any three.js geometry, with its own normals and texture coordinates. */
  shape(finish: Paint, geometry: BufferGeometry, placement: Placement = {}): void {
    this.within(placement, () => addGeometry(this.#vertices, resolveFinish(finish), geometry));
  }

  /** Copies in what another builder holds. */
  add(other: MeshBuilder): void {
    this.#vertices.append(other.#vertices);
  }

  /** Places all that `build` adds. Calls may nest. */
  within({ at = ORIGIN, turn = 0, tilt = 0, roll = 0, scale = 1 }: Placement, build: () => void): void {
    const rotation = new Quaternion().setFromEuler(new Euler(tilt, turn, roll, 'YXZ'));
    this.#vertices.under(new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...tripleOf(scale))), build);
  }

  /** Calls `build` so many times, turned evenly about the upright axis. */
  radial(count: number, build: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.within({ turn: (TAU * index) / count }, () => build(index));
  }

  /** Calls `build` twice: as it is, and mirrored from left to right. */
  mirrored(build: () => void): void {
    for (const side of [1, -1]) this.within({ scale: [side, 1, 1] }, build);
  }

  /** What has been added, with the attributes `color` and `glow`. Throws if a size or a place was no number. */
  geometry(): BufferGeometry {
    return this.#vertices.geometry();
  }

  /** A mesh that casts and takes shadows. `material` draws every finish that has none; the default shows colour and glow. */
  mesh(material: Material = finishMaterial()): Mesh {
    const materials = Array.from(this.#vertices.indices.keys(), (own) => own ?? material);
    const mesh = new Mesh(this.geometry(), materials.length > 1 ? materials : (materials[0] ?? material));
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }
}

/**
 * A builder that `build` has filled.
 * @example const pebble = buildMesh((model) => model.ball('#777777', [0.2, 0.1, 0.3])).mesh();
 */
export function buildMesh(build: (model: MeshBuilder) => void): MeshBuilder {
  const model = new MeshBuilder();
  build(model);
  return model;
}
