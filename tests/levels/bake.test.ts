import { writeFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { planFromTriangles, readLevel } from 'nightloop/levels';
import { describe, expect, test } from 'vitest';
import { fileOnDisk } from '../../src/levels/disk';
import { joinMeshes } from '../../src/levels/mesh/mesh-level';
import { areaOf, covers, planeOf } from '../../src/levels/mesh/polygon';
import { readLevelFile } from '../../src/levels/read-file';
import type { BakedMesh } from '../../src/nav/baked-mesh';
import { scratch } from '../support/cli';
import { box, floor, gltfOf, type NodeRecipe, objText, quad, YARD } from '../support/meshes';

const file = scratch();
const bakedOf = async (name: string, options = {}) =>
  (await readLevelFile(await fileOnDisk(file(name)), options)).floor as BakedMesh;
async function bakedGltf(nodes: NodeRecipe[], options = {}) {
  await new NodeIO().write(file('a.glb'), gltfOf(nodes));
  return bakedOf('a.glb', options);
}
function bakedObj(text: string | Uint8Array, options = {}) {
  writeFileSync(file('a.obj'), text);
  return bakedOf('a.obj', options);
}

const polygonsOf = ({ polygons }: BakedMesh) =>
  polygons.map((flat) =>
    Array.from({ length: flat.length / 3 }, (_, at) => ({ x: flat[at * 3], y: flat[at * 3 + 1], z: flat[at * 3 + 2] })),
  );
const floorArea = (baked: BakedMesh) => polygonsOf(baked).reduce((sum, polygon) => sum + areaOf(polygon), 0);
/** The heights of the floors over a point, to a decimetre, from the lowest. */
const floorsAt = (baked: BakedMesh, x: number, z: number) =>
  [
    ...new Set(
      polygonsOf(baked)
        .filter((polygon) => covers(polygon, { x, y: 0, z }))
        .map((polygon) => Math.round(planeOf(polygon)(x, z) * 10) / 10 + 0),
    ),
  ].sort();

describe('a glTF level', () => {
  test('has floor on its ramp, on and under its bridge, and through its door, but none inside its platform', async () => {
    const baked = await bakedGltf(YARD);
    const points = [
      [13, 3.5],
      [23, 3.5],
      [10, 10],
      [10, 5],
      [24, 16],
    ];
    expect(points.map(([x, z]) => floorsAt(baked, x, z))).toEqual([[0.5], [0, 3], [0], [], [2]]);
    const [{ from, to, id, door }] = baked.doors;
    expect([id, door, ...[from.x, from.z, to.x, to.z].map(Math.round)]).toEqual(['Gate', 'shut', 10, 11, 10, 9]);
    const [link] = baked.links;
    expect([floorsAt(baked, link.from.x, link.from.z), floorsAt(baked, link.to.x, link.to.z)]).toEqual([[0], [2]]);
  });

  test('gives its named nodes, where their parents put them', async () => {
    await bakedGltf([YARD[0], { name: 'Group', at: [10, 0, 0], turn: 90, children: [YARD[3], YARD[9]] }]);
    const { objects } = await readLevel(file('a.glb'), { scale: 2 });
    const near = (values: Record<string, number>) =>
      Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value)]));
    expect(objects.slice(2)).toMatchObject([
      {
        name: 'Gate',
        shape: { kind: 'box', centre: near({ x: 40, y: 0, z: -20 }), ...near({ width: 4, height: 5, depth: 0.2 }) },
      },
      {
        name: 'Spawn.001',
        type: 'Spawn',
        place: near({ x: 26, z: -6 }),
        heading: near({ x: 0, z: -1 }),
        properties: { count: 5 },
      },
    ]);
  });

  test('keeps the floor of a mirrored node, and leaves out a node that is not solid', async () => {
    const mirrored: NodeRecipe = {
      name: 'Mirror',
      scale: [-1, 1, 1],
      children: [{ name: 'Floor', mesh: floor(0, 0, 6, 6) }],
    };
    const baked = await bakedGltf([
      mirrored,
      { name: 'Fog', extras: { solid: false }, children: [{ name: 'A', mesh: box(-4, 0, 2, 2, 1, 2) }] },
    ]);
    expect([floorsAt(baked, -3, 3), floorsAt(baked, 3, 3)]).toEqual([[0], []]);
  });

  test('walks on a double-sided block that is inside out, and still in a room that is made so', async () => {
    const insideOut = ({ positions, indices }) => ({ positions, indices: indices.toReversed() });
    const document = gltfOf([
      { name: 'Block', mesh: insideOut(box(0, 0, 0, 4, 1, 4)) },
      { name: 'Room', mesh: insideOut(box(10, 0, 0, 4, 3, 4)) },
    ]);
    for (const material of document.getRoot().listMaterials()) material.setDoubleSided(true);
    await new NodeIO().write(file('a.glb'), document);
    const baked = await bakedOf('a.glb');
    expect([floorsAt(baked, 2, 2), floorsAt(baked, 12, 2)]).toEqual([[1], [0, 3]]);
  });

  test('keeps only what is joined to a start, by floor or by link', async () => {
    const baked = await bakedGltf([...YARD, { name: 'Roof', mesh: floor(0, 0, 6, 6, 5) }], {
      reachableFrom: 'Spawn.001',
    });
    expect([floorsAt(baked, 3, 3), floorsAt(baked, 24, 16)]).toEqual([[0], [2]]);
  });

  test.each([
    ['Draco', KHRDracoMeshCompression],
    ['meshopt', EXTMeshoptCompression],
  ])('compressed by %s has the same floor', async (_, extension) => {
    await MeshoptEncoder.ready;
    const encoders = { 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
    const document = gltfOf(YARD);
    document.createExtension(extension).setRequired(true);
    await new NodeIO()
      .registerExtensions(ALL_EXTENSIONS)
      .registerDependencies(encoders)
      .write(file('packed.glb'), document);
    expect(floorArea(await bakedOf('packed.glb')) / floorArea(await bakedGltf(YARD))).toBeCloseTo(1, 1);
  });

  test('has floor at each instance of a mesh', async () => {
    const document = gltfOf([{ name: 'Slabs', mesh: floor(0, 0, 4, 4) }]);
    const places = document
      .createAccessor()
      .setType('VEC3')
      .setArray(Float32Array.of(10, 0, 0, 20, 1, 0));
    const batch = document
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute('TRANSLATION', places);
    document.getRoot().listNodes()[0].setExtension('EXT_mesh_gpu_instancing', batch);
    await new NodeIO().registerExtensions(ALL_EXTENSIONS).write(file('many.glb'), document);
    const baked = await bakedOf('many.glb');
    expect([2, 12, 22].map((x) => floorsAt(baked, x, 2))).toEqual([[], [0], [1]]);
  });

  test('needs its buffer and names it, but needs no texture', async () => {
    const { json, resources } = await new NodeIO().writeJSON(gltfOf([YARD[0]]), { basename: 'my yard' });
    Object.assign(json, { images: [{ uri: 'gone.png' }], textures: [{ source: 0 }] });
    json.buffers[0].uri = 'my%20yard.bin';
    writeFileSync(file('a.gltf'), JSON.stringify(json));
    await expect(bakedOf('a.gltf')).rejects.toThrow(/a.gltf: its buffer "my yard.bin" is missing/);
    writeFileSync(file('my yard.bin'), Object.values(resources)[0]);
    expect(floorsAt(await bakedOf('a.gltf'), 3, 3)).toEqual([0]);
  });

  test('that is cut short, or whose link leads nowhere, is refused', async () => {
    await expect(bakedObj((await new NodeIO().writeBinary(gltfOf(YARD))).subarray(0, 900))).rejects.toThrow(
      /it is cut short/,
    );
    await expect(bakedGltf([YARD[0], YARD[7]])).rejects.toThrow(/no object called "LadderTop"/);
    await expect(bakedGltf([YARD[0]], { links: [{ from: 'Ground', to: { x: 90, y: 0, z: 0 } }] })).rejects.toThrow(
      /no floor at 90, 0, 0/,
    );
  });
});

