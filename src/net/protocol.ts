import * as v from 'valibot';
import type { Payload } from '../bus/event';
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
  requestBytes: 65_536,
  nameLength: 20,
} as const;

export const JOIN_PATH = '/coop/join';

const token = v.pipe(v.string(), v.regex(/^[\w-]{4,64}$/));
const name = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\p{C}/gu, '').trim().slice(0, COOP.nameLength)),
);

export const JoinRequest = v.object({
  scene: token,
  /** The fingerprint of the scene's source, which must be the server's. */
  source: v.string(),
  code: token,
  /** A secret that names this player. Coming back with it gives the same seat. */
  key: token,
  name,
  /** Opens the room if there is none. */
  open: v.optional(v.object({ seed: v.optional(v.number()), options: v.record(v.string(), v.unknown()) })),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

export const NameMessage = name;
export const CommandMessage = v.object({ name: v.string(), payload: v.record(v.string(), v.unknown()) });

export interface Lobby {
  readonly phase: 'gathering' | 'playing' | 'ended';
  /** The receiver's own. */
  readonly slot: number;
  readonly players: readonly { readonly slot: number; readonly name: string; readonly connected: boolean }[];
}

/** Starts a peer on a run. A whole patch follows it. */
export interface RunStart {
  readonly seed: number;
  readonly options: OptionValues;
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
