import {
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  type InterleavedBufferAttribute,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  SkinnedMesh,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export const JOINTS_PER_VERTEX = 4;

/** What moves a vertex: a node's matrix in the model, after an offset. */
export interface Joint {
  readonly node: Object3D;
  readonly offset: Matrix4;
}

/** All that is drawn with one material. Its geometry is indexed, of floats, and has `joints` and `weights`. */
export interface SkinPart {
  readonly material: Material;
  readonly geometry: BufferGeometry;
  /** Where its morph targets' weights start in `Skin.morphWeights`. */
  readonly firstMorph: number;
}

export function visibleMeshes(root: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  root.traverseVisible((node) => node instanceof Mesh && node.geometry.hasAttribute('position') && meshes.push(node));
  return meshes;
}

/** Undoes quantising and interleaving, so that any two meshes can be merged. */
function asFloats(attribute: BufferAttribute | InterleavedBufferAttribute): BufferAttribute {
  const { count, itemSize } = attribute;
  const component = (_: unknown, at: number): number =>
    attribute.getComponent(Math.floor(at / itemSize), at % itemSize);
  return new BufferAttribute(Float32Array.from({ length: count * itemSize }, component), itemSize);
}

function indicesOf(
  { index, attributes }: BufferGeometry,
  start: number,
  count: number,
  mirrored: boolean,
): Uint32Array {
  const length = Math.min(count, (index ?? attributes.position).count - start);
  return Uint32Array.from({ length: length - (length % 3) }, (_, at) => {
    const corner = start + (mirrored ? at + 2 - 2 * (at % 3) : at);
    return index ? index.getX(corner) : corner;
  });
}

/** A model as one skin on one list of joints. A mesh that is moved by its node hangs on a joint of its own. */
export class Skin {
  readonly joints: Joint[] = [];
  readonly parts: SkinPart[] = [];
  /** The live weights of each mesh that has morph targets. */
  readonly morphWeights: number[][] = [];
  morphCount = 0;

  /** Takes `root` over, and poses it at will. */
  constructor(readonly root: Object3D) {
    root.updateMatrixWorld(true);
    const alike = new Map<string, SkinPart[]>();
    for (const part of visibleMeshes(root).flatMap((mesh) => this.#partsOf(mesh))) {
      const { attributes, morphAttributes } = part.geometry;
      const layout = Object.entries(attributes).map(([name, { itemSize }]) => name + itemSize);
      const key = Object.keys(morphAttributes).length > 0 ? part.geometry.uuid : part.material.uuid + layout.sort();
      alike.set(key, [...(alike.get(key) ?? []), part]);
    }
    for (const parts of alike.values()) {
      const geometry = parts.length === 1 ? parts[0].geometry : mergeGeometries(parts.map((part) => part.geometry));
      this.parts.push({ ...parts[0], geometry });
    }
  }

  /** Each joint's matrix, as `root` is posed now. */
  pose(matrices = this.joints.map(() => new Matrix4())): Matrix4[] {
    this.root.updateMatrixWorld(true);
    this.joints.forEach(({ node, offset }, joint) => matrices[joint].multiplyMatrices(node.matrixWorld, offset));
    return matrices;
  }

  #jointOf(node: Object3D, offset: Matrix4): number {
    const known = this.joints.findIndex((joint) => joint.node === node && joint.offset.equals(offset));
    return known >= 0 ? known : this.joints.push({ node, offset }) - 1;
  }

  #partsOf(mesh: Mesh): SkinPart[] {
    const { geometry: source, material, morphTargetInfluences } = mesh;
    const firstMorph = this.morphCount;
    if (morphTargetInfluences) this.morphWeights.push(morphTargetInfluences);
    this.morphCount += morphTargetInfluences?.length ?? 0;
    const ranges = Array.isArray(material)
      ? source.groups.map((group) => ({ ...group, material: material[group.materialIndex ?? 0] }))
      : [{ ...source.drawRange, material }];
    const copies =
      mesh instanceof InstancedMesh
        ? Array.from({ length: mesh.count }, (_, at) => new Matrix4().fromArray(mesh.instanceMatrix.array, at * 16))
        : [new Matrix4()];
    return copies.flatMap((offset) => {
      const mirrored = mesh.matrixWorld.determinant() * offset.determinant() < 0;
      const attributes = this.#attributesOf(mesh, offset);
      return ranges.map(({ start, count, material }) => {
        const { morphAttributes, morphTargetsRelative } = source;
        const geometry = Object.assign(new BufferGeometry(), { attributes, morphAttributes, morphTargetsRelative });
        geometry.setIndex(new BufferAttribute(indicesOf(source, start, count, mirrored), 1));
        return { material, geometry, firstMorph };
      });
    });
  }

  #attributesOf(mesh: Mesh, offset: Matrix4): Record<string, BufferAttribute> {
    const { skinIndex, skinWeight, ...others } = mesh.geometry.attributes;
    const { count } = others.position;
    const [joints, weights] = [0, 0].map(
      () => new BufferAttribute(new Float32Array(count * JOINTS_PER_VERTEX), JOINTS_PER_VERTEX),
    );
    if (mesh instanceof SkinnedMesh && skinIndex) {
      const { bones, boneInverses } = mesh.skeleton;
      // Bones that no vertex hangs on, such as a rig's controls, are not baked.
      const jointOfBone: number[] = [];
      for (let vertex = 0; vertex < count; vertex++) {
        for (let at = 0; at < JOINTS_PER_VERTEX; at++) {
          const [bone, weight] = [skinIndex.getComponent(vertex, at), skinWeight.getComponent(vertex, at)];
          if (weight === 0) continue;
          jointOfBone[bone] ??= this.#jointOf(bones[bone], boneInverses[bone].clone().multiply(mesh.bindMatrix));
          joints.setComponent(vertex, at, jointOfBone[bone]);
          weights.setComponent(vertex, at, weight);
        }
      }
    } else {
      const joint = this.#jointOf(mesh, offset);
      for (let vertex = 0; vertex < count; vertex++) {
        joints.setX(vertex, joint);
        weights.setX(vertex, 1);
      }
    }
    const floats = Object.entries(others).map(([name, attribute]) => [name, asFloats(attribute)]);
    return { ...Object.fromEntries(floats), joints, weights };
  }
}

/** What takes a vertex of a part to its place in a pose. */
export function skinMatrix({ attributes }: BufferGeometry, vertex: number, pose: readonly Matrix4[]): Matrix4 {
  const matrix = new Matrix4().multiplyScalar(0);
  for (let at = 0; at < JOINTS_PER_VERTEX; at++) {
    const weight = attributes.weights.getComponent(vertex, at);
    const { elements } = pose[attributes.joints.getComponent(vertex, at)];
    for (let element = 0; weight > 0 && element < 16; element++) matrix.elements[element] += elements[element] * weight;
  }
  return matrix;
}

export function posedVertex(geometry: BufferGeometry, vertex: number, pose: readonly Matrix4[]): Vector3 {
  const point = new Vector3().fromBufferAttribute(geometry.attributes.position, vertex);
  return point.applyMatrix4(skinMatrix(geometry, vertex, pose));
}

export function posedVertices(geometry: BufferGeometry, pose: readonly Matrix4[]): Vector3[] {
  return Array.from({ length: geometry.attributes.position.count }, (_, vertex) => posedVertex(geometry, vertex, pose));
}
