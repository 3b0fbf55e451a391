import type { Room, SeatReservation } from '@colyseus/sdk';
import { InputError } from '../errors';
import { JOIN_PATH, type JoinAnswer, type JoinRequest, Unreachable } from './protocol';

export type Connection = Room;

/** What answers is a host of files. Once a room has been joined there, it is a proxy whose server is away. */
export class NoCoop extends InputError {}

/** Opening a stored room builds its level, which takes a while on a busy server. */
const ANSWER_MS = 20_000;
const SOCKET_MS = 8000;
/** A timeout, a rate limit, and a proxy's words for a server that is away; 501 is a host of files refusing a POST. */
const isPassing = (status: number): boolean => status === 408 || status === 429 || (status >= 500 && status !== 501);

/** Resolves to the server's answer, unless that is no. */
export async function ask(origin: string, request: JoinRequest): Promise<JoinAnswer> {
  const away = new Unreachable(`No server answers at ${origin}.`);
  const sent = { method: 'POST', body: JSON.stringify(request), signal: AbortSignal.timeout(ANSWER_MS) };
  const response = await fetch(new URL(JOIN_PATH, origin), sent).catch(() => undefined);
  if (!response || isPassing(response.status)) throw away;
  if (!response.ok || !response.headers.get('Content-Type')?.includes('json'))
    throw new NoCoop(
      'Co-op is off: this copy of the game is only files, with no server. "nightloop play" serves it with one.',
    );
  const answer: JoinAnswer = await response.json().catch(() => Promise.reject(away));
  if (answer.refusal) throw new InputError(answer.refusal);
  if (answer.later) throw new Unreachable(answer.later);
  return answer;
}

/** The SDK is fetched only now, so solo play never loads it. */
async function openSocket(origin: string, reservation: SeatReservation): Promise<Connection> {
  // A page remembers a failed import until it is reloaded, so trying again would not help.
  const { Client } = await import('@colyseus/sdk').catch(() => {
    throw new InputError('Part of the game did not arrive. Reload the page.');
  });
  const joining = new Client(origin).consumeSeatReservation(reservation);
  const room = await new Promise<Connection | undefined>((resolve) => {
    const timer = setTimeout(() => {
      resolve(undefined);
      joining.then(hangUp, () => undefined);
    }, SOCKET_MS);
    joining.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
  if (!room) throw new Unreachable(`The server at ${origin} answers, but a WebSocket to it does not open.`);
  // Coming back is done with the player's key, which also works after a reload.
  room.reconnection.enabled = false;
  return room;
}

/** Closes the socket without giving up the seat. */
export function hangUp(connection: Connection): void {
  connection.reconnection.enabled = false;
  void connection.leave(false);
}

/** Asks a server for a seat and takes it. `home` is the server that runs the room, which may be another. */
export async function connect(origin: string, request: JoinRequest): Promise<{ connection: Connection; home: string }> {
  const first = await ask(origin, request);
  const home = first.elsewhere ? `${new URL(origin).protocol}//${first.elsewhere}` : origin;
  const { reservation } = first.elsewhere ? await ask(home, request) : first;
  if (!reservation) throw new Unreachable('The room is moving to another server.');
  return { connection: await openSocket(home, reservation), home };
}
