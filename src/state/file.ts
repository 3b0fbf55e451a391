import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import { hashOf } from '../ecs/hash';
import { InputError, messageOf } from '../errors';
import { decode, encode } from './codec';

/** The format that this release writes, for each kind of file. It reads every earlier one. */
export const FORMAT_VERSIONS = { save: 1, recording: 1, profile: 1 } as const;
export type FileKind = keyof typeof FORMAT_VERSIONS;
const KINDS: readonly FileKind[] = ['save', 'recording', 'profile'];

export const MAX_UNPACKED_BYTES = 1024 * 1024 * 1024;

// The line ending in the signature shows up a transfer that treated the file as text.
const SIGNATURE = new TextEncoder().encode('NLOOP\r\n\x1a');
const AT = { checksum: 8, kind: 24, version: 26, packed: 28, unpacked: 32, body: 36 } as const;
const INFLATE_CHUNK = 16_384;
/** Deflate cannot shrink anything further than this. */
const BEST_RATIO = 1040;

export function packFile(kind: FileKind, content: unknown): Uint8Array<ArrayBuffer> {
  const plain = encode(content);
  if (plain.length > MAX_UNPACKED_BYTES)
    throw new InputError(`This ${kind} would pass the limit of ${MAX_UNPACKED_BYTES >> 20} MB for a file.`);
  const body = deflateSync(plain, { level: plain.length > 4_000_000 ? 1 : 6 });
  const file = new Uint8Array(AT.body + body.length);
  const header = new DataView(file.buffer);
  file.set(SIGNATURE);
  header.setUint16(AT.kind, KINDS.indexOf(kind) + 1, true);
  header.setUint16(AT.version, FORMAT_VERSIONS[kind], true);
  header.setUint32(AT.packed, body.length, true);
  header.setUint32(AT.unpacked, plain.length, true);
  file.set(body, AT.body);
  file.set(new TextEncoder().encode(hashOf(file.subarray(AT.kind))), AT.checksum);
  return file;
}

/** What a file says that it is; undefined if it is none of ours. */
export function kindOfFile(file: Uint8Array): FileKind | undefined {
  return SIGNATURE.every((byte, index) => file[index] === byte) ? KINDS[file[AT.kind] - 1] : undefined;
}

function inflate(body: Uint8Array, length: number): Uint8Array {
  if (length > body.length * BEST_RATIO) throw new Error('it unpacks to less than it says');
  const plain = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length > length) throw new Error('it unpacks to more than it says');
    plain.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < body.length; at += INFLATE_CHUNK) {
    stream.push(body.subarray(at, at + INFLATE_CHUNK), at + INFLATE_CHUNK >= body.length);
  }
  if (filled < length) throw new Error('it unpacks to less than it says');
  return plain;
}

function faultInContainer(kind: FileKind, file: Uint8Array): string | undefined {
  if (file.length === 0) return 'the file is empty';
  if (!file.subarray(0, SIGNATURE.length).every((byte, index) => byte === SIGNATURE[index]))
    return 'it is not a Nightloop file';
  if (file.length < AT.body) return 'the file is cut short';
  const header = new DataView(file.buffer, file.byteOffset, AT.body);
  if (file.length < AT.body + header.getUint32(AT.packed, true)) return 'the file is cut short';
  if (new TextDecoder().decode(file.subarray(AT.checksum, AT.kind)) !== hashOf(file.subarray(AT.kind))) {
    return 'its checksum is wrong, so it was damaged or altered';
  }
  if (kindOfFile(file) !== kind) return `the file is a ${kindOfFile(file) ?? 'kind that this release does not know'}`;
  const version = header.getUint16(AT.version, true);
  if (version > FORMAT_VERSIONS[kind]) {
    return `it is from a newer release (format ${version}; this one reads up to ${FORMAT_VERSIONS[kind]})`;
  }
  const fits = header.getUint32(AT.unpacked, true) <= MAX_UNPACKED_BYTES;
  return fits ? undefined : `it unpacks past the limit of ${MAX_UNPACKED_BYTES >> 20} MB`;
}

const refusalOf = (kind: FileKind, cause: string): string => `This ${kind} cannot be opened: ${cause}.`;

/** Why a file will not open, as far as its header and checksum tell. It unpacks nothing, and so is quick. */
export function problemWith(kind: FileKind, file: Uint8Array): string | undefined {
  const cause = faultInContainer(kind, file);
  return cause && refusalOf(kind, cause);
}

/** Checks everything about a file before it returns any of it. Throws an `InputError` with the cause. */
export function unpackFile<Content>(
  kind: FileKind,
  file: Uint8Array,
  schema: v.GenericSchema<unknown, Content>,
): Content {
  const refuse = (cause: string): InputError => new InputError(refusalOf(kind, cause));
  const fault = faultInContainer(kind, file);
  if (fault) throw refuse(fault);
  const length = new DataView(file.buffer, file.byteOffset, AT.body).getUint32(AT.unpacked, true);

  let content: unknown;
  try {
    content = decode(inflate(file.subarray(AT.body), length));
  } catch (error) {
    throw refuse(messageOf(error).slice(0, 80).replace(/\s+/g, ' '));
  }
  const result = v.safeParse(schema, content, { abortEarly: true });
  if (result.success) return result.output;
  throw refuse(`its ${v.getDotPath(result.issues[0])?.slice(0, 80) ?? 'content'} is not valid`);
}
