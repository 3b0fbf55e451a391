import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { applySimulatedLatency, matchMaker, parseLatencyEnv } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { InputError, messageOf } from '../errors';
import { COOP, JoinRequest } from './protocol';
import { CoopRoom, type RoomHost } from './room';

export interface CoopSettings extends Omit<RoomHost, 'rooms'> {
  readonly redis?: string;
  /** The host and port that players reach this very process at, when several share a Redis. */
  readonly publicAddress?: string;
}

export type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const ROOM_TYPE = 'coop';
const OPENING = { seconds: 10, pollMs: 100 } as const;
const REDIS_WAIT_MS = 5000;

async function readRequest(request: IncomingMessage): Promise<JoinRequest> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    body += chunk;
    if (body.length > COOP.requestBytes) throw new InputError('The request to join is too large.');
  }
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), JoinRequest), body);
  if (result.success) return result.output;
  throw new InputError(
    v.getDotPath(result.issues[0]) === 'code' ? 'That is not the code of a room.' : 'The request to join is not valid.',
  );
}

/** Of several who open one room at once, on any of the servers, the first does and the others wait for it. */
async function findOrOpen(request: JoinRequest): Promise<string> {
  const roomId = `${request.scene}-${request.code}`;
  const exists = async (): Promise<boolean> => Boolean(await matchMaker.getRoomById(roomId));
  if (await exists()) return roomId;
  if (!request.open) throw new InputError('There is no such room. It may have closed; ask for a new link.');
  const lock = `nightloop:opening:${roomId}`;
  if ((await matchMaker.presence.hincrbyex(lock, 'askers', 1, OPENING.seconds)) === 1) {
    await matchMaker.createRoom(ROOM_TYPE, request).finally(() => matchMaker.presence.hdel(lock, 'askers'));
  }
  for (let waited = 0; waited < OPENING.seconds * 1000 && !(await exists()); waited += OPENING.pollMs)
    await sleep(OPENING.pollMs);
  return roomId;
}

async function connectToRedis(url: string, publicAddress: string | undefined): Promise<void> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const presence = new RedisPresence(url);
  const answered = await Promise.race([
    presence.exists('nightloop').then(
      () => true,
      () => false,
    ),
    sleep(REDIS_WAIT_MS, false, { ref: false }),
  ]);
  if (!answered) {
    for (const connection of ['pub', 'sub']) Reflect.get(presence, connection).disconnect();
    throw new InputError(`Redis does not answer at ${new URL(url).host}.`);
  }
  await matchMaker.setup(presence, new RedisDriver(url), publicAddress);
}

/** Serves rooms on an HTTP server's sockets, once in a process. Returns what answers a request to join. */
export async function serveCoop(http: Server, { redis, publicAddress, ...settings }: CoopSettings): Promise<Answer> {
  // Colyseus expects the global that Node 22 has.
  if (!Reflect.has(globalThis, 'WebSocket')) Reflect.set(globalThis, 'WebSocket', WebSocket);
  const host: RoomHost = { ...settings, rooms: new Set() };
  await (redis ? connectToRedis(redis, publicAddress) : matchMaker.setup());
  const transport = new WebSocketTransport({ noServer: true }).attachToServer(http);
  const latency = parseLatencyEnv();
  if (latency) applySimulatedLatency(transport, latency);
  matchMaker.defineRoomType(
    ROOM_TYPE,
    class extends CoopRoom {
      constructor() {
        super(host);
      }
    },
  );
  await matchMaker.accept();
  // Closing the rooms writes their recordings, and takes them off a shared Redis.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => matchMaker.gracefullyShutdown().finally(() => process.exit()));

  async function reserve(incoming: IncomingMessage): Promise<object> {
    const request = await readRequest(incoming);
    const { scene, source } = await host.load(request.scene);
    if ((scene.maxPlayers ?? 1) < 2) throw new InputError(`${scene.name} is a game for one player.`);
    if (request.source !== source) throw new InputError('The server has another version of the game. Reload the page.');
    return { reservation: await matchMaker.joinById(await findOrOpen(request), { ...request, open: undefined }) };
  }
  return async (request, response) => {
    const answer = await reserve(request).catch((error) => ({ refusal: messageOf(error) }));
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
  };
}
