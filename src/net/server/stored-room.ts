import * as v from 'valibot';
import { InputError } from '../../errors';
import { packSave, type Save, unpackSave } from '../../state/save';
import { COOP } from '../protocol';

const FORMAT_VERSION = 1;

const Member = v.object({
  /** A hash of the player's key, so that reading the store gives nobody's seat away. */
  id: v.string(),
  slot: v.pipe(v.number(), v.integer(), v.minValue(0)),
  name: v.string(),
  /** False once they have left: the slot is then theirs only while nobody else needs it. */
  seated: v.boolean(),
});
export type Member = v.InferOutput<typeof Member>;

const StoredRoom = v.object({
  version: v.literal(FORMAT_VERSION),
  /** In milliseconds since 1970. Of two copies, the later counts. */
  storedAt: v.number(),
  hostId: v.string(),
  members: v.array(Member),
  /** What the next new run starts with. */
  seed: v.optional(v.number()),
  options: v.record(v.string(), v.unknown()),
  permadeath: v.boolean(),
  /** It was closed in mid-run with players seated, as for a restart. */
  interrupted: v.boolean(),
  /** Saves, in base64: where a wipe goes back to, and where play stood when the room closed. */
  checkpoint: v.optional(v.string()),
  suspended: v.optional(v.string()),
});

/** All of a room that outlives its process. */
export type StoredRoom = Omit<v.InferOutput<typeof StoredRoom>, 'version'>;

/** Whether those who were seated may still be on their way back. */
export const isRecent = ({ storedAt }: StoredRoom): boolean => Date.now() - storedAt < COOP.graceSeconds * 1000;

export const packRoom = (room: StoredRoom): string => JSON.stringify({ version: FORMAT_VERSION, ...room });

export function unpackRoom(text: string): StoredRoom {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), StoredRoom), text);
  if (result.success) return result.output;
  throw new InputError('This room cannot be opened: what the server stored of it is damaged, or from a newer release.');
}

export const saveToText = (save: Save): string => Buffer.from(packSave(save)).toString('base64');
export const saveFromText = (text: string): Save => unpackSave(new Uint8Array(Buffer.from(text, 'base64')));
