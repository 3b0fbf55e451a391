import { createNavGraph, createRandom, parsePlan } from 'nightloop';
import { expect, test } from 'vitest';
import { generateMaze } from '../../components/common/maze';
import { crosses, enters, furnishedMaze, keepOuts, lengthOf, shortestWalks, wallsOf } from '../support/geometry';
import { at, TWO_STOREYS, twoRooms } from '../support/scenes';

test.each([1, 2, 3])('sight agrees with testing every wall, on plan %i', (seed) => {
  const plan = generateMaze(900, createRandom(seed));
  const graph = createNavGraph(plan);
  const walls = wallsOf(plan);
  const { random, pick } = createRandom(seed, 'points');
  let throughDoorways = 0;
  for (let count = 0; count < 4000; count++) {
    const from = graph.randomRoom(random);
    const to = graph.spotIn(pick(graph.roomsNear(from, 6)).room, random);
    const expected = !walls.some((wall) => crosses(from, to, wall));
    expect(graph.sees(from, to)).toBe(expected);
    if (!expected || from.room === to.room) continue;
    throughDoorways++;
  }
  expect(throughDoorways).toBeGreaterThan(100);
});

test.each([1, 2, 3, 4])('routes keep clear of walls and furniture and are about the shortest, on plan %i', (seed) => {
  const plan = furnishedMaze(seed);
  const graph = createNavGraph(plan);
  const [boxes, shortest] = [keepOuts(plan), shortestWalks(plan)];
  const { random } = createRandom(seed, 'points');
  const ratios = [];
  for (let count = 0; count < 60; count++) {
    const [from, to] = [graph.randomRoom(random), graph.randomRoom(random)];
    const { points, status } = graph.route(from, to);
    const best = shortest(from, to);
    expect(status).toBe(best < Infinity ? 'ok' : 'unreachable');
    if (status !== 'ok') continue;
    expect([points[0], points.at(-1)]).toEqual([at(from.x, from.z), at(to.x, to.z)]);
    expect(points.slice(1).some((point, index) => boxes.some((box) => enters(points[index], point, box)))).toBe(false);
    ratios.push(lengthOf(points) / best);
  }
  expect(Math.min(...ratios)).toBeGreaterThan(0.999);
  expect(Math.max(...ratios)).toBeLessThan(1.15);
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
});

test('a route is straight where it can be, and a locked door bars it', () => {
  const route = (door, through) => createNavGraph(twoRooms(door)).route(at(2, 5), at(18, 5), through);
  expect(route('shut')).toEqual({ points: [at(2, 5), at(18, 5)], status: 'ok' });
  expect([route('shut', 'open'), route('locked')]).toEqual(new Array(2).fill({ points: [], status: 'unreachable' }));
});

test.each([0, 1e-7, 0.0004, 0.02])(
  'furniture whose edges are %f m out of line leaves the floor in one piece',
  (offset) => {
    const furniture = [
      { x: 4, z: 0, width: 1, depth: 1 },
      { x: 4 + offset, z: 9, width: 1, depth: 1 },
    ];
    expect(createNavGraph({ ...twoRooms(), furniture }).route(at(1, 5), at(9, 5)).points).toEqual([at(1, 5), at(9, 5)]);
  },
);

test('a route to the room above takes the stairs, and nothing is seen or heard through the floor', () => {
  const graph = createNavGraph(TWO_STOREYS);
  const [below, above] = [at(3, 4), at(3, 4, 3)];
  const { points } = graph.route(below, above);
  expect(Math.max(...points.map(({ x }) => x))).toBeGreaterThan(11);
  expect(points.map(({ y }) => y)).toEqual(points.map(({ y }) => y).toSorted());
  expect([
    graph.sees(below, above),
    graph.sees(at(3, 1, 1.6), at(12, 1, 4.6)),
    graph.soundDistance(below, above, 15),
  ]).toEqual([false, true, Infinity]);
});

