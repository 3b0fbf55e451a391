import * as v from 'valibot';

const file = v.optional(v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array));
const EntrySchema = v.object({ revision: v.number(), current: file, previous: file });

/** A stored file with the one before it. One value holds both, so a write happens whole or not at all. */
export type FileEntry = v.InferOutput<typeof EntrySchema>;

export const entryFrom = (stored: unknown): FileEntry => (v.is(EntrySchema, stored) ? stored : { revision: 0 });

/** Where an entry whose file could not be opened is set aside, under its key and revision. */
export const SET_ASIDE = 'unreadable/';
