import { signal } from '@preact/signals';
import { createNavGraph } from 'nightloop';
import { Box3, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { keysOf } from '../../components/common/tables';
import { FURNITURE } from '../../components/house/layout/furniture';
import { STORY_HOUSE } from '../../components/house/layout/story-house';
import { footstepOn } from '../../scenes/house/view/audio/footsteps';
import { SOUNDS } from '../../scenes/house/view/audio/sounds';
import { bakeLightField } from '../../scenes/house/view/building/light-field';
import { Sightlines } from '../../scenes/house/view/building/sightlines';
import { Footholds } from '../../scenes/house/view/creatures/footholds';
import { Footing } from '../../scenes/house/view/creatures/rig';
import { furnitureModel } from '../../scenes/house/view/furniture/catalogue';
import { keepRecords } from '../../scenes/house/view/records';
import { placeOnScreen } from '../../scenes/house/view/ui/signs';
import { synthesise } from '../../src/browser/audio/synth';
import { visit } from './support';

const plan = createNavGraph(STORY_HOUSE.plan);

test('solid furniture is drawn about as big as it is to walk into', () => {
  for (const kind of keysOf(FURNITURE).filter((each) => FURNITURE[each].body !== 'decor')) {
    const drawn = new Box3().setFromBufferAttribute(furnitureModel(kind).geometry().attributes.position);
    const [width, depth, height] = FURNITURE[kind].size;
    const size = drawn.getSize(new Vector3());
    expect(Math.min(size.x / width, size.z / depth, size.y / height), kind).toBeGreaterThan(0.65);
  }
});

test('every room that can be seen is drawn, and few others are', () => {
  const open = createNavGraph({
    ...STORY_HOUSE.plan,
    doorways: STORY_HOUSE.plan.doorways.map(({ door, ...rest }) => rest),
  });
  const sight = new Sightlines(STORY_HOUSE, open);
  const camera = new PerspectiveCamera(70, 16 / 9, 0.04, 200);
  let [drawn, views] = [0, 0];
  STORY_HOUSE.rooms.forEach((_, room) => {
    for (let turn = 0; turn < 8; turn++, views++) {
      camera.position.copy(open.spotIn(room, () => (turn + 0.5) / 8)).y += 1.6;
      camera.rotation.y = turn * 2.4;
      sight.update(camera);
      drawn += sight.rooms.size;
      for (let ray = 0; ray < 200; ray++) {
        const point = camera.localToWorld(
          new Vector3(((ray % 20) - 9.5) / 8, 0, -1).setLength(1 + Math.floor(ray / 20) * 2),
        );
        // A point in the ceiling belongs to the room above, and is not in view there.
        const isInRoom = open.roomAt(point) >= 0 && point.y >= open.heightAt(open.roomAt(point), point.x, point.z);
        if (isInRoom && open.sees(camera.position, point)) expect(sight.shows(point)).toBe(true);
      }
    }
  });
  expect(drawn / views).toBeLessThan(4);
});

test('a shut door hides the room behind it', () => {
  const sight = new Sightlines(STORY_HOUSE, plan);
  const camera = new PerspectiveCamera(70, 16 / 9, 0.04, 200);
  const parlour = { x: 4, y: 1, z: 19 };
  camera.position.set(11, 1.6, 19);
  camera.rotation.y = Math.PI / 2;
  sight.update(camera);
  expect(sight.shows(parlour)).toBe(true);
  sight.blocked.add(STORY_HOUSE.doorways.findIndex(({ id }) => id === 'parlourDoor'));
  sight.update(camera);
  expect(sight.shows(parlour)).toBe(false);
});

test('no lamp lights the secret room through its wall', () => {
  const { lamp, origin, size } = bakeLightField(STORY_HOUSE, plan);
  const { data, width, height, depth } = lamp.image;
  const lightAt = (...point) => {
    const { x, y, z } = new Vector3(...point)
      .sub(origin)
      .divide(size)
      .multiply(new Vector3(width, height, depth))
      .floor();
    return data[((z * height + y) * width + x) * 4 + 3];
  };
  expect(lightAt(4.2, 5, 19)).toBeGreaterThan(10);
  expect(lightAt(3.8, 5, 19)).toBe(0);
});

test('a walker always has one foot planted, and its feet keep up with it', () => {
  const footing = new Footing([-1, 1].map((side, group) => ({ home: new Vector3(side * 0.13, 0, 0), group })));
  const body = new Matrix4();
  footing.advance(body, 0.8, 0.1, 1 / 60, (foot) => foot.setY(0));
  for (let tick = 1; tick < 600; tick++) {
    const before = footing.feet.map((foot) => foot.clone());
    footing.advance(body.makeTranslation(0, 0, tick * 0.025), 0.8, 0.1, 1 / 60, (foot) => foot.setY(0));
    expect(footing.feet.some((foot, index) => foot.equals(before[index]) && foot.y < 1e-6)).toBe(true);
    for (const foot of footing.feet) expect(Math.abs(foot.z - tick * 0.025)).toBeLessThan(0.9);
  }
});

test('a foot lands on low furniture, and short of tall furniture and of walls', () => {
  const footholds = new Footholds(STORY_HOUSE, plan);
  const land = (x, z, body, climb) => footholds.land(new Vector3(x, 0, z), { ...body, y: 0 }, climb);
  const byTheRoundTable = { x: 12.75, z: 18.6 };
  expect(land(12.75, 17.8, byTheRoundTable, 1).toArray()).toEqual([12.75, FURNITURE.roundTable.size[2], 17.8]);
  expect(land(12.75, 17.8, byTheRoundTable, 0)).toSatisfy(({ y, z }) => y === 0 && z > 18.15);
  expect(land(10.6, 6, { x: 11.5, z: 6 }, 1).x).toBeGreaterThan(11.1);
});

test('a sign stays on the screen, and points the way to what is out of view', () => {
  const camera = new PerspectiveCamera(70, 16 / 9, 0.04, 200);
  const place = (...point) => placeOnScreen(new Vector3(...point), camera);
  expect(place(0, 0, -5)).toEqual({ left: 0.5, top: 0.5 });
  for (const z of [-1, 0, 5]) {
    expect(place(9, 0, z)).toMatchObject({ left: expect.closeTo(0.93), bearing: Math.PI / 2 });
    expect(place(-9, 0, z)).toMatchObject({ left: expect.closeTo(0.07), bearing: -Math.PI / 2 });
  }
  expect(place(0, -3, -1)).toMatchObject({ top: expect.closeTo(0.86), bearing: Math.PI });
});

test('a guest in slot 0 keeps their own memory of the house, and the host’s loses nothing to an older room', async () => {
  const game = await visit({ memory: { places: {}, areas: { hall: 2 } } });
  const stores = [true, false].map((isHost) => {
    const store = { memory: { places: {}, areas: { kitchen: 2 } } };
    const update = (name, change) => Object.assign(store, { [name]: change(store[name]) });
    const on = (event, listener) => game.runtime.bus.on(event, listener);
    const view = { world: game.world, player: game.world.player(0), screen: signal('playing'), onDispose() {} };
    keepRecords({ view: { ...view, isHost, on, records: { get: (name) => store[name], update } } });
    return store;
  });
  game.use(game.item('torch'));
  game.runtime.step();
  expect(stores.map(({ memory }) => memory.areas)).toEqual([{ hall: 1.4, kitchen: 1.4 }, { kitchen: 2 }]);
});

test('footsteps sound of what is underfoot', () => {
  const on = (x, z) => footstepOn(STORY_HOUSE, plan.roomAt({ x, y: 0, z }), { x, y: 0, z });
  expect([on(12.75, 18.6), on(16, 20), on(7, 20)]).toEqual(['stepCarpet', 'stepStone', 'stepBoards']);
});

test('every sound has body, and each thing that a monster says has a caption', () => {
  for (const [name, sound] of Object.entries(SOUNDS)) {
    const samples = synthesise(name, sound);
    expect(Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length), name).toBeGreaterThan(
      0.03,
    );
    if (/^(resident|broodmother)/.test(name)) expect(sound.caption, name).toBeTruthy();
  }
});
