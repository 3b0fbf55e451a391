import { createNavGraph, distance, FloorPlan, roomDoorways } from 'nightloop';
import { Commandeered, Goal, Walker, walkTo } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { Look, Sprint, Use, Walk } from '../../components/house/actions';
import { clearanceFrom, leafOf } from '../../components/house/door-leaf';
import { endlessFloor } from '../../components/house/layout/endless-floor';
import { HouseLayout } from '../../components/house/layout/layout';
import { STORY_HOUSE } from '../../components/house/layout/story-house';
import { MONSTERS } from '../../components/house/rules/hunters';
import { HOUSE } from '../../components/house/rules/look';
import { Door } from '../../components/house/things';
import { UPSTAIRS, visit } from './support';

const { radius } = HOUSE.player;

/** The least gap between the player's middle and a door's leaf, over some seconds. */
function nearestTo(game, door, seconds) {
  const { doorway, swing, openness } = game.world.read(Door);
  const way = game.world.read(HouseLayout).doorways[doorway[door]];
  const opening = game.world.read(FloorPlan).opening(doorway[door]);
  const gaps = Array.from({ length: seconds * 60 }, () => {
    game.runtime.step();
    return clearanceFrom(leafOf(way, opening, swing[door], openness[door]), game.where()).gap;
  });
  return Math.min(...gaps);
}

test('a player who sprints at a monster goes round it', async () => {
  const game = await visit();
  const resident = game.resident({ x: 15, z: 18 });
  game.world.add(resident, Commandeered);
  game.put(game.player, { x: 15.05, z: 20 });
  game.controls.hold(Sprint, true);
  game.controls.steer(Walk, 0, 1);
  const gaps = Array.from({ length: 80 }, () => {
    game.runtime.step();
    return distance(game.where(), game.where(resident));
  });
  expect(Math.min(...gaps)).toBeGreaterThan(MONSTERS.resident.girth + radius - 0.02);
  expect(game.where().z).toBeLessThan(17.5);
});

test('a monster that has walked up against a player walks on once they have gone', async () => {
  const game = await visit();
  const resident = game.resident({ x: 15, z: 17.5 });
  game.world.add(resident, Commandeered);
  game.put(game.player, { x: 15, z: 19.5 });
  walkTo(game.world.write(Goal), resident, { x: 15, y: 0, z: 19.5 }, 2);
  game.world.write(Goal).within[resident] = 0.1;
  game.wait(2);
  expect(distance(game.where(), game.where(resident))).toBeGreaterThan(0.5);
  expect(game.where().z).toBeCloseTo(19.5, 1);
  game.put(game.player, { x: 10, z: 19 });
  walkTo(game.world.write(Goal), resident, { x: 15, y: 0, z: 16 }, 2);
  game.wait(3);
  expect(game.where(resident).z).toBeLessThan(16.5);
});

test('a monster that comes to a shut door along its sill opens it', async () => {
  const game = await visit();
  const resident = game.resident({ x: 4.1, z: 14.43 });
  const door = game.door('studyDoor');
  game.world.add(resident, Commandeered);
  game.world.write(Door).locked[door] = 0;
  game.world.write(FloorPlan).setDoor(game.world.read(Door).doorway[door], 'shut');
  walkTo(game.world.write(Goal), resident, { x: 3.33, y: 0, z: 12.45 }, 2.1);
  game.runtime.step();
  game.world.write(Walker).velocityX[resident] = 1.2;
  expect(game.until(() => game.where(resident).z < 14, 4)).toBeLessThan(4);
});

test('a player who runs at a door as it opens never passes through its leaf', async () => {
  const game = await visit({ monsters: false });
  const door = game.door('parlourDoor');
  game.use(door, { x: 8.9, y: 0, z: 19.3 });
  game.controls.look(Look, Math.PI / 2, 0);
  game.controls.hold(Sprint, true);
  game.controls.steer(Walk, 0, 1);
  expect(nearestTo(game, door, 1.5)).toBeGreaterThan(radius - 0.03);
  expect(game.where().x).toBeLessThan(7);
});

test('a player who shuts a door from within its arc steps back, and it shuts', async () => {
  const game = await visit({ monsters: false });
  const door = game.door('parlourDoor');
  game.use(door, { x: 9.4, y: 0, z: 19 });
  game.wait(1);
  game.approach(door, 0, { x: 7.7, y: 0, z: 19.2 });
  game.tap(Use);
  expect(nearestTo(game, door, 1.5)).toBeGreaterThan(radius / 2 - 0.01);
  expect(game.world.read(Door).openness[door]).toBe(0);
  expect(game.where().x).toBeLessThan(7.7);
});

test.each([0, 1])('the shelves keep the eye out of themselves, at openness %i', async (openness) => {
  const game = await visit({ monsters: false });
  const door = [...game.world.query(Door)].at(-1);
  game.world.write(Door).openness[door] = game.world.write(Door).opening[door] = openness;
  game.put(game.player, { x: 5.1, y: UPSTAIRS, z: 17.5 + openness * 1.5 });
  game.controls.look(Look, Math.PI / 2, 0);
  game.controls.steer(Walk, 0, 1);
  expect(nearestTo(game, door, 1)).toSatisfy((gap) => gap > radius - 0.01 && gap < radius + 0.01);
});

test('no open door reaches through a wall, in the house or on an Endless floor', () => {
  for (const layout of [STORY_HOUSE, endlessFloor(1, 8), endlessFloor(2, 20)]) {
    const plan = createNavGraph(layout.plan);
    layout.doorways.forEach((way, doorway) => {
      if (['arch', 'gate', 'shelves'].includes(way.style)) return;
      const opening = plan.opening(doorway);
      for (const swing of [-1, 1]) {
        const edge = { ...leafOf(way, opening, swing, 1).to, y: opening.y + 1 };
        expect(plan.roomAt(edge), `${way.x}, ${way.z}`).toBe(opening.rooms[Number(swing > 0)]);
      }
    });
  }
});

test.each([1, 2, 3, 4])('Endless seed %i starts facing a way out of the first room', async (seed) => {
  const game = await visit({ mode: 'endless', monsters: false }, { seed });
  game.runtime.step();
  const [plan, here] = [game.world.read(FloorPlan), game.where()];
  const yaw = game.world.read(Look).yaw[game.player];
  const offBy = ({ x, z }) => Math.abs(Math.sin((Math.atan2(here.x - x, here.z - z) - yaw) / 2));
  expect(Math.min(...roomDoorways(plan, plan.roomAt(here)).map(offBy))).toBeLessThan(0.01);
});
