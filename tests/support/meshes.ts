import { existsSync } from 'node:fs';
import { Document } from '@gltf-transform/core';
import { joinMeshes } from '../../src/levels/mesh/mesh-level';
import type { TriangleMesh } from '../../src/nav/baked-mesh';

/** Levels that other people made in real tools. They are no part of the project. */
export const REAL_LEVELS = process.env.REAL_LEVELS ?? '../shared/levels';
export const HAS_REAL_LEVELS = existsSync(REAL_LEVELS);
export const NO_REAL_LEVELS = 'set REAL_LEVELS to a folder of levels from real tools';

/** A face of four corners, anticlockwise as seen from outside. */
export const quad = (...corners: number[][]): TriangleMesh => ({
  positions: Float32Array.from(corners.flat()),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
});

/** A floor that rises from `y` to `farY` along x. */
export const floor = (x: number, z: number, width: number, depth: number, y = 0, farY = y) =>
  quad([x, y, z], [x, y, z + depth], [x + width, farY, z + depth], [x + width, farY, z]);

export function box(x: number, y: number, z: number, width: number, height: number, depth: number) {
  const corner = (bits: number) => [x + (bits & 1) * width, y + ((bits >> 1) & 1) * height, z + (bits >> 2) * depth];
  const faces = ['2673', '0154', '0462', '1375', '0231', '4576'];
  return joinMeshes(faces.map((face) => quad(...[...face].map((bits) => corner(Number(bits))))));
}

export function objText(objects: Record<string, TriangleMesh>) {
  let first = 1;
  return Object.entries(objects)
    .flatMap(([name, { positions, indices }]) => {
      const lines = [`o ${name}`];
      for (let at = 0; at < positions.length; at += 3)
        lines.push(`v ${[...positions.subarray(at, at + 3)].map((value) => +value.toFixed(4)).join(' ')}`);
      for (let at = 0; at < indices.length; at += 3)
        lines.push(
          `f ${indices
            .subarray(at, at + 3)
            .map((vertex) => vertex + first)
            .join(' ')}`,
        );
      first += positions.length / 3;
      return lines;
    })
    .join('\n');
}

export interface NodeRecipe {
  name: string;
  mesh?: TriangleMesh;
  at?: [number, number, number];
  /** Degrees about y. */
  turn?: number;
  scale?: [number, number, number];
  extras?: Record<string, unknown>;
  children?: NodeRecipe[];
}

export function gltfOf(nodes: NodeRecipe[]) {
  const document = new Document();
  const buffer = document.createBuffer();
  const make = ({
    name,
    mesh,
    at = [0, 0, 0],
    turn = 0,
    scale = [1, 1, 1],
    extras = {},
    children = [],
  }: NodeRecipe) => {
    const half = (turn * Math.PI) / 360;
    const node = document.createNode(name).setTranslation(at).setScale(scale).setExtras(extras);
    node.setRotation([0, Math.sin(half), 0, Math.cos(half)]);
    if (mesh) {
      const accessor = (type, array) => document.createAccessor('', buffer).setType(type).setArray(array);
      const primitive = document.createPrimitive().setAttribute('POSITION', accessor('VEC3', mesh.positions));
      primitive.setMaterial(document.createMaterial().setMetallicFactor(0));
      node.setMesh(document.createMesh().addPrimitive(primitive.setIndices(accessor('SCALAR', mesh.indices))));
    }
    for (const child of children) node.addChild(make(child));
    return node;
  };
  const scene = document.createScene();
  for (const node of nodes) scene.addChild(make(node));
  document.getRoot().setDefaultScene(scene);
  return document;
}

/** A walled yard with a gate, a ramp up to a bridge over its floor, and a platform that only a link reaches. */
export const YARD: NodeRecipe[] = [
  { name: 'Ground', mesh: floor(0, 0, 30, 20) },
  { name: 'Wall.001', mesh: box(9.8, 0, 0, 0.4, 3, 9) },
  { name: 'Wall.002', mesh: box(9.8, 0, 11, 0.4, 3, 9) },
  { name: 'Gate', mesh: box(-1, 0, -0.05, 2, 2.5, 0.1), at: [10, 0, 10], turn: 90, extras: { door: 'shut' } },
  { name: 'Ramp', mesh: floor(12, 2, 6, 3, 0, 3) },
  { name: 'Bridge', mesh: box(18, 2.8, 2, 10, 0.2, 3) },
  { name: 'Platform', mesh: box(22, 0, 14, 4, 2, 4) },
  { name: 'Ladder', at: [21.9, 0, 16], extras: { link: 'LadderTop' } },
  { name: 'LadderTop', at: [22.1, 2, 16] },
  { name: 'Spawn.001', at: [3, 0, 3], turn: 90, extras: { count: 5 } },
  { name: 'Spawn.002', at: [26, 3, 3.5] },
];
