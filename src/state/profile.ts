import * as v from 'valibot';
import { packFile, unpackFile } from './file';
import { plainObject } from './saved-state';

/** What a player keeps between runs: settings, and each game's records under `scene/key`. */
const ProfileSchema = v.object({ settings: plainObject, records: plainObject });
export type PlayerProfile = v.InferOutput<typeof ProfileSchema>;

export const packProfile = (profile: PlayerProfile): Uint8Array<ArrayBuffer> => packFile('profile', profile);
export const unpackProfile = (file: Uint8Array): PlayerProfile => unpackFile('profile', file, ProfileSchema);
