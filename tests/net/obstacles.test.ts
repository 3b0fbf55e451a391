import { defineScene, defineSystem, FloorPlan, Join, Obstacle, Player, Position } from 'nightloop';
import { expect, test } from 'vitest';
import { party } from '../support/party';
import { at, twoRooms } from '../support/scenes';

const Seating = defineSystem({
  name: 'Seating',
  spawns: [Player, Position],
  listen: (on) => on(Join, ({ spawn }, { slot }) => void spawn(Player.with({ slot }), Position.with(at(2, 2)))),
});
const uses = [FloorPlan.from(() => twoRooms())];
const scene = defineScene({ name: 'barricades', maxPlayers: 2, uses, systems: [Seating] });

test('peers route round an obstacle while it stands, also one who joins late', async () => {
  const room = await party({ scene });
  const peers = [await room.join(0)];
  const routes = () => peers.map(({ world }) => world.read(FloorPlan).route(at(5, 5), at(15, 5)).status);
  room.step(20);
  const wall = room.world.spawn(Position.with(at(9.5, 5)), Obstacle.with({ width: 0.6, depth: 3 }));
  room.step(20);
  peers.push(await room.join(1));
  room.step(20);
  expect(routes()).toEqual(['unreachable', 'unreachable']);
  expect(peers[1].world.read(Obstacle).breakCost[wall]).toBe(Infinity);
  room.world.despawn(wall);
  room.step(20);
  expect(routes()).toEqual(['ok', 'ok']);
});
