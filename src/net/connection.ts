import type { Room, SeatReservation } from '@colyseus/sdk';
import { InputError, messageOf } from '../errors';
import { JOIN_PATH, type JoinRequest } from './protocol';

/** The server could not be reached, which unlike a refusal is worth trying again. */
export class Unreachable extends InputError {}

export type Connection = Room;

/** Asks a server for a seat and takes it. The SDK is fetched only now, so solo play never loads it. */
export async function connect(origin: string, request: JoinRequest): Promise<Connection> {
  const response = await fetch(new URL(JOIN_PATH, origin), { method: 'POST', body: JSON.stringify(request) }).catch(
    () => undefined,
  );
  if (!response) throw new Unreachable(`No server answers at ${origin}.`);
  const answer: { refusal?: string; reservation?: SeatReservation } = await response.json().catch(() => ({}));
  if (!answer.reservation) {
    throw new InputError(
      answer.refusal ??
        'Co-op is off: this copy of the game is only files, with no server. "nightloop play" serves it with one.',
    );
  }
  const { Client } = await import('@colyseus/sdk');
  const room = await new Client(origin).consumeSeatReservation(answer.reservation).catch((error) => {
    throw new InputError(messageOf(error));
  });
  // Coming back is done with the player's key, which also works after a reload.
  room.reconnection.enabled = false;
  return room;
}
