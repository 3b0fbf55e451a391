import { createNavGraph, roomDoorways, roomWalls } from 'nightloop';
import { buildMesh, buildPlan, Instances } from 'nightloop/browser';
import { BoxGeometry, Color, Group, Matrix4, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QueryInstances } from '../../src/browser/kit/query-instances';

/** It is positive only if the faces look outward. */
function volumeOf(build) {
  const { index, attributes } = buildMesh(build).geometry();
  const corner = (at) => new Vector3().fromBufferAttribute(attributes.position, index.getX(at));
  let volume = 0;
  for (let at = 0; at < index.count; at += 3) volume += corner(at).dot(corner(at + 1).cross(corner(at + 2))) / 6;
  return volume;
}

// biome-ignore format: a table reads best as rows
test.each([
  ['box', (model) => model.box('red', [1, 2, 3], [4, 5, 6]), 6],
  ['ball', (model) => model.ball('red', [1, 2, 3], [1, 1, 1], 48), 8 * Math.PI],
  ['lathe', (model) => model.lathe('red', [0, 0, 1, 0, 0, 3], [1, 0, 0], 48), Math.PI],
  ['torus', (model) => model.torus('red', 2, 1, [0, 1, 0], 48), 6 * Math.sqrt(3) * Math.PI],
  ['tube', (model) => model.tube('red', [[0, 0, 0], [1, -2, 2], [2, -4, 4]], [0, 1, 0], 2, 48), 2 * Math.PI],
  ['shape', (model) => model.shape('red', new BoxGeometry().toNonIndexed(), { scale: 2, roll: 1 }), 8],
  ['copy', (model) => model.add(buildMesh((other) => other.box('red', [1, 1, 1]))), 1],
])('a %s has its true volume, and faces outward in a mirror too', (_, build, volume) => {
  expect(volumeOf(build) / volume).toBeCloseTo(1, 1);
  expect(volumeOf((model) => model.mirrored(() => build(model))) / volume).toBeCloseTo(2, 1);
});

test('each material is one group, and an attribute is 0 where a finish leaves it out', () => {
  const glass = new MeshBasicMaterial();
  const finishes = ['red', glass, { glow: 2, attributes: { sway: (_, y) => y } }, glass];
  const { geometry, material } = buildMesh((model) => finishes.forEach((each) => model.sheet(each, 1, 3))).mesh();
  expect([geometry.groups.map(({ count }) => count), material[1]]).toEqual([[12, 12], glass]);
  expect(geometry.attributes.glow.array.join('')).toBe('0000000022220000');
  expect(geometry.attributes.sway.array.join('')).toBe('0000000000330000');
});

test('a shape that cannot be made says why', () => {
  expect(() => buildMesh((model) => model.lathe('red', [1, 0, 1]))).toThrow('a radius and a height');
  expect(() => buildMesh((model) => model.ball('red', 1, [0, 0, 0], 2.5))).toThrow('whole number of sides');
  expect(() => buildMesh((model) => model.ball('red', NaN)).mesh()).toThrow('no number');
});

test('instances grow, keep what was listed, and show nothing until flushed', () => {
  const copies = new Instances(new BoxGeometry(), new MeshBasicMaterial(), ['mood']);
  for (let x = 0; x < 100; x++) {
    copies.add({ x, y: 1, z: 2 }, 0.5, [1, 2, 3], new Color(x, 0, 0));
    copies.put(x, 0, 0, 0);
  }
  expect(() => copies.put(0, 0, 0, 0)).toThrow('once for each');
  expect(copies.mesh.count).toBe(0);
  copies.flush();
  const { mesh } = copies;
  const pose = new Matrix4()
    .makeRotationY(0.5)
    .scale(new Vector3(1, 2, 3))
    .setPosition(3, 1, 2);
  expect([...mesh.instanceMatrix.array.slice(48, 64)]).toEqual(pose.elements.map((value) => expect.closeTo(value)));
  expect([mesh.count, mesh.instanceColor.getX(3), mesh.geometry.attributes.mood.getX(99)]).toEqual([100, 3, 99]);
  copies.flush();
  expect(mesh.visible).toBe(false);
});

test('a model of several meshes keeps its parts in place, and one copy does not colour the next', () => {
  const [body, hat] = [0, 1].map(() => buildMesh((model) => model.ball('red', 1)).mesh());
  hat.position.y = 2;
  const drawn = new QueryInstances(new Group().add(body, hat), (entity, copy) => {
    if (entity === 1) copy.scale.setScalar(3);
    copy.visible = entity !== 2;
  });
  drawn.update([1, 2, 3], { place: (entity, copy) => copy.position.setX(entity) }, {});
  const { count, instanceMatrix } = drawn.group.children[1];
  expect([count, ...[12, 13, 28, 29].map((at) => instanceMatrix.array[at])]).toEqual([2, 1, 6, 3, 2]);
  expect(() => new QueryInstances(new Group())).toThrow('no mesh');
});

const graph = createNavGraph({
  rooms: [
    { x: 0, z: 0, width: 6, depth: 8 },
    { x: 6, z: 0, width: 6, depth: 8, stairs: '+x' },
    { x: 12, z: 0, width: 4, depth: 8, storey: 1 },
  ],
  doorways: [
    { x: 6, z: 6, width: 2 },
    { x: 6, z: 2, width: 1 },
    { x: 12, z: 4, width: 2, storey: 1 },
  ],
});

test('a room knows its doorways, and the wall between them', () => {
  expect(
    [0, 1, 2, -1].map((room) =>
      roomDoorways(graph, room)
        .map(({ doorway }) => doorway)
        .join(),
    ),
  ).toEqual(['0,1', '0,1,2', '2', '']);
  const { axis, outward, plane, stretches } = roomWalls(graph, 0)[1];
  expect([axis, outward, plane, stretches.join(' ')]).toEqual(['x', 1, 6, '0,1.5 2.5,5 7,8']);
});

test('a plan is drawn where it is walked', () => {
  const mesh = buildPlan(graph).mesh();
  const metres = (from, way) =>
    new Raycaster(new Vector3(...from), new Vector3(...way)).intersectObject(mesh)[0].distance;
  for (const x of [1, 7, 9.1, 11.5, 14]) {
    expect(Math.abs(9 - metres([x, 9, 3], [0, -1, 0]) - graph.heightAt(x < 6 ? 0 : x < 12 ? 1 : 2, x, 3))).toBeLessThan(
      0.11,
    );
  }
  expect(metres([3, 1, 4], [1, 0, 0]), 'a wall').toBeCloseTo(2.9);
  expect(metres([3, 1, 6.1], [1, 0, 0]), 'through a doorway, to the stairs').toBeGreaterThan(4);
  expect(metres([3, 2.5, 6.1], [1, 0, 0]), 'over it').toBeCloseTo(2.9);
  expect(metres([10, 4, 4.1], [1, 0, 0]), 'through the upper doorway').toBeCloseTo(5.9);
  expect(() => buildPlan({ plan: { ...graph.plan, mesh: {} } })).toThrow('loader.level');
});
