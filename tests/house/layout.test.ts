import { createNavGraph } from 'nightloop';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { endlessFloor } from '../../components/house/layout/endless-floor';
import { FURNITURE } from '../../components/house/layout/furniture';
import { floorHeight, footprintOf, inFrontOf } from '../../components/house/layout/layout';
import { STORY_HOUSE } from '../../components/house/layout/story-house';
import { surfacesOf } from '../../scenes/house/build/surfaces';

const overlap = (a, b) =>
  a.storey === b.storey &&
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.z - b.z - b.depth, b.z - a.z - a.depth) < -1e-6;
const describePiece = ({ kind, x, z }) => `${kind} at ${x.toFixed(1)}, ${z.toFixed(1)}`;

function outOfReach(layout) {
  const plan = createNavGraph(layout.plan);
  const hidingPlaces = layout.furniture.filter(({ kind }) => FURNITURE[kind].hideAt !== undefined);
  const stands = [
    ...surfacesOf(layout),
    ...hidingPlaces.map((piece) => ({ piece, point: inFrontOf(piece, 0), stand: inFrontOf(piece, 0.4) })),
  ];
  const tooFar = ({ piece, point, stand }) => {
    const { points } = plan.route(layout.start, stand, 'locked');
    // A route's last leg leaves the walkable floor only when its goal is off it.
    const feet = plan.slide(stand, 0, 0);
    const slack = FURNITURE[piece.kind].hideAt === undefined ? RULES.SURVIVAL.reach - 0.6 : 0.41;
    return points.length === 0 || Math.hypot(feet.x - point.x, feet.z - point.z) > slack;
  };
  return stands.filter(tooFar).map(({ piece }) => describePiece(piece));
}

describe('the story house', () => {
  const { rooms, doorways, furniture, start } = STORY_HOUSE;
  const plan = createNavGraph(STORY_HOUSE.plan);

  test('each area lies where its table says, with furniture of its own', () => {
    for (const { id, floor, centre } of RULES.AREAS) {
      expect(rooms[plan.roomAt({ ...centre, y: floorHeight({ storey: floor - 1 }) })].area).toBe(id);
      expect(furniture.filter(({ room }) => rooms[room].area === id).length).toBeGreaterThanOrEqual(4);
    }
  });

  test('it has two stairways and several loops', () => {
    expect(rooms.filter(({ stairs }) => stairs)).toHaveLength(2);
    expect(doorways.length - rooms.length + 1).toBeGreaterThanOrEqual(5);
  });

  test('an area opens with the item that its table names, and not before', () => {
    const graph = createNavGraph(STORY_HOUSE.plan);
    const reached = new Set();
    for (const key of [undefined, 'studyKey', 'serviceKey', 'power', 'nurseryKey', 'glassKey', 'frontKey']) {
      doorways.forEach(({ needs }, doorway) => key && needs === key && graph.setDoor(doorway, 'shut'));
      for (const { id, floor, centre, unlockedBy } of RULES.AREAS) {
        if (
          reached.has(id) ||
          graph.route(start, graph.slide({ ...centre, y: floorHeight({ storey: floor - 1 }) }, 0, 0)).status !== 'ok'
        )
          continue;
        reached.add(id);
        expect([id, unlockedBy]).toEqual([id, key]);
      }
    }
    expect(reached.size).toBe(12);
  });

  test('no two pieces of furniture overlap, and none stands in a window or where a door lies open', () => {
    const solid = furniture.filter(({ kind }) => FURNITURE[kind].body !== 'decor');
    const clashes = solid.flatMap((piece, index) =>
      solid
        .slice(0, index)
        .filter((other) => overlap(footprintOf(piece), footprintOf(other)))
        .map(describePiece),
    );
    doorways.forEach(({ style, hinge, storey, width }, doorway) => {
      if (['arch', 'gate', 'shelves'].includes(style)) return;
      const { axis, x, z } = plan.opening(doorway);
      const from = hinge > 0 ? -width / 2 : -width * 1.5;
      const leaf =
        axis === 'x'
          ? { x: x - 0.3, z: z + from, width: 0.6, depth: width * 2 }
          : { x: x + from, z: z - 0.3, width: width * 2, depth: 0.6 };
      clashes.push(...solid.filter((piece) => overlap(footprintOf(piece), { ...leaf, storey })).map(describePiece));
    });
    for (const { windows, storey } of rooms) {
      for (const { x, z } of windows) {
        const pane = { x: x - 0.5, z: z - 0.5, width: 1, depth: 1, storey };
        const blinds = solid.filter(
          ({ kind, height }) => height > 1.5 && FURNITURE[kind].body === 'cover' && kind !== 'nest',
        );
        clashes.push(...blinds.filter((piece) => overlap(footprintOf(piece), pane)).map(describePiece));
      }
    }
    expect(clashes).toEqual([]);
  });

  test('every surface and hiding place can be reached', () => {
    expect(outOfReach(STORY_HOUSE)).toEqual([]);
  });
});

describe('Endless floors', () => {
  test.each([1, 2, 3])(
    'on floors 1 to 20 of seed %i, the stairs, every surface and every hiding place can be reached',
    (seed) => {
      for (let floor = 1; floor <= 20; floor++) {
        const layout = endlessFloor(seed, floor);
        const stairs = layout.rooms.at(-1);
        const top = { x: stairs.x + 1, y: 3, z: stairs.z + 0.5 };
        expect(createNavGraph(layout.plan).route(layout.start, top, 'locked').status).toBe('ok');
        expect(outOfReach(layout)).toEqual([]);
      }
    },
  );
});
