import * as v from 'valibot';
import { InputError, messageOf } from '../errors';
import { decodeText } from '../text';

/** A file that a level is read from, wherever it is kept. @internal */
export interface SourceFile {
  /** As messages call it. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Another file, by its path from this one's folder, or undefined if it is not there. */
  beside(path: string): Promise<Uint8Array | undefined>;
}

const LONGEST_QUOTE = 60;
const MOST_LISTED = 20;

const printable = (text: string): string => text.replace(/[\p{C}\ufffd]+/gu, ' ');

/** A piece of a file, fit for a message. */
export const quoted = (text: string): string => `"${printable(text.slice(0, LONGEST_QUOTE))}"`;

export function listed(names: Iterable<string>): string {
  const all = [...new Set(names)].filter(Boolean);
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '';
  return all.slice(0, MOST_LISTED).map(quoted).join(', ') + more || 'none';
}

/** The first line of what a library threw. */
export const causeOf = (error: unknown): string => printable(messageOf(error).split('\n')[0]).slice(0, 160);

/** `path`, which the file at `from` names, as a path from the level's own folder. */
export function pathFrom(from: string, path: string): string {
  const forward = path.replaceAll('\\', '/');
  return /^(\/|\w+:)/.test(forward) ? forward : from.replace(/[^/]*$/, '') + forward;
}

/** A file that the level cannot do without. `role` says what it is to the level. */
export async function partOf(file: SourceFile, role: string, path: string): Promise<Uint8Array> {
  const bytes = await file.beside(path);
  if (!bytes) throw new InputError(`its ${role} "${printable(path.slice(-200))}" is missing`);
  return bytes;
}

export function jsonOf(what: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new InputError(`${what} is not valid JSON: ${causeOf(error)}`);
  }
}

/** `given` as the schema describes it. A refusal names the first part that is missing or wrong. */
export function shaped<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${printable(issue.received.slice(0, 40))}`;
  throw new InputError(`in ${what}, ${printable(v.getDotPath(issue) ?? 'the content')} ${fault}`);
}
