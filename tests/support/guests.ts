import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import house from '../../scenes/house/scene';
import { compileScene } from '../../src/cli/project/load-scene';
import { findScene } from '../../src/cli/project/project';
import { FrameClock } from '../../src/loop/frame-clock';
import { createRandom } from '../../src/math/random';
import { Peer } from '../../src/net/peer';
import { secret } from '../../src/net/protocol';
import { watchFacts } from './facts';

globalThis.WebSocket ??= WebSocket;
const { source } = await compileScene(findScene('house'));

export const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** A client on a real socket, for as long as the test lasts. */
export async function guest(address, code, request = {}, scene = house, patience = 0) {
  const seen = { lobby: undefined, replica: undefined, closed: undefined, trouble: undefined };
  const note = (name) => (value) => Object.assign(seen, { [name]: value });
  const peer = new Peer(
    address,
    scene,
    { scene: scene.name, source, code, key: secret(), name: '', ...request },
    { lobby: note('lobby'), run: note('replica'), closed: note('closed'), trouble: note('trouble') },
  );
  onTestFinished(() => void peer.leave());
  await peer.join(patience);
  await until(() => expect(seen.lobby).toBeDefined());
  return Object.assign(seen, { peer });
}

/** Has the House's solver play a guest, once its run has begun. Resolves to the facts that it gathers. */
export async function solveAs(seen) {
  await until(() => expect(seen.replica).toBeDefined());
  const { peer, replica } = seen;
  const { runtime, slot, lagTicks } = replica;
  const seat = { world: runtime.world, slot, lagTicks, controls: runtime.controls(slot), random: createRandom(slot) };
  const think = house.bots.solver({ ...seat, cmd: peer.cmd.bind(peer) });
  const clock = new FrameClock();
  const timer = setInterval(() => {
    for (let due = clock.ticksDue(performance.now()); due > 0; due--) [think(replica.player), peer.tick()];
  }, 4);
  onTestFinished(() => clearInterval(timer));
  return watchFacts(replica);
}