describe('an OBJ level', () => {
  test('takes concave faces, indices from the end, and lines that run on', async () => {
    const corners = ['8 0 3', '8 0 0', '0 0 0', '0 0 8', '3 0 8', '3 0 3'];
    const baked = await bakedObj(
      `\ufeff# L\r\nmtllib gone.mtl\r\n${corners.map((corner) => `v\t${corner}\r\n`).join('')}f -6/1/1 -5//1 -4 \\\r\n -3 -2 -1 # end\r\n`,
    );
    expect([floorsAt(baked, 1, 6), floorsAt(baked, 6, 1), floorsAt(baked, 4.5, 4.5)]).toEqual([[0], [0], []]);
  });

  test('is followed within 0.15 m over hills, even with a plane buried under them', async () => {
    const heightAt = (x: number, z: number) => 1.5 + Math.sin(x / 2.5) * Math.cos(z / 3);
    const corner = (x: number, z: number) => [x, heightAt(x, z), z];
    const squares = Array.from({ length: 1600 }, (_, at) => [(at % 40) / 2, Math.floor(at / 40) / 2]);
    const hills = joinMeshes(
      squares.map(([x, z]) => quad(corner(x, z), corner(x, z + 0.5), corner(x + 0.5, z + 0.5), corner(x + 0.5, z))),
    );
    const baked = await bakedObj(objText({ hills, plane: floor(0, 0, 20, 20, 0.45) }), {
      reachableFrom: { x: 4, y: 1, z: 9 },
    });
    const gaps = squares.flatMap(([x, z]) =>
      polygonsOf(baked)
        .filter((polygon) => covers(polygon, { x, y: 0, z }))
        .map((polygon) => Math.abs(planeOf(polygon)(x, z) - heightAt(x, z))),
    );
    expect(gaps.length).toBeGreaterThan(1300);
    expect(Math.max(...gaps)).toBeLessThan(0.19);
  });

  test.each([
    ['a step of 0.4 m', floor(4, 0, 4, 4, 0.4), true],
    ['a step of 0.5 m', floor(4, 0, 4, 4, 0.5), false],
    ['a slope of 45°', floor(4, 0, 4, 4, 0, 4), true],
    ['a slope of 47°', floor(4, 0, 4, 4, 0, 4.3), false],
    ['headroom of 1.9 m', joinMeshes([floor(4, 0, 4, 4), box(4, 1.9, 0, 0.5, 1, 4)]), true],
    ['headroom of 1.7 m', joinMeshes([floor(4, 0, 4, 4), box(4, 1.7, 0, 0.5, 1, 4)]), false],
    ['a gap of 0.8 m', joinMeshes([floor(4, 0, 4, 4), box(4, 0, 0, 0.2, 3, 1.6), box(4, 0, 2.4, 0.2, 3, 1.6)]), true],
    ['a gap of 0.5 m', joinMeshes([floor(4, 0, 4, 4), box(4, 0, 0, 0.2, 3, 1.7), box(4, 0, 2.2, 0.2, 3, 1.8)]), false],
  ])('with %s lets the default walker on: %#', async (_, beyond, passes) => {
    const baked = await bakedObj(objText({ near: floor(0, 0, 4, 4), beyond }), { reachableFrom: { x: 2, y: 0, z: 2 } });
    expect(floorsAt(baked, 6, 2).length).toBe(Number(passes));
  });

  test('is level over the cracks between planks', async () => {
    const planks = joinMeshes(Array.from({ length: 30 }, (_, plank) => floor(plank * 0.27, 0, 0.21, 2, 0.7)));
    const baked = await bakedObj(objText({ planks, ground: floor(0, 0, 8, 2) }));
    expect(new Set(polygonsOf(baked).flatMap((polygon) => polygon.map(({ y }) => y)))).toEqual(new Set([0.7]));
  });

  test('keeps a ground floor under an upper one that has no underside', async () => {
    expect(floorsAt(await bakedObj(objText({ ground: floor(0, 0, 6, 6), upper: floor(0, 0, 6, 6, 3) })), 3, 3)).toEqual(
      [0, 3],
    );
  });

  test('shows its progress', async () => {
    const shares: number[] = [];
    await bakedObj(objText({ strip: floor(0, 0, 90, 2) }), { onProgress: (share: number) => shares.push(share) });
    expect([shares.length > 4, shares.at(-1), shares]).toEqual([true, 1, shares.toSorted()]);
  });

  test.each([
    [
      'is tiny',
      objText({ a: floor(0, 0, 0.3, 0.2) }),
      /no floor .* It measures 0.3 by 0.2 m, and 0 m high. If its units are not metres/,
    ],
    [
      'has z up',
      objText({ a: quad([0, 0, 0], [9, 0, 0], [9, 9, 0], [0, 9, 0]) }),
      /9 by 0 m, and 9 m high.*check that y is up/,
    ],
    [
      'is in centimetres',
      objText({ a: floor(0, 0, 3000, 2000) }),
      /3,000 by 2,000 m.*past the limit of 1,000,000 m².*"scale"/,
    ],
    ['lies far out', objText({ a: floor(20_000, 0, 9, 9) }), /20,000 m from the origin, past the limit of 8,192 m/],
    ['has decimal commas', 'v 0 0 0\nv 1,5 0 0', /line 2 must give a vertex as three numbers.*"1,5 0 0"/],
    ['lacks a vertex', 'v 0 0 0\nv 1 0 0\nf 1 2 3', /line 3 uses vertex 3, but there are only 2/],
    ['has no faces', 'v 0 0 0', /no solid triangles/],
  ])('that %s is refused with the cause', async (_, text, cause) => {
    await expect(bakedObj(text)).rejects.toThrow(cause);
  });
});

test('triangles from code are refused if one is not a number', async () => {
  await expect(planFromTriangles({ positions: [0, 0, 0, 0, 0, 9, Number.NaN, 0, 0] })).rejects.toThrow(
    /is not a number/,
  );
  await expect(planFromTriangles({ positions: [0, 0, 0], indices: [0, 0, 1] })).rejects.toThrow(/no vertex 1/);
});

test('the chinks between the blocks of a kit make no pits, and a plank as wide as a walker is crossed', async () => {
  const blocks = [-2, 0].flatMap((x) => [-2, 0].map((z) => box(x + 0.07, -1, z + 0.07, 1.86, 1, 1.86)));
  const baked = await bakedObj(
    objText({ kit: joinMeshes([...blocks, floor(1.9, -1.3, 4.1, 0.6), floor(6, -2, 4, 4)]) }),
  );
  expect([floorsAt(baked, 0.01, 0.01), floorsAt(baked, 4, -1), floorsAt(baked, 4, -0.8)]).toEqual([[0], [0], []]);
});
