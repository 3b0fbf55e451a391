import { MathUtils, type mat4, type Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { InputError } from '../../errors';
import { hypot } from '../../math/scalar';
import type { TriangleMesh } from '../../nav/baked-mesh';
import { quoted, type SourceFile } from '../source-file';
import { checkTriangleCount } from './bake';
import { readGltfDocument } from './gltf-document';
import { withOutsides } from './inside-out';
import type { MeshNode } from './mesh-level';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

/** Points and lines have no triangles. */
function trianglesOf(primitive: Primitive, owner: string): TriangleMesh[] {
  const [mode, position] = [primitive.getMode(), primitive.getAttribute('POSITION')];
  if (!position || ![TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN].includes(mode)) return [];
  const count = position.getCount();
  const positions = new Float32Array(count * 3);
  for (let vertex = 0; vertex < count; vertex++) positions.set(position.getElement(vertex, [0, 0, 0]), vertex * 3);
  const listed = primitive.getIndices()?.getArray();
  const order = listed ? Uint32Array.from(listed) : Uint32Array.from({ length: count }, (_, vertex) => vertex);
  if (order.some((vertex) => vertex >= count))
    throw new InputError(`the mesh of ${quoted(owner)} uses a vertex that it lacks`);
  if (mode === TRIANGLES) return [{ positions, indices: order.subarray(0, order.length - (order.length % 3)) }];
  const indices = new Uint32Array(Math.max(0, order.length - 2) * 3);
  for (let at = 0; at * 3 < indices.length; at++) {
    const corners = mode === TRIANGLE_FAN ? [0, at + 1, at + 2] : [at, at + 1 + (at % 2), at + 2 - (at % 2)];
    indices.set(
      corners.map((corner) => order[corner]),
      at * 3,
    );
  }
  return [{ positions, indices }];
}

/** A mirror turns faces inside out, so their winding is turned back. */
function transformed({ positions, indices }: TriangleMesh, matrix: mat4): TriangleMesh {
  const [ax, ay, az, , bx, by, bz, , cx, cy, cz] = matrix;
  const isMirrored = ax * (by * cz - bz * cy) - ay * (bx * cz - bz * cx) + az * (bx * cy - by * cx) < 0;
  return {
    positions: positions.map((_, at) => {
      const axis = at % 3;
      const first = at - axis;
      return (
        matrix[axis] * positions[first] +
        matrix[axis + 4] * positions[first + 1] +
        matrix[axis + 8] * positions[first + 2] +
        matrix[axis + 12]
      );
    }),
    indices: isMirrored ? indices.toReversed() : indices,
  };
}

/** Where a node's instances stand within it, or undefined if it is not instanced. */
function instancesOf(node: Node): mat4[] | undefined {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!batch) return undefined;
  const [move, turn, size] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((name) => batch.getAttribute(name));
  return Array.from({ length: (move ?? turn ?? size)?.getCount() ?? 0 }, (_, at) =>
    MathUtils.compose(
      move?.getElement(at, [0, 0, 0]) ?? [0, 0, 0],
      turn?.getElement(at, [0, 0, 0, 1]) ?? [0, 0, 0, 1],
      size?.getElement(at, [1, 1, 1]) ?? [1, 1, 1],
      node.getMatrix(),
    ),
  );
}

/** The nodes of a glTF file's default scene. */
export async function readGltf(file: SourceFile, isBinary: boolean): Promise<MeshNode[]> {
  const root = (await readGltfDocument(file, isBinary)).getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  if (!scene) throw new InputError('it has no scene');
  let triangles = 0;
  const read = (node: Node): MeshNode => {
    const [name, mesh, matrix, instances] = [node.getName(), node.getMesh(), node.getWorldMatrix(), instancesOf(node)];
    const primitives = mesh?.listPrimitives() ?? [];
    const faces = primitives.flatMap((primitive) => trianglesOf(primitive, name));
    const own = primitives.every((primitive) => primitive.getMaterial()?.getDoubleSided())
      ? withOutsides(faces)
      : faces;
    triangles += own.reduce((sum, { indices }) => sum + indices.length / 3, 0) * (instances?.length ?? 1);
    checkTriangleCount(triangles);
    const copies = instances?.flatMap((instance) => own.map((each) => transformed(each, instance))) ?? own;
    // A node that is laid on its back has its y axis on the ground instead.
    const forward = hypot(matrix[8], matrix[10]) > Math.abs(matrix[9]) / 100 ? 8 : 4;
    return {
      name,
      properties: { ...mesh?.getExtras(), ...node.getExtras() },
      origin: { x: matrix[12], y: matrix[13], z: matrix[14] },
      facing: { x: matrix[forward], z: matrix[forward + 2] },
      meshes: copies.map((each) => transformed(each, matrix)),
      children: node.listChildren().map(read),
    };
  };
  return scene.listChildren().map(read);
}
