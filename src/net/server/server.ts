import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { InputError } from '../../errors';
import { COOP, type JoinAnswer, JoinRequest, Unreachable } from '../protocol';
import { RoomFolder } from './room-folder';
import { RoomStore } from './room-store';
import { type RoomSettings, Rooms } from './rooms';
import { acceptSockets } from './sockets';

export interface CoopSettings extends RoomSettings {
  /** Where rooms are stored. */
  readonly folder: string;
  readonly redis?: string;
  /** The host and port that players reach this very process at, when several share a Redis. */
  readonly publicAddress: string;
}

export type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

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

/** Players are told only our own words. Anything else is the operator's to read. */
function answerTo(error: unknown, request: IncomingMessage): JoinAnswer {
  if (error instanceof Unreachable) return { later: error.message };
  if (error instanceof InputError) return { refusal: error.message };
  if (request.complete) console.error('A request to join failed.', error);
  return { refusal: 'The server could not open the room. Its log says why.' };
}

/** Serves rooms on an HTTP server's sockets, once in a process. Returns what answers a request to join. */
export async function serveCoop(http: Server, settings: CoopSettings): Promise<Answer> {
  const { redis, publicAddress, folder } = settings;
  const cluster = redis ? new (await import('./cluster')).Cluster(redis, publicAddress) : undefined;
  await cluster?.connect();
  await acceptSockets(http);
  const rooms = new Rooms(settings, new RoomStore(new RoomFolder(folder), cluster));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => rooms.stop().finally(() => process.exit()));
  // Node would end the process, and every team's run with it, over one socket or one request.
  process.on('unhandledRejection', (error) => console.error('The server plays on after a fault.', error));

  return async (request, response) => {
    const answer = await readRequest(request)
      .then((asked) => rooms.answer(asked))
      .catch((error) => answerTo(error, request));
    // The other servers send their pages here for the rooms that this one runs.
    if (cluster) response.setHeader('Access-Control-Allow-Origin', '*');
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
  };
}