test('sound goes round by the doorway, and a shut door takes six metres of it', () => {
  const distance = (door) => createNavGraph(twoRooms(door)).soundDistance(at(6, 1.4), at(14, 1.4), 50);
  expect([distance('open'), distance('shut')].map((metres) => metres.toFixed(2))).toEqual(['10.00', '16.00']);
});

test("roomsNear lists rooms by the walk to them, the point's own first", () => {
  expect(
    createNavGraph(TWO_STOREYS)
      .roomsNear(at(12, 1.5, 3), 9)
      .map(({ room }) => room),
  ).toEqual([2, 1, 3, 0]);
});

test('sliding never enters a wall or furniture, nor passes a shut door', () => {
  const plan = furnishedMaze(5);
  const graph = createNavGraph(plan);
  const [boxes, walls] = [keepOuts(plan), wallsOf(plan)];
  const { random, between } = createRandom(5);
  const rooms = new Set();
  let [here, heading] = [graph.randomRoom(random), 0];
  for (let tick = 0; tick < 20_000; tick++) {
    if (tick % 50 === 0) heading = between(0, 7);
    const next = graph.slide(here, Math.cos(heading) * 0.12, Math.sin(heading) * 0.12);
    expect(boxes.some((box) => enters(next, next, box)) || walls.some((wall) => crosses(here, next, wall))).toBe(false);
    here = next;
    rooms.add(graph.roomAt(here));
  }
  expect(rooms.size).toBeGreaterThan(3);
});

test.each([
  [4.45, true],
  [5.55, true],
  [6.5, false],
])('walking straight at z = %f, beside a doorway, gets through: %s', (z, through) => {
  const graph = createNavGraph(twoRooms());
  let here = at(8, z);
  for (let tick = 0; tick < 120; tick++) here = graph.slide(here, 0.05, 0);
  expect(here.x > 11).toBe(through);
});

const { rooms, doorways } = twoRooms();
test.each([
  [{ rooms: [], doorways }, /rooms must hold at least one room/],
  [{ rooms: [rooms[0], { ...rooms[1], x: 9, id: 'den' }], doorways: [] }, /room 0 overlaps room den/],
  [{ rooms: [{ ...rooms[0], width: -1 }], doorways: [] }, /rooms.0.width must be from/],
  [{ rooms, doorways: [{ x: 5, z: 5, width: 1 }] }, /doorway 0 at \(5, 5\) is not in a wall/],
  [{ rooms, doorways: [{ x: 10, z: 9.8, width: 1 }] }, /runs past the corner/],
  [{ rooms, doorways, furniture: [{ x: 50, z: 0, width: 1, depth: 1 }] }, /furniture 0 .* is in no room/],
  [{ rooms, doorways, clearance: 5 }, /no room has space/],
  [{ rooms, doorways, furnitur: [] }, /furnitur is not one of/],
  [{ rooms }, /doorways is missing/],
])('an impossible plan is refused with its cause (%#)', (plan, cause) => {
  expect(() => createNavGraph(parsePlan(JSON.stringify(plan)))).toThrow(cause);
});

test('the walls stand just where sight is stopped', () => {
  const random = createRandom(1);
  const graph = createNavGraph({ ...furnishedMaze(1), furniture: [], wall: 0.002 });
  graph.plan.doorways.forEach(({ door }, doorway) => door && graph.setDoor(doorway, 'open'));
  const boxes = graph.walls().map(({ x, z, width, depth }) => [x, z, x + width, z + depth]);
  const lines = Array.from({ length: 400 }, () => graph.randomRoom(random.random))
    .map((from) => [from, random.pick(graph.roomsNear(from, 3))])
    .map(([from, to]) => ({ seen: graph.sees(from, to), walled: boxes.some((box) => enters(from, to, box)) }));
  expect(lines.filter(({ seen, walled }) => seen === walled)).toEqual([]);
  expect(lines.filter(({ seen }) => seen).length).toBeGreaterThan(100);
  expect(lines.filter(({ walled }) => walled).length).toBeGreaterThan(100);
});
