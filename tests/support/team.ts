import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { compileScene } from '../../src/cli/project/load-scene';
import { scenesIn } from '../../src/cli/project/project';
import team, { Journey, Reach } from '../net/project/scenes/team/scene';
import { guest, until } from './guests';

export const TEAM_PROJECT = resolve('tests/net/project');
const { source } = await compileScene(scenesIn(TEAM_PROJECT)[0]);

/** A client of the test project's game, which keeps ticking. */
export async function teammate(address, { code = 'room', patience = 0, ...request } = {}) {
  const seen = await guest(address, code, { source, ...request }, team, patience);
  const timer = setInterval(() => seen.peer.tick(), 16);
  onTestFinished(() => clearInterval(timer));
  return seen;
}

/** A host and a friend in a run, who come in by those addresses. */
export async function playingPair([first, second], code = 'room') {
  const pair = [await teammate(first, { code, open: { options: {} } }), await teammate(second, { code })];
  pair[0].peer.start();
  await until(() => expect(pair.every(({ replica }) => replica)).toBe(true));
  return pair;
}

export const journeyOf = ({ replica }) => ({ ...replica.runtime.world.read(Journey) });

/** The first reaches one more objective, and all see that many. */
export async function reach(players, objectives) {
  players[0].peer.cmd(Reach, {});
  for (const player of players) await until(() => expect(journeyOf(player).objectives).toBe(objectives));
}

export const storedIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.nlroom'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
