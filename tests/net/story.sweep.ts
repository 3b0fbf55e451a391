import { expect, test } from 'vitest';
import { nightloop as cli, serve } from '../support/cli';
import { party } from '../support/party';

test.each([
  [2, 1],
  [3, 2],
  [4, 3],
])('%i bots finish the story together at 200 ms round trip, on seed %i', async (players, seed) => {
  const room = await party({ seed, options: { difficulty: 'easy' } });
  const peers = [];
  for (let slot = 0; slot < players; slot++) peers.push(await room.join(slot, 'solver'));
  for (let second = 0; second < 1800 && peers[0].world.outcome === 'running'; second++) room.step(60);
  console.log(`${players} bots, seed ${seed}: ${room.world.outcome} after ${Math.round(room.world.tick / 60)} s`);
  expect(peers.map(({ world }) => world.outcome)).toEqual(new Array(players).fill('won'));
});

test('four bots finish it as real clients, in real time, at 200 ms round trip', async () => {
  const address = await serve('play', { env: { COLYSEUS_LATENCY: '200' } });
  const words = `run house --bot solver --difficulty easy --seed 1 --join ${address}house/?room=story --players 4 --json`;
  const results = await Promise.all([0, 1, 2, 3].map(() => cli(words)));
  expect(results.map(({ stderr }) => stderr)).toEqual(['', '', '', '']);
  const runs = results.map(({ stdout }) => JSON.parse(stdout).runs[0]);
  console.log(runs.map(({ outcome, ticks, metrics }) => JSON.stringify({ outcome, ticks, ...metrics })).join('\n'));
  expect(runs).toMatchObject(new Array(4).fill({ outcome: 'won', metrics: { players: 4 } }));
  expect(Math.max(...runs.map(({ metrics }) => metrics.kbPerSecond))).toBeLessThan(20);
});
