import type { Server } from 'node:http';
import { applySimulatedLatency, type Client, matchMaker, parseLatencyEnv, Room } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import type { SeatReservation } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { InputError } from '../../errors';
import { COOP, type JoinRequest } from '../protocol';
import type { CoopRoom } from './room';

const ROOM_TYPE = 'coop';
/** Timers are coarse, so the clock is looked at twice a tick. */
const POLL_MS = 8;
/** The code that Colyseus gives a leave that the client asked for. */
const CONSENTED = 4000;

/** A room's sockets and timers, which are Colyseus's. */
export class RoomSockets extends Room {
  #room: CoopRoom | undefined;

  static async open(room: CoopRoom): Promise<RoomSockets> {
    const sockets = matchMaker.getLocalRoomById((await matchMaker.createRoom(ROOM_TYPE, {})).roomId);
    if (!(sockets instanceof RoomSockets)) throw new Error('Colyseus has lost a room that it just made.');
    sockets.#room = room;
    return sockets;
  }

  reserve(request: JoinRequest): Promise<SeatReservation> {
    return matchMaker.joinById(this.roomId, { ...request, open: undefined });
  }

  override onCreate(): void {
    Object.assign(this, { autoDispose: false, patchRate: null, maxMessagesPerSecond: COOP.messagesPerSecond });
    this.onMessage('*', (client, type, message: unknown) => this.#guard((room) => room.hear(client, type, message)));
    this.setTimestep(() => this.#guard((room) => room.advance(performance.now())), POLL_MS);
    this.clock.setInterval(() => this.#guard((room) => room.eachSecond()), 1000);
  }

  override onJoin(client: Client, request: JoinRequest): void {
    try {
      this.#room?.join(client, request);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The last seat went since this one was reserved. Asking again gets the reason.
      client.leave();
    }
  }

  override onLeave(client: Client, code?: number): void {
    this.#guard((room) => room.leave(client, code === CONSENTED));
  }

  /** Nothing that happens to the sockets from here on reaches the room. */
  shut(): void {
    this.#room = undefined;
    this.disconnect().catch(() => undefined);
  }

  #guard(work: (room: CoopRoom) => void): void {
    const room = this.#room;
    try {
      if (room) work(room);
    } catch (error) {
      room?.fail(error);
    }
  }
}

/** Lets rooms take an HTTP server's WebSockets, once in a process. */
export async function acceptSockets(http: Server): Promise<void> {
  // Colyseus expects the global that Node 22 has.
  if (!Reflect.has(globalThis, 'WebSocket')) Reflect.set(globalThis, 'WebSocket', WebSocket);
  // What it reports is a client's doing, such as a message that is too large, so a stack would only mislead.
  setLogger({ ...console, error: (what: unknown) => console.error(`A socket: ${String(what).split('\n')[0]}`) });
  await matchMaker.setup();
  const transport = new WebSocketTransport({ noServer: true }).attachToServer(http, {
    filter({ url = '', socket }) {
      const isPath = url.startsWith('/');
      if (!isPath) socket.destroy();
      // The dev server's pages hear of builds on sockets of their own.
      return isPath && !url.endsWith('/builds');
    },
  });
  const latency = parseLatencyEnv();
  if (latency) applySimulatedLatency(transport, latency);
  matchMaker.defineRoomType(ROOM_TYPE, RoomSockets);
  await matchMaker.accept(true);
}
