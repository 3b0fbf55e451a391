import { expect, test } from 'vitest';
import { party } from '../support/party';

test.each([1, 2, 3])('two bots finish the story together at 200 ms round trip, on seed %i', async (seed) => {
  const room = await party({ seed, options: { difficulty: 'easy' } });
  const peers = [];
  for (const slot of [0, 1]) peers.push(await room.join(slot, 'solver'));
  for (let second = 0; second < 1800 && peers[0].world.outcome === 'running'; second++) room.step(60);
  console.log(`seed ${seed}: ${room.world.outcome} after ${Math.round(room.world.tick / 60)} s`);
  expect(peers.map(({ world }) => world.outcome)).toEqual(new Array(2).fill('won'));
});
