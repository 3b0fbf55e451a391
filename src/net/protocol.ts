import type { SeatReservation } from '@colyseus/sdk';
import * as v from 'valibot';
import type { Payload } from '../bus/event';
import { InputError } from '../errors';
import type { OptionValues } from '../loop/options';
import type { Clock } from '../loop/world';

export const COOP = {
  /** State goes out on every third tick, and input comes in two frames a message. */
  patchEveryTicks: 3,
  framesPerMessage: 2,
  /** Frames gathered before a player's input starts to be used, to ride out jitter; and the most ever held. */
  bufferFrames: 4,
  mostFrames: 15,
  /** With no input for this many ticks, a player lets go of everything. */
  silentTicks: 10,
  messagesPerSecond: 150,
  commandsPerSecond: 30,
  /** How long a dropped player's body waits. */
  graceSeconds: 60,
  /** How long a room with no seat taken stays in memory, and how long any room is stored after its last change. */
  emptySeconds: 15,
  storedDays: 30,
  requestBytes: 65_536,
  nameLength: 20,
} as const;

export const JOIN_PATH = '/coop/join';

const token = v.pipe(v.string(), v.regex(/^[\w-]{4,64}$/));
const name = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\p{C}/gu, '').trim().slice(0, COOP.nameLength)),
);

const options = v.record(v.string(), v.unknown());

export const JoinRequest = v.object({
  scene: token,
  /** The fingerprint of the scene's source, which must be the server's. */
  source: v.string(),
  code: token,
  /** A secret that names this player. Coming back with it gives the same seat. */
  key: token,
  name,
  /** Opens the room if there is none, with this player as its host. With `permadeath`, a lost run is over. */
  open: v.optional(v.object({ seed: v.optional(v.number()), options, permadeath: v.optional(v.boolean()) })),
  /** Names one tab's line to the room. One that is `returning` by itself yields to another that now has the seat. */
  line: v.optional(v.object({ id: token, returning: v.boolean() })),
  /** From the host, in place of asking for a seat: what the next run starts with. They may not fit in a message. */
  nextOptions: v.optional(options),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

export const roomIdOf = ({ scene, code }: JoinRequest): string => `${scene}/${code}`;

/** The room cannot be reached just now, which unlike a refusal is worth trying again. */
export class Unreachable extends InputError {}

/** A seat, or why not: for good, for now, or because the room is on the server at another address. */
export interface JoinAnswer {
  readonly reservation?: SeatReservation;
  readonly refusal?: string;
  readonly later?: string;
  readonly elsewhere?: string;
}

/** Whether a start goes on from what the room has saved, if anything, or replaces that. */
export type StartMessage = 'continue' | 'afresh';

export const NameMessage = name;
export const CommandMessage = v.object({ name: v.string(), payload: v.record(v.string(), v.unknown()) });

export interface LobbyPlayer {
  readonly slot: number;
  readonly name: string;
  readonly connected: boolean;
  /** They opened the room, from whichever slot they now play. */
  readonly host: boolean;
}

export interface Lobby {
  readonly phase: 'gathering' | 'playing' | 'ended';
  /** The receiver's own. */
  readonly slot: number;
  readonly players: readonly LobbyPlayer[];
  /** What a new run would start with. */
  readonly options: OptionValues;
  /** How many ticks into a run the team can go on from, if they can. */
  readonly savedTick?: number;
  /** False while the server fails to store the room, so that a restart would lose it. */
  readonly stored: boolean;
}

/** Starts a peer on a run. A whole patch follows it. */
export interface RunStart {
  readonly seed: number;
  readonly options: OptionValues;
  /** The run has just gone back to a checkpoint. */
  readonly resumed: boolean;
}

export interface Patch {
  readonly clock: Clock;
  /** Per slot, the number of the last input frame used. */
  readonly acks: readonly number[];
  /** Entities and shared components, as `SharedImage` writes them. */
  readonly rows: Uint8Array;
  /** Shared resources and services that changed, encoded, by their shared key. */
  readonly data?: Uint8Array;
  readonly events: readonly (readonly [string, Payload])[];
}

/** Mean milliseconds by stage, on the server. */
export type ServerTimings = Readonly<Record<string, number>>;

/** 96 bits from the system's generator, so that neither a room's code nor a player's key can be guessed. */
export function secret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
