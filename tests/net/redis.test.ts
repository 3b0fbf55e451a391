import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nightloop as cli, launch, scratch } from '../support/cli';
import { until } from '../support/guests';
import { freePort, redisServer, withoutRedis } from '../support/outages';
import { journeyOf, playingPair, reach, storedIn, TEAM_PROJECT, teammate } from '../support/team';

const file = scratch();
const serverOn = (redis, flags = '', options = {}) =>
  launch(`dev --redis ${redis.url}${flags}`, { cwd: TEAM_PROJECT, ...options });

describe.skipIf(withoutRedis)('with redis-server installed', () => {
  test('rooms play on while Redis is down, their links work when it is back, and they move with it', async () => {
    const redis = await (await redisServer()).start();
    const servers = [serverOn(redis), serverOn(redis, ` --recordings ${file()}`)];
    const [one, other] = await Promise.all(servers.map(({ ready }) => ready));
    const pair = await playingPair([one, other]);
    const first = pair[1].replica;

    await redis.stop();
    await reach(pair, 1);
    await playingPair([one, one], 'opened-meanwhile');
    await expect(teammate(other)).rejects.toThrow(/just now/);
    await redis.start();
    const late = await teammate(other, { patience: 60 });
    await reach([...pair, late], 2);
    expect(pair[1].replica).toBe(first);

    // The other server has a disk of its own, so it can only have the room from Redis.
    await servers[0].stop();
    await until(() => expect(late.trouble).toBeDefined());
    await until(() => expect([pair[1].replica === first, late.trouble]).toEqual([false, undefined]));
    expect(journeyOf(pair[1])).toEqual({ objectives: 2, strolls: 0, resumes: 0 });

    await redis.stop();
    await servers[1].stop();
    expect(readdirSync(file())).toEqual([expect.stringMatching(/^team-.*nlrec$/)]);
    expect(storedIn(servers[1].folder)).toMatchObject([{ interrupted: true }]);
    expect(servers.map(({ log }) => log).join('')).not.toMatch(/ {4}at /);
  });

  test("a request that arrives while the server waits for Redis is answered, and bots print their room's seed", async () => {
    const [redis, port] = [await redisServer(), await freePort()];
    const server = launch(`play --redis ${redis.url}`, { port });
    const address = `http://127.0.0.1:${port}/`;
    await until(async () => expect((await fetch(address)).status).toBe(200));
    const asked = fetch(`${address}coop/join`, { method: 'POST', body: '{}' });
    await redis.start();
    expect(await (await asked).json()).toEqual({ refusal: 'The request to join is not valid.' });

    const addresses = await Promise.all([server.ready, launch(`play --redis ${redis.url}`).ready]);
    const [json, text] = await Promise.all(
      addresses.map((at, index) =>
        cli(`run house --bot solver --join ${at}house/?room=shared --players 2 --ticks 60${index ? '' : ' --json'}`),
      ),
    );
    expect([json.stderr, text.stderr]).toEqual(['', '']);
    const [{ seed, metrics }] = JSON.parse(json.stdout).runs;
    expect([metrics.players, text.stdout]).toEqual([2, expect.stringMatching(`^seed ${seed}: `)]);
  });
});
