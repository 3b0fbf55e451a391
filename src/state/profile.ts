import * as v from 'valibot';
import type { Plain } from '../ecs/plain';
import { packFile, unpackFile } from './file';
import { plainObject } from './saved-state';

/** What a player keeps between runs: settings, and each game's records under `scene/key`. */
const ProfileSchema = v.object({
  settings: plainObject,
  records: plainObject,
  /** Imported values, by key, that wait for their game to say how they join the player's own. */
  unmerged: v.optional(v.array(v.tuple([v.string(), v.custom<Plain>(() => true)]))),
});
export type PlayerProfile = v.InferOutput<typeof ProfileSchema>;

export const packProfile = (profile: PlayerProfile): Uint8Array<ArrayBuffer> => packFile('profile', profile);
export const unpackProfile = (file: Uint8Array): PlayerProfile => unpackFile('profile', file, ProfileSchema);
